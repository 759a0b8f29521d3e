#include "pgn/header.h"

#include "pgn/lexer.h"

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
        *kept = (HeaderTag){tag->name, tag->value, start, 0};
        header->known[tag->id] = ++*count;
    }
}

void ff_read_header(Header *header, Slice game)
{
    *header = (Header){.tags = header->tags, .end = game.data};
    buffer_clear(&header->tags);
    TagScanner scanner = tag_scanner();
    const char *end = slice_end(game);
    const char *at = game.data;
    for (uint32_t count = 0;;) {
        for (TagText tag; scan_next_plain_tag(&scanner, at, end, &tag);
             header->end = at = tag.end) {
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
            keep_tag(header, &tag, at, &count);
        } else if (!header->broken) {
            header->broken = at;
        }
        header->end = at = tag.end;
    }
    if (!header->moves) {
        header->moves = at;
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
