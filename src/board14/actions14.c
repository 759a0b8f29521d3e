#include "board14/actions14.h"

#include "board14/attacks14.h"
#include "board14/draws14.h"
#include "board14/elimination14.h"
#include "board14/endings14.h"
#include "board14/generate14.h"
#include "board14/scoring14.h"
#include "board14/stalemate14.h"

/* The active player who checks the seat; of several, the one who moved last. */
static Seat checking_player(const Position14 *position, Seat seat)
{
    Bits checkers = checkers14(position, seat);
    for (Seat back = SEATS - 1; back > 0; back--) {
        Seat other = (seat + back) % SEATS;
        if (is_active(position, other) && intersect(checkers, position->army[other])) {
            return other;
        }
    }
    return NO_SEAT;
}

/* A king that has no way out once its army has died is mated. A record may say so of one that
 * has, and then the mate is paid and the king walks on. Returns whether it was paid. */
static bool judge_resigned_king(Position14 *position, Seat seat, bool paid_as_mate)
{
    Seat checker = checking_player(position, seat);
    if (has_seat(position->moving, seat) && ff_is_checkmated14(position, seat)) {
        ff_put_out(position, seat, FOURFOLD_PLAYER_CHECKMATED, checker);
        return true;
    }
    if (!paid_as_mate || checker == NO_SEAT) {
        return false;
    }
    award(position, checker, ff_royal_value(position, seat));
    position->worthless |= seat_bit(seat);
    return true;
}

static Marks resign(Position14 *position, Move ply)
{
    Seat seat = move_seat(ply);
    Action action = move_action(ply);
    Marks marks = {0, 0};
    if (count_bits(position->active & ~leavers_of(position) & ~seat_bit(seat)) < 2) {
        ff_dismiss_leavers(position);
    }
    if (!has_rule(position, RULE_PARTNERS) && ff_is_resignation_a_draw(position, seat)) {
        ff_declare_draw14(position, FOURFOLD_INSUFFICIENT_MATERIAL, seat);
        ff_set_fate(position, seat, fate_of(action));
    } else if (has_two_sides(position)) {
        ff_set_fate(position, seat, fate_of(action));
        ff_pay_for_missing_royal(position, seat);
        ff_pay_last_player(position);
        ff_finish_against(position, seat,
                          action == ACTION_FLAG ? FOURFOLD_TIMEOUT : FOURFOLD_RESIGNATION);
    } else if (seat != position->turn && count_bits(position->active) > 2) {
        position->leaving[seat] = (uint8_t)action;
    } else {
        ff_resign_army(position, seat, action);
        marks.outs = judge_resigned_king(position, seat, ply & MOVE_PAID_AS_MATE);
        ff_judge_last_player(position, true);
    }
    return marks;
}

Marks ff_take_action14(Position14 *position, Move ply)
{
    Seat seat = move_seat(ply);
    unsigned were_active = position->active;
    Marks marks = {0, 0};
    switch (move_action(ply)) {
    case ACTION_RESIGN:
    case ACTION_FLAG:
        marks = resign(position, ply);
        break;
    case ACTION_MATED:
        ff_put_out(position, seat, FOURFOLD_PLAYER_CHECKMATED, checking_player(position, seat));
        break;
    case ACTION_STALEMATED:
        ff_judge_stalemate(position, seat);
        break;
    default:
        ff_declare_draw14(position, FOURFOLD_AGREEMENT, NO_SEAT);
        break;
    }
    ff_judge_last_player(position, position->active != were_active);
    bool keeps_turn = is_over14(position) && has_seat(position->moving, seat);
    if (seat == position->turn && !keeps_turn) {
        hand_on_turn(position);
    }
    return marks;
}
