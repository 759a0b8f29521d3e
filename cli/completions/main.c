/* Writes the shells' completion scripts from the commands' option tables, at build time.
 * Usage: fourfold_make_completions BASH_FILE ZSH_FILE FISH_FILE */
#include "shell.h"
#include "support/arguments.h"
#include "support/choices.h"
#include "support/diagnostics.h"
#include "support/output.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

enum { SHELL_COUNT = 3 };

static const Shell *const SHELLS[SHELL_COUNT] = {&BASH, &ZSH, &FISH};
static fourfold_buffer scripts[SHELL_COUNT];
static const Command *command; /* the one that is being described */

/* The result borrows `words`. A form such as resign:PLAYER is no word to complete. */
static Value describe_value(const char *name, fourfold_buffer *words)
{
    fourfold_buffer all = {0};
    append_choices(&all, name);
    const char *rest = as_string(&all);
    int length = 0;
    words->length = 0;
    for (const char *word = NULL; (word = next_word(&rest, " ", &length)) != NULL;) {
        if (!memchr(word, ':', (size_t)length)) {
            append_format(words, "%.*s ", length, word);
        }
    }
    words->failed |= all.failed;
    fourfold_buffer_free(&all);
    return (Value){name, as_string(words), .is_file = strcmp(name, "FILE") == 0,
                   .is_list = strchr(name, ',') != NULL};
}

static void append_command(fourfold_buffer *out, const Shell *shell, const Usage *usage)
{
    fourfold_buffer words = {0};
    shell->begin_command(out, command);
    for (size_t i = 0; i < usage->count; i++) {
        const Option *option = &usage->options[i];
        Value value = describe_value(option->value ? option->value : "", &words);
        shell->option(out, command, option, option->value ? &value : NULL);
    }
    const char *rest = usage->syntax->synopsis;
    const char *word = NULL;
    int length = 0;
    for (int place = 1; (word = next_word(&rest, " [].", &length)) != NULL; place++) {
        char name[32];
        snprintf(name, sizeof name, "%.*s", length, word);
        Value value = describe_value(name, &words);
        value.repeats = *rest == '.';
        shell->positional(out, command, place, &value);
    }
    out->failed |= words.failed;
    fourfold_buffer_free(&words);
}

static int append_to_scripts(const Usage *usage)
{
    for (size_t i = 0; i < SHELL_COUNT; i++) {
        append_command(&scripts[i], SHELLS[i], usage);
    }
    return EXIT_ACCEPTED;
}

int main(int argc, char **argv)
{
    if (argc != 1 + SHELL_COUNT) {
        return report_trouble("name a file each for bash, zsh and fish");
    }
    for (size_t i = 0; i < SHELL_COUNT; i++) {
        append_format(&scripts[i], "%s", SHELLS[i]->opening);
    }
    int status = EXIT_ACCEPTED;
    set_help_writer(append_to_scripts);
    for (command = COMMANDS; command->name; command++) {
        optind = 0; /* starts getopt_long afresh */
        char *arguments[] = {(char *)command->name, "--help", NULL};
        status = worse_status(status, command->run(2, arguments));
    }
    for (size_t i = 0; i < SHELL_COUNT; i++) {
        append_format(&scripts[i], "%s", SHELLS[i]->closing);
        status = worse_status(status, output_whole(argv[1 + i], NULL, &scripts[i]));
        fourfold_buffer_free(&scripts[i]);
    }
    return status;
}
