/* What the tests of drops, ducks and spells share. Results are kept: see harness.h. */
#ifndef RESERVES_H
#define RESERVES_H

#include "scene.h"

/* Two players on d4 to k11, with EnPassant and Play4Mate. `extras` is "" or ends in a comma. */
static inline fourfold_game *duel(const char *token, const char *pieces, const char *extras)
{
    return SCENE(pieces, .small = true, .no_kings = true, .dead = BLUE | GREEN,
                 .extras = printed("%s'pawnBaseRank':5,'wb':true,'dim':'8x8'", extras),
                 .rules = printed("EnPassant Play4Mate %s", token));
}

static inline fourfold_game *usual_duel(const char *token)
{
    return new_game_with("2PC", FOURFOLD_FFA, printed("EnPassant Play4Mate %s", token));
}

static inline uint64_t count_paths(const fourfold_game *game, uint32_t depth)
{
    uint64_t count = 0;
    assert_int_equal(
        fourfold_position_perft(fourfold_game_position(game), depth, NULL, &count, NULL),
        FOURFOLD_OK);
    return count;
}

static inline fourfold_reserves reserves_of(const fourfold_game *game)
{
    fourfold_reserves reserves = FOURFOLD_INIT(fourfold_reserves);
    fourfold_position_reserves(fourfold_game_position(game), &reserves);
    return reserves;
}

static inline void assert_pocket(const fourfold_game *game, fourfold_player player,
                                 const char *letters)
{
    char pocket[64];
    fourfold_position_pocket(fourfold_game_position(game), player, pocket, sizeof pocket);
    assert_string_equal(pocket, letters);
}

static inline void assert_forbidden(const char *tokens, const char *part)
{
    assert_unplayable((Scene){"rRe5", .rules = tokens}, FOURFOLD_UNSUPPORTED_RULE, part);
}

static inline void assert_why(fourfold_game *game, const char *step, const char *part)
{
    assert_refused(game, step, FOURFOLD_ILLEGAL_MOVE, part);
}

#endif
