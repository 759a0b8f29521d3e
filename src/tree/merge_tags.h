#pragma once

#include "model/tree.h"

/* Gives a tree the tags and the result of another copy of its game. Call it before the plies are
 * merged. */
void ff_merge_tags(Tree *into, const Tree *from);
