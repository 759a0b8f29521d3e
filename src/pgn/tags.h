/* Recognising a tag, as the standard has it and as people write it. */
#pragma once

#include "base/scan.h"
#include "base/text.h"

typedef enum { NOT_A_TAG, WHOLE_TAG, UNCLOSED_TAG, GARBLED_TAG } TagShape;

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

/* Whether the tag gives the start or the rules. */
static inline bool fixes_game(TagId id)
{
    return id == TAG_VARIANT || id == TAG_FEN || id == TAG_START_FEN4 || id == TAG_RULE_VARIANTS;
}

typedef struct {
    Slice name, value;   /* the value with its backslashes */
    const char *end;     /* of a tag that is not whole, its line's end or the next tag */
    const char *horizon; /* how far the text was looked at */
    TagId id;
    bool quoted;
} TagText;

/* `at` is a `[`, or the name of a tag that has lost it. */
TagShape ff_scan_any_tag(const char *at, const char *end, TagText *tag);
/* Case is ignored. */
TagId ff_tag_id(Slice name);

/* Eight bytes can be read from the name's start, and it has no control characters. */
ALWAYS_INLINE TagId quick_tag_id(Slice name)
{
    /* By length, which lets the compiler branch on that once. */
    static const struct {
        char lower[16];
        size_t length;
        TagId id;
    } NAMES[] = {
        {"fen", 3, TAG_FEN},
        {"red", 3, TAG_RED},
        {"site", 4, TAG_SITE},
        {"date", 4, TAG_DATE},
        {"blue", 4, TAG_BLUE},
        {"event", 5, TAG_EVENT},
        {"round", 5, TAG_ROUND},
        {"white", 5, TAG_WHITE},
        {"black", 5, TAG_BLACK},
        {"green", 5, TAG_GREEN},
        {"result", 6, TAG_RESULT},
        {"gamenr", 6, TAG_GAME_NUMBER},
        {"yellow", 6, TAG_YELLOW},
        {"variant", 7, TAG_VARIANT},
        {"actions", 7, TAG_ACTIONS},
        {"startfen4", 9, TAG_START_FEN4},
        {"rulevariants", 12, TAG_RULE_VARIANTS},
    };
    /* Bit 5 makes a letter lower case. Below, the shift drops the bytes past the name. */
    uint64_t word = load_word(name.data) | 0x2020202020202020U;
#pragma GCC unroll 17
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        size_t length = NAMES[i].length;
        if (name.length == length &&
            (length < 8 ? (word ^ load_word(NAMES[i].lower)) << (64 - 8 * length) == 0
                        : word == load_word(NAMES[i].lower) &&
                              ff_equal_ignoring_case(name, NAMES[i].lower))) {
            return NAMES[i].id;
        }
    }
    return OTHER_TAG;
}

/* The blocks that the quick scan compares with; make them once for a whole header. */
typedef struct {
    Block lower_case, before_a, after_z, quote, backslash, after_breaks;
} TagScanner;

ALWAYS_INLINE TagScanner tag_scanner(void)
{
    return (TagScanner){held_block(0x20), held_block('a' - 1), held_block('z' + 1),
                        held_block('"'),  held_block('\\'),    held_block('\r' + 1)};
}

/* Reads `[Name "value"]` with no line break, tab or backslash in it. `at` is a `[`. */
ALWAYS_INLINE bool scan_plain_tag(const TagScanner *scanner, const char *at, const char *end,
                                  TagText *tag)
{
    if (UNLIKELY(end - at < BLOCK_BYTES + 8)) {
        return false;
    }
    Block block;
    memcpy(&block, ++at, sizeof block);
    Block lowered = block | scanner->lower_case;
    /* The name ends at the first byte that is no letter. */
    size_t length = lowest_bit(
        ~(uint64_t)block_mask((lowered > scanner->before_a) & (lowered < scanner->after_z)));
    if (UNLIKELY(length == 0 || memcmp(at + length, " \"", 2) != 0)) {
        return false;
    }
    const char *value = at + length + 2;
    const char *close = value;
    for (uint64_t passed = length + 2;; passed = 0) {
        /* The sign bit takes the bytes beyond ASCII out of the control characters again. */
        uint64_t stops =
            (uint64_t)block_mask((block == scanner->quote) | (block == scanner->backslash) |
                                 ((block < scanner->after_breaks) & ~block)) >>
            passed;
        if (LIKELY(stops)) {
            close += lowest_bit(stops);
            break;
        }
        close += BLOCK_BYTES - (ptrdiff_t)passed;
        if (end - close < BLOCK_BYTES + 1 || passed > BLOCK_BYTES) {
            return false;
        }
        memcpy(&block, close, sizeof block);
    }
    if (UNLIKELY(memcmp(close, "\"]", 2) != 0)) {
        return false;
    }
    Slice name = {at, length};
    *tag = (TagText){name,      slice_between(value, close), close + 2,
                     close + 2, quick_tag_id(name),          true};
    return true;
}

/* As ff_scan_any_tag, and quick for the usual form. */
ALWAYS_INLINE TagShape scan_tag(const char *at, const char *end, TagText *tag)
{
    TagScanner scanner = tag_scanner();
    return peek(at, end) == '[' && scan_plain_tag(&scanner, at, end, tag)
               ? WHOLE_TAG
               : ff_scan_any_tag(at, end, tag);
}

/* The next tag, if only a line break comes first and it has the usual form. */
ALWAYS_INLINE bool scan_next_plain_tag(const TagScanner *scanner, const char *at, const char *end,
                                       TagText *tag)
{
    if (UNLIKELY(end - at < 3)) {
        return false;
    }
    at += *at == '\r';
    at += *at == '\n';
    return *at == '[' && scan_plain_tag(scanner, at, end, tag);
}
