/* What holds in all of lichess's variants: tags, saving, drawings, and the quick path of a replay.
 */
#include "variant.h"

#define EACH_VARIANT(variant)                                                                      \
    for (fourfold_variant variant = FOURFOLD_CRAZYHOUSE; (variant) <= FOURFOLD_THREE_CHECK;        \
         (variant)++)

TEST(a_tag_names_the_variant_and_its_start)
{
    EACH_VARIANT(variant)
    {
        const Judged *game =
            read_clean_game(printed("[Variant \"%s\"]\n\n*", fourfold_variant_title(variant)));
        assert_int_equal(game->variant, variant);
        assert_string_equal(game->fen, fourfold_variant_start(variant));
    }
    assert_int_equal(read_clean_game("[Variant \"3-CHECK\"]\n\n*")->variant, FOURFOLD_THREE_CHECK);
}

TEST(rights_that_fit_no_one_start_are_written_as_file_letters)
{
    const char *fen = "4rkr1/p6p/8/8/8/8/P6P/1RK5 b Bg - 0 1";
    assert_string_equal(game_fen(variant_game(FOURFOLD_ATOMIC, fen, "")), fen);
    fen = "1rk5/p6p/8/8/8/8/P6P/1RK5 b Qq - 0 1";
    assert_string_equal(game_fen(variant_game(FOURFOLD_ATOMIC, fen, "")), fen);
}

TEST(shuffled_castling_survives_saving)
{
    fourfold_game *game = variant_game(FOURFOLD_ATOMIC, "1r2k3/8/8/8/8/8/8/2K3R1 w Gb -", "");
    assert_string_equal(described(fourfold_game_position(loaded(saved(game)))),
                        described(fourfold_game_position(game)));
    assert_contains(read_clean_game(saved(game))->written, " Gb ");
}

TEST(no_variant_is_converted_to_the_large_board)
{
    fourfold_tree *converted = NULL;
    fourfold_error error;
    fourfold_tree_convert(new_tree("[Variant \"Atomic\"]\n\n1. e4 *"), FOURFOLD_BOARD_14,
                          &converted, &error);
    assert_error(&error, FOURFOLD_UNSUPPORTED_RULE, "Atomic");
}

static void assert_drawn(const fourfold_game *game, const char *in_text, const char *in_svg)
{
    fourfold_buffer out = {0};
    fourfold_draw_text(fourfold_game_position(game), NULL, &out);
    assert_contains(printed("%.*s", (int)out.length, out.data), in_text);
    out.length = 0;
    fourfold_draw_svg(fourfold_game_position(game), NULL, &out);
    assert_contains(printed("%.*s", (int)out.length, out.data), in_svg);
    fourfold_buffer_free(&out);
}

TEST(drawings_show_pockets_and_checks)
{
    assert_drawn(variant_game(FOURFOLD_CRAZYHOUSE, "4k3/8/8/8/8/8/8/4K3[NPPPPPPPPPq] w", ""),
                 "Black   pocket [Q]", ">9</text>");
    assert_drawn(variant_game(FOURFOLD_THREE_CHECK, "4k3/8/8/8/8/8/8/R3K3 w - - 1+3", ""),
                 "White   1 check to give", "1 check to give");
}

/* A record is read by short cuts, and a game's move from the list of legal moves. The comment
 * gives the short cuts the room that they need. */
static void assert_read_alike(const fourfold_game *game, const char *word)
{
    const fourfold_position *position = fourfold_game_position(game);
    const char *text =
        printed("[Variant \"%s\"]\n[FEN \"%s\"]\n\n1. %s {%100s} *\n",
                fourfold_variant_title(game_state(game).variant), game_fen(game), word, "");
    fourfold_move move;
    assert_int_equal(read_games_with(text, (ReadingWay){.no_trees = true}).games[0].error.code,
                     fourfold_position_parse_move(position, word, &move, NULL));
}

TEST(a_record_and_a_game_accept_the_same_moves)
{
    static const char *const beginnings[] = {"",  "",  "dx", "ex", "N", "B",
                                             "R", "Q", "K",  "@",  "N@"};
    Random random = {16};
    EACH_VARIANT(variant)
    {
        fourfold_game *game = new_game_with("start", variant, NULL);
        for (int ply = 0; ply < 150; ply++) {
            for (int tries = 0; tries < 20; tries++) {
                size_t square = random_below(&random, 64);
                assert_read_alike(
                    game, printed("%s%c%zu", beginnings[random_below(&random, COUNT(beginnings))],
                                  (char)('a' + square % 8), square / 8 + 1));
            }
            fourfold_game_play_move(game, random_move(&random, fourfold_game_position(game)), NULL);
            game = fourfold_game_is_over(game) ? new_game_with("start", variant, NULL) : game;
        }
        release_kept();
    }
}
