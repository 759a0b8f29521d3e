/* The rule variants, one to a file. Each does nothing unless the settings ask for it.
 * CaptureTheKing, DeadWall, Prom, PromoteTo and Teammate are data that rules14.c compiles. */
#pragma once

#include "board14/variants/giveaway.h"
#include "board14/variants/n_check.h"
#include "board14/variants/opposite_multiplier.h"
#include "board14/variants/play_for_mate.h"

void ff_judge_king_of_the_hill(Position14 *position, Seat mover);
/* The seat has no move and is not in check. */
void ff_judge_stalemate(Position14 *position, Seat seat);
void ff_take_over_army(Position14 *position, Seat mated, Seat mater);
/* Lays out the home rows of a standard four-player setup by the token's number, 1-960. */
void ff_shuffle_home_rows(Setup14 *setup, unsigned number);
