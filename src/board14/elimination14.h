/* How players leave the large board, what is paid for it, and how the game ends. */
#pragma once

#include "board14/position14.h"

/* Only players in FFA and Solo score; a zombie earns nothing. */
ALWAYS_INLINE void award(Position14 *position, Seat seat, int32_t points)
{
    if (is_active(position, seat) && !position->rules->teams) {
        position->points[seat] += points;
    }
}

/* Whether the taker may take this seat's live pieces. */
ALWAYS_INLINE bool can_be_taken_by(const Position14 *position, Seat seat, Seat taker)
{
    return !has_seat(team_of(position, taker), seat) && !is_immune(position, seat);
}

/* In Teams and between two players, the first to go out ends the game, and no army dies for it. */
ALWAYS_INLINE bool has_two_sides(const Position14 *position)
{
    return position->rules->teams || position->rules->two_player;
}

/* Whether a team has won because the other has nothing left to move. A record may play on. */
ALWAYS_INLINE bool is_won_by_last_team(const Position14 *position)
{
    return position->ending == FOURFOLD_LAST_PLAYER && position->rules->teams && position->active;
}

void ff_kill_pieces(Position14 *position, const Bits *pieces);
/* Every live piece of the seat dies. */
void ff_kill_army(Position14 *position, Seat seat);
/* Lets a resigned seat with nothing but its royal walk or stand still, as the rules say. */
void ff_review_zombie(Position14 *position, Seat seat);
/* After captures: a seat may have lost its last piece, or a zombie its army. */
void ff_review_thinned_armies(Position14 *position, unsigned seats);

/* The seat takes no more turns. The first cause of its leaving stays its fate. */
void ff_remove_seat(Position14 *position, Seat seat, fourfold_fate fate);
/* A mate or the capture of a royal, paid to `by`, which may be NO_SEAT. */
void ff_put_out(Position14 *position, Seat seat, fourfold_fate fate, Seat by);
/* The army dies and the royal stands; the turn does not pass. */
void ff_resign_army(Position14 *position, Seat seat, Action action);
/* Those who left out of turn count as gone for every ending, so each ending begins with this: it
 * carries out the resignations that wait. */
void ff_dismiss_leavers(Position14 *position);
/* Plays a ply that moves no piece. */
Marks ff_take_action14(Position14 *position, Move ply);

/* Ends the game. In FFA the points decide who wins, unless the game is played for mate. */
void ff_finish14(Position14 *position, fourfold_ending ending, unsigned winners);
/* Ends the game against the seat's side. */
void ff_finish_against(Position14 *position, Seat loser, fourfold_ending ending);
/* Ends the game if one player, or one team, is left. One player against declared zombie armies
 * plays on, unless a rival has `just_left`. */
void ff_judge_last_player(Position14 *position, bool just_left);
/* What the resigned kings that still stand are worth. */
int32_t ff_standing_kings_value(const Position14 *position);
/* The seats with the highest score. */
unsigned ff_leaders(const Position14 *position);
