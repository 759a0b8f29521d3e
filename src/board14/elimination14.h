/* Taking a seat out of the game: its fate, its army and its turns. Nothing here ends the game. */
#pragma once

#include "board14/position14.h"

/* Whether the seat has a live piece besides its royal. */
static inline bool has_army(const Position14 *position, Seat seat)
{
    return any(position->army[seat] & ~only(position->royal[seat]));
}

static inline fourfold_fate fate_of(Action action)
{
    return action == ACTION_FLAG ? FOURFOLD_PLAYER_FLAGGED : FOURFOLD_PLAYER_RESIGNED;
}

/* The seat is active no longer. The first cause of its leaving stays its fate. */
void ff_set_fate(Position14 *position, Seat seat, fourfold_fate fate);
/* The same; and its whole army dies, and it takes no more turns. */
void ff_remove_seat(Position14 *position, Seat seat, fourfold_fate fate);
/* Lets a resigned seat with nothing but its royal walk or stand still, as the rules say. */
void ff_review_zombie(Position14 *position, Seat seat);
/* The army dies and the royal stands, or else the others share its worth. The turn does not pass.
 */
void ff_resign_army(Position14 *position, Seat seat, Action action);
/* Those who left out of turn count as gone for every ending, so each ending begins with this: it
 * carries out the resignations that wait. */
void ff_dismiss_leavers(Position14 *position);
