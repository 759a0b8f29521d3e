/* Seeded random rules and setups for the large board. Results are kept: see harness.h. */
#ifndef RANDOM_SCENE_H
#define RANDOM_SCENE_H

#include "plain.h"
#include "scene.h"

/* The rules of the site's usual FFA or Teams game. */
PlainRules usual_rules(bool teams);
PlainRules random_rules(Random *random);
/* With some of the tokens for drops, gates, setting up, the duck, spells and passes too. */
PlainRules random_rules_with_reserves(Random *random);
/* Either of those, between two players. */
PlainRules random_rules_for_two(Random *random);
/* A game from this start, with the rules spelled as tokens. */
fourfold_game *game_under(const PlainRules *rules, const char *start);
/* Ordinary or fairy armies, often with walls, dead pieces, zombies and odd royals. */
char *random_start(Random *random, const PlainRules *rules, bool fairy);
/* A legal move, with a liking for captures, castling and pawns, so that things happen. */
fourfold_move lively_move(Random *random, const fourfold_position *position);
/* How many games a test plays: `usual`, times the environment's FOURFOLD_TEST_SCALE if set. */
uint64_t scaled(uint64_t usual);

#endif
