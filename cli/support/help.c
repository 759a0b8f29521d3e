#include "help.h"

#include "choices.h"
#include "output.h"
#include "text.h"

#include <stdio.h>
#include <string.h>

enum { LINE_WIDTH = 80 };

static void append_wrapped(fourfold_buffer *out, const char *text)
{
    int column = 0;
    int length = 0;
    for (const char *word = NULL; (word = next_word(&text, " ", &length)) != NULL;) {
        bool fits = column + 1 + length <= LINE_WIDTH;
        if (column > 0) {
            append_format(out, fits ? " " : "\n");
            column = fits ? column + 1 : 0;
        }
        append_format(out, "%.*s", length, word);
        column += length;
    }
    append_format(out, "\n");
}

static bool takes_value(const Usage *usage, const char *value)
{
    for (size_t i = 0; i < usage->count; i++) {
        if (usage->options[i].value && strstr(usage->options[i].value, value)) {
            return true;
        }
    }
    return strstr(usage->syntax->synopsis, value) != NULL;
}

/* A sentence for each kind of value that the command takes: "VARIANT is one of: ...". */
static void append_values(fourfold_buffer *out, const Usage *usage)
{
    for (const Choices *choices = CHOICES; choices->value; choices++) {
        if (choices->meaning && takes_value(usage, choices->value)) {
            fourfold_buffer sentence = {0};
            append_format(&sentence, "%s is %s: ", choices->value, choices->meaning);
            append_choices_as_list(&sentence, choices->value, ", ");
            append_format(&sentence, ".");
            append_wrapped(out, as_string(&sentence));
            out->failed |= sentence.failed;
            fourfold_buffer_free(&sentence);
        }
    }
}

static void append_option(fourfold_buffer *out, const Option *option)
{
    char spelling[LINE_WIDTH];
    int at = option->letter ? snprintf(spelling, sizeof spelling, "-%c, ", option->letter) : 0;
    snprintf(spelling + at, sizeof spelling - (size_t)at, "--%s %s", option->name,
             option->value ? option->value : "");
    append_format(out, "  %-22s %s\n", spelling, option->help);
}

int print_help(const Usage *usage)
{
    const Syntax *syntax = usage->syntax;
    fourfold_buffer text = {0};
    append_format(&text, "Usage: fourfold %s [OPTION...]%s%s\n\n%s\nOptions:\n", usage->command,
                  *syntax->synopsis ? " " : "", syntax->synopsis, syntax->about);
    for (size_t i = 0; i < usage->count; i++) {
        if (i == usage->first_condition) {
            append_format(&text, "\nConditions, which must all hold:\n");
        }
        append_option(&text, &usage->options[i]);
    }
    if (syntax->more_help) {
        syntax->more_help(&text);
    }
    append_format(&text, "\n");
    append_values(&text, usage);
    append_format(&text, "\nExample:\n  %s\n", syntax->example);
    int status = output_whole(NULL, NULL, &text);
    fourfold_buffer_free(&text);
    return status;
}
