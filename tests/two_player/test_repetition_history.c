#include "shuffles.h"
#include "support.h"

static void assert_counts(const fourfold_game *game, uint32_t now, uint32_t highest)
{
    assert_int_equal(game_state(game).repetitions, now);
    assert_int_equal(game_state(game).max_repetitions, highest);
}

static void note_count(void *context, const fourfold_position *position, uint32_t count)
{
    const char **notes = context;
    *notes = printed("%s%u %s\n", *notes, count, position_fen(position, 0));
}

static const char *history(const fourfold_game *game)
{
    const char *notes = "";
    fourfold_game_repetitions(game, note_count, (void *)&notes);
    return notes;
}

static size_t lines_in(const char *text)
{
    size_t lines = 0;
    for (; *text; text++) {
        lines += *text == '\n';
    }
    return lines;
}

TEST(each_position_is_listed_once_with_its_count)
{
    const char *notes = history(game_after("start", KINGSIDE_SHUFFLE KINGSIDE_SHUFFLE "Nh3"));
    assert_int_equal(lines_in(notes), 4);
    assert_contains(notes, "3 rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w");
    assert_contains(notes, "3 rnbqkbnr/pppppppp/8/8/8/7N/PPPPPPPP/RNBQKB1R b");
    assert_contains(notes, "2 rnbqkb1r/pppppppp/7n/8/8/7N/PPPPPPPP/RNBQKB1R w");
    assert_contains(notes, "2 rnbqkb1r/pppppppp/7n/8/8/8/PPPPPPPP/RNBQKBNR b");
}

TEST(the_highest_count_outlasts_its_position)
{
    assert_counts(game_after("start", KINGSIDE_SHUFFLE KINGSIDE_SHUFFLE "Nc3"), 1, 3);
}

TEST(an_irreversible_move_empties_the_history)
{
    static const char *const irreversible[] = {"h3", "Nxa7", "Rg1", "Kd1", "O-O"};
    for (size_t i = 0; i < COUNT(irreversible); i++) {
        fourfold_game *game = game_after("4k3/p7/8/1N6/8/8/7P/4K2R w K - 0 1", "Nc3 Kd8 Nb5 Ke8");
        assert_counts(game, 2, 2);
        play(game, irreversible[i]);
        assert_counts(game, 1, 1);
        assert_int_equal(lines_in(history(game)), 1);
    }
}

TEST(the_side_to_move_tells_positions_apart)
{
    assert_counts(game_after("7k/8/8/8/8/8/8/KR6 w - - 0 1", "Rc1 Kh7 Rd1 Kh8 Rb1"), 1, 1);
}

TEST(castling_rights_tell_positions_apart)
{
    assert_counts(game_after("k7/8/8/8/8/8/8/4K2R w K - 0 1", "Rg1 Kb8 Rh1 Ka8"), 1, 1);
}

TEST(only_a_legal_en_passant_capture_tells_positions_apart)
{
    const char *steps = "b5 Kb1 Kg8 Ka1 Kh8";
    assert_counts(game_after("7k/1p6/8/P7/8/8/8/K7 b - - 0 1", steps), 1, 1);
    assert_counts(game_after("7k/1p6/P7/8/8/8/8/K7 b - - 0 1", steps), 2, 2);
    assert_counts(game_after("r6k/1p6/8/P7/8/8/8/K7 b - - 0 1", steps), 2, 2);
}

TEST(pieces_of_one_kind_may_change_places)
{
    assert_counts(game_after("7k/8/8/8/8/8/8/KRR5 w - - 0 1", "Rb2 Kh7 Rcb1 Kg7 Rc2 Kh7 Rcc1 Kh8"),
                  2, 2);
}
