/* Where the games start. All the openings of a match are of one variant. */
#ifndef CLI_MATCH_OPENINGS_H
#define CLI_MATCH_OPENINGS_H

#include "history.h"
#include "settings.h"

typedef struct Openings {
    const Settings *settings;
    fourfold_variant variant;
    size_t sides;
    size_t count;
    bool are_drawn_by_lot; /* Chess960's starts */
    /* Three strings for each: the start, the rules, and the plies with a line feed after each. */
    fourfold_buffer text;
    fourfold_buffer offsets; /* of size_t, into `text` */
} Openings;

/* Returns an exit status, and has reported any failure. */
int openings_read(Openings *openings, const Settings *settings);
/* Begins the game of a round in a history that is all zeros. */
fourfold_status openings_begin(const Openings *openings, uint64_t round, History *history);
/* After so many rounds the openings come again; 0 if they need not. */
uint64_t openings_period(const Openings *openings);
void openings_free(Openings *openings);

#endif
