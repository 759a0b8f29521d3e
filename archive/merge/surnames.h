/* Finding the surname in a player's name, whatever its case, accents and punctuation. */
#ifndef ARCHIVE_SURNAMES_H
#define ARCHIVE_SURNAMES_H

#include "common.h"

enum { MAX_READINGS = 4 };

/* Hashes of what the surname may be, the likeliest first. Only a name of several words with no
 * comma has more than one: "Anna Berg", "Ding Wei", "Jan van Dam". The rest are 0. */
typedef struct Surname {
    uint32_t readings[MAX_READINGS];
} Surname;

/* `name` may be NULL. The hashes differ with the seat. */
Surname fa_surname_of(const char *name, uint32_t seat);

#endif
