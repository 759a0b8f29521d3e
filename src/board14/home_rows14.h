/* The home rows of a start, for the rules that shuffle them. */
#pragma once

#include "board14/rules14.h"

enum { HOME_ROW_LENGTH = 8 };

/* A seat's eight middle squares on one rank. */
typedef struct {
    unsigned first; /* NO_SQUARE for a seat that is dead */
    int step;
} HomeRow;

/* The row on the seat's Nth rank, from its lowest square upwards or from its highest downwards. */
HomeRow ff_home_row(Seat seat, unsigned rank, bool upward);
/* Finds each row from queenside to kingside, on this rank or, for 0, on the nearest that fits.
 * False unless every live seat has the ordinary order there, with bishops or dragon bishops. */
bool ff_find_ordinary_rows(const Setup14 *start, unsigned rank, HomeRow rows[SEATS]);
void ff_fill_home_row(Setup14 *start, HomeRow row, const uint32_t letters[HOME_ROW_LENGTH]);
