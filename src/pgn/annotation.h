#pragma once

#include "fourfold.h"

/* Adds what the comment says in `[%clk]`, `[%eval]` or `clock=`. What is malformed says nothing. */
void ff_read_annotation(const char *comment, fourfold_annotation *annotation);
