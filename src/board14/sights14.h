/* What each royal sees, kept from ply to ply of a line. A move that neither leaves nor enters a
 * royal's sight cannot bring it into check. Only for games without RULE_TESTED_MOVES. */
#pragma once

#include "board14/attacks14.h"

typedef struct {
    /* By seat and kind: at least the squares from which such a piece would attack the royal.
     * NO_KIND stands for the kinds that have no place here. */
    alignas(32) Bits checks_from[SEATS][PROMOTED_QUEEN + 1];
} Sights;

/* After this, the next move looks at every royal. */
ALWAYS_INLINE void forget_sights(Sights *sights)
{
    memset(sights, 0xFF, sizeof *sights);
}

/* Renews the seat's sight, and returns whether it is in check. */
static NEVER_INLINE bool look_around(Bits *checks_from, const Position14 *position, Seat seat)
{
    if (UNLIKELY(!has_seat(position->moving, seat))) {
        memset(checks_from + PAWN, 0, PROMOTED_QUEEN * sizeof(Bits));
        return false;
    }
    unsigned royal = position->royal[seat];
    Bits diagonal = diagonal_reach(royal, &position->blocked);
    Bits straight = straight_reach(royal, &position->blocked);
    Bits attackers = near_attackers14(position, royal) |
                     (diagonal & position->traits[TRAIT_DIAGONAL]) |
                     (straight & position->traits[TRAIT_STRAIGHT]);
    bool in_check = intersect(
        attackers, ~(position->army[seat] | position->army[position->rules->partner[seat]]));
    checks_from[PAWN] = checks_from[KING] = ff_tables14.king[royal];
    checks_from[KNIGHT] = ff_tables14.knight[royal];
    checks_from[BISHOP] = diagonal;
    checks_from[ROOK] = straight;
    checks_from[QUEEN] = checks_from[PROMOTED_QUEEN] = diagonal | straight;
    return in_check;
}

/* The seats that are in check, now that one piece has moved from square to square. */
ALWAYS_INLINE unsigned follow_move(Sights *sights, const Position14 *after, unsigned from,
                                   unsigned to)
{
    Kind kind = cell_kind(after->cells[to]);
    kind = kind <= PROMOTED_QUEEN ? kind : NO_KIND;
    /* A queen's squares are all that the royal sees, its own among them. */
    unsigned left = 0;
    unsigned entered = 0;
#pragma GCC unroll 4
    for (Seat seat = SEATS; seat-- > 0;) {
        left = 2 * left + contains(&sights->checks_from[seat][QUEEN], from);
        entered = 2 * entered + contains(&sights->checks_from[seat][kind], to);
    }
    unsigned in_check = 0;
    for (unsigned seats = after->maybe_in_check | left | (entered & ~(1U << after->turn)); seats;
         seats &= seats - 1) {
        Seat seat = lowest_bit(seats);
        in_check |= (unsigned)look_around(sights->checks_from[seat], after, seat) << seat;
    }
    return in_check;
}
