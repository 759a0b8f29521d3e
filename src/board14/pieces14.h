/* Putting pieces on the large board, taking them off and killing them. No rule is applied. */
#pragma once

#include "board14/position14.h"

/* Puts a piece on an empty square, and takes one off. */
void ff_place14(Position14 *position, unsigned square, Cell cell);
void ff_lift14(Position14 *position, unsigned square);
void ff_place_blocker14(Position14 *position, unsigned square, Kind kind);
/* The pieces stay alive, but attack nothing. */
void ff_disarm_pieces(Position14 *position, const Bits *pieces);
void ff_kill_pieces(Position14 *position, const Bits *pieces);
/* Every live piece of the seat dies. */
void ff_kill_army(Position14 *position, Seat seat);

/* `after` may be `before`. */
ALWAYS_INLINE void copy_sets_without(Position14 *after, const Position14 *before, Bits cleared)
{
#pragma GCC unroll 4
    for (Seat seat = 0; seat < SEATS; seat++) {
        after->army[seat] = before->army[seat] & ~cleared;
    }
#pragma GCC unroll 6
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        after->traits[trait] = before->traits[trait] & ~cleared;
    }
    after->blocked = before->blocked & ~cleared;
    after->dead = before->dead & ~cleared;
}
