#include "arguments.h"

#include "choices.h"
#include "diagnostics.h"
#include "exit_status.h"
#include "file_names.h"
#include "help.h"

#include <assert.h>
#include <fourfold_archive.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MAX_THREADS = 1024, FIRST_CODE = 256 };

static int (*write_help)(const Usage *usage) = print_help;

void set_help_writer(int (*writer)(const Usage *usage))
{
    write_help = writer;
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
    const char *rest = option->value;
    const char *word = NULL;
    int length = 0;
    for (int place = 0; (word = next_word(&rest, "|", &length)) != NULL; place++) {
        if (strncmp(word, value, (size_t)length) == 0 && value[length] == '\0') {
            *option->choice = place;
            return true;
        }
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
    fourfold_buffer names = {0};
    append_choices_as_list(&names, "VARIANT", " or ");
    usage_error("--%s takes %s, not '%s'", name, as_string(&names), value);
    fourfold_buffer_free(&names);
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

static void add_options(Usage *usage, const Option *options)
{
    for (; options && options->name; options++) {
        assert(usage->count < MAX_OPTIONS);
        usage->options[usage->count++] = *options;
    }
}

static void collect_options(Usage *usage, const Syntax *syntax, Arguments *arguments)
{
    fourfold_options *judging = &arguments->options;
    const struct {
        unsigned needs;
        Option option;
    } shared[] = {
        {TAKES_REJECTS,
         {"rejects", "FILE", "write the rejected games here, in UTF-8",
          .text = &arguments->rejects}},
        {TAKES_OUTPUT,
         {"output", "FILE", "write here; .zst, .gz, .bz2, .xz and .zip compress",
          .text = &arguments->output, .letter = 'o'}},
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
         {"variant", "VARIANT", "the game that is played, if no tag says", .take = take_variant,
          .context = &judging->variant}},
        {TAKES_RULES,
         {"rules", "TOKENS", "four-player rules as in RuleVariants, if no tag says",
          .text = &judging->rules}},
        {TAKES_LETTERS,
         {"piece-letters", "KQRBN", "read another language's SAN; German is KDTLS",
          .take = take_letters, .context = &judging->piece_letters}},
        {TAKES_STRICT, {"strict", NULL, "turn warnings into errors", .flag = &judging->strict}},
        {TAKES_THREADS,
         {"threads", "N", "use N threads; the output is the same", .number = &arguments->threads,
          .least = 1, .most = MAX_THREADS}},
        {0, {"help", NULL, "show this text", .flag = &arguments->help, .letter = 'h'}},
    };
    add_options(usage, syntax->options);
    for (size_t i = 0; i < sizeof shared / sizeof shared[0]; i++) {
        if ((syntax->shared & shared[i].needs) == shared[i].needs) {
            add_options(usage, (Option[]){shared[i].option, {0}});
        }
    }
    usage->first_condition = usage->count;
    add_options(usage, syntax->conditions);
}

static const Option *find_option(const Usage *usage, int code)
{
    for (size_t i = 0; i < usage->count; i++) {
        if (code == FIRST_CODE + (int)i || (code != 0 && code == usage->options[i].letter)) {
            return &usage->options[i];
        }
    }
    return NULL;
}

static void report_misuse(const Usage *usage, const char *word)
{
    const Option *option = find_option(usage, optopt);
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
    set_running_command(argv[0]);
    *arguments =
        (Arguments){.options = FOURFOLD_INIT(fourfold_options), .exit_status = EXIT_TROUBLE};
    Usage usage = {.command = argv[0], .syntax = syntax};
    collect_options(&usage, syntax, arguments);
    struct option long_options[MAX_OPTIONS + 1] = {0};
    for (size_t i = 0; i < usage.count; i++) {
        int has_value = usage.options[i].value ? required_argument : no_argument;
        long_options[i] =
            (struct option){usage.options[i].name, has_value, NULL, FIRST_CODE + (int)i};
    }

    const char *letters = find_option(&usage, 'o') ? ":ho:" : ":h";
    for (int code = 0; (code = getopt_long(argc, argv, letters, long_options, NULL)) != -1;) {
        const Option *option = find_option(&usage, code);
        if (!option) {
            report_misuse(&usage, argv[optind - 1]);
        }
        if (!option || !set_option(option, option->value ? optarg : "")) {
            return false;
        }
        if (arguments->help) {
            arguments->exit_status = write_help(&usage);
            return false;
        }
    }
    arguments->positional = argv + optind;
    arguments->positional_count = argc - optind;
    return check_output_name("-o", arguments->output, syntax->writes) &&
           check_output_name("--rejects", arguments->rejects, GAME_SUFFIXES);
}
