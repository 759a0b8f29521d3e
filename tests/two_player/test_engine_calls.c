/* The calls for engines against the plain referee. */
#include "scattered.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

static char cell(const Plain *plain, const char *square)
{
    return plain->cells[square[1] - '1'][square[0] - 'a'];
}

static int owner_of(char piece)
{
    return piece >= 'a';
}

static int letter_of(char piece)
{
    return piece & ~0x20;
}

/* From 0 for a pawn to 5 for a king. */
static int rank_among_pieces(char piece)
{
    static const char ORDER[] = "PNBRQK";
    return (int)(strchr(ORDER, letter_of(piece)) - ORDER);
}

/* How far the player is ahead. */
static int material(const Plain *plain, int player)
{
    static const int VALUES[] = {1, 3, 3, 5, 9, 0};
    int lead = 0;
    for (int index = 0; index < 64; index++) {
        char piece = plain->cells[index / 8][index % 8];
        lead += piece ? VALUES[rank_among_pieces(piece)] * (owner_of(piece) == player ? 1 : -1) : 0;
    }
    return lead;
}

/* The enemy piece that the move takes off the board, or 0. */
static char taken_by(const Plain *before, const PlainMove *move)
{
    for (int index = 0; index < 64; index++) {
        char piece = before->cells[index / 8][index % 8];
        if (piece && owner_of(piece) != before->turn &&
            move->after.cells[index / 8][index % 8] != piece) {
            return piece;
        }
    }
    return 0;
}

/* Of equal pieces the lowest takes, and a pawn queens: the referee lists those moves first. */
static bool find_recapture(const Plain *plain, const char *square, PlainMove *least)
{
    static PlainMove replies[PLAIN_MAX_MOVES];
    int lowest = 6;
    for (size_t i = 0, count = plain_moves(plain, replies); i < count; i++) {
        int order = rank_among_pieces(cell(plain, replies[i].coordinates));
        if (strncmp(replies[i].coordinates + 2, square, 2) == 0 && order < lowest &&
            taken_by(plain, &replies[i])) {
            lowest = order;
            *least = replies[i];
        }
    }
    return lowest < 6;
}

static bool castles(const Plain *before, const PlainMove *move)
{
    char piece = cell(before, move->coordinates);
    return letter_of(piece) == 'K' && (cell(before, move->coordinates + 2) == "Rr"[before->turn] ||
                                       abs(move->coordinates[0] - move->coordinates[2]) == 2);
}

// NOLINTNEXTLINE(misc-no-recursion): each call takes a piece
static int exchange(const Plain *before, const PlainMove *move)
{
    int gain = material(&move->after, before->turn) - material(before, before->turn);
    PlainMove reply;
    if (castles(before, move) || !find_recapture(&move->after, move->coordinates + 2, &reply)) {
        return gain;
    }
    int answer = exchange(&move->after, &reply);
    return answer > 0 ? gain - answer : gain;
}

static void check_move(const fourfold_position *position, const Plain *plain, const PlainMove *move)
{
    const char *format = "%s at %s: %c takes %c of %d, check %d, worth %d";
    fourfold_move ours = move_named(position, move->coordinates);
    fourfold_piece piece = fourfold_position_captured_piece(position, ours);
    char taken = taken_by(plain, move);
    assert_string_equal(
        printed(format, move->coordinates, plain_fen(plain),
                fourfold_position_moved_piece(position, ours), piece.letter ? piece.letter : '-',
                piece.letter ? piece.owner : -1, fourfold_position_gives_check(position, ours),
                fourfold_position_exchange_value(position, ours)),
        printed(format, move->coordinates, plain_fen(plain),
                letter_of(cell(plain, move->coordinates)), taken ? letter_of(taken) : '-',
                taken ? owner_of(taken) : -1, plain_in_check(&move->after, move->after.turn),
                exchange(plain, move)));
}

static void check_lists(const fourfold_position *position, const Plain *plain,
                        const PlainMove *moves, size_t count)
{
    static fourfold_move ours[PLAIN_MAX_MOVES];
    static fourfold_move theirs[PLAIN_MAX_MOVES];
    for (int captures = 0; captures < 2; captures++) {
        size_t listed = captures ? fourfold_position_captures(position, ours, COUNT(ours))
                                 : fourfold_position_quiet_moves(position, ours, COUNT(ours));
        size_t expected = 0;
        for (size_t i = 0; i < count; i++) {
            if ((taken_by(plain, &moves[i]) != 0) == captures) {
                theirs[expected++] = move_named(position, moves[i].coordinates);
            }
        }
        assert_string_equal(move_list(ours, listed), move_list(theirs, expected));
    }
}

/* The letter 0 stands for all of the player's pieces. */
static void check_pieces(const fourfold_position *position, const Plain *plain, int player,
                         int letter)
{
    fourfold_placed_piece pieces[FOURFOLD_MAX_SQUARES];
    size_t count = fourfold_position_pieces(position, player, pieces, COUNT(pieces));
    size_t seen = 0;
    uint64_t bitboard = 0;
    fourfold_squares squares = {{0}};
    for (int index = 0; index < 64; index++) {
        char piece = plain->cells[index / 8][index % 8];
        unsigned square = FOURFOLD_SQUARE(index % 8, index / 8);
        if (piece && owner_of(piece) == player) {
            assert_true(seen < count);
            assert_int_equal(pieces[seen].square, square);
            assert_int_equal(pieces[seen++].letter, letter_of(piece));
            uint64_t is_in = !letter || letter_of(piece) == letter;
            bitboard |= is_in << index;
            squares.words[square / 64] |= is_in << square % 64;
        }
    }
    assert_int_equal(seen, count);
    assert_int_equal(fourfold_position_bitboard(position, player, (uint32_t)letter), bitboard);
    fourfold_squares found = fourfold_position_squares(position, player, (uint32_t)letter);
    assert_memory_equal(&found, &squares, sizeof found);
}

/* A position that came by moves must be the one that its FEN gives, and hash as that does. */
static void check_same(const fourfold_position *position, const Plain *plain)
{
    assert_string_equal(position_fen(position, FOURFOLD_FEN_SHREDDER), plain_fen(plain));
    assert_int_equal(fourfold_position_turn(position), plain->turn);
    assert_int_equal(fourfold_position_halfmove_clock(position), plain->halfmove_clock);
    assert_int_equal(fourfold_position_hash(position),
                     fourfold_position_hash(new_position(plain_fen(plain))));
    for (int player = 0; player < 2; player++) {
        assert_int_equal(fourfold_position_in_check(position, player),
                         plain_in_check(plain, player));
    }
}

static void check_null_move(const fourfold_position *position, const Plain *plain, bool can_move)
{
    fourfold_move null = fourfold_position_null_move(position);
    assert_int_equal(null != FOURFOLD_NO_MOVE, can_move && !plain_in_check(plain, plain->turn));
    if (null) {
        Plain passed = *plain;
        passed.turn = !plain->turn;
        passed.en_passant_file = PLAIN_NONE;
        passed.halfmove_clock++;
        passed.fullmove_number += plain->turn;
        fourfold_position_memory memory;
        const fourfold_position *after = fourfold_position_after(position, null, &memory);
        check_same(after, &passed);
        assert_int_not_equal(fourfold_position_hash(after), fourfold_position_hash(position));
    }
}

static void play_both(const fourfold_position *position, Random *random, int plies)
{
    static PlainMove moves[PLAIN_MAX_MOVES];
    Plain plain = plain_from_fen(position_fen(position, FOURFOLD_FEN_SHREDDER),
                                 position_state(position).variant == FOURFOLD_CHESS960);
    fourfold_position_memory memory[2];
    for (int ply = 0; ply < plies; ply++) {
        size_t count = plain_moves(&plain, moves);
        fourfold_ending stuck =
            plain_in_check(&plain, plain.turn) ? FOURFOLD_CHECKMATE : FOURFOLD_STALEMATE;
        assert_int_equal(fourfold_position_ending(position), count ? FOURFOLD_CONTINUE : stuck);
        check_same(position, &plain);
        check_pieces(position, &plain, (int)random_below(random, 2),
                     "PNBRQK"[random_below(random, 7)]);
        check_lists(position, &plain, moves, count);
        check_null_move(position, &plain, count > 0);
        if (count == 0) {
            break;
        }
        for (size_t i = 0; i < count; i++) {
            check_move(position, &plain, &moves[i]);
        }
        const PlainMove *move = &moves[random_below(random, count)];
        position = fourfold_position_after(position, move_named(position, move->coordinates),
                                           &memory[ply % 2]);
        plain = move->after;
    }
    release_kept();
}

TEST(they_agree_over_random_games)
{
    Random random = {1};
    for (int game = 0; game < 8; game++) {
        play_both(new_position(game % 2 ? "start" : printed("960:%zu", random_below(&random, 960))),
                  &random, 160);
    }
}

TEST(they_agree_on_scattered_pieces)
{
    Random random = {2};
    int played = 0;
    for (int attempt = 0; attempt < 1200; attempt++) {
        Plain plain = scattered(&random);
        fourfold_position *position = NULL;
        if (fourfold_position_new(plain_fen(&plain), NULL, &position, NULL) == FOURFOLD_OK) {
            play_both(position, &random, 2);
            fourfold_position_free(position);
            played++;
        }
    }
    assert_true(played > 400);
}

TEST(they_agree_on_mates_and_stalemates)
{
    Random random = {3};
    play_both(new_position("R6k/8/7K/8/8/8/8/8 b - - 0 1"), &random, 1);
    play_both(new_position("7k/5Q2/7K/8/8/8/8/8 b - - 0 1"), &random, 1);
}
