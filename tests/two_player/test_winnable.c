#include "support.h"

#include <string.h>

#define WALL "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1"

static fourfold_proof *proof_of(const fourfold_position *position, fourfold_player player,
                                uint64_t node_limit)
{
    fourfold_proof *proof = kept_bytes(sizeof *proof);
    proof->size = sizeof *proof;
    fourfold_error error;
    assert_accepted(fourfold_position_winnable(position, player, node_limit, proof, &error), &error,
                    position_fen(position, 0));
    return proof;
}

/* The helpmate is played in a game, so that the automatic draws would stop it. */
static void assert_answer(const char *fen, fourfold_player player, fourfold_answer answer)
{
    const fourfold_proof *proof = proof_of(new_position(fen), player, 0);
    if (proof->answer != answer) {
        fail_with("%s: the answer for player %d is %d", fen, player, proof->answer);
    }
    if (answer == FOURFOLD_CAN_MATE) {
        fourfold_game *game = new_game(fen);
        for (size_t i = 0; i < proof->length; i++) {
            assert_int_equal(fourfold_game_play_move(game, proof->moves[i], NULL), FOURFOLD_OK);
        }
        assert_ending(game, FOURFOLD_CHECKMATE, ONLY(player));
    }
}

/* `sides` has W if White can mate, and B if Black can. */
static void assert_can_mate(const char *sides, const char *fen)
{
    assert_answer(fen, FOURFOLD_WHITE,
                  strchr(sides, 'W') ? FOURFOLD_CAN_MATE : FOURFOLD_CANNOT_MATE);
    assert_answer(fen, FOURFOLD_BLACK,
                  strchr(sides, 'B') ? FOURFOLD_CAN_MATE : FOURFOLD_CANNOT_MATE);
    assert_int_equal(proof_of(new_position(fen), FOURFOLD_NOBODY, 0)->answer,
                     *sides ? FOURFOLD_CAN_MATE : FOURFOLD_CANNOT_MATE);
}

TEST(open_positions_have_helpmates)
{
    assert_can_mate("WB", "start");
    assert_can_mate("WB", "960:0");
    assert_can_mate("W", "8/8/3k4/8/8/8/6P1/K7 w");
    assert_can_mate("WB", "8/8/3k4/3n4/8/8/6B1/K7 w");
    assert_can_mate("WB", "8/7p/3k4/8/8/8/6N1/K7 b");
}

TEST(a_finished_board_has_its_answer)
{
    assert_can_mate("W", "R6k/8/7K/8/8/8/p7/8 b");
    assert_can_mate("", "7k/5Q2/8/8/8/8/8/K7 b");
}

TEST(a_forced_move_may_take_the_last_piece)
{
    assert_can_mate("", "7k/6Q1/8/8/8/8/8/K7 b");
    assert_can_mate("B", "7k/6Q1/7p/8/8/8/8/K7 b");
}

TEST(a_wall_holds_while_nothing_can_take_it)
{
    assert_can_mate("", WALL);
    assert_can_mate("", "4kb2/8/8/p1p1p1p1/P1P1P1P1/8/8/4KB2 w");
    assert_can_mate("WB", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 w");
    assert_can_mate("WB", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/1N2K3 w");
    assert_can_mate("WB", "4k3/8/1K6/p1p1p1p1/P1P1P1P1/8/8/8 w");
}

TEST(en_passant_may_open_a_wall)
{
    assert_can_mate("", "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - -");
    assert_can_mate("WB", "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - c6");
}

TEST(castling_may_free_a_rook)
{
    /* Neither has a step, but in Chess960 they may change places. */
    assert_can_mate("", "k7/8/8/8/8/2p1p1p1/2PpP1P1/3B1KRB b - -");
    assert_can_mate("WB", "k7/8/8/8/8/2p1p1p1/2PpP1P1/3B1KRB b G -");
}

TEST(a_king_that_can_take_only_by_stalemating_opens_nothing)
{
    const char *fen = "8/8/2k4p/b4p1P/1b3p2/2b2PpK/6P1/8 w";
    assert_can_mate("", fen);
    assert_int_equal(proof_of(new_position(fen), FOURFOLD_BLACK, 0)->nodes, 0);
}

TEST(a_helpmate_ends_before_the_seventy_five_move_rule)
{
    assert_can_mate("W", "7k/5K2/6R1/8/8/8/8/8 w - - 149 200");
    assert_can_mate("W", "8/8/3k4/8/8/8/6P1/KR6 w - - 149 200");
    assert_answer("8/8/3k4/8/8/8/8/KR6 w - - 149 200", FOURFOLD_WHITE, FOURFOLD_UNDECIDED);
    assert_answer("7k/5K2/6R1/8/8/8/8/8 w - - 150 200", FOURFOLD_WHITE, FOURFOLD_UNDECIDED);
}

TEST(the_limit_leaves_a_question_undecided)
{
    for (uint64_t limit = 1; limit < 5; limit++) {
        const fourfold_proof *proof = proof_of(new_position("start"), FOURFOLD_WHITE, limit);
        assert_int_equal(proof->answer, FOURFOLD_UNDECIDED);
        assert_int_equal(proof->nodes, limit);
    }
    const fourfold_position *only_white = new_position("8/8/3k4/8/8/8/6P1/K7 w");
    assert_int_equal(proof_of(only_white, FOURFOLD_NOBODY, 5)->answer, FOURFOLD_UNDECIDED);
}

TEST(other_games_and_bad_arguments_are_refused)
{
    fourfold_proof proof = FOURFOLD_INIT(fourfold_proof);
    fourfold_error error;
    fourfold_position_winnable(new_position("4PC"), FOURFOLD_RED, 0, &proof, &error);
    assert_error(&error, FOURFOLD_UNSUPPORTED_RULE, "ordinary chess");
    fourfold_position_winnable(new_position("start"), 2, 0, &proof, &error);
    assert_error(&error, FOURFOLD_BAD_ARGUMENT, "no player 2");
    fourfold_position_winnable(new_position("start"), FOURFOLD_WHITE, UINT64_MAX, &proof, &error);
    assert_error(&error, FOURFOLD_LIMIT, "at most");
}

TEST(nobody_wins_on_time_or_by_resignation_without_a_way_to_mate)
{
    assert_ending(game_after(WALL, "flag"), FOURFOLD_UNWINNABLE, 0);
    assert_ending(game_after(WALL, "resign:black"), FOURFOLD_UNWINNABLE, 0);
    assert_ending(game_after(WALL, "flag undo Kd2"), FOURFOLD_CONTINUE, 0);
    const char *forced = "7k/6Q1/7p/8/8/8/8/K7 b";
    assert_ending(game_after(forced, "flag:black"), FOURFOLD_UNWINNABLE, 0);
    assert_ending(game_after(forced, "flag:white"), FOURFOLD_TIMEOUT, ONLY(FOURFOLD_BLACK));
}

TEST(a_flag_that_the_clocks_let_fall_is_judged_too)
{
    fourfold_game *game = new_game(WALL);
    assert_int_equal(fourfold_game_set_tag(game, "TimeControl", "60", NULL), FOURFOLD_OK);
    assert_int_equal(fourfold_game_play_timed(game, "Kd2", 60000, NULL, NULL), FOURFOLD_OK);
    assert_ending(game, FOURFOLD_UNWINNABLE, 0);
    assert_ending(loaded(saved(game)), FOURFOLD_UNWINNABLE, 0);
}

TEST(an_undecided_win_stands)
{
    /* White's mate is hard to find. If the search learns to, this needs a harder position. */
    const char *fen = "1b2k3/8/5b2/p1pBp1p1/P1PbPbP1/8/4B3/3K4 w";
    assert_int_equal(proof_of(new_position(fen), FOURFOLD_WHITE, FOURFOLD_GAME_PROOF_NODES)->answer,
                     FOURFOLD_UNDECIDED);
    assert_ending(game_after(fen, "flag:black"), FOURFOLD_TIMEOUT, ONLY(FOURFOLD_WHITE));
}

TEST(the_count_of_moves_takes_no_win_away)
{
    assert_ending(game_after("8/8/3k4/8/8/8/8/KR6 w - - 149 200", "flag:black"), FOURFOLD_TIMEOUT,
                  ONLY(FOURFOLD_WHITE));
}

TEST(a_dead_position_may_be_claimed)
{
    assert_ending(game_after(WALL, "Kd2 claim"), FOURFOLD_UNWINNABLE, 0);
    fourfold_game *game = new_game("4k3/8/8/p1p1p1p1/P1P1P3/6P1/8/4K3 w");
    assert_refused(game, "claim", FOURFOLD_ILLEGAL_MOVE, "dead position");
    assert_refused(game, "claim:Kd2", FOURFOLD_ILLEGAL_MOVE, "dead position");
    play(game, "claim:g4");
    assert_ending(loaded(saved(game)), FOURFOLD_UNWINNABLE, 0);
}

TEST(a_saved_win_that_could_not_have_happened_opens_as_a_draw)
{
    const char *text = saved(game_after(WALL, "Kd2 flag"));
    assert_contains(text, "[Result \"1/2-1/2\"]");
    assert_ending(loaded(replaced(text, "1/2-1/2", "1-0")), FOURFOLD_UNWINNABLE, 0);
}

/* Plays at random, and if that ends in mate, asks about each position on the way. */
static bool check_random_game(Random *random, const char *start)
{
    enum { MOST_PLIES = 200, NODES = 50 };
    fourfold_position *position = new_position(start);
    fourfold_move moves[MOST_PLIES];
    size_t count = 0;
    while (count < MOST_PLIES && (moves[count] = random_move(random, position))) {
        fourfold_position_make(position, moves[count++], NULL);
    }
    fourfold_state end = position_state(position);
    if (end.ending != FOURFOLD_CHECKMATE) {
        return false;
    }
    position = new_position(start);
    for (size_t i = 0; i < count; i++) {
        if (proof_of(position, !end.turn, NODES)->answer == FOURFOLD_CANNOT_MATE) {
            fail_with("%s was called unwinnable, and then won", position_fen(position, 0));
        }
        fourfold_position_make(position, moves[i], NULL);
    }
    return true;
}

TEST(no_position_of_a_game_that_ends_in_mate_is_unwinnable_for_its_winner)
{
    static const char *const STARTS[] = {
        "start",
        "960:77",
        "r3k2r/8/8/p1p1p1p1/P1P1P1P1/8/8/R3K2R w KQkq",
        "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - c6",
        "k7/8/8/8/8/2p1p1p1/2PpP1P1/3B1KRB b G -",
        "6k1/p1p3p1/6P1/8/8/1p6/1P3P1P/1K6 w",
    };
    Random random = {1};
    for (size_t i = 0; i < COUNT(STARTS); i++) {
        size_t mates = 0;
        for (size_t games = 0; games < 5000 && mates < 10; games++) {
            mates += check_random_game(&random, STARTS[i]);
            release_kept();
        }
        assert_int_equal(mates, 10);
    }
}
