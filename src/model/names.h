#pragma once

#include "fourfold.h"

/* "White", "Red" and so on, for messages and tags. */
const char *ff_player_title(fourfold_board board, unsigned player);
/* How the tag `Variant` is written. */
const char *ff_variant_tag(fourfold_variant variant);
/* "checkmate", "the fifty-move rule" and so on, for messages. */
const char *ff_ending_phrase(fourfold_ending ending);
