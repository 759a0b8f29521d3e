/* A position with `wb` or `std2pc` is a two-player game. */
#include "scene.h"

#define FOOLS_MATE "i5i6 h10h8 j5j7 g11k7"

static fourfold_game *small(const char *pieces, const char *extras)
{
    return SCENE(pieces, .small = true, .dead = BLUE | GREEN, .extras = extras);
}

TEST(mate_is_checkmate)
{
    fourfold_game *game = game_after("2PC", FOOLS_MATE);
    assert_true(game_state(game).two_player);
    assert_ending(game, FOURFOLD_CHECKMATE, YELLOW);
    assert_contains(saved(game), "[Result \"0-1\"]");
}

TEST(either_label_makes_one)
{
    const char *pieces = "rKh4 yKd11 rRe4 rRk10";
    assert_true(game_state(small(pieces, "'std2pc':true")).two_player);
    assert_true(game_state(small(pieces, "'wb':true")).two_player);
    assert_false(game_state(small(pieces, "'dim':'8x8'")).two_player);
}

TEST(std2pc_is_judged_as_2pc)
{
    fourfold_game *game = small("rKh4 yKh11 rPe5 rPk10", "'pawnsBaseRank':5,'std2pc':true");
    assert_moves_from(game, "e5", "e5e6 e5e7");
    assert_moves_from(game, "k10", "k10k11b k10k11n k10k11q k10k11r");
}

TEST(stalemate_is_a_draw)
{
    fourfold_game *game = after(small("rKh4 yKd11 rQe5", "'wb':true,'dim':'8x8'"), "e5e9");
    assert_ending(game, FOURFOLD_STALEMATE, 0);
    assert_contains(saved(game), "[Result \"1/2-1/2\"]");
}

TEST(threefold_repetition_needs_no_claim)
{
    fourfold_game *game = game_after("2PC", "j4i6 j11i9 i6j4 i9j11 j4i6 j11i9 i6j4 i9j11");
    assert_ending(game, FOURFOLD_THREEFOLD_REPETITION, 0);
}

TEST(resignation_and_timeout_have_their_own_endings)
{
    assert_ending(game_after("2PC", "resign"), FOURFOLD_RESIGNATION, YELLOW);
    assert_ending(game_after("2PC", "flag:yellow"), FOURFOLD_TIMEOUT, RED);
    assert_ending(game_after("2PC", "agree"), FOURFOLD_AGREEMENT, 0);
}

TEST(the_result_tag_is_checked)
{
    const char *game = "[Variant \"FFA\"]\n[RuleVariants \"EnPassant Play4Mate\"]\n"
                       "[StartFen4 \"2PC\"]\n[Result \"0-1\"]\n\n"
                       "1. i5-i6 .. h10-h8\n2. j5-j7 .. Qg11-k7+#\n";
    read_clean_game(game);
    assert_warned(read_game(replaced(game, "0-1", "1-0")), FOURFOLD_RESULT_MISMATCH, "");
}

TEST(a_base_rank_beside_std2pc_is_kept)
{
    fourfold_game *game = small("rKh4 yKh11 rPe5", "'pawnsBaseRank':2,'std2pc':true");
    assert_contains(game_fen(game), "'pawnsBaseRank':2,'std2pc':true");
    assert_moves_from(loaded(saved(game)), "e5", "e5e6");
    assert_moves_from(small("rKh4 yKh11 rPe5", "'std2pc':true"), "e5", "e5e6 e5e7");
}
