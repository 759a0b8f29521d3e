/* Fills the table of words that start.bash reads. */
#include "bash_start.h"
#include "shell.h"

static void begin_command(fourfold_buffer *out, const Command *command)
{
    append_format(out, "\n_fourfold_words[fourfold]+='%s '\n", command->name);
}

static void append_words(fourfold_buffer *out, const Value *value)
{
    append_format(out, "']='%s%s'\n", value->is_list ? "," : "", value->words);
}

static void append_option(fourfold_buffer *out, const Command *command, const Option *option,
                          const Value *value)
{
    append_format(out, "_fourfold_words[%s]+='--%s '\n", command->name, option->name);
    if (value) {
        append_format(out, "_fourfold_words['%s --%s", command->name, option->name);
        append_words(out, value);
    }
    if (value && option->letter) {
        append_format(out, "_fourfold_words['%s -%c", command->name, option->letter);
        append_words(out, value);
    }
}

static void append_positional(fourfold_buffer *out, const Command *command, int place,
                              const Value *value)
{
    if (value->repeats) {
        append_format(out, "_fourfold_words['%s *", command->name);
    } else {
        append_format(out, "_fourfold_words['%s %d", command->name, place);
    }
    append_words(out, value);
}

const Shell BASH = {BASH_START, begin_command, append_option, append_positional, ""};
