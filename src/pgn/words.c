#include "pgn/words.h"

enum { ONE_HALF = 0xBD, ELLIPSIS = 0x2026 };

/* Reads one side's score, in halves. */
static const char *scan_score(const char *at, const char *end, int *halves)
{
    if (at == end) {
        return NULL;
    }
    *halves = 1;
    if (starts_with(at, end, "1/2")) {
        return at + 3;
    }
    if (*at == '0' || *at == '1') {
        *halves = 2 * (*at - '0');
        return at + 1;
    }
    uint32_t character;
    const char *next = ff_decode(at, end, &character);
    return character == ONE_HALF ? next : NULL;
}

const char *ff_scan_result(const char *at, const char *end, Result *result)
{
    if (peek(at, end) == '*') {
        *result = UNFINISHED;
        return at + 1;
    }
    int first;
    at = scan_score(at, end, &first);
    if (!at) {
        return NULL;
    }
    int second = first == 1 ? 1 : -1;
    uint32_t link = 0;
    const char *after_link = at < end ? ff_decode(at, end, &link) : at;
    if (is_dash(link) || link == ':') {
        at = scan_score(after_link, end, &second);
    }
    uint32_t next = at ? peek(at, end) : 0;
    if (!at || first + second != 2 || is_digit(next) || is_lower(next) || is_upper(next) ||
        next == '-') {
        return NULL;
    }
    *result = first > second ? FIRST_WINS : SECOND_WINS;
    if (first == second) {
        *result = DRAWN;
    }
    return at;
}

Result ff_result_of_tag(Slice value)
{
    Result result = NO_RESULT;
    if (ff_scan_result(value.data, slice_end(value), &result) == slice_end(value)) {
        return result;
    }
    value = ff_trim(value);
    if (ff_equal_ignoring_case(value, "Draw")) {
        return DRAWN;
    }
    return ff_scan_result(value.data, slice_end(value), &result) == slice_end(value) ? result
                                                                                     : NO_RESULT;
}

const char *ff_result_text(Result result)
{
    static const char *const TEXTS[] = {"*", "1-0", "0-1", "1/2-1/2", "*"};
    return TEXTS[result];
}

/* Loosely, so that a mistyped move is an error and not prose: a word with a square in it and no
 * run of letters, or castling. */
static bool looks_like_move(Slice word)
{
    const char *end = slice_end(word);
    if (starts_with(word.data, end, "O-O") || starts_with(word.data, end, "0-0") ||
        slice_is(word, "--") || starts_with(word.data, end, "freeze@") ||
        starts_with(word.data, end, "jump@")) {
        return true;
    }
    unsigned letters = 0;
    for (const char *at = word.data; at < end && letters <= 2; at++) {
        if (is_digit((unsigned char)*at)) {
            return letters > 0 && at[-1] >= 'a' && at[-1] <= 'n';
        }
        letters += is_lower((unsigned char)*at) && *at != 'x';
    }
    return false;
}

MovesStart ff_begins_with_moves(const char *at, const char *end)
{
    end = end - at > LOOKAHEAD ? at + LOOKAHEAD : end;
    const char *digits = at;
    while (is_digit(peek(at, end)) && peek(at + 1, end) != '-') {
        at++;
    }
    Slice number = slice_between(digits, at);
    bool dotted = false;
    while (at < end) {
        uint32_t character;
        const char *next = ff_decode(at, end, &character);
        if (character != '.' && character != ELLIPSIS && !ff_is_space(character)) {
            break;
        }
        dotted |= !ff_is_space(character);
        at = next;
    }
    Slice rest = slice_between(at, end);
    Slice word = ff_next_word(&rest);
    /* After a number: a comment, nothing, or one of PGN4's lone tokens. */
    bool is_move_slot = dotted && number.length && (word.length <= 2 || word.data[0] == '{');
    if (!is_move_slot && !looks_like_move(word)) {
        return NOT_MOVES;
    }
    if (!number.length) {
        return UNNUMBERED_MOVES;
    }
    return slice_is(number, "1") ? MOVES_FROM_FIRST : MOVES_FROM_LATER;
}

const char *ff_find_move(Slice text)
{
    for (Slice word; (word = ff_next_word(&text)).length;) {
        if (ff_begins_with_moves(word.data, slice_end(text)) != NOT_MOVES) {
            return word.data;
        }
    }
    return NULL;
}

bool ff_may_end_move(const char *begin, const char *at)
{
    uint32_t last = (unsigned char)at[-1];
    return is_upper(last) || last == '+' || last == '#' ||
           (last - '1' < 8 && at - begin > 1 && at[-2] >= 'a' && at[-2] <= 'h');
}
