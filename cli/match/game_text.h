/* A finished game as PGN or PGN4, with the tags from which a match is resumed. */
#ifndef CLI_MATCH_GAME_TEXT_H
#define CLI_MATCH_GAME_TEXT_H

#include "game.h"
#include "standings.h"

/* Scores the game, and appends its text. False if memory ran out. */
bool write_game(MatchGame *game, GameResult *result, fourfold_buffer *out);

bool is_game_of(const Match *match, fourfold_record *record);
/* Reads back the result of a game of this match. False if it is damaged or not whole. */
bool read_result(const Match *match, fourfold_record *record, GameResult *result);

#endif
