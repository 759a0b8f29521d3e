/* Finding the surname in a player's name, whatever its case, accents and punctuation. */
#ifndef ARCHIVE_SURNAMES_H
#define ARCHIVE_SURNAMES_H

#include "common.h"

#include <locale.h>

enum { LAST_WORD, LATER_WORDS, FIRST_WORD, ALL_WORDS, READING_COUNT };

/* Hashes of what the surname may be, the likeliest first. Only a name of several words with no
 * comma has more than one: "Anna Berg", "Ding Wei", "Jan van Dam". The rest are 0. */
typedef struct Surname {
    uint32_t readings[READING_COUNT];
} Surname;

/* `spelling` may be NULL. The hashes differ with the seat. `letters` knows UTF-8, or is 0. */
Surname fa_surname_of(const char *spelling, uint32_t seat, locale_t letters);

#endif
