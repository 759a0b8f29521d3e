#include "board14/engine14.h"

#include "board14/make14.h"
#include "board14/recheck14.h"

bool ff_in_check14(const Position14 *position, Seat seat)
{
    return any(checkers14(position, seat));
}

bool ff_gives_check14(const Position14 *position, Move move)
{
    unsigned rechecks = royals_to_recheck(position, move) & ~(unsigned)seat_bit(position->turn);
    Position14 after;
    Marks marks = {0, 0};
    return rechecks && ff_try_move14(&after, position, move, rechecks, &marks) && marks.checks;
}

void ff_squares_of_kind14(const Position14 *position, Seat seat, Kind kind, Bits *squares)
{
    Bits found = position->army[seat];
#pragma GCC unroll 6
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        if (!has_trait(kind, trait)) {
            found &= ~position->traits[trait];
        }
    }
    for (Walk walk = walk_over(found); step_on(&walk);) {
        if (cell_kind(position->cells[walk.square]) != kind) {
            found &= ~only(walk.square);
        }
    }
    *squares = found;
}
