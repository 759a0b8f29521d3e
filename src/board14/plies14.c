#include "board14/plies14.h"

#include "board14/actions14.h"
#include "board14/draws14.h"
#include "board14/elimination14.h"
#include "board14/generate14.h"
#include "board14/make14.h"

static Marks play_move_or_action(Position14 *restrict after, const Position14 *restrict before,
                                 Move ply)
{
    if (!moves_a_piece(ply)) {
        *after = *before;
        return ff_take_action14(after, ply);
    }
    Position14 resigned;
    if (move_action(ply)) {
        resigned = *before;
        ff_resign_army(&resigned, resigned.turn, move_action(ply));
    }
    Marks marks = {0, 0};
    ff_try_move14(after, move_action(ply) ? &resigned : before, ply, ALL_SEATS, &marks);
    return marks;
}

Seat ff_stalemated_by14(const Position14 *after, Move ply)
{
    Seat seat = moves_a_piece(ply) ? after->turn : move_seat(ply);
    bool is_stuck = !is_over14(after) && has_seat(after->moving, seat) && !after->leaving[seat] &&
                    !ff_can_move14(after, seat);
    return is_stuck && !after->rules->veiled && !ff_is_checkmated14(after, seat) ? seat : NO_SEAT;
}

Marks ff_play_ply14(Position14 *restrict after, const Position14 *restrict before, Move ply)
{
    Marks marks = play_move_or_action(after, before, ply);
    /* Newer exports put an S after the capture of a king, where it means no stalemate. */
    if (UNLIKELY(ply & MOVE_WITH_STALEMATE) && !captures_royal(before, ply)) {
        Seat seat = ff_stalemated_by14(after, ply);
        if (seat != NO_SEAT) {
            ff_take_action14(after, new_action14(ACTION_STALEMATED, seat));
        }
    }
    return marks;
}

Move ff_forced_ply14(const Position14 *position)
{
    Seat seat = position->turn;
    if (is_over14(position)) {
        return FOURFOLD_NO_MOVE;
    }
    Action action = (Action)position->leaving[seat];
    if (!ff_can_move14(position, seat)) {
        if (position->rules->veiled) {
            return FOURFOLD_NO_MOVE; /* a view cannot tell that a seat has no move */
        }
        if (ff_is_checkmated14(position, seat)) {
            action = ACTION_MATED;
        } else if (!action) {
            action = ACTION_STALEMATED;
        }
    } else if (rule_forcing_exit(position) && !action) {
        action = ACTION_RESIGN;
    }
    return action ? new_action14(action, seat) : FOURFOLD_NO_MOVE;
}

void ff_settle14(Position14 *position)
{
    for (Move ply; (ply = ff_forced_ply14(position)) != FOURFOLD_NO_MOVE;) {
        ff_take_action14(position, ply);
    }
}

Move ff_refereed_ply14(const Position14 *position, uint32_t repetitions)
{
    Move ply = ff_forced_ply14(position);
    bool is_drawn =
        ply && move_action(ply) != ACTION_MATED && ff_automatic_draw14(position, repetitions);
    return is_drawn ? FOURFOLD_NO_MOVE : ply;
}

Move ff_with_stalemate_mark(const Position14 *position, Move ply)
{
    if (!has_rule(position, RULE_AIM_TO_LOSE) || !moves_a_piece(ply)) {
        return ply;
    }
    Position14 after;
    ff_play_ply14(&after, position, ply);
    return leaves_no_move(&after, ply) ? ply | MOVE_WITH_STALEMATE : ply;
}
