#include "sides.h"

#include "support/seats.h"

uint32_t active_seats(const fourfold_state *state)
{
    uint32_t seats = 0;
    for (fourfold_player seat = 0; fourfold_player_name(state->board, seat); seat++) {
        bool is_in =
            state->board == FOURFOLD_BOARD_8 || state->players[seat] == FOURFOLD_PLAYER_ACTIVE;
        seats |= (uint32_t)is_in << seat;
    }
    return seats;
}

fourfold_player first_seat(uint32_t seats)
{
    return seats ? __builtin_ctz(seats) : FOURFOLD_NOBODY;
}

Sides sides_of(const fourfold_position *start)
{
    fourfold_state state = state_of(start);
    Sides sides = {0};
    for (uint32_t left = active_seats(&state); left; left &= ~sides.seats[sides.count++]) {
        sides.seats[sides.count] = fourfold_position_team(start, first_seat(left)) & left;
    }
    return sides;
}

size_t side_of(const Sides *sides, fourfold_player seat)
{
    size_t side = 0;
    while (side < sides->count && !(sides->seats[side] >> seat & 1)) {
        side++;
    }
    return side;
}
