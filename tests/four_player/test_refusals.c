/* A refused move gets its reason in a player's words, and changes nothing. */
#include "scene.h"

static void assert_reason(const char *pieces, const char *move, const char *reason)
{
    assert_refused(SCENE(pieces, .kingside = RED), move, FOURFOLD_ILLEGAL_MOVE, reason);
}

TEST(the_wrong_piece)
{
    assert_reason("rRe5", "Ka7-a8", "it is Red's turn");
    assert_reason("rRe5", "Re6-e7", "e6");
    assert_reason("rAe5", "Ne5-f7", "is an amazon, not a knight");
    assert_reason("rRe5 drNd4", "Nd4-e6", "dead");
}

TEST(the_wrong_way)
{
    assert_reason("rRe5", "Re5-f6", "rook");
    assert_reason("rRe5 dPe7", "Re5-e9", "the rook on e5 cannot go to e9");
    assert_reason("rRe5 rNe7", "e5e7", "own");
    assert_reason("rNe1 rPd2", "Ne1-c2", "c2");
    assert_refused(SCENE("rRe5 yNe7", .teams = true), "e5e7", FOURFOLD_ILLEGAL_MOVE, "partner");
}

TEST(the_wrong_victim)
{
    assert_reason("rRe5 yNe7", "Re5xBe7", "knight");
    assert_reason("rRe5", "Re5xNe7", "e7");
}

TEST(the_king_is_not_safe)
{
    assert_reason("rNh3 bRh9", "Nh3-f4", "the knight on h3 is pinned");
    assert_reason("rNe3 bRh9", "Ne3-f5", "check");
    assert_reason("bRg9", "Kh1-g1", "g1");
}

TEST(castling)
{
    assert_reason("rRd1", "O-O-O", "right");
    assert_reason("rRk1 rNj1", "O-O", "in the way");
    assert_reason("rRk1 bRh9", "O-O", "check");
    assert_reason("rRk1 bRi9", "O-O", "i1");
}

TEST(text_that_is_not_a_move)
{
    const char *texts[] = {"h2-h15", "o2-o3",  "h0-h1",   "h2-",
                           "h2--h3", "h2-h3=", "O-O-O-O", "h2-h3x"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        assert_refused(new_game("4PC"), texts[i], FOURFOLD_BAD_MOVE, "");
    }
}

TEST(the_game_is_over)
{
    fourfold_game *game = after(SCENE("rRe5", .teams = true), "resign");
    const char *steps[] = {"a7a8", "resign", "flag:green", "agree", "zombie"};
    for (size_t i = 0; i < COUNT(steps); i++) {
        assert_refused(game, steps[i], FOURFOLD_ILLEGAL_MOVE, "has ended");
    }
}

TEST(in_a_record_the_error_has_its_place_and_token)
{
    const Judged *game = read_game(SCENE_PGN4("1. αe2-f3 .. Ka7-c7", "rαe2"));
    assert_error(&game->error, FOURFOLD_ILLEGAL_MOVE, "Ka7-c7");
    assert_place(&game->error, 4, 14);
    assert_int_equal(game->plies, 1);
}
