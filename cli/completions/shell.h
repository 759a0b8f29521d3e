/* How one shell's completion script is written. */
#ifndef CLI_COMPLETIONS_SHELL_H
#define CLI_COMPLETIONS_SHELL_H

#include "commands/commands.h"
#include "support/options.h"
#include "support/text.h"

/* What to offer for an option's value or a positional argument. */
typedef struct Value {
    const char *name;  /* "VARIANT" */
    const char *words; /* each followed by a space; empty if there are none */
    bool is_file;
    bool is_list; /* several words, with commas between them */
    bool repeats; /* a positional argument that takes all the rest */
} Value;

/* Each appends a part of the script. `value` is NULL for an option that takes none. */
typedef struct Shell {
    const char *opening;
    void (*begin_command)(fourfold_buffer *out, const Command *command);
    void (*option)(fourfold_buffer *out, const Command *command, const Option *option,
                   const Value *value);
    /* `place` counts from 1. */
    void (*positional)(fourfold_buffer *out, const Command *command, int place, const Value *value);
    const char *closing;
} Shell;

extern const Shell BASH, ZSH, FISH;

/* Appends text for use between single quotes, with a backslash before each of `special`. */
void append_quoted(fourfold_buffer *out, const char *text, const char *special);

#endif
