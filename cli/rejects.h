/* The file of --rejects: each game in the bytes that it came in, and a blank line after it. */
#ifndef CLI_REJECTS_H
#define CLI_REJECTS_H

#include "output.h"
#include "parcel.h"

/* Starts from all zeros. */
typedef struct Rejects {
    Output *output;
    fourfold_buffer bytes; /* scratch */
    fourfold_buffer gap;   /* owed once the rest of an oversized game has come */
    const char *encoding;  /* of the last game; NULL before the first */
    bool mixed;
} Rejects;

/* Each takes what the scan has just handed back, and passes over an accepted game and its rest.
 * They return false, having said why, if the file is not whole. */
bool rejects_add_game(Rejects *rejects, const fourfold_scan *scan, const Parcel *parcel);
bool rejects_add_rest(Rejects *rejects, const fourfold_scan *scan, Piece rest);
/* Follows the last game. */
bool rejects_end_game(Rejects *rejects);
/* Discards the file, unless `output` has been taken away. */
void rejects_free(Rejects *rejects);

#endif
