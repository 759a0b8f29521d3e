/* Making, playing and inspecting games on either board. Results are kept: see harness.h. */
#ifndef GAMES_H
#define GAMES_H

#include "harness.h"

/* The set that holds one player. */
#define ONLY(player) (1U << (player))

/* "e4", "n11". */
fourfold_square square_named(const char *name);

fourfold_setup *new_setup(const char *text);
fourfold_position *new_position(const char *text);
fourfold_game *new_game(const char *position);
/* `rules` may be NULL. */
fourfold_game *new_game_with(const char *position, fourfold_variant variant, const char *rules);
/* Steps are what fourfold_game_step takes, separated by spaces. All must be accepted. */
void play(fourfold_game *game, const char *steps);
fourfold_game *game_after(const char *position, const char *steps);
char *saved(const fourfold_game *game);
fourfold_game *loaded(const char *text);

fourfold_state position_state(const fourfold_position *position);
fourfold_state game_state(const fourfold_game *game);
char *position_fen(const fourfold_position *position, uint32_t flags);
char *game_fen(const fourfold_game *game);
char *setup_fen(const fourfold_setup *setup);
fourfold_move move_named(const fourfold_position *position, const char *text);
char *notation_of(const fourfold_position *position, fourfold_move move);
/* Coordinates, sorted bytewise and joined with spaces. */
char *move_list(const fourfold_move *moves, size_t count);
char *legal_moves(const fourfold_position *position);
/* The FEN, the legal moves and every part of the state, for comparing. */
char *described(const fourfold_position *position);

void assert_fen(const fourfold_game *game, const char *fen);
void assert_ending(const fourfold_game *game, fourfold_ending ending, uint32_t winners);
/* The legal moves of the piece on a square, as `move_list` writes them. */
void assert_moves_from(const fourfold_game *game, const char *square, const char *moves);
void assert_notation(const fourfold_game *game, const char *move, const char *notation);
/* The step is refused with this code and `part` in its message, and changes nothing. */
void assert_refused(fourfold_game *game, const char *step, fourfold_status code, const char *part);
/* No game can start from this text. */
void assert_bad_position(const char *text, const char *part);

#endif
