#include "board14/pieces14.h"

void ff_place14(Position14 *position, unsigned square, Cell cell)
{
    position->cells[square] = cell;
    position->blocked |= only(square);
    if (cell & CELL_DEAD) {
        position->dead |= only(square);
        position->ownerless &= ~only(square);
        return;
    }
    position->army[cell_seat(cell)] |= only(square);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        if (has_trait(cell_kind(cell), trait)) {
            position->traits[trait] |= only(square);
        }
    }
}

void ff_place_blocker14(Position14 *position, unsigned square, Kind kind)
{
    position->cells[square] = new_cell(NO_KIND, kind - DUCK_KIND) | CELL_DEAD;
    position->blocked |= only(square);
}

void ff_lift14(Position14 *position, unsigned square)
{
    position->cells[square] = 0;
    copy_sets_without(position, position, only(square));
}

void ff_disarm_pieces(Position14 *position, const Bits *pieces)
{
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        position->traits[trait] &= ~*pieces;
    }
}

void ff_kill_pieces(Position14 *position, const Bits *pieces)
{
    Bits dying = *pieces;
    for (Walk walk = walk_over(dying); step_on(&walk);) {
        position->cells[walk.square] |= CELL_DEAD;
    }
    ff_disarm_pieces(position, &dying);
    position->dead |= dying;
    position->ownerless &= ~dying;
    for (Seat seat = 0; seat < SEATS; seat++) {
        position->army[seat] &= ~dying;
        if (contains(&dying, position->pushed[seat])) {
            position->pushed[seat] = position->skipped[seat] = NO_SQUARE;
        }
    }
    position->reversible_plies = 0;
}

void ff_kill_army(Position14 *position, Seat seat)
{
    ff_kill_pieces(position, &position->army[seat]);
    position->royal[seat] = NO_SQUARE;
}
