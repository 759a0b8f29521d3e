/* Drawing a game as it stands, and a position with one of everything on it. */
#ifndef DRAWINGS_H
#define DRAWINGS_H

#include "support.h"

/* Four files by five ranks, from e5: a wall, a dead rook, fairy pieces, and a royal amazon. */
extern const char MENAGERIE[];

fourfold_drawing drawing_of(const fourfold_game *game);
char *text_of(const fourfold_game *game, fourfold_drawing drawing);
char *svg_of(const fourfold_game *game, fourfold_drawing drawing);

#endif
