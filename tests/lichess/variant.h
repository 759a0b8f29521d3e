/* What the tests of lichess's variants share. */
#ifndef VARIANT_H
#define VARIANT_H

#include "support.h"

#define WHITE_WINS ONLY(FOURFOLD_WHITE)
#define BLACK_WINS ONLY(FOURFOLD_BLACK)

/* The game after these steps, which may be none. */
fourfold_game *variant_game(fourfold_variant variant, const char *position, const char *steps);
void assert_forbidden(fourfold_game *game, const char *move, const char *reason);
void assert_not_playable(fourfold_variant variant, const char *position, const char *reason);
void assert_perft(fourfold_variant variant, const char *position, uint32_t depth, uint64_t count);

#endif
