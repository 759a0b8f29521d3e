/* The library's move generator against the plain one. */
#include "plain.h"
#include "scattered.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

static PlainMove moves[PLAIN_MAX_MOVES];

static int compare_moves(const void *a, const void *b)
{
    return strcmp(((const PlainMove *)a)->coordinates, ((const PlainMove *)b)->coordinates);
}

/* Leaves the plain moves in `moves`, and returns their number. */
static size_t assert_same_moves(const fourfold_position *position, const Plain *plain)
{
    size_t count = plain_moves(plain, moves);
    qsort(moves, count, sizeof moves[0], compare_moves);
    fourfold_buffer list = {0};
    for (size_t i = 0; i < count; i++) {
        fourfold_buffer_append(&list, " ", i > 0);
        fourfold_buffer_append(&list, moves[i].coordinates, strlen(moves[i].coordinates));
    }
    assert_string_equal(
        printed("%s: %s", position_fen(position, FOURFOLD_FEN_SHREDDER), legal_moves(position)),
        printed("%s: %s", plain_fen(plain), take_text(&list)));

    uint64_t counted = 0;
    assert_int_equal(fourfold_position_perft(position, 1, NULL, &counted, NULL), FOURFOLD_OK);
    assert_int_equal(counted, count);
    return count;
}

static void assert_same_attacks(const fourfold_position *position, const Plain *plain,
                                Random *random)
{
    int rank = (int)random_below(random, 8);
    int file = (int)random_below(random, 8);
    for (int player = 0; player < 2; player++) {
        assert_int_equal(
            fourfold_position_attackers(position, FOURFOLD_SQUARE(file, rank), player, NULL, 0),
            plain_attackers(plain, rank, file, player));
    }
    assert_int_equal(position_state(position).in_check,
                     plain_in_check(plain, plain->turn) ? ONLY(plain->turn) : 0);
}

/* Reading a move works back from its goal, so it is a second generator. */
static void assert_reads_only_legal_moves(const fourfold_position *position, const Plain *plain,
                                          Random *random)
{
    const char *legal = legal_moves(position);
    for (int from = 0; from < 64; from++) {
        size_t to = random_below(random, 64);
        int piece = plain->cells[from / 8][from % 8] & ~0x20;
        /* A king that names its own rook may be read as castling. */
        if (!piece || (piece == 'K' && to / 8 == (size_t)from / 8)) {
            continue;
        }
        bool promotes = piece == 'P' && (to < 8 || to >= 56);
        const char text[] = {'a' + from % 8, '1' + from / 8,     'a' + to % 8,
                             '1' + to / 8,   promotes ? 'n' : 0, 0};
        fourfold_move move = FOURFOLD_NO_MOVE;
        bool is_read = fourfold_position_parse_move(position, text, &move, NULL) == FOURFOLD_OK;
        if (is_read != (strstr(legal, text) != NULL)) {
            fail_with("%s is misjudged at %s", text, plain_fen(plain));
        }
    }
}

static void play_both(fourfold_position *position, Random *random, int plies)
{
    Plain plain = plain_from_fen(position_fen(position, FOURFOLD_FEN_SHREDDER),
                                 position_state(position).variant == FOURFOLD_CHESS960);
    for (int ply = 0; ply < plies; ply++) {
        size_t count = assert_same_moves(position, &plain);
        if (count == 0) {
            break;
        }
        assert_same_attacks(position, &plain, random);
        assert_reads_only_legal_moves(position, &plain, random);
        const PlainMove *move = &moves[random_below(random, count)];
        fourfold_position_make(position, move_named(position, move->coordinates), NULL);
        plain = move->after;
    }
    release_kept();
}

TEST(they_agree_over_random_games)
{
    Random random = {1};
    for (int game = 0; game < 30; game++) {
        play_both(new_position(game % 2 ? "start" : printed("960:%zu", random_below(&random, 960))),
                  &random, 160);
    }
}

TEST(they_agree_on_scattered_pieces)
{
    Random random = {2};
    int played = 0;
    for (int attempt = 0; attempt < 4000; attempt++) {
        Plain plain = scattered(&random);
        fourfold_position *position = NULL;
        bool is_accepted =
            fourfold_position_new(plain_fen(&plain), NULL, &position, NULL) == FOURFOLD_OK;
        if (!is_accepted) {
            continue;
        }
        assert_false(plain_in_check(&plain, !plain.turn));
        assert_string_equal(position_fen(position, FOURFOLD_FEN_SHREDDER), plain_fen(&plain));
        play_both(position, &random, 3);
        fourfold_position_free(position);
        played++;
    }
    assert_true(played > 1500);
}

TEST(they_agree_on_more_than_256_moves)
{
    const char *fen = "QQQQQQrk/Q4Qpp/Q5QQ/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1";
    Plain plain = plain_from_fen(fen, false);
    assert_true(assert_same_moves(new_position(fen), &plain) > 256);
}
