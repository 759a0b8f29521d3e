#include "variant.h"

fourfold_game *variant_game(fourfold_variant variant, const char *position, const char *steps)
{
    fourfold_game *game = new_game_with(position, variant, NULL);
    play(game, steps);
    return game;
}

void assert_forbidden(fourfold_game *game, const char *move, const char *reason)
{
    assert_refused(game, move, FOURFOLD_ILLEGAL_MOVE, reason);
}

void assert_not_playable(fourfold_variant variant, const char *position, const char *reason)
{
    fourfold_options options = {.size = sizeof options, .variant = variant};
    fourfold_game *game = NULL;
    fourfold_error error;
    assert_int_not_equal(fourfold_game_new(position, &options, &game, &error), FOURFOLD_OK);
    assert_error(&error, FOURFOLD_BAD_POSITION, reason);
}

void assert_perft(fourfold_variant variant, const char *position, uint32_t depth, uint64_t count)
{
    const fourfold_position *start = fourfold_game_position(new_game_with(position, variant, NULL));
    const fourfold_perft_options ways[] = {{.size = sizeof *ways},
                                           {.size = sizeof *ways, .hash_mib = 1, .no_bulk = true}};
    for (size_t i = 0; i < COUNT(ways); i++) {
        uint64_t counted = 0;
        assert_int_equal(fourfold_position_perft(start, depth, &ways[i], &counted, NULL),
                         FOURFOLD_OK);
        assert_int_equal(counted, count);
    }
}
