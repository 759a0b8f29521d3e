/* Players by the names that people use. On the large board a two-player game has White and Black
 * in the seats of Red and Yellow. */
#ifndef CLI_SEATS_H
#define CLI_SEATS_H

#include <fourfold.h>

typedef struct SeatList {
    char text[48];
} SeatList;

fourfold_state state_of(const fourfold_position *position);

/* "Red", "White" and so on, as in a game's tags; NULL for a seat that takes no part. */
const char *seat_title(const fourfold_state *state, fourfold_player player);
/* "white and black", or the four colours: for messages. */
SeatList seat_list(const fourfold_state *state);
/* The player of this colour, in any case; or FOURFOLD_NOBODY. */
fourfold_player seat_named(const fourfold_state *state, const char *name, size_t length);
/* What the game's tags call the player, or NULL. */
const char *seat_player_name(const fourfold_tree *tree, const fourfold_state *state,
                             fourfold_player player);

#endif
