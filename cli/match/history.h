/* A game in play, together with what engines are told of it: a position, and the moves since. */
#ifndef CLI_MATCH_HISTORY_H
#define CLI_MATCH_HISTORY_H

#include <fourfold.h>

typedef struct History {
    fourfold_game *game;
    fourfold_buffer fen;     /* closed by a NUL */
    fourfold_buffer moves;   /* of fourfold_move */
    fourfold_position *view; /* in the fog, what the player to move sees; otherwise NULL */
} History;

/* Makes the position as it stands the one that engines are told. They differ on what follows when
 * a player goes out, and have no word for a resignation, so neither is left to them. */
void history_restart(History *history);
/* In the fog, makes the view of the player to move all that engines are told. */
fourfold_status history_veil(History *history);
/* Plays a legal move. */
fourfold_status history_play(History *history, fourfold_move move);
void history_free(History *history);

/* Appends the FEN or FEN4, and a NUL. */
void append_fen(fourfold_buffer *out, const fourfold_position *position);

#endif
