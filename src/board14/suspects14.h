/* Which royals a move can concern, so that the others need no look. */
#pragma once

#include "board14/attacks14.h"

ALWAYS_INLINE Bits all_if(bool condition)
{
    return NO_BITS - (uint64_t)condition;
}

/* Where a piece that is no fairy would attack on the empty board; without a branch. */
ALWAYS_INLINE Bits open_reach(Cell cell, unsigned square)
{
    size_t lacks = ~(size_t)ff_kinds[cell_kind(cell)].traits;
#define WITH(trait) ((square | -(lacks >> (trait)&1)) % 256)
    /* A pawn attacks where the opposite seat's pawns would attack it from. */
    return ff_tables14.pawn_attackers[cell_seat(cell) ^ 2][WITH(TRAIT_PAWN)] |
           ff_tables14.knight[WITH(TRAIT_KNIGHT)] | ff_tables14.king[WITH(TRAIT_KING)] |
           ff_tables14.lines[0][WITH(TRAIT_STRAIGHT)] | ff_tables14.lines[1][WITH(TRAIT_DIAGONAL)];
#undef WITH
}

/* The seats whose royal may be attacked once the move is made: those in check now, the mover's if
 * it moves, those in the piece's new lines, and those that see a slider through its square. */
ALWAYS_INLINE unsigned suspects_of(const Position14 *position, Move move)
{
    if (UNLIKELY(position->rules->irregular || move_type(move) > MOVE_DOUBLE_STEP ||
                 move_kind(move)))
        return ALL_SEATS;
    unsigned from = move_from(move);
    Bits straight = straight_reach(from, &position->blocked) & ~only(from);
    Bits diagonal = diagonal_reach(from, &position->blocked) & ~only(from);
    Bits direct =
        open_reach(position->cells[from], move_to(move)) & ~position->army[position->turn];
    Bits concerned = only(from) | direct |
                     (straight & all_if(intersect(straight, position->traits[TRAIT_STRAIGHT]))) |
                     (diagonal & all_if(intersect(diagonal, position->traits[TRAIT_DIAGONAL])));
    unsigned seats = position->maybe_in_check;
#pragma GCC unroll 4
    for (Seat seat = 0; seat < SEATS; seat++)
        seats |= (unsigned)intersect(concerned, only(position->royal[seat])) << seat;
    return seats;
}
