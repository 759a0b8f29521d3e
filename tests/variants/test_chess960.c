/* Chess960=N lays out the home rows by Scharnagl's number N-1. */
#include "scene.h"

static fourfold_game *numbered(int number)
{
    return loaded(printed("[Variant \"FFA\"]\n[RuleVariants \"Chess960=%d\"]\n", number));
}

TEST(each_row_runs_from_its_players_left)
{
    assert_pieces(numbered(1),
                  "rBd1 rBe1 rQf1 rNg1 rNh1 rRi1 rKj1 rRk1 bBa4 bQa6 bKa10 yBk14 yQi14 "
                  "yKe14 gBn11 gQn9 gKn5 rPd2");
}

TEST(every_number_has_the_row_of_the_small_board)
{
    for (int number = 1; number <= 960; number++) {
        const fourfold_position *large = fourfold_game_position(numbered(number));
        const fourfold_position *small = new_position(printed("960:%d", number - 1));
        for (int file = 0; file < 8; file++) {
            assert_int_equal(fourfold_position_piece(large, FOURFOLD_SQUARE(file + 3, 0)).letter,
                             fourfold_position_piece(small, FOURFOLD_SQUARE(file, 0)).letter);
        }
        release_kept();
    }
}

TEST(number_519_is_the_old_standard)
{
    assert_fen(numbered(519), game_fen(new_game("4PCo")));
}

TEST(it_applies_to_a_game_started_by_name)
{
    assert_fen(new_game_with("4PC", FOURFOLD_FFA, "Chess960=1"), game_fen(numbered(1)));
    assert_fen(loaded(saved(new_game_with("4PC", FOURFOLD_FFA, "Chess960=1"))),
               game_fen(numbered(1)));
}

TEST(a_start_that_is_given_comes_first)
{
    assert_fen(loaded(SCENE_PGN4("", "rRe5", .rules = "Chess960=1")), SCENE_FEN("rRe5"));
}

TEST(castling_follows_the_rule_for_custom_setups)
{
    fourfold_game *game =
        SCENE("rKi1 rRe1 rRk1", .kingside = RED, .queenside = RED, .rules = "Chess960=1");
    assert_pieces(after(game, "O-O-O"), "rKg1 rRh1 e1");
}

TEST(higher_numbers_name_a_rank)
{
    const char *row = "rBd4 rBe4 rQf4 rNg4 rNh4 rRi4 rKj4 rRk4 yBd11 yKj11";
    assert_pieces(new_game_with("2PC", FOURFOLD_FFA, "Chess960=3841"), row);
    assert_pieces(new_game_with("2PC", FOURFOLD_FFA, "Chess960=10001"), row);
    assert_pieces(loaded("[RuleVariants \"Chess960=3841\"]\n[StartFen4 \"2PC\"]\n"), row);
    assert_fen(new_game_with("4PC", FOURFOLD_FFA, "Chess960=961"),
               game_fen(new_game_with("4PC", FOURFOLD_FFA, "Chess960=1")));
}

TEST(a_start_given_by_squares_stays_even_when_it_has_a_name)
{
    const char *usual = game_fen(new_game("2PC"));
    assert_fen(loaded(saved(new_game_with(usual, FOURFOLD_FFA, "Chess960=3841"))), usual);
}
