#include "pgn/header.h"

#include "pgn/lexer.h"

#include <stdlib.h>

enum { NAME_HASH_BITS = 12 };

ALWAYS_INLINE const char *skip_spaces(const char *at, const char *end)
{
    while (at < end && is_line_break((unsigned char)*at)) {
        at++;
    }
    uint32_t next = peek(at, end);
    return next > ' ' && next < 0x80 ? at : ff_skip_spaces(at, end);
}

ALWAYS_INLINE void keep_tag(Header *header, const TagText *tag, const char *start, uint32_t *count)
{
    HeaderTag *kept = buffer_extend(&header->tags, sizeof *kept);
    if (LIKELY(kept)) {
        *kept = (HeaderTag){tag->name, tag->value, start, tag->end, 0, FIRST_OF_NAME};
        header->known[tag->id] = ++*count;
    }
}

/* Adds a name, which begins with the bytes of `word`, to a set of hashes. False only if the tag is
 * the first of that name. */
ALWAYS_INLINE bool may_be_repeat(const Header *header, const TagText *tag, uint64_t word,
                                 uint64_t *names)
{
    if (tag->id != OTHER_TAG) {
        return header->known[tag->id];
    }
    size_t length = tag->name.length;
    /* Lower case, without the bytes past a short name; the top bits of a product are the hash. */
    word |= 0x2020202020202020U;
    word = length < 8 ? word << (64 - 8 * length) : word + length;
    uint64_t hash = (word ^ word >> 32) * 0x9E3779B97F4A7C15U >> (64 - NAME_HASH_BITS);
    uint64_t before = names[hash / 64];
    names[hash / 64] |= (uint64_t)1 << hash % 64;
    return before == names[hash / 64];
}

static int compare_names(Slice a, Slice b)
{
    int order = (a.length > b.length) - (a.length < b.length);
    for (size_t i = 0; !order && i < a.length; i++) {
        uint32_t first = (unsigned char)a.data[i];
        uint32_t second = (unsigned char)b.data[i];
        /* Bit 5 makes a capital lower case. */
        order = (int)(first | is_upper(first) << 5) - (int)(second | is_upper(second) << 5);
    }
    return order;
}

static int by_rank(const void *a, const void *b)
{
    const HeaderTag *first = a;
    const HeaderTag *second = b;
    int order = (int)first->rank - (int)second->rank;
    return order ? order : (first->start > second->start) - (first->start < second->start);
}

static int by_name(const void *a, const void *b)
{
    int order = compare_names(((const HeaderTag *)a)->name, ((const HeaderTag *)b)->name);
    return order ? order : by_rank(a, b);
}

/* The first tag of each name stands. Repeats go to the back, or are dropped if they add nothing. */
static NEVER_INLINE void settle_repeats(Header *header)
{
    HeaderTag *tags = header_at(header, 0);
    size_t all = header->count;
    qsort(tags, all, sizeof *tags, by_name);
    for (size_t first = 0, i = 1; i < all; i++) {
        if (compare_names(tags[first].name, tags[i].name)) {
            first = i;
            continue;
        }
        bool is_same = slice_equal(tags[first].value, tags[i].value);
        tags[i].rank = is_same ? SAME_VALUE : OTHER_VALUE;
        header->tags.length -= is_same ? sizeof *tags : 0;
        header->count--;
    }
    qsort(tags, all, sizeof *tags, by_rank);
    for (uint32_t i = 0; i < header->count; i++) {
        header->known[ff_tag_id(tags[i].name)] = i + 1;
    }
}

void ff_read_header(Header *header, Slice game)
{
    *header = (Header){.tags = header->tags, .end = game.data};
    buffer_clear(&header->tags);
    TagScanner scanner = tag_scanner();
    const char *end = slice_end(game);
    const char *at = game.data;
    uint64_t names[(1 << NAME_HASH_BITS) / 64] = {0};
    bool may_repeat = false;
    uint32_t count = 0;
    for (;;) {
        for (TagText tag; scan_next_plain_tag(&scanner, at, end, &tag);
             header->end = at = tag.end) {
            may_repeat |= may_be_repeat(header, &tag, load_word(tag.name.data), names);
            keep_tag(header, &tag, tag.name.data - 1, &count);
        }
        if ((at = skip_spaces(at, end)) == end || is_digit((unsigned char)*at)) {
            break;
        }
        if (opens_comment(game.data, at)) {
            Token comment;
            header->moves = header->moves ? header->moves : at;
            at = ff_scan_comment(at, end, &comment);
            continue;
        }
        TagText tag;
        TagShape shape = ff_scan_any_tag(at, end, &tag);
        if (shape == NOT_A_TAG) {
            break;
        }
        if (shape == WHOLE_TAG) {
            char padded[8] = {0};
            memcpy(padded, tag.name.data, tag.name.length < 8 ? tag.name.length : 8);
            may_repeat |= may_be_repeat(header, &tag, load_word(padded), names);
            keep_tag(header, &tag, at, &count);
        } else if (!header->broken) {
            header->broken = at;
            header->broken_shape = shape;
        }
        header->end = at = tag.end;
    }
    if (!header->moves) {
        header->moves = at;
    }
    header->count = count;
    if (UNLIKELY(may_repeat) && count) {
        settle_repeats(header);
    }
}

/* Long algebraic notation looks like PGN4 but for the `..` and the squares beyond h8. */
static bool moves_are_pgn4(const Header *header, Slice game)
{
    enum { WORDS_TO_TRY = 4 };
    Lexer lexer = {game.data, header->moves, slice_end(game), header->end, true};
    for (int words = 0; words < WORDS_TO_TRY;) {
        Token token = ff_next_token(&lexer);
        if (token.type == TOKEN_END) {
            break;
        }
        if (token.type != TOKEN_WORD) {
            continue;
        }
        words++;
        unsigned squares = 0;
        bool is_far = false;
        for (const char *at = token.text.data; at < slice_end(token.text); at++) {
            uint32_t digit = peek(at + 1, lexer.end);
            if (*at >= 'a' && *at <= 'n' && is_digit(digit)) {
                squares++;
                is_far |= *at > 'h' || digit == '9' ||
                          (digit == '1' && is_digit(peek(at + 2, lexer.end)));
            }
        }
        const char *next = ff_skip_spaces(lexer.at, lexer.end);
        if (squares != 2) {
            return false;
        }
        if (is_far ||
            (starts_with(next, lexer.end, "..") && !starts_with(next, lexer.end, "..."))) {
            return true;
        }
    }
    return false;
}

bool ff_is_pgn4(const Header *header, Slice game, bool *decided)
{
    const uint32_t *known = header->known;
    bool large = known[TAG_START_FEN4] || known[TAG_RULE_VARIANTS] || known[TAG_BLUE] ||
                 known[TAG_YELLOW] || known[TAG_GREEN];
    bool small = known[TAG_FEN] || known[TAG_WHITE] || known[TAG_BLACK];
    if (!large && !small) {
        large = moves_are_pgn4(header, game);
    }
    *decided = large || small;
    return large;
}
