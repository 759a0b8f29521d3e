#include "board14/stalemate14.h"

#include "board14/elimination14.h"
#include "board14/endings14.h"
#include "board14/hooks14.h"
#include "board14/scoring14.h"

static void pay_for_stalemate(Position14 *position, Seat seat)
{
    unsigned payees = seat_bit(seat);
    if (position->rules->stalemate == STALEMATE_DRAWS) {
        payees = position->active;
    } else if (position->rules->stalemate == STALEMATE_LOSES) {
        payees = position->active & ~seat_bit(seat);
    }
    ff_share_points(position, payees, position->rules->mate_points);
}

static void end_two_sided_game(Position14 *position, Seat seat)
{
    if (position->rules->stalemate == STALEMATE_WINS) {
        pay_for_stalemate(position, seat);
        ff_finish14(position, FOURFOLD_STALEMATE, team_of(position, seat));
    } else if (position->rules->stalemate == STALEMATE_LOSES) {
        pay_for_stalemate(position, seat);
        ff_finish_against(position, seat, FOURFOLD_STALEMATE);
    } else {
        ff_declare_draw14(position, FOURFOLD_STALEMATE, NO_SEAT);
    }
    position->fate[seat] = FOURFOLD_PLAYER_STALEMATED;
    position->active &= (uint8_t)~seat_bit(seat);
}

void ff_judge_stalemate(Position14 *position, Seat seat)
{
    if (!is_active(position, seat)) {
        if (position->royal[seat] != NO_SQUARE && !has_seat(position->worthless, seat)) {
            ff_share_points(position, position->active, position->rules->mate_points);
        }
        ff_remove_seat(position, seat, FOURFOLD_PLAYER_STALEMATED);
        return;
    }
    StalemateOutcome outcome = position->rules->stalemate;
    bool has_no_piece = !any(position->army[seat]);
    if ((has_no_piece || outcome == STALEMATE_USUAL || outcome == STALEMATE_WINS) &&
        run_after_running_out(position, seat)) {
        return;
    }
    if (has_no_piece) {
        ff_put_out(position, seat, FOURFOLD_PLAYER_STALEMATED, NO_SEAT);
    } else if (has_two_sides(position)) {
        end_two_sided_game(position, seat);
    } else {
        pay_for_stalemate(position, seat);
        ff_remove_seat(position, seat, FOURFOLD_PLAYER_STALEMATED);
    }
}
