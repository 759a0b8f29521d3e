/* The short cut for PGN4's commonest tokens under ordinary rules: `h2-h3`, `Qg1xQn8+`, `h7-h8=D`.
 */
#pragma once

#include "board14/generate14.h"
#include "board14/recheck14.h"
#include "board14/resolve14.h"

/* Added to what a pawn becomes, in place of the letter that it does not have. */
enum { PROMOTES = 0x80 };

typedef struct {
    const char *comments_end, *end;
    uint8_t from, to, piece, victim;
    bool captures, checks;
} QuickToken;

/* Reads a square and moves past it. What is no square sets a bit in `*faults`. */
ALWAYS_INLINE uint8_t read_quick_square(const unsigned char **at, size_t *faults)
{
    const unsigned char *text = *at;
    size_t file = text[0] - (size_t)'a';
    size_t digit = text[1] - (size_t)'1';
    size_t units = text[2] - (size_t)'0';
    /* Ranks 10 to 14: the first digit is 1, which `digit` has as 0, and the second is below 5. */
    size_t is_long = (units | digit << 3) < 5;
    *faults |= (file >= LARGE_WIDTH) | (digit > 8);
    *at += 2 + is_long;
    /* -is_long is all ones or none, so only a long rank adds 9 and its second digit. */
    return (uint8_t)(GRID_WIDTH * (digit + ((9 + units) & -is_long)) + file);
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
    size_t faults = 0;
    token->piece = read_quick_letter(&at, kinds);
    token->from = read_quick_square(&at, &faults);
    unsigned link = *at++;
    token->captures = link == 'x';
    token->victim = read_quick_letter(&at, kinds);
    token->to = read_quick_square(&at, &faults);
    bool checks = *at == '+';
    token->checks = checks;
    token->end = slice_end(word);
    if (UNLIKELY(faults | ((link != 'x') & (link != '-')))) {
        return false;
    }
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

ALWAYS_INLINE Move quick_pawn_move(const Position14 *position, unsigned from, unsigned to,
                                   bool captures)
{
    Seat seat = position->turn;
    unsigned ahead = step_from(from, forward14(seat));
    if (UNLIKELY(contains(&position->rules->promotion_rank[seat], to))) {
        return FOURFOLD_NO_MOVE;
    }
    if (UNLIKELY(captures)) {
        bool fits = traits_attacking(seat, from, to) & 1 << TRAIT_PAWN &&
                    !memchr(position->skipped, (int)to, SEATS);
        return fits ? new_move14(from, to, NO_KIND, MOVE_NORMAL) : FOURFOLD_NO_MOVE;
    }
    unsigned is_double = (to == step_from(ahead, forward14(seat))) &
                         contains(&position->rules->base_rank[seat], from) &
                         !contains(&position->blocked, ahead);
    /* As a MoveType, 0 is MOVE_NORMAL and 1 is MOVE_DOUBLE_STEP. */
    return (to == ahead) | is_double ? new_move14(from, to, NO_KIND, (MoveType)is_double)
                                     : FOURFOLD_NO_MOVE;
}

/* Only one by a single step that takes nothing. */
static NEVER_INLINE Move quick_promotion(const Position14 *position, const QuickToken *token)
{
    const Rules14 *rules = position->rules;
    Seat seat = position->turn;
    Kind kind = token->piece ^ PROMOTES;
    bool fits = position->cells[token->from] == new_cell(PAWN, seat) &&
                token->to == step_from(token->from, forward14(seat)) && !token->captures &&
                !token->victim && !contains(&position->blocked, token->to) &&
                contains(&rules->promotion_rank[seat], token->to) &&
                memchr(rules->promotions, (int)kind, rules->promotion_count);
    return fits ? new_move14(token->from, token->to, kind, MOVE_NORMAL) : FOURFOLD_NO_MOVE;
}

/* The token's move, if it has just the letters that the site would write; the royal's safety is
 * not looked at. Otherwise FOURFOLD_NO_MOVE. */
ALWAYS_INLINE Move quick_move14(const Position14 *position, const QuickToken *token)
{
    Seat seat = position->turn;
    unsigned from = token->from;
    unsigned to = token->to;
    Cell mover = position->cells[from];
    Cell target = position->cells[to];
    if (UNLIKELY(!mover || mover != new_cell(cell_kind(mover), seat) ||
                 token->piece != quick_letter_of(mover) ||
                 token->victim != quick_letter_of(target) ||
                 token->captures != contains(&position->blocked, to))) {
        return token->piece & PROMOTES ? quick_promotion(position, token) : FOURFOLD_NO_MOVE;
    }
    if (UNLIKELY(token->captures) && !intersect(prey_of(position, seat), only(to))) {
        return FOURFOLD_NO_MOVE;
    }
    if (cell_kind(mover) == PAWN) {
        return quick_pawn_move(position, from, to, token->captures);
    }
    unsigned ways = traits_attacking(seat, from, to) & ff_kinds[cell_kind(mover)].traits;
    bool slides = ways & (1 << TRAIT_DIAGONAL | 1 << TRAIT_STRAIGHT);
    if (UNLIKELY(!ways) ||
        UNLIKELY(intersect(between14(from, slides ? to : from), position->blocked))) {
        return FOURFOLD_NO_MOVE;
    }
    return new_move14(from, to, NO_KIND, MOVE_NORMAL);
}
