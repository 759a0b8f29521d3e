/* Writes a call of `complete` for each command, option and positional argument. */
#include "shell.h"

static void append_description(fourfold_buffer *out, const char *text)
{
    append_format(out, " -d '");
    append_quoted(out, text, "\\");
    append_format(out, "'\n");
}

static void begin_command(fourfold_buffer *out, const Command *command)
{
    append_format(out, "\ncomplete -c fourfold -n __fish_use_subcommand -a %s", command->name);
    append_description(out, command->summary);
}

static void begin_rule(fourfold_buffer *out, const Command *command)
{
    append_format(out, "complete -c fourfold -n '__fourfold_command_is %s'", command->name);
}

static void append_value(fourfold_buffer *out, const Value *value)
{
    append_format(out, value->is_file ? " -F" : " -f");
    if (value->is_list) {
        append_format(out, " -a '(__fish_append , %s)'", value->words);
    } else if (*value->words) {
        append_format(out, " -a '%s'", value->words);
    }
}

static void append_option(fourfold_buffer *out, const Command *command, const Option *option,
                          const Value *value)
{
    begin_rule(out, command);
    if (option->letter) {
        append_format(out, " -s %c", option->letter);
    }
    append_format(out, " -l %s", option->name);
    if (value) {
        append_format(out, " -r");
        append_value(out, value);
    }
    append_description(out, option->help);
}

static void append_positional(fourfold_buffer *out, const Command *command, int place,
                              const Value *value)
{
    (void)place;
    begin_rule(out, command);
    append_value(out, value);
    append_format(out, "\n");
}

const Shell FISH = {
    "# Completion for fourfold, written from its option tables.\n\n"
    "function __fourfold_command_is -a name\n"
    "    set -l words (commandline -opc)\n"
    "    test \"$words[2]\" = $name\n"
    "end\n\n"
    "complete -c fourfold -n __fish_use_subcommand -f -a '--help --version'\n",
    begin_command,
    append_option,
    append_positional,
    "",
};
