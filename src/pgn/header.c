#include "pgn/header.h"

#include "pgn/lexer.h"

ALWAYS_INLINE const char *skip_spaces(const char *at, const char *end)
{
    while (at < end && is_line_break((unsigned char)*at))
        at++;
    uint32_t next = peek(at, end);
    return next > ' ' && next < 0x80 ? at : ff_skip_spaces(at, end);
}

void ff_read_header(Header *header, Slice game)
{
    *header = (Header){.tags = header->tags, .end = game.data};
    buffer_clear(&header->tags);
    const char *end = slice_end(game);
    const char *at = game.data;
    while ((at = skip_spaces(at, end)) < end && !is_digit((unsigned char)*at)) {
        if (UNLIKELY(opens_comment(game.data, at))) {
            Token comment;
            header->moves = header->moves ? header->moves : at;
            at = ff_scan_comment(at, end, &comment);
            continue;
        }
        TagText tag;
        TagShape shape = scan_tag(at, end, &tag);
        HeaderTag *kept = shape == WHOLE_TAG ? buffer_extend(&header->tags, sizeof *kept) : NULL;
        if (shape == NOT_A_TAG)
            break;
        if (LIKELY(kept)) {
            *kept = (HeaderTag){tag.name, tag.value, at, 0};
            header->known[tag_id(tag.name)] = (uint32_t)header_count(header);
        } else if (!header->broken) {
            header->broken = at;
        }
        header->end = at = tag.end;
    }
    if (!header->moves)
        header->moves = at;
}

/* Long algebraic notation looks like PGN4 but for the `..` and the squares beyond h8. */
static bool moves_are_pgn4(const Header *header, Slice game)
{
    enum { WORDS_TO_TRY = 4 };
    Lexer lexer = {game.data, header->moves, slice_end(game), header->end, true};
    for (int words = 0; words < WORDS_TO_TRY;) {
        Token token = ff_next_token(&lexer);
        if (token.type == TOKEN_END)
            break;
        if (token.type != TOKEN_WORD)
            continue;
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
        if (squares != 2)
            return false;
        if (is_far || (starts_with(next, lexer.end, "..") && !starts_with(next, lexer.end, "...")))
            return true;
    }
    return false;
}

bool ff_is_pgn4(const Header *header, Slice game, bool *decided)
{
    const uint32_t *known = header->known;
    bool large = known[TAG_START_FEN4] || known[TAG_RULE_VARIANTS] || known[TAG_BLUE] ||
                 known[TAG_YELLOW] || known[TAG_GREEN];
    bool small = known[TAG_FEN] || known[TAG_WHITE] || known[TAG_BLACK];
    if (!large && !small)
        large = moves_are_pgn4(header, game);
    *decided = large || small;
    return large;
}
