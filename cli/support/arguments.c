#include "arguments.h"

#include "diagnostics.h"
#include "exit_status.h"
#include "file_names.h"
#include "output.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_OPTIONS = 64, MAX_THREADS = 1024, FIRST_CODE = 256 };

static const char *running_command;

int usage_error(const char *format, ...)
{
    char message[512];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    return report_trouble("%s; see 'fourfold %s%s--help'", message,
                          running_command ? running_command : "", running_command ? " " : "");
}

bool parse_number(const char *text, uint64_t *number)
{
    if (!*text || text[strspn(text, "0123456789")] != '\0') {
        return false;
    }
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return errno == 0;
}

static bool set_number(const Option *option, const char *value)
{
    uint64_t most = option->most ? option->most : UINT64_MAX;
    if (parse_number(value, option->number) && *option->number >= option->least &&
        *option->number <= most) {
        return true;
    }
    char bound[32] = "up";
    if (option->most) {
        snprintf(bound, sizeof bound, "to %" PRIu64, most);
    }
    usage_error("--%s takes a whole number from %" PRIu64 " %s, not '%s'", option->name,
                option->least, bound, value);
    return false;
}

static bool set_choice(const Option *option, const char *value)
{
    const char *word = option->value;
    for (int place = 0; word && *word; place++) {
        size_t length = strcspn(word, "|");
        if (length == strlen(value) && strncmp(word, value, length) == 0) {
            *option->choice = place;
            return true;
        }
        word += length + (word[length] == '|');
    }
    usage_error("--%s takes %s, not '%s'", option->name, option->value, value);
    return false;
}

static bool set_option(const Option *option, const char *value)
{
    if (option->flag) {
        *option->flag = true;
        return true;
    }
    if (option->text) {
        *option->text = value;
        return true;
    }
    if (option->number) {
        return set_number(option, value);
    }
    return option->choice ? set_choice(option, value)
                          : option->take(option->context, option->name, value);
}

static bool take_variant(void *context, const char *name, const char *value)
{
    if (fourfold_variant_parse(value, context, NULL) == FOURFOLD_OK) {
        return true;
    }
    usage_error("--%s takes standard, chess960, ffa, solo or teams, not '%s'", name, value);
    return false;
}

static bool take_letters(void *context, const char *name, const char *value)
{
    fourfold_options options = FOURFOLD_INIT(fourfold_options);
    options.piece_letters = *(const char **)context = value;
    fourfold_position *position = NULL;
    fourfold_error error;
    if (fourfold_position_new("start", &options, &position, &error) != FOURFOLD_OK) {
        usage_error("--%s: %s", name, error.message);
        return false;
    }
    fourfold_position_free(position);
    return true;
}

static bool take_encoding(void *context, const char *name, const char *value)
{
    *(const char **)context = value;
    fourfold_error error;
    if (fourfold_encoding_check(value, &error) != FOURFOLD_OK) {
        usage_error("--%s: %s", name, error.message);
        return false;
    }
    return true;
}

static bool take_fen_style(void *context, const char *name, const char *value)
{
    (void)value;
    *(uint32_t *)context |=
        strcmp(name, "shredder") == 0 ? FOURFOLD_FEN_SHREDDER : FOURFOLD_FEN_LEGAL_EN_PASSANT;
    return true;
}

/* All of a command's options, with its conditions last. */
typedef struct Table {
    Option options[MAX_OPTIONS];
    size_t count;
    size_t first_condition;
    uint64_t threads;
    bool help;
} Table;

static void add_options(Table *table, const Option *options)
{
    for (; options && options->name && table->count < MAX_OPTIONS; options++) {
        table->options[table->count++] = *options;
    }
}

static void fill_table(Table *table, const Syntax *syntax, Arguments *arguments)
{
    fourfold_options *judging = &arguments->options;
    const struct {
        unsigned needs;
        Option option;
    } shared[] = {
        {TAKES_OUTPUT,
         {"output", "FILE", "write here; .zst, .gz, .bz2, .xz and .zip compress",
          .text = &arguments->output}},
        {TAKES_ENCODING,
         {"encoding", "NAME", "read files in this encoding, such as windows-1251",
          .take = take_encoding, .context = &arguments->encoding}},
        {TAKES_FEN_STYLE,
         {"legal-en-passant", NULL, "in FEN, name the square only if the capture is legal",
          .take = take_fen_style, .context = &arguments->fen_flags}},
        {TAKES_FEN_STYLE,
         {"shredder", NULL, "in FEN, write castling rights as file letters", .take = take_fen_style,
          .context = &arguments->fen_flags}},
        {TAKES_RULES,
         {"variant", "NAME", "standard, chess960, ffa, solo or teams, if no tag says",
          .take = take_variant, .context = &judging->variant}},
        {TAKES_RULES,
         {"rules", "TOKENS", "four-player rules as in RuleVariants, if no tag says",
          .text = &judging->rules}},
        {TAKES_LETTERS,
         {"piece-letters", "KQRBN", "read another language's SAN; German is KDTLS",
          .take = take_letters, .context = &judging->piece_letters}},
        {TAKES_STRICT, {"strict", NULL, "turn warnings into errors", .flag = &judging->strict}},
        {TAKES_THREADS,
         {"threads", "N", "use N threads; the output is the same", .number = &table->threads,
          .least = 1, .most = MAX_THREADS}},
        {0, {"help", NULL, "show this text", .flag = &table->help}},
    };
    add_options(table, syntax->options);
    for (size_t i = 0; i < sizeof shared / sizeof shared[0]; i++) {
        if ((syntax->shared & shared[i].needs) == shared[i].needs) {
            add_options(table, (Option[]){shared[i].option, {0}});
        }
    }
    table->first_condition = table->count;
    add_options(table, syntax->conditions);
}

static int letter_of(const Option *option)
{
    bool has_letter = strcmp(option->name, "output") == 0 || strcmp(option->name, "help") == 0;
    return has_letter ? option->name[0] : 0;
}

static int print_help(const Syntax *syntax, const Table *table)
{
    fourfold_buffer text = {0};
    append_format(&text, "Usage: fourfold %s [OPTION...] %s\n\n%s\nOptions:\n", running_command,
                  syntax->operands, syntax->about);
    for (size_t i = 0; i < table->count; i++) {
        const Option *option = &table->options[i];
        char usage[80];
        int at = letter_of(option) ? snprintf(usage, sizeof usage, "-%c, ", letter_of(option)) : 0;
        snprintf(usage + at, sizeof usage - (size_t)at, "--%s %s", option->name,
                 option->value ? option->value : "");
        append_format(&text, "%s  %-22s %s\n",
                      i == table->first_condition ? "\nConditions, which must all hold:\n" : "",
                      usage, option->help);
    }
    if (syntax->more_help) {
        syntax->more_help(&text);
    }
    append_format(&text, "\nExample:\n  %s\n", syntax->example);
    int status = output_whole(NULL, NULL, &text);
    fourfold_buffer_free(&text);
    return status;
}

static const Option *find_option(const Table *table, int code)
{
    for (size_t i = 0; i < table->count; i++) {
        if (code == FIRST_CODE + (int)i || (code != 0 && code == letter_of(&table->options[i]))) {
            return &table->options[i];
        }
    }
    return NULL;
}

static void report_misuse(const Table *table, const char *word)
{
    const Option *option = find_option(table, optopt);
    if (option) {
        usage_error(option->value ? "--%s needs a value" : "--%s takes no value", option->name);
    } else if (optopt) {
        usage_error("there is no option -%c", optopt);
    } else {
        usage_error("there is no option %s", word);
    }
}

bool parse_arguments(const Syntax *syntax, int argc, char **argv, Arguments *arguments)
{
    running_command = argv[0];
    *arguments =
        (Arguments){.options = FOURFOLD_INIT(fourfold_options), .exit_status = EXIT_TROUBLE};
    Table table = {0};
    fill_table(&table, syntax, arguments);
    struct option long_options[MAX_OPTIONS + 1] = {0};
    for (size_t i = 0; i < table.count; i++) {
        int has_value = table.options[i].value ? required_argument : no_argument;
        long_options[i] =
            (struct option){table.options[i].name, has_value, NULL, FIRST_CODE + (int)i};
    }

    const char *letters = syntax->shared & TAKES_OUTPUT ? ":ho:" : ":h";
    for (int code = 0; (code = getopt_long(argc, argv, letters, long_options, NULL)) != -1;) {
        const Option *option = find_option(&table, code);
        if (!option) {
            report_misuse(&table, argv[optind - 1]);
        }
        if (!option || !set_option(option, option->value ? optarg : "")) {
            return false;
        }
        if (table.help) {
            arguments->exit_status = print_help(syntax, &table);
            return false;
        }
    }
    arguments->threads = (uint32_t)table.threads;
    arguments->operands = argv + optind;
    arguments->operand_count = argc - optind;
    return check_output_name("-o", arguments->output, syntax->writes);
}
