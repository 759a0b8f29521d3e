#include "conditions.h"

#include "diagnostics.h"
#include "exit_status.h"
#include "input_paths.h"

#include <string.h>

typedef struct Given {
    const char *name;
    const char *value;
} Given;

static bool take_condition(void *context, const char *name, const char *value)
{
    Conditions *conditions = context;
    fourfold_buffer_append(&conditions->given, &(Given){name, value}, sizeof(Given));
    return true;
}

static bool take_range(void *context, const char *name, const char *value)
{
    Conditions *conditions = context;
    fourfold_range *range = &conditions->range;
    *range = (fourfold_range){.end = UINT64_MAX};
    char start[24] = {0};
    size_t length = strcspn(value, ":");
    bool readable = value[length] == ':' && length < sizeof start;
    if (readable) {
        const char *end = value + length + 1;
        memcpy(start, value, length);
        readable = (!*start || parse_number(start, &range->start)) &&
                   (!*end || parse_number(end, &range->end));
    }
    conditions->has_range = readable && range->start <= range->end;
    if (!conditions->has_range) {
        usage_error("--%s takes START:END in bytes, with START no greater than END, not '%s'", name,
                    value);
    }
    return conditions->has_range;
}

void conditions_init(Conditions *conditions)
{
    static const Option options[CONDITION_OPTION_COUNT] = {
        {"tag", "NAME=VALUE", .help = "a tag's value, or any of several; also >= and <="},
        {"player", "TEXT", .help = "some player's name holds this text"},
        {"min-elo", "N", .help = "every player is rated at least N"},
        {"max-elo", "N", .help = "every player is rated at most N"},
        {"has-variant", "NAME", .help = "standard, chess960, ffa, solo or teams"},
        {"has-rule", "TOKEN", .help = "RuleVariants has this token"},
        {"status", "STATUS", .help = "the game ends so: checkmate, stalemate, continue..."},
        {"position", "POSITION", .help = "the main line reaches this, by any move order"},
        {"min-plies", "N", .help = "the main line has at least N plies"},
        {"max-plies", "N", .help = "the main line has at most N plies"},
        {"valid", .help = "the game is accepted"},
        {"dedupe", .help = "no earlier game is the same, or this copy adds notes"},
        {"invert", .help = "choose the games for which the above do not all hold"},
        {"limit", "N", .help = "stop after N chosen games"},
        {"range", "START:END", "only the games that begin in these bytes of the file",
         .take = take_range},
    };
    *conditions = (Conditions){0};
    for (size_t i = 0; i < CONDITION_OPTION_COUNT; i++) {
        conditions->options[i] = options[i];
        conditions->options[i].take = options[i].take ? options[i].take : take_condition;
        conditions->options[i].context = conditions;
    }
}

static int refuse(const Given *given, const fourfold_error *error)
{
    if (strcmp(given->name, "position") == 0) {
        return report_bad_position("--position", given->value, error);
    }
    bool is_named = strncmp(error->message, given->name, strlen(given->name)) == 0;
    return is_named ? usage_error("--%s", error->message)
                    : usage_error("--%s: %s", given->name, error->message);
}

int conditions_build(const Conditions *conditions, const fourfold_options *options,
                     fourfold_filter **filter)
{
    if (conditions->given.failed || fourfold_filter_new(filter) != FOURFOLD_OK) {
        return report_trouble("out of memory");
    }
    for (size_t at = 0; at < conditions->given.length; at += sizeof(Given)) {
        Given given;
        memcpy(&given, conditions->given.data + at, sizeof given);
        fourfold_error error;
        if (fourfold_filter_add(*filter, given.name, given.value, options, &error) != FOURFOLD_OK) {
            return refuse(&given, &error);
        }
    }
    return EXIT_ACCEPTED;
}

void warn_of_missing_tags(const fourfold_scan *scan)
{
    const char *name = NULL;
    for (size_t cursor = 0; (name = fourfold_scan_missing_tag(scan, &cursor)) != NULL;) {
        report_warning("no game has the tag %s", name);
    }
}

void conditions_free(Conditions *conditions)
{
    fourfold_buffer_free(&conditions->given);
}
