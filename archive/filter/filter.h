/* A filter's conditions, and the tests that they stand for. */
#ifndef ARCHIVE_FILTER_H
#define ARCHIVE_FILTER_H

#include "filter/players.h"
#include "table/tag_values.h"

#include <locale.h>
#include <math.h>
#include <regex.h>

typedef struct Condition Condition;
typedef bool Test(const Condition *condition, fourfold_record *record);
typedef bool PlyTest(const Condition *condition, fourfold_tree *tree, fourfold_node node);
typedef bool PositionTest(const Condition *condition, const fourfold_position *position,
                          fourfold_board board);

/* Conditions are tested in this order, so that a game costs no more than it has to. */
typedef enum Stage {
    ON_TAGS,
    ON_POSITIONS, /* each replays the game, without a tree */
    ON_MOVES      /* the game is accepted */
} Stage;

/* How a tag's value is compared. */
typedef enum Scale { SCALE_TEXT, SCALE_NUMBER, SCALE_DATE, SCALE_TIME_BASE } Scale;

typedef enum Relation { EQUALS, AT_LEAST, AT_MOST, DIFFERS, MATCHES } Relation;

struct Condition {
    Test *test;
    Stage stage;
    PlyTest *on_ply;           /* for a condition that holds at some plies and not at others */
    PositionTest *on_position; /* if that depends on the position alone */
    bool or_next;              /* it is enough if the next condition holds */
    const char *tag;           /* the tag to name if no game has it; or NULL */
    Test *finds_tag;           /* whether a game has that tag; NULL if an earlier condition tells */
    char *text;        /* a tag's name and value, a rule's token, or part of a player's name */
    const char *value; /* what the tag is compared with; it lies within `text` */
    char *rules;       /* used for a game without RuleVariants; or NULL */
    locale_t letters;  /* for upper and lower case beyond ASCII; or 0 */
    Relation relation;
    Scale scale;
    Span bounds;
    int32_t code; /* a variant, an ending, a board or a set of claims */
    regex_t *pattern;
    fourfold_buffer terms; /* of `material` or `pieces` */
    const fourfold_filter *filter;
    fourfold_position *position;
    const PlayerTags *players; /* the filter's */
};

enum {
    FILTER_JUDGES = 1, /* it plays the moves, and refuses a rejected game */
    FILTER_NEEDS_TREE = 2,
    FILTER_DEDUPES = 4,
    FILTER_INVERTS = 8,
    FILTER_MATCHING_PLIES = 16,
    FILTER_UNIQUE_POSITIONS = 32,
    FILTER_HAS_WINDOW = 64,
    FILTER_CHOOSES_PLIES = FILTER_MATCHING_PLIES | FILTER_UNIQUE_POSITIONS | FILTER_HAS_WINDOW
};

struct fourfold_filter {
    Condition *conditions;
    size_t count;
    uint64_t limit;
    uint64_t seed;
    uint64_t first_ply, last_ply; /* the window */
    uint32_t flags;
    PlayerTags players[PLAYER_COUNT];
};

Test fa_tag_matches, fa_has_player, fa_ratings_are_within, fa_has_variant, fa_has_rule,
    fa_has_ending, fa_plies_are_within, fa_is_sampled;
Test fa_has_tag, fa_has_any_player, fa_has_any_rating;

/* Whether the condition's `on_position`, or its `on_ply`, holds somewhere in the window. */
Test fa_holds_in_some_position, fa_holds_at_some_ply;
PlyTest fa_move_matches, fa_is_claimable;
PositionTest fa_is_position, fa_has_material, fa_has_pieces;

/* Whether the ply is in the window and, with FILTER_MATCHING_PLIES, meets every condition. */
bool fa_filter_keeps_ply(const fourfold_filter *filter, const fourfold_ply_row *ply);

bool fa_pattern_matches(const Condition *condition, const char *text);

static inline Span fa_bounds(Span span, Relation relation)
{
    return (Span){relation == AT_MOST ? -HUGE_VAL : span.first,
                  relation == AT_LEAST ? HUGE_VAL : span.last};
}

static inline bool fa_is_within(Span span, Span bounds)
{
    return span.first >= bounds.first && span.last <= bounds.last;
}

/* Whether all the conditions of that stage hold. */
bool fa_filter_holds(const fourfold_filter *filter, fourfold_record *record, Stage stage);

#endif
