/* A ply's comments, taken as one text with commands in it. */
#pragma once

#include "pgn/commands.h"
#include "tree/tree.h"

/* Adds the ply's comments, joined, and a NUL. */
void ff_join_comments(Buffer *out, const Tree *tree, NodeId node, NoteType type);
/* Removes the ply's commands of these names, which spaces divide, and adds those in `added`. */
fourfold_status ff_replace_commands(Tree *tree, NodeId node, const char *names, Slice added);
/* As the board's format has it. A negative time removes the clock. */
fourfold_status ff_set_clock(Tree *tree, NodeId node, int64_t milliseconds);
