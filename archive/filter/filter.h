/* A filter's conditions, and the tests that they stand for. */
#ifndef ARCHIVE_FILTER_H
#define ARCHIVE_FILTER_H

#include "filter/players.h"
#include "table/tag_values.h"

#include <locale.h>
#include <math.h>

typedef struct Condition Condition;
typedef bool Test(const Condition *condition, fourfold_record *record);

/* How a tag's value is compared. */
typedef enum Scale { SCALE_TEXT, SCALE_NUMBER, SCALE_DATE, SCALE_TIME_BASE } Scale;

typedef enum Relation { EQUALS, AT_LEAST, AT_MOST } Relation;

struct Condition {
    Test *test;
    bool on_moves;
    bool or_next;      /* it is enough if the next condition holds */
    const char *tag;   /* the tag to name if no game has it; or NULL */
    Test *finds_tag;   /* whether a game has that tag; NULL if an earlier condition tells */
    char *text;        /* a tag's name and value, a rule's token, or part of a player's name */
    const char *value; /* what the tag is compared with; it lies within `text` */
    char *rules;       /* used for a game without RuleVariants; or NULL */
    locale_t letters;  /* for upper and lower case beyond ASCII; or 0 */
    Relation relation;
    Scale scale;
    Span bounds;
    int32_t code; /* a variant or an ending */
    fourfold_position *position;
    const PlayerTags *players; /* the filter's */
};

enum {
    FILTER_JUDGES = 1, /* it plays the moves, and refuses a rejected game */
    FILTER_NEEDS_TREE = 2,
    FILTER_DEDUPES = 4,
    FILTER_INVERTS = 8
};

struct fourfold_filter {
    Condition *conditions;
    size_t count;
    uint64_t limit;
    uint32_t flags;
    PlayerTags players[PLAYER_COUNT];
};

Test fa_tag_matches, fa_has_player, fa_ratings_are_within, fa_has_variant, fa_has_rule,
    fa_has_ending, fa_plies_are_within, fa_reaches_position;
Test fa_has_tag, fa_has_any_player, fa_has_any_rating;

/* Reads "NAME=VALUE" or the like from the condition's `text`, which it cuts up. Returns NULL, or
 * what was wanted in its place. */
const char *fa_read_tag_condition(Condition *condition);

static inline Span fa_bounds(Span span, Relation relation)
{
    return (Span){relation == AT_MOST ? -HUGE_VAL : span.first,
                  relation == AT_LEAST ? HUGE_VAL : span.last};
}

static inline bool fa_is_within(Span span, Span bounds)
{
    return span.first >= bounds.first && span.last <= bounds.last;
}

/* Whether all the conditions on tags hold, or all those on the moves of an accepted game. */
bool fa_filter_holds(const fourfold_filter *filter, fourfold_record *record, bool on_moves);

#endif
