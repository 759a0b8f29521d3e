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
    *conditions = (Conditions){0};
    size_t count = 0;
    for (; fourfold_condition_at(count); count++) {
        const fourfold_condition_info *info = fourfold_condition_at(count);
        conditions->options[count] = (Option){info->name, info->value, info->help,
                                              .take = take_condition, .context = conditions};
    }
    conditions->options[count] =
        (Option){"range", "START:END", "only the games that begin in these bytes of the file",
                 .take = take_range, .context = conditions};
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
    fourfold_error error;
    for (size_t at = 0; at < conditions->given.length; at += sizeof(Given)) {
        Given given;
        memcpy(&given, conditions->given.data + at, sizeof given);
        if (fourfold_filter_add(*filter, given.name, given.value, options, &error) != FOURFOLD_OK) {
            return refuse(&given, &error);
        }
    }
    bool sound = fourfold_filter_check(*filter, conditions->per_move, &error) == FOURFOLD_OK;
    return sound ? EXIT_ACCEPTED : usage_error("--%s", error.message);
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
