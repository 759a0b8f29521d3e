/* The extras that hold banks, gates, budgets and spells: text <-> Reserves14. A setup keeps them as
 * text, like any unknown label; they are read only for a game whose rules use them. */
#pragma once

#include "model/reserves14.h"
#include "model/setup.h"

/* Holds every value at its longest, which for `promotedFrom` is 11 bytes a square. */
typedef struct {
    char text[4096];
} ReservesText;

/* `labels` is a set, with the bit `1 << label` for each ReserveLabel. Those that are there are read
 * into `reserves`, and returned as a set; the kinds in the banks are added to `kinds`. */
unsigned ff_read_reserves(const Extras *extras, unsigned labels, BankKinds *kinds,
                          Reserves14 *reserves, Faults *faults);
/* Brings those labels up to date. `extras` then borrows from `room`. */
void ff_write_reserves(Extras *extras, unsigned labels, const BankKinds *kinds,
                       const Reserves14 *reserves, ReservesText *room);
