/* Playing a move on the large board. In every function `after` is not `before`. */
#pragma once

#include "board14/attacks14.h"

/* Moves the pieces of a move that is legal but for the royal's safety, for whichever seat. The
 * army of a captured royal dies. The turn, the scores and the mates are not touched. */
Taken ff_move_pieces14(Position14 *restrict after, const Position14 *restrict before, Move move);
/* The same for the seat to move; then, if the move is allowed, draws the consequences and passes
 * the turn. `rechecks` has at least the seats that are then in check. */
bool ff_try_move14(Position14 *restrict after, const Position14 *restrict before, Move move,
                   unsigned rechecks, Marks *marks);
/* The second half of ff_try_move14. */
bool ff_judge_move14(Position14 *restrict after, const Position14 *restrict before, Move move,
                     Taken taken, unsigned rechecks, Marks *marks);
/* Plays a legal move, for a caller who needs no marks. */
void ff_make14(Position14 *restrict after, const Position14 *restrict before, Move move);
/* The rest of ff_move_pieces14 under RULE_RESERVES, once any piece has moved. */
void ff_finish_step14(Position14 *after, const Position14 *before, Move move);
/* The rest of a capture, once the piece has moved. */
Taken ff_capture14(Position14 *after, const Position14 *before, Move move);
/* Records the loss of the owner's royal, and lets its army die. */
void ff_take_royal14(Position14 *after, Seat owner, Seat taker, Taken *taken);

/* Whether the seat may leave its royal as it stands after taking these pieces. With partners,
 * taking a royal wins at once. */
ALWAYS_INLINE bool is_safe_after14(const Position14 *after, Seat seat, Taken taken)
{
    return is_royal_safe(after, seat) ||
           (taken.royals &&
            (after->rules->traits & (RULE_PARTNERS | RULE_FORMER)) == RULE_PARTNERS);
}

/* Whether a move whose pieces have been moved is legal, unless another is forced. A spell and a
 * duck's move are not judged by where they leave the pieces. */
ALWAYS_INLINE bool is_allowed14(const Position14 *after, const Position14 *before, Seat seat,
                                Move move, Taken taken)
{
    return (is_safe_after14(after, seat, taken) &&
            !(UNLIKELY(has_rule(before, RULE_MOVE_HOOKS)) &&
              run_refuse_move(after, before, move, taken).rule)) ||
           move_type(move) >= MOVE_DUCK;
}
