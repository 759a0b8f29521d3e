/* BarePieceLoses puts out a player who has one piece left. */
#include "scene.h"

#define RULES .rules = "BarePieceLoses"
#define ARMIES "rRe5 rPk2 bNe9 yPk13 gPm5"
#define DUEL .rules = "BarePieceLoses Play4Mate", TWO_PLAYERS

TEST(the_player_resigns_when_their_turn_comes)
{
    fourfold_game *game = after(SCENE(ARMIES, RULES), "e5e9");
    assert_fate(game, FOURFOLD_BLUE, FOURFOLD_PLAYER_RESIGNED);
    assert_turn(game, FOURFOLD_YELLOW);
    assert_contains(saved(game), "1. Re5xNe9 .. R");
    assert_pieces(after(loaded(saved(game)), "undo"), "bNe9");
}

TEST(a_legal_capture_of_a_live_piece_saves_it_for_a_turn)
{
    assert_turn(SCENE(ARMIES " dPe9 rNb7", RULES, .turn = 'B'), FOURFOLD_BLUE);
    assert_turn(SCENE(ARMIES " dPe9 rNb7 rRb10", RULES, .turn = 'B'), FOURFOLD_YELLOW);
    assert_turn(SCENE(ARMIES " dPe9 dNb7", RULES, .turn = 'B'), FOURFOLD_YELLOW);
}

TEST(stalemate_comes_first)
{
    fourfold_game *game = after(SCENE(BLUE_STALEMATED_BY_C10B10 "yPk13 gPm5", RULES), "c10b10");
    assert_fate(game, FOURFOLD_BLUE, FOURFOLD_PLAYER_STALEMATED);
}

TEST(a_minor_piece_wins_and_two_bare_kings_draw)
{
    assert_ending(after(SCENE("rKh4 rNe5 yKh11 yPf7", DUEL), "e5f7"), FOURFOLD_RESIGNATION, RED);
    assert_ending(after(SCENE("rKh4 rNe5 yKg8 yPf7", DUEL), "e5f7 g8f7"),
                  FOURFOLD_INSUFFICIENT_MATERIAL, 0);
}

TEST(a_record_may_have_r_or_a_mate_or_no_ply)
{
    const char *exits[] = {"R ..", "# ..", ""};
    for (size_t i = 0; i < COUNT(exits); i++) {
        const char *moves = printed("1. Re5xNe9 .. %s k13-k12", exits[i]);
        const Judged *game = read_clean_game(SCENE_PGN4(moves, ARMIES, RULES));
        assert_int_equal(game->state.players[FOURFOLD_BLUE], FOURFOLD_PLAYER_RESIGNED);
        assert_int_equal(game->state.turn, FOURFOLD_GREEN);
    }
}

TEST(the_bare_player_makes_no_move_unless_as_a_walking_king)
{
    const char *moves = "1. Re5xNe9 .. Ka7-a6";
    assert_error(&read_game(SCENE_PGN4(moves, ARMIES, RULES))->error, FOURFOLD_ILLEGAL_MOVE,
                 "under BarePieceLoses");
    const Judged *game =
        read_clean_game(SCENE_PGN4(moves, ARMIES, .rules = "BarePieceLoses DeadKingWalking"));
    assert_contains(game->written, "Ka7-a6R");
}
