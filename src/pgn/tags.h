/* Recognising a tag, as the standard has it and as people write it. */
#pragma once

#include "base/scan.h"
#include "base/text.h"

typedef enum { NOT_A_TAG, WHOLE_TAG, BROKEN_TAG } TagShape;

typedef struct {
    Slice name, value;   /* the value with its backslashes */
    const char *end;     /* of a broken tag, the end of its line */
    const char *horizon; /* how far the text was looked at */
    bool quoted;
} TagText;

/* The tags that a game has only once, or that decide how it is judged. */
typedef enum {
    TAG_EVENT,
    TAG_GAME_NUMBER,
    TAG_VARIANT, /* after a blank line, these first three always open a game */
    TAG_SITE,
    TAG_DATE,
    TAG_ROUND,
    TAG_WHITE,
    TAG_BLACK,
    TAG_RESULT,
    TAG_FEN,
    TAG_ACTIONS,
    TAG_START_FEN4,
    TAG_RULE_VARIANTS,
    TAG_RED,
    TAG_BLUE,
    TAG_YELLOW,
    TAG_GREEN,
    OTHER_TAG
} TagId;

/* `at` is a `[`, or the name of a tag that has lost it. */
TagShape ff_scan_any_tag(const char *at, const char *end, TagText *tag);

/* The same, and quick for `[Name "value"]`. */
ALWAYS_INLINE TagShape scan_tag(const char *at, const char *end, TagText *tag)
{
    if (UNLIKELY(end - at < BLOCK_BYTES + 4 || *at != '['))
        return ff_scan_any_tag(at, end, tag);
    Block block = load_block(at + 1, end);
    Block lowered = block | 0x20;
    const char *space = at + 1 + lowest_bit(~(uint64_t)block_mask(is_between(lowered, 'a', 'z')));
    if (UNLIKELY(space == at + 1 || space[0] != ' ' || space[1] != '"'))
        return ff_scan_any_tag(at, end, tag);
    const char *quote = find_any(space + 2, end, '"', '\\', '\n', '\r');
    if (UNLIKELY(end - quote < 2 || quote[0] != '"' || quote[1] != ']'))
        return ff_scan_any_tag(at, end, tag);
    *tag = (TagText){slice_between(at + 1, space), slice_between(space + 2, quote), quote + 2,
                     quote + 2, true};
    return WHOLE_TAG;
}

/* `lower` is in lower case, and as long as the name. */
ALWAYS_INLINE bool is_named(Slice name, const char *lower)
{
    size_t length = strlen(lower);
    if ((name.data[0] | 0x20) != lower[0])
        return false;
    unsigned differences = 0;
#pragma GCC unroll 12
    for (size_t i = 1; i < length; i++)
        differences |= (unsigned)((name.data[i] | 0x20) ^ lower[i]);
    return !differences;
}

ALWAYS_INLINE TagId tag_id(Slice name)
{
#define TRY(lower, id)                                                                             \
    if (name.length == sizeof(lower) - 1 && is_named(name, lower))                                 \
    return id
    TRY("fen", TAG_FEN);
    TRY("red", TAG_RED);
    TRY("site", TAG_SITE);
    TRY("date", TAG_DATE);
    TRY("blue", TAG_BLUE);
    TRY("event", TAG_EVENT);
    TRY("round", TAG_ROUND);
    TRY("white", TAG_WHITE);
    TRY("black", TAG_BLACK);
    TRY("green", TAG_GREEN);
    TRY("result", TAG_RESULT);
    TRY("gamenr", TAG_GAME_NUMBER);
    TRY("yellow", TAG_YELLOW);
    TRY("variant", TAG_VARIANT);
    TRY("actions", TAG_ACTIONS);
    TRY("startfen4", TAG_START_FEN4);
    TRY("rulevariants", TAG_RULE_VARIANTS);
#undef TRY
    return OTHER_TAG;
}
