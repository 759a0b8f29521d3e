/* Players who have no royal. */
#include "scene.h"

#define PIECES "rKh1 rRe5 bKa7 yNe9 gKn8", .no_kings = true

TEST(one_who_resigns_leaves_a_mate_to_be_shared)
{
    assert_points(after(SCENE(PIECES, .turn = 'Y'), "resign"), 7, 7, 0, 7);
}

TEST(one_who_has_lost_the_last_piece_writes_s_on_their_turn_for_no_points)
{
    fourfold_game *game = after(SCENE(PIECES), "e5e9");
    assert_fate(game, FOURFOLD_YELLOW, FOURFOLD_PLAYER_ACTIVE);
    fourfold_game *restored = new_game(game_fen(game));
    assert_fate(after(game, "a7a6"), FOURFOLD_YELLOW, FOURFOLD_PLAYER_STALEMATED);
    assert_points(game, 3, 0, 0, 0);
    assert_contains(saved(game), "Ka7-a6 .. S");
    assert_fen(after(restored, "a7a6"), game_fen(game));
}
