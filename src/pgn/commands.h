/* The commands among a comment's words: `[%clk 0:03:00]`, and PGN4's `clock=178312` and `date=`. */
#pragma once

#include "base/buffer.h"

typedef struct {
    Slice whole, name, argument;
} Command;

/* Finds the first command at or after `at`, which lies in `comment`. */
bool ff_next_command(const char *comment, const char *at, Command *command);
/* `[%clk]` and `clock=` are two spellings of one command. */
bool ff_is_same_command(Slice name, Slice other);
/* Adds the text, trimmed, and a space before it if the buffer holds any since `start`. */
void ff_add_spaced(Buffer *out, size_t start, Slice text);
