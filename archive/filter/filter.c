/* A filter: the conditions that were given, and whether they hold for a game. */
#include "filter/conditions.h"

#include <stdlib.h>
#include <string.h>

static void release(Condition *condition)
{
    free(condition->text);
    free(condition->rules);
    fourfold_buffer_free(&condition->terms);
    if (condition->pattern) {
        regfree(condition->pattern);
        free(condition->pattern);
    }
    if (condition->letters) {
        freelocale(condition->letters);
    }
    fourfold_position_free(condition->position);
}

static bool is_equality(const Condition *condition)
{
    return condition->test == fa_tag_matches && condition->relation == EQUALS;
}

/* The values that one tag may equal are kept side by side, as alternatives. The caller has made
 * room. */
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

fourfold_status fourfold_filter_add(fourfold_filter *filter, const char *name, const char *value,
                                    const fourfold_options *options, fourfold_error *error)
{
    const ConditionKind *kind = fa_condition_named(name);
    if (!kind) {
        return ft_fail(error, FOURFOLD_BAD_ARGUMENT, "there is no condition named '%s'", name);
    }
    Condition *conditions = realloc(filter->conditions, (filter->count + 1) * sizeof *conditions);
    if (!conditions) {
        return ft_fail_memory(error);
    }
    filter->conditions = conditions;
    Condition condition = {.test = kind->test,
                           .stage = kind->flags & FILTER_JUDGES ? ON_MOVES : ON_TAGS,
                           .on_ply = kind->on_ply,
                           .on_position = kind->on_position,
                           .filter = filter,
                           .finds_tag = kind->finds_tag,
                           .tag = kind->tag,
                           .players = filter->players};
    if (kind->on_position) {
        condition.test = fa_holds_in_some_position;
        condition.stage = ON_POSITIONS;
    } else if (kind->on_ply) {
        condition.test = fa_holds_at_some_ply;
    }
    Request request = {filter, name, value ? value : "", options, error};
    fourfold_status status = kind->read ? kind->read(&request, &condition) : FOURFOLD_OK;
    if (status != FOURFOLD_OK) {
        release(&condition);
        return status;
    }
    if (condition.test) {
        insert(filter, condition);
    }
    filter->flags |= kind->flags;
    return FOURFOLD_OK;
}

static const char *fault_of(const fourfold_filter *filter, bool per_move)
{
    bool tests_plies = false;
    for (size_t i = 0; i < filter->count; i++) {
        tests_plies |= filter->conditions[i].on_ply || filter->conditions[i].on_position;
    }
    uint32_t flags = filter->flags;
    if (flags & FILTER_MATCHING_PLIES && (!per_move || !tests_plies || flags & FILTER_INVERTS)) {
        return "matching-plies needs a row per move and a condition on positions or moves, and "
               "cannot be inverted";
    }
    if (flags & FILTER_UNIQUE_POSITIONS &&
        (!per_move || (flags & FILTER_INVERTS && flags & FILTER_DEDUPES))) {
        return "unique-positions needs a row per move, and cannot go with an inverted dedupe";
    }
    if (flags & FILTER_HAS_WINDOW && !per_move && !tests_plies) {
        return "from-ply, like to-ply, needs a row per move or a condition on positions or moves";
    }
    return filter->first_ply > filter->last_ply ? "from-ply is greater than to-ply" : NULL;
}

fourfold_status fourfold_filter_check(const fourfold_filter *filter, bool per_move,
                                      fourfold_error *error)
{
    const char *fault = fault_of(filter, per_move);
    return fault ? ft_fail(error, FOURFOLD_BAD_ARGUMENT, "%s", fault) : FOURFOLD_OK;
}

bool fa_filter_holds(const fourfold_filter *filter, fourfold_record *record, Stage stage)
{
    for (size_t i = 0; i < filter->count; i++) {
        const Condition *condition = &filter->conditions[i];
        if (condition->stage != stage) {
            continue;
        }
        if (condition->test(condition, record)) {
            while (filter->conditions[i].or_next) {
                i++;
            }
        } else if (!condition->or_next) {
            return false;
        }
    }
    return true;
}

fourfold_status fourfold_filter_new(fourfold_filter **filter)
{
    *filter = calloc(1, sizeof **filter);
    if (!*filter) {
        return FOURFOLD_NO_MEMORY;
    }
    (*filter)->limit = (*filter)->last_ply = UINT64_MAX;
    fa_list_player_tags((*filter)->players);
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
