/* Between setups and positions on the large board. */
#pragma once

#include "board14/position14.h"
#include "notation/extras_reserves.h"

/* Room for the strings that a position's setup needs beyond those of its start. */
typedef struct {
    Phrase message;
    ReservesText reserves;
} SetupText;

/* The one gate from a setup. `rules` has its list; the rest of it is filled in, and it must outlive
 * the position. */
bool ff_position14_from_setup(Position14 *position, Rules14 *rules, const Setup14 *setup,
                              const Variant *variant, Faults *faults);
/* `setup` borrows its strings from `start`, the setup that the game began with, and `room`. */
void ff_position14_to_setup(const Position14 *position, const Setup14 *start, Setup14 *setup,
                            SetupText *room);
fourfold_piece ff_piece14(const Position14 *position, const Setup14 *start, unsigned square);
