/* Conditions, read from the names and values of their options. */
#include "filter/filter.h"

#include <stdlib.h>
#include <string.h>

typedef struct Request {
    const char *name;
    const char *value;
    const fourfold_options *options;
    fourfold_error *error;
} Request;

static fourfold_status refuse(const Request *request, const char *wanted)
{
    return ft_fail(request->error, FOURFOLD_BAD_ARGUMENT, "%s takes %s, not '%s'", request->name,
                   wanted, request->value);
}

static fourfold_status keep_text(const Request *request, Condition *condition)
{
    fourfold_buffer text = {0};
    bool kept = ft_set_utf8(&text, request->value) != NULL;
    condition->text = text.data;
    if (!kept) {
        return ft_fail_memory(request->error);
    }
    return *request->value ? FOURFOLD_OK : refuse(request, "some text");
}

static fourfold_status read_count(const Request *request, uint64_t *count)
{
    const char *text = request->value;
    if (!*text || text[strspn(text, "0123456789")] != '\0') {
        return refuse(request, "a whole number");
    }
    *count = strtoull(text, NULL, 10);
    return FOURFOLD_OK;
}

static fourfold_status read_bound(const Request *request, Condition *condition)
{
    uint64_t count = 0;
    fourfold_status status = read_count(request, &count);
    Relation relation = strncmp(request->name, "min", 3) == 0 ? AT_LEAST : AT_MOST;
    condition->bounds = fa_bounds((Span){(double)count, (double)count}, relation);
    return status;
}

static fourfold_status read_tag(const Request *request, Condition *condition)
{
    fourfold_status status = keep_text(request, condition);
    const char *wanted = status == FOURFOLD_OK ? fa_read_tag_condition(condition) : NULL;
    return wanted ? refuse(request, wanted) : status;
}

static fourfold_status read_player(const Request *request, Condition *condition)
{
    for (const char *at = request->value; *at && !condition->letters; at++) {
        if (*at & 0x80) {
            condition->letters = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
        }
    }
    return keep_text(request, condition);
}

static fourfold_status read_variant(const Request *request, Condition *condition)
{
    return fourfold_variant_parse(request->value, &condition->code, request->error);
}

static fourfold_status read_rule(const Request *request, Condition *condition)
{
    if (strchr(request->value, ' ')) {
        return refuse(request, "one token");
    }
    if (request->options && request->options->rules) {
        condition->finds_tag = NULL;
        condition->rules = strdup(request->options->rules);
        if (!condition->rules) {
            return ft_fail_memory(request->error);
        }
    }
    return keep_text(request, condition);
}

static fourfold_status read_ending(const Request *request, Condition *condition)
{
    for (; fourfold_ending_name(condition->code); condition->code++) {
        if (strcmp(request->value, fourfold_ending_name(condition->code)) == 0) {
            return FOURFOLD_OK;
        }
    }
    return refuse(request, "a status such as checkmate, stalemate, last_player or continue");
}

static fourfold_status read_position(const Request *request, Condition *condition)
{
    return fourfold_position_new(request->value, request->options, &condition->position,
                                 request->error);
}

static const char rating_tags[] = "WhiteElo, RedElo or the like";

static const struct Kind {
    const char *name;
    fourfold_status (*read)(const Request *request, Condition *condition);
    Test *test;
    bool on_moves;
    Test *finds_tag;
    const char *tag;
} kinds[] = {
    {"tag", read_tag, fa_tag_matches, .finds_tag = fa_has_tag},
    {"player", read_player, fa_has_player, false, fa_has_any_player, "White, Red or the like"},
    {"min-elo", read_bound, fa_ratings_are_within, false, fa_has_any_rating, rating_tags},
    {"max-elo", read_bound, fa_ratings_are_within, false, fa_has_any_rating, rating_tags},
    {"has-variant", read_variant, fa_has_variant, .on_moves = false},
    {"has-rule", read_rule, fa_has_rule, false, fa_has_tag, "RuleVariants"},
    {"status", read_ending, fa_has_ending, .on_moves = true},
    {"min-plies", read_bound, fa_plies_are_within, .on_moves = true},
    {"max-plies", read_bound, fa_plies_are_within, .on_moves = true},
    {"position", read_position, fa_reaches_position, .on_moves = true},
};

static void release(Condition *condition)
{
    free(condition->text);
    free(condition->rules);
    if (condition->letters) {
        freelocale(condition->letters);
    }
    fourfold_position_free(condition->position);
}

static bool is_equality(const Condition *condition)
{
    return condition->test == fa_tag_matches && condition->relation == EQUALS;
}

/* The values that one tag may equal are kept side by side, as alternatives. There is room. */
static void insert(fourfold_filter *filter, Condition condition)
{
    size_t place = filter->count;
    for (size_t i = 0; condition.tag && i < filter->count; i++) {
        const Condition *other = &filter->conditions[i];
        if (other->tag && strcmp(other->tag, condition.tag) == 0) {
            condition.finds_tag = NULL;
            if (is_equality(other) && is_equality(&condition)) {
                condition.or_next = true;
                place = i;
                break;
            }
        }
    }
    Condition *at = &filter->conditions[place];
    memmove(at + 1, at, (filter->count++ - place) * sizeof *at);
    *at = condition;
}

static fourfold_status add_condition(fourfold_filter *filter, const struct Kind *kind,
                                     const Request *request)
{
    Condition *conditions = realloc(filter->conditions, (filter->count + 1) * sizeof *conditions);
    if (!conditions) {
        return ft_fail_memory(request->error);
    }
    filter->conditions = conditions;
    Condition condition = {.test = kind->test,
                           .on_moves = kind->on_moves,
                           .finds_tag = kind->finds_tag,
                           .tag = kind->tag};
    fourfold_status status = kind->read(request, &condition);
    if (status != FOURFOLD_OK) {
        release(&condition);
        return status;
    }
    insert(filter, condition);
    filter->judges |= condition.on_moves;
    filter->needs_tree |= condition.position != NULL;
    return FOURFOLD_OK;
}

static bool set_switch(fourfold_filter *filter, const char *name)
{
    bool invert = strcmp(name, "invert") == 0;
    bool dedupe = strcmp(name, "dedupe") == 0;
    bool valid = strcmp(name, "valid") == 0;
    filter->invert |= invert;
    filter->dedupe |= dedupe;
    filter->needs_tree |= dedupe;
    filter->judges |= dedupe || valid;
    return invert || dedupe || valid;
}

fourfold_status fourfold_filter_add(fourfold_filter *filter, const char *name, const char *value,
                                    const fourfold_options *options, fourfold_error *error)
{
    Request request = {name, value ? value : "", options, error};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strcmp(name, kinds[i].name) == 0) {
            return add_condition(filter, &kinds[i], &request);
        }
    }
    if (strcmp(name, "limit") == 0) {
        return read_count(&request, &filter->limit);
    }
    if (set_switch(filter, name)) {
        return FOURFOLD_OK;
    }
    return ft_fail(error, FOURFOLD_BAD_ARGUMENT, "there is no condition named '%s'", name);
}

fourfold_status fourfold_filter_new(fourfold_filter **filter)
{
    *filter = calloc(1, sizeof **filter);
    if (!*filter) {
        return FOURFOLD_NO_MEMORY;
    }
    (*filter)->limit = UINT64_MAX;
    return FOURFOLD_OK;
}

void fourfold_filter_free(fourfold_filter *filter)
{
    if (!filter) {
        return;
    }
    for (size_t i = 0; i < filter->count; i++) {
        release(&filter->conditions[i]);
    }
    free(filter->conditions);
    free(filter);
}
