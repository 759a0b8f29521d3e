/* The short cut for PGN4's commonest tokens under ordinary rules: `h2-h3`, `Qg1xQn8+`. */
#pragma once

#include "board14/generate14.h"
#include "board14/suspects14.h"
#include "replay/moves14.h"

/* Reads a square and moves past it. What is no square sets a bit in `*faults`. */
ALWAYS_INLINE unsigned read_quick_square(const unsigned char **at, unsigned *faults)
{
    const unsigned char *text = *at;
    unsigned file = text[0] - (unsigned)'a';
    unsigned digit = text[1] - (unsigned)'1';
    unsigned units = text[2] - (unsigned)'0';
    unsigned is_long = (digit == 0) & (units < 5);
    *faults |= (file >= LARGE_WIDTH) | (digit > 8);
    *at += 2 + is_long;
    return (GRID_WIDTH * (digit + ((9 + units) & -is_long)) + file) % 256;
}

ALWAYS_INLINE Kind read_quick_letter(const unsigned char **at, const uint8_t kinds[256])
{
    Kind kind = kinds[**at];
    *at += kind != NO_KIND;
    return kind;
}

/* As written_kind, without a branch. */
ALWAYS_INLINE Kind quick_letter_of(Cell cell)
{
    Kind kind = cell_kind(cell);
    return kind - (kind == PAWN) * PAWN - (kind == PROMOTED_QUEEN) * (PROMOTED_QUEEN - QUEEN);
}

ALWAYS_INLINE Move quick_pawn_move(const Position14 *position, unsigned from, unsigned to,
                                   bool captures)
{
    Seat seat = position->turn;
    unsigned ahead = step_from(from, forward14(seat));
    unsigned is_double = (to == step_from(ahead, forward14(seat))) &
                         contains(&position->rules->base_rank[seat], from) &
                         !contains(&position->blocked, ahead);
    bool fits = captures ? contains(&ff_tables14.pawn_attackers[seat][to], from) &&
                               !memchr(position->skipped, (int)to, SEATS)
                         : (to == ahead) | is_double;
    if (!fits || contains(&position->rules->promotion_rank[seat], to))
        return FOURFOLD_NO_MOVE;
    return new_move14(from, to, NO_KIND, (MoveType)is_double);
}

/* The move of a word that has a common form, with just the letters that the site would write, and
 * at most one `+`; the royal's safety is not looked at. Otherwise FOURFOLD_NO_MOVE. */
ALWAYS_INLINE Move quick_move14(const Position14 *position, Slice word, const uint8_t kinds[256],
                                unsigned *checks)
{
    const unsigned char *at = (const unsigned char *)word.data;
    unsigned faults = 0;
    Kind piece = read_quick_letter(&at, kinds);
    unsigned from = read_quick_square(&at, &faults);
    bool captures = *at == 'x';
    faults |= !captures & (*at != '-');
    at++;
    Kind victim = read_quick_letter(&at, kinds);
    unsigned to = read_quick_square(&at, &faults);
    *checks = *at == '+';

    Seat seat = position->turn;
    Cell mover = position->cells[from];
    Cell target = position->cells[to];
    Bits prey = enemies_of(position, seat) | (position->dead & position->rules->dead_prey);
    faults |= (at + *checks != (const unsigned char *)slice_end(word)) |
              !contains(&position->army[seat], from) | (piece != quick_letter_of(mover)) |
              (victim != quick_letter_of(target)) | (captures != (target != 0)) |
              !intersect(prey | ~position->blocked, only(to));
    if (UNLIKELY(faults))
        return FOURFOLD_NO_MOVE;
    if (cell_kind(mover) == PAWN)
        return quick_pawn_move(position, from, to, captures);
    /* An officer's pattern is the same both ways, and the checks need it from the target too. */
    bool is_leap = intersect(ff_tables14.knight[to], only(from));
    bool fits = intersect(open_reach(mover, to), only(from)) &
                (is_leap | !intersect(between14(from, to), position->blocked));
    return fits ? new_move14(from, to, NO_KIND, MOVE_NORMAL) : FOURFOLD_NO_MOVE;
}
