/* In FFA every player is tested for mate straight after every move. */
#include "scene.h"

TEST(the_mover_scores_and_the_whole_army_dies)
{
    fourfold_game *game = SCENE(BLUE_MATED_BY_E9E4 "bPb10");
    assert_notation(game, "e9e4", "Re9-e4+#");
    play(game, "e9e4");
    assert_points(game, 20, 0, 0, 0);
    assert_fate(game, FOURFOLD_BLUE, FOURFOLD_PLAYER_CHECKMATED);
    assert_pieces(game, "dbKa4 dbPb10");
    assert_turn(game, FOURFOLD_YELLOW);
    assert_contains(game_fen(game), "Y-0,1,0,0-");
}

TEST(a_player_need_not_be_next)
{
    fourfold_game *game = after(SCENE("gKn4 rRe5 rRj9"), "j9j4");
    assert_fate(game, FOURFOLD_GREEN, FOURFOLD_PLAYER_CHECKMATED);
    assert_turn(game, FOURFOLD_BLUE);
}

TEST(the_mover_scores_though_anothers_piece_gives_the_check)
{
    fourfold_game *game = SCENE("gKn4 yRe4 rRe9");
    assert_notation(game, "e9e5", "Re9-e5#");
    assert_points(after(game, "e9e5"), 20, 0, 0, 0);
}

TEST(one_move_can_mate_two)
{
    fourfold_game *game = SCENE("bKa4 gKn4 rRj5 rRe9");
    assert_notation(game, "e9e4", "Re9-e4++##");
    assert_points(after(game, "e9e4"), 41, 0, 0, 0);
}

TEST(each_army_dies_before_the_next_is_tested)
{
    /* The knight keeps Green's king from m5, and cannot reach the fourth rank. */
    fourfold_game *game = after(SCENE("bKa4 Xa5 Xb5 gKn4 Xn5 bNn7 rRe9"), "e9e4");
    assert_fate(game, FOURFOLD_BLUE, FOURFOLD_PLAYER_CHECKMATED);
    assert_fate(game, FOURFOLD_GREEN, FOURFOLD_PLAYER_ACTIVE);
    game = after(SCENE("bKa4 Xa5 Xb5 gKn4 Xn5 yNn7 rRe9"), "e9e4");
    assert_fate(game, FOURFOLD_GREEN, FOURFOLD_PLAYER_CHECKMATED);
}

TEST(a_block_or_a_capture_averts_it)
{
    const char *defenders[] = {"bRc10", "bNf6"};
    for (size_t i = 0; i < COUNT(defenders); i++) {
        fourfold_game *game = SCENE(printed(BLUE_MATED_BY_E9E4 "%s", defenders[i]));
        assert_fate(after(game, "e9e4"), FOURFOLD_BLUE, FOURFOLD_PLAYER_ACTIVE);
    }
}

TEST(so_does_taking_the_checking_players_king)
{
    fourfold_game *game = after(SCENE("gKn4 yRe4 rRe9 gNf12"), "e9e5");
    assert_fate(game, FOURFOLD_GREEN, FOURFOLD_PLAYER_ACTIVE);
}

TEST(undo_brings_the_army_back)
{
    fourfold_game *game = SCENE(BLUE_MATED_BY_E9E4 "bPb10");
    const char *before = described(fourfold_game_position(game));
    assert_string_equal(described(fourfold_game_position(after(game, "e9e4 undo"))), before);
}
