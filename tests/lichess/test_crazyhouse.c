/* Crazyhouse: pockets and drops. */
#include "variant.h"

#define GAME(position, steps) variant_game(FOURFOLD_CRAZYHOUSE, position, steps)

TEST(published_counts_hold)
{
    assert_perft(FOURFOLD_CRAZYHOUSE, "2k5/8/8/8/8/8/8/4K3[QRBNPqrbnp] w - -", 2, 75353);
    assert_perft(FOURFOLD_CRAZYHOUSE, "4k3/1Q~6/8/8/4b3/8/Kpp5/8/ b - -", 4, 132758);
}

TEST(a_promoted_piece_goes_to_the_pocket_as_a_pawn)
{
    fourfold_game *game = GAME("4k3/2P5/8/8/8/8/8/4K3[r] w - - 0 1", "c8=Q+ R@d8 Qxd8+");
    assert_fen(game, "3Q~k3/8/8/8/8/8/8/4K3[R] b - - 0 2");
    play(game, "Kxd8");
    assert_fen(game, "3k4/8/8/8/8/8/8/4K3[Rp] w - - 0 3");
}

TEST(pockets_are_read_in_every_spelling)
{
    static const char *const spellings[] = {"[qPN] w - - 0 1", "/NPq w - - 0 1", " w - - 0 1 NPq"};
    for (size_t i = 0; i < COUNT(spellings); i++) {
        assert_fen(GAME(printed("4k3/8/8/8/8/8/8/4K3%s", spellings[i]), ""),
                   "4k3/8/8/8/8/8/8/4K3[NPq] w - - 0 1");
    }
    assert_fen(GAME("4k3/8/8/8/8/8/8/R3K3 w - -", ""), "4k3/8/8/8/8/8/8/R3K3[] w - - 0 1");
}

TEST(bad_pockets_are_refused)
{
    assert_not_playable(FOURFOLD_CRAZYHOUSE, "4k3/8/8/8/8/8/8/4K3[K] w", "QRBNP");
    assert_not_playable(FOURFOLD_CRAZYHOUSE, "4k3/8/8/8/8/8/8/4K3[Q w", "do not end in ]");
    assert_not_playable(FOURFOLD_CRAZYHOUSE, "4k3/8/8/8/8/8/8/4K3[Q] w - - 0 1 q", "twice");
    static const char pawns[] = "PPPPPPPPPPPPPPPPPPPPP";
    assert_not_playable(FOURFOLD_CRAZYHOUSE,
                        printed("4k3/8/8/8/8/8/8/4K3[%s%s%s] w", pawns, pawns, pawns),
                        "more than 64");
    assert_bad_position("4k3/8/8/8/8/8/8/4K3[Q] w", "needs the variant crazyhouse");
}

TEST(a_drop_is_written_with_its_letter)
{
    fourfold_game *game = GAME("6rk/6pp/8/8/8/8/8/4K3[NP] w - -", "");
    assert_notation(game, "@e4", "P@e4");
    assert_notation(game, "n@f7", "N@f7#");
    assert_refused(game, "Nb@f7", FOURFOLD_BAD_MOVE, "as in N@f3");
}

TEST(a_refused_drop_has_its_reason)
{
    fourfold_game *game = GAME("4k3/4r3/8/8/8/8/8/4K3[BP] w - -", "");
    assert_forbidden(game, "N@e4", "there is no knight in the pocket");
    assert_forbidden(game, "K@e4", "there is no king in the pocket");
    assert_forbidden(game, "B@e7", "needs an empty square");
    assert_forbidden(game, "P@a8", "first or last rank");
    assert_forbidden(game, "B@a3", "in check from the rook on e7");
    assert_forbidden(new_game("start"), "P@e4", "no drops");
}

TEST(no_count_of_moves_draws)
{
    fourfold_game *game = GAME("4k3/8/8/8/8/8/8/R3K3[] w - - 200 1", "");
    assert_ending(game, FOURFOLD_CONTINUE, 0);
    assert_int_equal(game_state(game).claimable, 0);
}

TEST(a_position_repeats_across_captures)
{
    static const char exchange[] = "Rxa8+ Nxa8 R@a1 Nb6 Kh2 R@a8 Kg1 Kg8 Kh1 Kh8 ";
    fourfold_game *game =
        GAME("r6k/6pp/1n6/8/8/8/8/R6K[] w - - 0 1", printed("%s%s", exchange, exchange));
    assert_int_equal(game_state(game).repetitions, 3);
    assert_int_equal(read_clean_game(saved(game))->state.repetitions, 3);
}

/* A replay remembers its positions in runs, so the shuffle is tried at every place in one. */
TEST(a_record_counts_repetitions_as_a_game_does)
{
    static const char *const opening[] = {"e4", "d5", "exd5", "Qxd5", "a3", "a6", "h3", "h6", "b3"};
    static const char *const shuffle[] = {"Nf3", "Nf6", "Ng1", "Ng8"};
    const char *moves = "";
    for (size_t played = 0; played < COUNT(opening); played++) {
        moves = printed("%s %s", moves, opening[played]);
        const char *line = moves;
        for (size_t ply = 0; ply <= 16; ply++) {
            /* Black begins the shuffle after an odd number of plies. */
            line = printed("%s %s", line, shuffle[(ply ^ (played + 1) % 2) % 4]);
            const Judged *read =
                read_game(printed("[Variant \"Crazyhouse\"]\n\n%s {%100s} *", line, ""));
            assert_int_equal(read->error.code, FOURFOLD_OK);
            assert_int_equal(read->state.max_repetitions, 1 + (ply + 1) / 4);
            assert_int_equal(read->warning_count, ply == 16); /* played on after the fifth time */
        }
    }
}
