/* Check and pin masks for any pieces. They settle most moves, and name the few that must still be
 * played and tested. */
#pragma once

#include "board14/attacks14.h"

typedef struct {
    Bits pinned;  /* every move of these pieces is tested: the royal, and what may shield it */
    Bits answers; /* the other pieces may go only here */
    Bits risky;   /* a move to one of these squares is tested */
} TestMasks;

static inline TestMasks test_everything(void)
{
    return (TestMasks){~NO_BITS, ~NO_BITS, ~NO_BITS};
}

static inline TestMasks find_test_masks(const Position14 *position, Seat seat)
{
    if (has_rule(position, RULE_LEGALITY_HOOKS | RULE_RESERVES)) {
        return test_everything();
    }
    if (has_rule(position, RULE_NO_CHECK) || !is_checkable(position, seat)) {
        return (TestMasks){NO_BITS, ~NO_BITS, NO_BITS};
    }
    unsigned royal = position->royal[seat];
    Bits enemies = enemies_of(position, seat);
    /* A piece that arrives on a fairy piece's path can do harm too: it may become a hurdle. */
    Bits risky = NO_BITS;
    for (Walk walk = walk_over(position->traits[TRAIT_FAIRY] & enemies); step_on(&walk);) {
        ff_fairy_path14(position, walk.square, royal, &risky);
    }
    Bits paths = risky;
    Bits snipers = (straight_lines(royal) & position->traits[TRAIT_STRAIGHT]) |
                   (diagonal_lines(royal) & position->traits[TRAIT_DIAGONAL]);
    for (Walk walk = walk_over(snipers & enemies); step_on(&walk);) {
        Bits path = between14(royal, walk.square);
        paths |= count_squares(path & position->blocked) <= 1 ? path : NO_BITS;
    }
    /* En passant empties a third square, and taking a royal kills its army. */
    for (Seat other = 0; other < SEATS; other++) {
        risky |= only(position->skipped[other]) | only(position->royal[other]);
    }
    Bits pinned = paths | only(royal);
    Bits checkers = checkers14(position, seat);
    return any(checkers) ? (TestMasks){pinned, checkers | paths | risky, ~NO_BITS}
                         : (TestMasks){pinned, ~NO_BITS, risky};
}
