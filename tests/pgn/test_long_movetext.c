/* Movetext is scanned many bytes at a time, and its words are remembered. */
#include "same.h"

enum { STRIDE = 64 };

/* The comment after the moves keeps them away from the end, which is read a byte at a time. */
static const char *shifted(int shift, const char *moves)
{
    return printed("[Event \"E\"]\n\n1. e4%*s e5 %s {%*s} *\n", shift, "", moves, 2 * STRIDE, "");
}

TEST(moves_are_read_alike_wherever_they_stand)
{
    const char *spellings[] = {
        "2.Nf3 Nc6 3.Nxe5",
        "00002. Nf3 2...Nc6 3 Nxe5",
        "2. Nf3{d6}Nc6{}{3. d4} 3.{a5}Nxe5",
        "2. Nf3 { d6 { a6 } Nc6 3. Nxe5",
        "2. Nf3\tNc6\r\n3.\tNxe5",
        "2. Nf3 ; d6 {\nNc6 3. Nxe5",
        "2. Nxf3 Nc6 3. Ne5",
        printed("2. Nf3 {%*s d6 %*s} Nc6 3. Nxe5", STRIDE, "", STRIDE, ""),
    };
    const char *fen = read_clean_game("1. e4 e5 2. Nf3 Nc6 3. Nxe5 *")->fen;
    for (int shift = 0; shift < STRIDE; shift++) {
        for (size_t i = 0; i < COUNT(spellings); i++) {
            const Judged *game = read_game(shifted(shift, spellings[i]));
            assert_int_equal(game->error.code, FOURFOLD_OK);
            assert_string_equal(game->fen, fen);
        }
    }
}

TEST(faults_are_found_wherever_they_stand)
{
    const char *faults[] = {"2. 1Nf3 Nc6", "2. } Nf3", "2. Nf3\1 Nc6", "2. Nf3Nc6Bb5", "2. exd5"};
    for (int shift = 0; shift < STRIDE; shift++) {
        for (size_t i = 0; i < COUNT(faults); i++) {
            const Judged *game = read_game(shifted(shift, faults[i]));
            assert_int_not_equal(game->error.code, FOURFOLD_OK);
            assert_int_equal(game->plies, 2);
        }
    }
}

TEST(loose_words_are_written_clean)
{
    assert_contains(movetext(shifted(0, "2. Ngf3 Nc6+ 3. Ne5 Qe7 4. Nd3 Qxe4 5. Be2 Pd5"), 0),
                    "2. Nf3 Nc6 3. Nxe5 Qe7 4. Nd3 Qxe4+ 5. Be2 d5");
}

/* A short text gets a small memo, which these words fill more than once. */
TEST(more_words_than_are_remembered_change_nothing)
{
    const char *marks[] = {"", "!", "?", "!!", "??", "!?", "?!"};
    const char *fens[12];
    Random random = {1};
    const char *text = "";
    for (size_t game = 0; game < COUNT(fens); game++) {
        fourfold_position *position = new_position("start");
        const char *moves = "";
        fourfold_move move;
        for (int ply = 0; ply < 140 && (move = random_move(&random, position)); ply++) {
            moves = printed("%s%s%s ", moves, notation_of(position, move),
                            marks[random_below(&random, COUNT(marks))]);
            fourfold_position_make(position, move, NULL);
        }
        text = printed("%s[Event \"E\"]\n\n%s*\n\n", text, moves);
        fens[game] = position_fen(position, 0);
    }
    Reading reading = read_games(text);
    assert_int_equal(reading.count, COUNT(fens));
    for (size_t game = 0; game < COUNT(fens); game++) {
        assert_string_equal(reading.games[game].fen, fens[game]);
    }
}
