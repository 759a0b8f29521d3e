/* Keeps apart the games that are written one after another. One with tags and no moves ends
 * only where a tag is repeated, so it would take the tags of a next game that begins otherwise. */
#ifndef CLI_SEAM_H
#define CLI_SEAM_H

#include "parcel.h"

/* Starts from all zeros. */
typedef struct Seam {
    bool is_open;
    char first_tag[16]; /* how the last game began, up to the value */
} Seam;

/* Returns the text that has to go before this game: mostly none, else a lone move number. */
const char *seam_before(Seam *seam, Piece game);

#endif
