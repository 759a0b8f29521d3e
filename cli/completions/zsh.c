/* Writes a specification of `_arguments` for each option, kept only for the command in hand. */
#include "shell.h"

static void begin_command(fourfold_buffer *out, const Command *command)
{
    append_format(out, ")\n\nsummaries+=('%s:", command->name);
    append_quoted(out, command->summary, "");
    append_format(out, "')\n[[ $words[2] == %s ]] && specs=(\n", command->name);
}

/* Appends ":MESSAGE:ACTION". */
static void append_value(fourfold_buffer *out, const Value *value)
{
    append_format(out, ":");
    append_quoted(out, value->name, ":");
    if (value->is_file) {
        append_format(out, ":_files");
    } else if (value->is_list) {
        append_format(out, ":_sequence compadd - %s", value->words);
    } else if (*value->words) {
        append_format(out, ":(%s)", value->words);
    } else {
        append_format(out, ": ");
    }
}

static void append_option(fourfold_buffer *out, const Command *command, const Option *option,
                          const Value *value)
{
    (void)command;
    if (option->letter) {
        append_format(out, "  '(-%c --%s)'{-%c%s,--%s%s}'[", option->letter, option->name,
                      option->letter, value ? "+" : "", option->name, value ? "=" : "");
    } else {
        bool may_repeat = option->take && value;
        append_format(out, "  '%s--%s%s[", may_repeat ? "*" : "", option->name, value ? "=" : "");
    }
    append_quoted(out, option->help, "[]");
    append_format(out, "]");
    if (value) {
        append_value(out, value);
    }
    append_format(out, "'\n");
}

static void append_positional(fourfold_buffer *out, const Command *command, int place,
                              const Value *value)
{
    (void)command;
    if (value->repeats) {
        append_format(out, "  '*");
    } else {
        append_format(out, "  '%d", place);
    }
    append_value(out, value);
    append_format(out, "'\n");
}

/* Each list of specifications is closed by what follows it. */
const Shell ZSH = {
    "#compdef fourfold\n"
    "# Written from the option tables.\n\n"
    "local -a summaries specs=(",
    begin_command,
    append_option,
    append_positional,
    ")\n\n"
    "if (( CURRENT == 2 )); then\n"
    "  _describe command summaries\n"
    "  return\n"
    "fi\n"
    "shift words\n"
    "(( CURRENT-- ))\n"
    "_arguments $specs\n",
};
