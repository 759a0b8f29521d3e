#ifndef SAME_H
#define SAME_H

#include "support.h"

/* Every game of both texts is accepted without a warning, and they are written out alike. */
void assert_same_games(const char *messy, const char *clean);
/* The moves of the text's one game as they are written out, on one line. */
const char *movetext(const char *text, uint32_t flags);

#endif
