/* Stalemate, as it usually goes and under Stalemate=win, loss or draw. */
#include "board14/draws14.h"
#include "board14/variants/variants.h"

static void share_among(Position14 *position, unsigned seats, int32_t total)
{
    int32_t parts = (int32_t)count_bits(seats);
    for (; seats; seats &= seats - 1) {
        award(position, lowest_bit(seats), (total + parts - 1) / parts);
    }
}

/* Who is paid when a player in FFA is stalemated. */
static unsigned payees(const Position14 *position, Seat seat, StalemateRule rule)
{
    if (rule == STALEMATE_DRAWS) {
        return position->active;
    }
    return rule == STALEMATE_LOSES ? position->active & ~seat_bit(seat) : seat_bit(seat);
}

static void end_two_sided_game(Position14 *position, Seat seat, StalemateRule rule)
{
    if (rule == STALEMATE_WINS || rule == STALEMATE_LOSES) {
        share_among(position, payees(position, seat, rule), stake_of(position));
    }
    if (rule == STALEMATE_WINS) {
        ff_finish14(position, FOURFOLD_STALEMATE, team_of(position, seat));
    } else if (rule == STALEMATE_LOSES) {
        ff_finish_against(position, seat, FOURFOLD_STALEMATE);
    } else {
        ff_declare_draw14(position, FOURFOLD_STALEMATE, NO_SEAT);
    }
    position->fate[seat] = FOURFOLD_PLAYER_STALEMATED;
    position->active &= (uint8_t)~seat_bit(seat);
}

void ff_judge_stalemate(Position14 *position, Seat seat)
{
    StalemateRule rule = position->rules->settings.ending.stalemate;
    if (!is_active(position, seat)) {
        if (position->royal[seat] != NO_SQUARE && !has_seat(position->worthless, seat)) {
            share_among(position, position->active, stake_of(position));
        }
        ff_remove_seat(position, seat, FOURFOLD_PLAYER_STALEMATED);
    } else if (forces_captures(position) && (rule == STALEMATE_USUAL || rule == STALEMATE_WINS)) {
        win_giveaway(position, seat);
    } else if (has_two_sides(position)) {
        end_two_sided_game(position, seat, rule);
    } else {
        share_among(position, payees(position, seat, rule), stake_of(position));
        ff_remove_seat(position, seat, FOURFOLD_PLAYER_STALEMATED);
    }
}
