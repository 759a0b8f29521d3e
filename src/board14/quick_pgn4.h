/* The short cut for PGN4's commonest tokens under ordinary rules: `h2-h3`, `Qg1xQn8+`, `h7-h8=D`.
 */
#pragma once

#include "board14/generate14.h"
#include "board14/recheck14.h"
#include "board14/resolve14.h"

/* Added to what a pawn becomes, in place of the letter that it does not have; and to the victim's
 * letter after an `x`. */
enum { PROMOTES = 0x80, CAPTURES = 0x80 };

typedef struct {
    const char *comments_end, *end;
    uint8_t from, to, piece, victim;
    bool checks;
} QuickToken;

/* Reads a square and moves past it. False for what is no square. */
ALWAYS_INLINE bool read_quick_square(const unsigned char **at, uint8_t *square)
{
    const unsigned char *text = *at;
    /* What the second digit of ranks 10 to 14 adds. Only a 1 may come before it. */
    static const uint8_t SECOND_DIGIT[256] = {['0'] = 9, 10, 11, 12, 13};
    size_t file = text[0] - (size_t)'a';
    size_t rank = text[1] - (size_t)'1';
    size_t more = SECOND_DIGIT[text[2]];
    if (UNLIKELY(file >= LARGE_WIDTH) || UNLIKELY(rank > 8) || UNLIKELY(rank * more != 0)) {
        return false;
    }
    *at += 2 + more / 8;
    *square = (uint8_t)(GRID_WIDTH * (rank + more) + file);
    return true;
}

ALWAYS_INLINE uint8_t read_quick_letter(const unsigned char **at, const uint8_t kinds[256])
{
    uint8_t kind = kinds[**at];
    *at += kind != NO_KIND;
    return kind;
}

/* False unless the word is a move between two squares, with at most one `+`. */
ALWAYS_INLINE bool read_quick_token(Slice word, const uint8_t kinds[256], QuickToken *token)
{
    const unsigned char *at = (const unsigned char *)word.data;
    token->piece = read_quick_letter(&at, kinds);
    if (!read_quick_square(&at, &token->from)) {
        return false;
    }
    unsigned link = *at++;
    static const uint8_t LINKS[256] = {['-'] = 1, ['x'] = 1 + CAPTURES};
    token->victim = (uint8_t)(LINKS[link] - 1 + read_quick_letter(&at, kinds));
    if (UNLIKELY(!LINKS[link])) {
        return false;
    }
    if (!read_quick_square(&at, &token->to)) {
        return false;
    }
    bool checks = *at == '+';
    token->checks = checks;
    token->end = slice_end(word);
    const unsigned char *end = (const unsigned char *)slice_end(word);
    if (LIKELY(at + checks == end)) {
        return true;
    }
    if (*at != '=' || end - at < 2 || token->piece) {
        return false;
    }
    token->piece = PROMOTES | kinds[at[1]];
    token->checks = end[-1] == '+';
    return at + 2 + token->checks == end;
}

/* As written_kind, without a branch. */
ALWAYS_INLINE Kind quick_letter_of(Cell cell)
{
    /* A pawn has no letter, and a promoted queen is written as a queen. */
    static const uint8_t DROPS[KIND_COUNT + 1] = {
        [PAWN] = PAWN, [PROMOTED_QUEEN] = PROMOTED_QUEEN - QUEEN};
    return cell_kind(cell) - DROPS[cell_kind(cell)];
}

ALWAYS_INLINE bool is_quick_pawn_move(const Position14 *position, unsigned from, unsigned to,
                                      bool captures, MoveType *type)
{
    Seat seat = position->turn;
    unsigned ahead = step_from(from, forward14(seat));
    if (UNLIKELY(contains(&position->rules->promotion_rank[seat], to))) {
        return false;
    }
    if (UNLIKELY(captures)) {
        return traits_attacking(seat, from, to) & 1 << TRAIT_PAWN &&
               !memchr(position->skipped, (int)to, SEATS);
    }
    unsigned is_double = (to == step_from(ahead, forward14(seat))) &
                         contains(&position->rules->base_rank[seat], from) &
                         !contains(&position->blocked, ahead);
    /* As a MoveType, 0 is MOVE_NORMAL and 1 is MOVE_DOUBLE_STEP. */
    *type = (MoveType)is_double;
    return (to == ahead) + is_double;
}

/* Only one by a single step that takes nothing. */
static NEVER_INLINE bool is_quick_promotion(const Position14 *position, const QuickToken *token)
{
    const Rules14 *rules = position->rules;
    Seat seat = position->turn;
    Kind kind = token->piece ^ PROMOTES;
    return position->cells[token->from] == new_cell(PAWN, seat) &&
           token->to == step_from(token->from, forward14(seat)) && !token->victim &&
           !contains(&position->blocked, token->to) &&
           contains(&rules->promotion_rank[seat], token->to) &&
           memchr(rules->promotions, (int)kind, rules->promotion_count);
}

/* Whether the token is a move, with just the letters that the site would write. The royal's safety
 * is not looked at. `*type` and `*promotion` are changed only where they are not 0. */
ALWAYS_INLINE bool is_quick_move(const Position14 *position, const QuickToken *token,
                                 MoveType *type, Kind *promotion)
{
    Seat seat = position->turn;
    unsigned from = token->from;
    unsigned to = token->to;
    /* Anything but a live piece of the seat comes to NO_KIND, or lies beyond the kinds. */
    Kind kind = position->cells[from] ^ new_cell(NO_KIND, seat);
    if (UNLIKELY(kind - 1 >= KIND_COUNT || token->piece != quick_letter_of((Cell)kind))) {
        *promotion = token->piece ^ PROMOTES;
        return token->piece & PROMOTES && is_quick_promotion(position, token);
    }
    if (UNLIKELY(token->victim)
            ? token->victim != (CAPTURES | quick_letter_of(position->cells[to])) ||
                  !intersect(prey_of(position, seat), only(to))
            : UNLIKELY(contains(&position->blocked, to))) {
        return false;
    }
    if (kind == PAWN) {
        return is_quick_pawn_move(position, from, to, token->victim, type);
    }
    unsigned ways = traits_attacking(seat, from, to) & ff_kinds[kind].traits;
    bool slides = ways & (1 << TRAIT_DIAGONAL | 1 << TRAIT_STRAIGHT);
    return ways && !(slides & intersect(between14(from, to), position->blocked));
}
