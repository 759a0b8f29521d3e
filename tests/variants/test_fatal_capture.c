/* FatalCapture turns a capturing piece to stone. */
#include "scene.h"

#define RULES .rules = "PromoteTo=D FatalCapture"

TEST(the_capturer_dies_and_only_the_victim_scores)
{
    fourfold_game *game = after(SCENE("rRe5 bNe9 bPb5", RULES), "e5e9");
    assert_pieces(game, "drRe9");
    assert_points(game, 3, 0, 0, 0);
}

TEST(pawns_and_takers_of_dead_pieces_survive)
{
    assert_pieces(after(SCENE("rPe7 bNf8", RULES), "e7f8d"), "rDf8");
    assert_pieces(after(SCENE("rRe5 dNe9", RULES), "e5e9"), "rRe9");
}

TEST(royals_cannot_capture_and_so_may_touch)
{
    assert_refused(SCENE("bNh2", RULES), "h1h2", FOURFOLD_ILLEGAL_MOVE, "under FatalCapture");
    assert_legal(SCENE("bKh3 bPb5", RULES), "h1h2");
}

TEST(the_capturer_gives_no_check_but_a_line_that_it_opens_does)
{
    assert_notation(SCENE("rRe5 yNe7", RULES), "e5e7", "Re5xNe7");
    assert_notation(SCENE("rRj7 rNe7 yNf9", RULES), "e7f9", "Ne7xNf9+");
}

TEST(move_counts_of_petrified)
{
    const char *rules = "Deadwall EnPassant FatalCapture Sideways";
    assert_int_equal(paths_from(new_game_with("2PC", FOURFOLD_FFA, rules), 4), 250134);
}
