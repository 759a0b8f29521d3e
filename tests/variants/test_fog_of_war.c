/* FogOfWar hides what a player's pieces cannot reach, and royals must be taken. */
#include "scene.h"

#include <string.h>

#define RULES .rules = "EnPassant PromoteTo=D FogOfWar"

static void free_game(void *game)
{
    fourfold_game_free(game);
}

static fourfold_game *view_of(const fourfold_game *game, fourfold_player player)
{
    fourfold_game *view = NULL;
    assert_int_equal(fourfold_game_view(game, player, &view), FOURFOLD_OK);
    return keep(view, free_game);
}

static bool is_hidden(const fourfold_game *view, char file, int rank)
{
    return fourfold_position_is_hidden(fourfold_game_position(view),
                                       FOURFOLD_SQUARE(file - 'a', rank - 1));
}

TEST(a_royal_may_walk_and_castle_into_attack_and_is_taken)
{
    fourfold_game *game = SCENE("rRk1 bRj9 bRi9", RULES, .kingside = RED);
    assert_fate(after(game, "h1j1 j9j1"), FOURFOLD_RED, FOURFOLD_PLAYER_CAPTURED);
}

TEST(a_record_may_leave_out_the_check_marks)
{
    assert_int_equal(read_clean_game(SCENE_PGN4("1. Re5-e7", "rRe5", RULES))->plies, 1);
}

TEST(a_player_sees_own_pieces_their_goals_and_walls)
{
    fourfold_game *view = view_of(SCENE("rRe5 bNe9 bQe10 dRj5 dRk5 Xm7", RULES), FOURFOLD_RED);
    assert_pieces(view, "rRe5 rKh1 bNe9 e10 dRj5 k5 Xm7 a7 g14 n8");
    assert_true(is_hidden(view, 'e', 10) && is_hidden(view, 'f', 6));
    assert_false(is_hidden(view, 'e', 8) || is_hidden(view, 'm', 7) || is_hidden(view, 'a', 1));
    assert_ending(view, FOURFOLD_CONTINUE, 0);
}

TEST(a_pawn_sees_what_it_can_take_but_not_what_blocks_it)
{
    fourfold_game *view = view_of(SCENE("rPe5 bNe6 bBd6", RULES), FOURFOLD_RED);
    assert_pieces(view, "bBd6 e6");
    assert_true(is_hidden(view, 'e', 6) && is_hidden(view, 'f', 6));
    assert_illegal(view, "e5e6");
}

TEST(a_pawn_that_can_be_taken_en_passant_is_seen)
{
    fourfold_game *game = after(SCENE("rPf2 bPe4 yRf9", RULES), "f2f4");
    assert_pieces(view_of(game, FOURFOLD_BLUE), "rPf4");
    assert_contains(game_fen(view_of(game, FOURFOLD_BLUE)), "f3:f4");
    assert_pieces(view_of(game, FOURFOLD_YELLOW), "rPf4");
    assert_null(strstr(game_fen(view_of(game, FOURFOLD_YELLOW)), "enPassant"));
}

TEST(partners_share_their_sight)
{
    fourfold_game *game = SCENE("yRe9 bNe5 gNk9 gQl9", RULES, .teams = true);
    assert_pieces(view_of(game, FOURFOLD_RED), "yRe9 bNe5 gNk9 l9");
}

TEST(drop_squares_and_ducks_are_seen_and_other_banks_are_not)
{
    fourfold_game *game =
        SCENE("bRe9", .rules = "FogOfWar Crazyhouse", .extras = "'bank':('rN','bQ','','')");
    fourfold_game *view = view_of(game, FOURFOLD_RED);
    assert_true(is_hidden(view, 'e', 9) && !is_hidden(view, 'e', 10));
    assert_contains(game_fen(view), "'bank':('rN','','','')");
    game = after(SCENE("rPe2", .rules = "FogOfWar DuckChess"), "e2e3 duck@g9");
    assert_false(is_hidden(view_of(game, FOURFOLD_BLUE), 'g', 9));
}

TEST(the_fog_does_not_shrink_the_board_that_sets_a_bishops_price)
{
    fourfold_game *game = new_game_with("4PC", FOURFOLD_FFA, "FogOfWar Setup=4");
    assert_string_equal(legal_moves(fourfold_game_position(view_of(game, FOURFOLD_RED))),
                        legal_moves(fourfold_game_position(game)));
}

TEST(the_view_has_no_trace_of_the_history_or_of_the_start)
{
    const char *extras = "'royal':('h1','a7','g14','n8'),'note':'rook on k14'";
    fourfold_game *one = SCENE("rRe5 yRk14 yPd13 bKa7 bKb10", RULES, .kingside = YELLOW,
                               .extras = extras, .clock = 7);
    fourfold_game *other = SCENE("rRe5 yPk13", RULES, .turn = 'Y');
    after(one, "h1h2 a7a6 k14k13 n8n7 h2h1 a6a7 k13k14 n7n8");
    after(other, "k13k11 n8n9");
    assert_string_equal(described(fourfold_game_position(view_of(one, FOURFOLD_RED))),
                        described(fourfold_game_position(view_of(other, FOURFOLD_RED))));
    assert_string_equal(saved(view_of(one, FOURFOLD_RED)), saved(view_of(other, FOURFOLD_RED)));
}

TEST(notation_gives_no_hidden_royal_away)
{
    assert_notation(SCENE("rRe5", RULES), "e5e7", "Re5-e7+");
    assert_notation(view_of(SCENE("rRe5", RULES), FOURFOLD_RED), "e5e7", "Re5-e7");
}

TEST(a_refusal_does_not_say_what_is_in_the_fog)
{
    const char *scenes[] = {"rRe5", "rRe5 bQj9", "rRe5 dQj9"};
    for (size_t i = 0; i < COUNT(scenes); i++) {
        const char *reason = "under FogOfWar, j9 is out of Red's sight";
        assert_refused(SCENE(scenes[i], RULES), "j9j8", FOURFOLD_ILLEGAL_MOVE, reason);
        assert_refused(SCENE(scenes[i], RULES), "e5j9", FOURFOLD_ILLEGAL_MOVE, reason);
    }
}

TEST(the_drawing_marks_the_fog_and_no_move_within_it)
{
    fourfold_game *game = after(SCENE("rRe5", RULES), "h1h2");
    const fourfold_position *view = fourfold_game_position(view_of(game, FOURFOLD_BLUE));
    fourfold_drawing drawing = FOURFOLD_INIT(fourfold_drawing);
    drawing.last_move = fourfold_game_last_move(game);
    fourfold_buffer out = {0};
    assert_int_equal(fourfold_draw_text(view, &drawing, &out), FOURFOLD_OK);
    assert_int_equal(fourfold_draw_svg(view, &drawing, &out), FOURFOLD_OK);
    const char *text = printed("%.*s", (int)out.length, out.data);
    fourfold_buffer_free(&out);
    assert_contains(text, "~");
    assert_contains(text, "class=\"ff-fog\"");
    assert_null(strchr(text, '['));
    assert_null(strstr(text, "class=\"ff-moved\""));
}

TEST(nothing_is_hidden_after_the_end_or_without_the_token)
{
    fourfold_game *game = after(SCENE("rRe7", RULES, .teams = true), "e7a7");
    assert_fen(view_of(game, FOURFOLD_BLUE), game_fen(game));
    assert_false(game_state(game).has_fog);
    game = after(SCENE("rRe5"), "e5e6");
    assert_string_equal(saved(view_of(game, FOURFOLD_BLUE)), saved(game));
    fourfold_game *view = NULL;
    assert_int_equal(fourfold_game_view(game, FOURFOLD_NOBODY, &view), FOURFOLD_BAD_ARGUMENT);
}
