#include "pgn/lexer.h"

#include "pgn/tags.h"
#include "pgn/words.h"

enum { ELLIPSIS = 0x2026, MAX_NAG = 255 };

/* The glyphs that stand for NAGs; one that begins another comes after it. */
static const struct {
    const char *text;
    uint8_t nag;
} GLYPHS[] = {
    {"!!", 3},   {"??", 4},   {"!?", 5},   {"?!", 6},  {"!", 1},    {"?", 2},    {"‼", 3},
    {"⁇", 4},    {"⁉", 5},    {"⁈", 6},    {"□", 7},   {"+/=", 14}, {"=/+", 15}, {"+/-", 16},
    {"-/+", 17}, {"+--", 20}, {"--+", 21}, {"+=", 14}, {"=+", 15},  {"+-", 18},  {"-+", 19},
    {"=/∞", 44}, {"=∞", 44},  {"=", 10},   {"∞", 13},  {"~", 13},   {"⩲", 14},   {"⩱", 15},
    {"±", 16},   {"∓", 17},   {"⨀", 22},   {"⊙", 22},  {"⟳", 32},   {"↑", 36},   {"→", 40},
    {"⇆", 132},  {"⇄", 132},  {"∆", 140},  {"⌓", 142},
};

static const char *match_glyph(const char *glyph, const char *at, const char *end)
{
    for (const char *glyph_end = glyph + strlen(glyph); glyph < glyph_end;) {
        uint32_t wanted;
        uint32_t found;
        if (at == end) {
            return NULL;
        }
        glyph = ff_decode(glyph, glyph_end, &wanted);
        at = ff_decode(at, end, &found);
        if (found != wanted && !(wanted == '-' && is_dash(found))) {
            return NULL;
        }
    }
    return at;
}

static const char *scan_glyph(const char *at, const char *end, unsigned *nag)
{
    if ((unsigned char)*at < 0x80 && !strchr("!?+-=~", *at)) {
        return NULL;
    }
    for (size_t i = 0; i < COUNT_OF(GLYPHS); i++) {
        bool may_match = *at == GLYPHS[i].text[0] || (unsigned char)*at >= 0x80;
        const char *after = may_match ? match_glyph(GLYPHS[i].text, at, end) : NULL;
        if (after) {
            *nag = GLYPHS[i].nag;
            return after;
        }
    }
    return NULL;
}

static bool is_delimiter(uint32_t c)
{
    switch (c) {
    case '{':
    case '(':
    case ')':
    case ';':
    case '$':
    case '!':
    case '?':
    case '*':
    case '.':
    case ',':
    case ELLIPSIS:
        return true;
    default:
        return ff_is_space(c);
    }
}

static bool is_at_delimiter(const char *at, const char *end)
{
    uint32_t character = ' ';
    if (at < end) {
        ff_decode(at, end, &character);
    }
    return is_delimiter(character);
}

static bool is_alphanumeric(uint32_t c)
{
    return is_digit(c) || is_lower(c) || is_upper(c);
}

static const char *scan_en_passant_note(const char *at, const char *end)
{
    static const char *const SPELLINGS[] = {"e.p.", "e. p.", "e.p", "ep", "(e.p.)", "(ep)"};
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
        if (starts_with(at, end, SPELLINGS[i]) &&
            !is_alphanumeric(peek(at + strlen(SPELLINGS[i]), end))) {
            return at + strlen(SPELLINGS[i]);
        }
    }
    return NULL;
}

/* Whether something other than the move begins here, with no space before it. */
static bool interrupts_word(const Lexer *lexer, const char *at)
{
    uint32_t first = (unsigned char)*at;
    Result result;
    if (!is_lower(first) && ff_may_end_move(lexer->begin, at) &&
        ff_scan_result(at, lexer->end, &result)) {
        return true;
    }
    if (is_alphanumeric(first)) {
        return !lexer->is_pgn4 &&
               (at[-1] == '#' || (first == 'e' && is_digit((unsigned char)at[-1]) &&
                                  scan_en_passant_note(at, lexer->end)));
    }
    if (first == '#' || (first == '+' && (at + 1 == lexer->end || at[1] == ' ')) ||
        (first < 0x80 && is_alphanumeric(peek(at + 1, lexer->end)))) {
        return false;
    }
    unsigned nag;
    const char *after = scan_glyph(at, lexer->end, &nag);
    return after && is_at_delimiter(after, lexer->end);
}

static const char *scan_word(const Lexer *lexer, const char *at)
{
    uint32_t character;
    for (at = ff_decode(at, lexer->end, &character); at < lexer->end;) {
        const char *next = ff_decode(at, lexer->end, &character);
        if (is_delimiter(character) || interrupts_word(lexer, at)) {
            break;
        }
        at = next;
    }
    return at;
}

const char *ff_scan_comment(const char *at, const char *end, Token *token)
{
    if (*at != '{') {
        const char *line_end = ff_find_line_end(at, end);
        *token = (Token){TOKEN_COMMENT, slice_between(at + 1, line_end), 0};
        return line_end;
    }
    const char *close = find_char(at + 1, end, '}');
    if (close == end) {
        *token = (Token){TOKEN_UNCLOSED_COMMENT, slice_between(at, end), 0};
        return end;
    }
    *token = (Token){TOKEN_COMMENT, slice_between(at + 1, close), 0};
    return close + 1;
}

static const char *skip_digits(const char *at, const char *end)
{
    while (is_digit(peek(at, end))) {
        at++;
    }
    return at;
}

/* Returns what follows the thing at `at` if it says nothing that a replay needs, or NULL. */
static const char *skip_filler(const Lexer *lexer, const char *at)
{
    const char *end = lexer->end;
    TagText tag;
    if (at < lexer->header_end && !opens_comment(lexer->begin, at) &&
        scan_tag(at, end, &tag) != NOT_A_TAG) {
        return tag.end;
    }
    uint32_t first = (unsigned char)*at;
    const char *next = first < 0x80 ? at + 1 : ff_decode(at, end, &first);
    if (first == '.' || first == ',' || first == ELLIPSIS || ff_is_space(first)) {
        return next;
    }
    if (is_digit(first)) {
        next = skip_digits(at, end);
        return is_at_delimiter(next, end) ? next : NULL;
    }
    if (lexer->is_pgn4) {
        return NULL;
    }
    /* A check mark that has come loose from its move. */
    if ((first == '+' || first == '#') && is_at_delimiter(next, end)) {
        return next;
    }
    return first == 'e' || first == '(' ? scan_en_passant_note(at, end) : NULL;
}

/* Whether a move or its annotation comes before `at`, and not a move number or nothing. */
static bool follows_move(const Lexer *lexer, const char *at)
{
    while (at > lexer->header_end && (unsigned char)at[-1] <= ' ') {
        at--;
    }
    while (at > lexer->header_end && is_digit((unsigned char)at[-1])) {
        at--;
    }
    return at > lexer->header_end && (unsigned char)at[-1] > ' ' && at[-1] != '.' && at[-1] != '(';
}

/* Scid's signs for a novelty, a diagram and an editor's remark. After a move number or at the very
 * end, a single letter is rather a piece that has lost its square. */
static const char *scan_letter_sign(const Lexer *lexer, const char *at, unsigned *nag)
{
    enum { EDITORS_REMARK = 145, NOVELTY = 146, DIAGRAM = 201 };
    if (starts_with(at, lexer->end, "RR") && is_at_delimiter(at + 2, lexer->end)) {
        *nag = EDITORS_REMARK;
        return at + 2;
    }
    if ((*at != 'N' && *at != 'D') || at + 1 == lexer->end ||
        !is_at_delimiter(at + 1, lexer->end) || !follows_move(lexer, at)) {
        return NULL;
    }
    *nag = *at == 'N' ? NOVELTY : DIAGRAM;
    return at + 1;
}

static const char *scan_nag(const Lexer *lexer, const char *at, unsigned *nag)
{
    if (*at == '$') {
        const char *after = skip_digits(at + 1, lexer->end);
        uint64_t number;
        bool valid = ff_parse_number(slice_between(at + 1, after), &number) && number <= MAX_NAG;
        *nag = (unsigned)number;
        return valid ? after : NULL;
    }
    if (is_alphanumeric((unsigned char)*at)) {
        return lexer->is_pgn4 ? NULL : scan_letter_sign(lexer, at, nag);
    }
    return scan_glyph(at, lexer->end, nag);
}

Token ff_next_token(Lexer *lexer)
{
    const char *at = lexer->at;
    for (const char *next; at < lexer->end && (next = skip_filler(lexer, at)) != NULL;) {
        at = next;
    }
    Token token = {TOKEN_END, {at, 0}, 0};
    if (at < lexer->end && opens_comment(lexer->begin, at)) {
        lexer->at = ff_scan_comment(at, lexer->end, &token);
        return token;
    }

    Result result;
    const char *after = at;
    if (at == lexer->end) {
        token.type = TOKEN_END;
    } else if (*at == '(' || *at == ')') {
        token.type = *at == '(' ? TOKEN_OPEN : TOKEN_CLOSE;
        after = at + 1;
    } else if ((after = ff_scan_result(at, lexer->end, &result)) != NULL) {
        token.type = TOKEN_RESULT;
        token.value = result;
    } else if ((after = scan_nag(lexer, at, &token.value)) != NULL) {
        token.type = TOKEN_NAG;
    } else {
        token.type = TOKEN_WORD;
        after = scan_word(lexer, at);
    }
    token.text = slice_between(at, after);
    lexer->at = after;
    return token;
}
