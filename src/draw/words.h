/* The state of a scene in English. All of it is ASCII that needs no escaping. */
#ifndef FOURFOLD_DRAW_WORDS_H
#define FOURFOLD_DRAW_WORDS_H

#include "scene.h"

/* "Red", "White" and so on. */
const char *ff_words_army(Army army);
/* Appends "Blue to move, in check" or "Checkmate: White wins". */
void ff_words_status(const Scene *scene, fourfold_buffer *out);
/* "resigned" or "in check"; empty for a player who is in and not checked. */
const char *ff_words_standing(const Scene *scene, fourfold_player player);
/* Appends the separator and "3 lives", for an active player under N-check. */
void ff_words_lives(const Scene *scene, fourfold_player player, const char *separator,
                    fourfold_buffer *out);

#endif
