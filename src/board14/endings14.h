/* How a game on the large board ends, and the ways to put a player out that may end it. */
#pragma once

#include "board14/position14.h"

/* Whether a team has won because the other has nothing left to move. A record may play on. */
ALWAYS_INLINE bool is_won_by_last_team(const Position14 *position)
{
    return position->ending == FOURFOLD_LAST_PLAYER && has_rule(position, RULE_PARTNERS) &&
           position->active;
}

/* Ends the game with these winners, whatever the score. */
void ff_declare_winners14(Position14 *position, fourfold_ending ending, unsigned winners);
/* Ends the game. The points decide who wins; `winners` do if there are none. */
void ff_finish14(Position14 *position, fourfold_ending ending, unsigned winners);
/* Ends the game against the seat's side. */
void ff_finish_against(Position14 *position, Seat loser, fourfold_ending ending);
/* Pays the active players and ends the game. `leaver`, if not NO_SEAT, gets no standing king. */
void ff_declare_draw14(Position14 *position, fourfold_ending ending, Seat leaver);
/* Ends the game if one player, or one team, is left. One player against declared zombie armies
 * plays on, unless a rival has `just_left`. */
void ff_judge_last_player(Position14 *position, bool just_left);

/* A mate or the capture of a royal, paid to `by`, which may be NO_SEAT. */
void ff_put_out(Position14 *position, Seat seat, fourfold_fate fate, Seat by);
/* After captures: a seat may have lost its last piece, or a zombie its army. */
void ff_review_armies_after_capture(Position14 *position, unsigned seats);
