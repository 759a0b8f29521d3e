/* Files are replayed by loops of their own, which must judge as a live game does. */
#include "support.h"

#include <string.h>

/* Enough text after a move that it is not left to the code for a game's last bytes. */
#define PADDING "{                                                                }"

/* Mostly takes back the player's last move, so that positions recur. */
static fourfold_move restless_move(Random *random, const fourfold_position *position,
                                   fourfold_move last)
{
    fourfold_move moves[FOURFOLD_MAX_MOVES];
    size_t count =
        fourfold_position_moves_from(position, fourfold_move_to(last), moves, COUNT(moves));
    for (size_t i = 0; i < count; i++) {
        if (fourfold_move_to(moves[i]) == fourfold_move_from(last) && random_below(random, 8)) {
            return moves[i];
        }
    }
    return random_move(random, position);
}

static void assert_same_end(const Judged *recorded, const fourfold_game *game)
{
    fourfold_state live = game_state(game);
    assert_string_equal(recorded->fen, game_fen(game));
    assert_int_equal(recorded->state.ending, live.ending);
    assert_int_equal(recorded->state.claimable, live.claimable);
    assert_int_equal(recorded->state.repetitions, live.repetitions);
    assert_int_equal(recorded->state.max_repetitions, live.max_repetitions);
}

TEST(repetitions_and_endings_agree_whatever_variations_come_between)
{
    Random random = {1};
    int fivefolds = 0;
    for (int number = 0; number < 60; number++) {
        fourfold_game *game = new_game("start");
        const char *text = "";
        fourfold_move last[2] = {FOURFOLD_NO_MOVE, FOURFOLD_NO_MOVE};
        size_t plies = 1 + random_below(&random, 150);
        for (size_t ply = 0; ply < plies && !fourfold_game_is_over(game); ply++) {
            const fourfold_position *position = fourfold_game_position(game);
            last[ply % 2] = restless_move(&random, position, last[ply % 2]);
            text = printed("%s%s ", text, notation_of(position, last[ply % 2]));
            if (random_below(&random, 20) == 0) {
                text =
                    printed("%s(%s) ", text, notation_of(position, random_move(&random, position)));
            }
            assert_int_equal(fourfold_game_play_move(game, last[ply % 2], NULL), FOURFOLD_OK);
        }
        assert_same_end(read_clean_game(printed(PGN_TAGS "%s" PADDING, text)), game);
        fivefolds += game_state(game).ending == FOURFOLD_FIVEFOLD_REPETITION;
        release_kept();
    }
    assert_in_range(fivefolds, 3, 57);
}

/* Returns whether the move is legal. */
static bool assert_same_verdict(const char *tags, fourfold_game *game, const char *move)
{
    const Judged *recorded =
        read_games_with(printed("%s\n\n1. %s " PADDING, tags, move), (ReadingWay){.no_trees = true})
            .games;
    fourfold_error error = {0};
    fourfold_game_play(game, move, &error);
    if (recorded->error.code != error.code) {
        fail_with("%s\n%s in a file: %s\nlive: %s", tags, move, recorded->error.message,
                  error.message);
    }
    if (error.code == FOURFOLD_OK) {
        assert_string_equal(recorded->fen, game_fen(game));
        play(game, "undo");
    }
    return error.code == FOURFOLD_OK;
}

/* Moves that were legal a little earlier in the game are the likeliest to be let through. */
static void try_stale_moves(const char *start, const char *tags, Random *random)
{
    char stale[16][FOURFOLD_MAX_MOVE_TEXT] = {0};
    int legal = 0;
    int illegal = 0;
    fourfold_game *game = new_game(start);
    for (int ply = 0; ply < 150 && !fourfold_game_is_over(game); ply++) {
        const char *header = replaced(tags, "_", game_fen(game));
        for (size_t i = 0; i < COUNT(stale); i++) {
            if (stale[i][0] && random_below(random, 3) == 0) {
                *(assert_same_verdict(header, game, stale[i]) ? &legal : &illegal) += 1;
            }
        }
        const fourfold_position *position = fourfold_game_position(game);
        for (int i = 0; i < 4; i++) {
            char *text = stale[random_below(random, COUNT(stale))];
            fourfold_position_notation(position, random_move(random, position), text,
                                       sizeof *stale);
            text[strcspn(text, "+#")] = '\0';
        }
        assert_int_equal(fourfold_game_play_move(game, random_move(random, position), NULL),
                         FOURFOLD_OK);
    }
    assert_true(legal > 0 && illegal > 0);
    release_kept();
}

TEST(a_file_lets_through_just_the_moves_that_a_game_does)
{
    Random random = {2};
    for (int number = 0; number < 8; number++) {
        try_stale_moves("start", "[FEN \"_\"]", &random);
    }
    for (int number = 0; number < 3; number++) {
        try_stale_moves("4PC",
                        "[RuleVariants \"DeadKingWalking EnPassant PromoteTo=D\"][StartFen4 \"_\"]",
                        &random);
    }
}
