/* The four seats, and sets of them with a bit for each. */
#pragma once

#include "model/square.h"

typedef unsigned Seat;
enum { NO_SEAT = SEATS, ALL_SEATS = 0xF };

ALWAYS_INLINE Seat next_seat(Seat seat)
{
    return (seat + 1) % SEATS;
}

ALWAYS_INLINE Seat opposite_seat(Seat seat)
{
    /* Swaps Red (0) with Yellow (2), and Blue (1) with Green (3). */
    return seat ^ 2;
}

ALWAYS_INLINE bool has_seat(unsigned seats, Seat seat)
{
    return seats >> seat & 1;
}

ALWAYS_INLINE uint8_t seat_bit(Seat seat)
{
    return (uint8_t)(1U << seat);
}

/* One step towards the seat's far edge, and one along its home line. */
ALWAYS_INLINE int forward14(Seat seat)
{
    static const int STEPS[SEATS] = {GRID_WIDTH, 1, -GRID_WIDTH, -1};
    return STEPS[seat];
}

ALWAYS_INLINE int sideways14(Seat seat)
{
    return seat % 2 ? GRID_WIDTH : 1;
}
