/* A filter's conditions, and the tests that they stand for. */
#ifndef ARCHIVE_FILTER_H
#define ARCHIVE_FILTER_H

#include "select/measure.h"

typedef struct Condition Condition;
typedef bool Test(const Condition *condition, fourfold_record *record);

struct Condition {
    Test *test;
    bool on_moves;
    char *text;        /* a tag's name, a rule's token, or part of a player's name */
    const char *value; /* that the tag must equal; it lies within `text` */
    char *rules;       /* that stand in for a missing tag; or NULL */
    bool (*read)(const char *text, Span *span);
    Span bounds;
    int32_t code; /* a variant or an ending */
    fourfold_position *position;
};

struct fourfold_filter {
    Condition *conditions;
    size_t count;
    uint64_t limit;
    bool judges;
    bool needs_tree;
    bool dedupe;
    bool invert;
};

Test fa_tag_equals, fa_tag_is_within, fa_has_player, fa_ratings_are_within, fa_has_variant,
    fa_has_rule, fa_has_ending, fa_plies_are_within, fa_reaches_position;

/* Whether all the conditions on tags hold, or all those on the moves of an accepted game. */
bool fa_filter_holds(const fourfold_filter *filter, fourfold_record *record, bool on_moves);

#endif
