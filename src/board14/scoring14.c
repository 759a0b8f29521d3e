#include "board14/scoring14.h"

#include "board14/hooks14.h"

void ff_share_points(Position14 *position, unsigned seats, int32_t total)
{
    int32_t parts = (int32_t)count_bits(seats);
    for (; seats; seats &= seats - 1) {
        award(position, lowest_bit(seats), (total + parts - 1) / parts);
    }
}

int32_t ff_royal_value(const Position14 *position, Seat seat)
{
    bool is_paid_for = has_seat(position->worthless, seat);
    return is_paid_for ? 0 : run_value_royal(position, position->rules->mate_points);
}

/* What the resigned kings that still stand are worth. */
static int32_t standing_kings_value(const Position14 *position)
{
    int32_t value = 0;
    for (Seat seat = 0; seat < SEATS; seat++) {
        if (!is_active(position, seat) && position->royal[seat] != NO_SQUARE) {
            value += ff_royal_value(position, seat);
        }
    }
    return value;
}

void ff_pay_for_missing_royal(Position14 *position, Seat leaver)
{
    if (position->royal[leaver] == NO_SQUARE) {
        ff_share_points(position, position->active & ~leavers_of(position),
                        position->rules->mate_points);
    }
}

void ff_pay_last_player(Position14 *position)
{
    if (position->active) {
        award(position, lowest_bit(position->active), standing_kings_value(position));
    }
}

static int32_t rounded_share(int32_t total, int32_t parts)
{
    return parts ? (2 * total + parts) / (2 * parts) : 0;
}

void ff_pay_for_draw(Position14 *position, Seat leaver)
{
    int32_t players = (int32_t)count_bits(position->active);
    int32_t share = rounded_share(position->rules->mate_points * (players - 1), players);
    int32_t kings = rounded_share(standing_kings_value(position), players - (leaver != NO_SEAT));
    for (Seat seat = 0; seat < SEATS; seat++) {
        award(position, seat, share + (seat == leaver ? 0 : kings));
    }
}

unsigned ff_leaders(const Position14 *position)
{
    unsigned leaders = 0;
    int32_t best = INT32_MIN;
    for (Seat seat = 0; seat < SEATS; seat++) {
        if (position->points[seat] > best) {
            leaders = 0;
        }
        if (position->points[seat] >= best) {
            best = position->points[seat];
            leaders |= seat_bit(seat);
        }
    }
    /* Between two players, level scores are a draw. */
    return position->rules->two_player && count_bits(leaders) > 1 ? 0 : leaders;
}
