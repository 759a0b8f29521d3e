#include "board14/elimination14.h"

#include "board14/pieces14.h"
#include "board14/reserves14.h"
#include "board14/scoring14.h"

void ff_review_zombie(Position14 *position, Seat seat)
{
    if (!any(position->army[seat])) {
        ff_remove_seat(position, seat, FOURFOLD_PLAYER_DEAD);
    } else if (!has_army(position, seat) && !has_rule(position, RULE_WALKING_KINGS)) {
        ff_disarm_pieces(position, &position->army[seat]);
        position->moving &= (uint8_t)~seat_bit(seat);
    }
}

/* The fifty moves are each active player's, so one who leaves takes their own off the count. */
void ff_set_fate(Position14 *position, Seat seat, fourfold_fate fate)
{
    unsigned players = count_bits(position->active);
    if (is_active(position, seat)) {
        position->fate[seat] = (uint8_t)fate;
        if (players > 2 && !has_rule(position, RULE_PARTNERS)) {
            position->halfmove_clock -= position->halfmove_clock / players;
        }
    }
    position->active &= (uint8_t)~seat_bit(seat);
    position->leaving[seat] = ACTION_NONE;
}

void ff_remove_seat(Position14 *position, Seat seat, fourfold_fate fate)
{
    ff_set_fate(position, seat, fate);
    ff_kill_army(position, seat);
    ff_forfeit_reserves(position, seat);
    position->moving &= (uint8_t)~seat_bit(seat);
    position->gone |= seat_bit(seat);
}

void ff_resign_army(Position14 *position, Seat seat, Action action)
{
    ff_set_fate(position, seat, fate_of(action));
    ff_pay_for_missing_royal(position, seat);
    Bits army = position->army[seat] & ~only(position->royal[seat]);
    ff_kill_pieces(position, &army);
    ff_forfeit_reserves(position, seat);
    ff_review_zombie(position, seat);
}

void ff_dismiss_leavers(Position14 *position)
{
    for (Seat seat = 0; seat < SEATS; seat++) {
        if (position->leaving[seat]) {
            ff_resign_army(position, seat, (Action)position->leaving[seat]);
        }
    }
}
