/* In every variant, the calls for engines say what the state, the squares and the notation say. */
#include "support.h"

#include <string.h>

enum { PLIES = 120 };

static fourfold_move moves[FOURFOLD_MAX_MOVES];

static void check_state(const fourfold_position *position)
{
    fourfold_state state = position_state(position);
    assert_int_equal(fourfold_position_turn(position), state.turn);
    assert_int_equal(fourfold_position_ending(position), state.ending);
    assert_int_equal(fourfold_position_halfmove_clock(position), state.halfmove_clock);
    for (fourfold_player player = 0; player < 4; player++) {
        assert_int_equal(fourfold_position_in_check(position, player),
                         state.in_check >> player & 1);
        assert_int_equal(fourfold_position_points(position, player), state.points[player]);
    }
}

static void check_set(const fourfold_position *position, fourfold_player player, uint32_t letter,
                      const fourfold_placed_piece *pieces, size_t count)
{
    fourfold_squares expected = {{0}};
    uint64_t bitboard = 0;
    for (size_t i = 0; i < count; i++) {
        unsigned square = pieces[i].square;
        uint64_t is_in = !letter || pieces[i].letter == letter;
        expected.words[square / 64] |= is_in << square % 64;
        bitboard |= is_in << (8 * FOURFOLD_RANK(square) + FOURFOLD_FILE(square)) % 64;
    }
    fourfold_squares found = fourfold_position_squares(position, player, letter);
    assert_memory_equal(&found, &expected, sizeof found);
    assert_int_equal(fourfold_position_bitboard(position, player, letter),
                     position_state(position).board == FOURFOLD_BOARD_8 ? bitboard : 0);
}

static void check_pieces(const fourfold_position *position, fourfold_player player)
{
    fourfold_placed_piece pieces[FOURFOLD_MAX_SQUARES];
    size_t count = fourfold_position_pieces(position, player, pieces, COUNT(pieces));
    size_t seen = 0;
    for (unsigned square = 0; square < FOURFOLD_NO_SQUARE; square++) {
        fourfold_piece piece = fourfold_position_piece(position, (fourfold_square)square);
        bool is_piece = piece.letter && piece.letter != 'x' && piece.letter != 'X';
        if (is_piece && (piece.dead ? FOURFOLD_NOBODY : piece.owner) == player) {
            assert_true(seen < count);
            assert_int_equal(pieces[seen].square, square);
            assert_int_equal(pieces[seen++].letter, piece.letter);
        }
    }
    if (seen != count) {
        fail_with("player %d has too many pieces listed at %s", player, position_fen(position, 0));
    }
    assert_int_equal(fourfold_position_pieces(position, player, NULL, 0), count);
    for (const char *letter = "PNBRQKDAW?"; player != FOURFOLD_NOBODY && *letter; letter++) {
        check_set(position, player, (uint32_t)*letter, pieces, count);
    }
    if (player != FOURFOLD_NOBODY) {
        check_set(position, player, 0, pieces, count);
    }
}

static void check_move(const fourfold_position *position, fourfold_move move, bool captures)
{
    const char *text = notation_of(position, move);
    fourfold_piece taken = fourfold_position_captured_piece(position, move);
    if ((taken.letter != 0) != captures || (strchr(text, 'x') != NULL) != captures) {
        fail_with("%s is misjudged as a capture at %s", text, position_fen(position, 0));
    }
    /* A move that wins in any way is marked as mate, and one that takes a royal too. */
    if (!strchr(text, '#') &&
        fourfold_position_gives_check(position, move) != (strchr(text, '+') != NULL)) {
        fail_with("%s is misjudged as a check at %s", text, position_fen(position, 0));
    }
    fourfold_square from = fourfold_move_from(move);
    if (from != FOURFOLD_NO_SQUARE && fourfold_position_piece(position, from).letter) {
        assert_int_equal(fourfold_position_moved_piece(position, move),
                         fourfold_position_piece(position, from).letter);
    } else {
        char coordinates[FOURFOLD_MAX_MOVE_TEXT];
        fourfold_move_coordinates(move, coordinates, sizeof coordinates);
        assert_int_equal(fourfold_position_moved_piece(position, move),
                         strstr(coordinates, "duck") ? U'Θ' : fourfold_move_drop(move));
    }
    if (!captures && !fourfold_move_promotion(move)) {
        assert_true(fourfold_position_exchange_value(position, move) <= 0);
    }
}

static void check_moves(const fourfold_position *position, Random *random)
{
    size_t captures = fourfold_position_captures(position, moves, COUNT(moves));
    size_t count = captures + fourfold_position_quiet_moves(position, moves + captures,
                                                            COUNT(moves) - captures);
    assert_string_equal(move_list(moves, count), legal_moves(position));
    assert_int_equal(fourfold_position_captures(position, NULL, 0), captures);
    for (size_t i = 0; i < count; i++) {
        if (i < captures || random_below(random, count) < 8) {
            check_move(position, moves[i], i < captures);
        }
    }
}

static void check_null_move(const fourfold_position *position)
{
    fourfold_state before = position_state(position);
    fourfold_reserves reserves = FOURFOLD_INIT(fourfold_reserves);
    fourfold_position_reserves(position, &reserves);
    fourfold_move null = fourfold_position_null_move(position);
    assert_int_equal(null == FOURFOLD_NO_MOVE,
                     before.ending || before.in_check & ONLY(before.turn) || reserves.stage);
    fourfold_position_memory memory;
    const fourfold_position *after = fourfold_position_after(position, null, &memory);
    if (null && !fourfold_position_ending(after) && (before.two_player || !before.keeps_score)) {
        assert_int_not_equal(fourfold_position_turn(after), before.turn);
        assert_int_not_equal(fourfold_position_hash(after), fourfold_position_hash(position));
        assert_int_equal(position_state(after).en_passant_file, -1);
    }
    check_state(after);
}

/* One line is made in place, and the other in the caller's memory. */
static void check_game(const char *start, fourfold_variant variant, const char *rules,
                       uint64_t seed)
{
    const fourfold_position *position =
        fourfold_game_position(new_game_with(start, variant, rules));
    fourfold_position *made = new_position("start");
    fourfold_position_assign(made, position);
    fourfold_position_memory memory[2];
    Random random = {seed};
    for (int ply = 0; ply < PLIES; ply++) {
        check_state(position);
        check_pieces(position, (fourfold_player)random_below(&random, 5) - 1);
        check_moves(position, &random);
        check_null_move(position);
        fourfold_move move =
            random_below(&random, 20) ? FOURFOLD_NO_MOVE : fourfold_position_null_move(position);
        move = move ? move : random_move(&random, position);
        if (!move) {
            break;
        }
        fourfold_undo undo;
        fourfold_position_make(made, move, &undo);
        fourfold_position_undo(made, &undo);
        assert_string_equal(position_fen(made, 0), position_fen(position, 0));
        fourfold_position_make(made, move, NULL);
        position = fourfold_position_after(position, move, &memory[ply % 2]);
        assert_string_equal(described(position), described(made));
    }
    release_kept();
}

TEST(they_agree_in_every_variant)
{
    for (fourfold_variant variant = 1; fourfold_variant_name(variant); variant++) {
        for (uint64_t seed = 0; seed < 4; seed++) {
            check_game(fourfold_variant_start(variant), variant, NULL, seed);
        }
    }
}

TEST(they_agree_under_the_sites_rules)
{
    const char *rules[] = {"CaptureTheKing", "Giveaway",          "KotH",     "3-check",
                           "Takeover",       "Torpedo EnPassant", "Atomic",   "AnyCapture",
                           "ForcedCapture",  "FatalCapture",      "Sideways", "Taboo",
                           "SelfCheck"};
    for (size_t i = 0; i < COUNT(rules); i++) {
        check_game("4PC", FOURFOLD_FFA, rules[i], i);
    }
}

TEST(they_agree_with_drops_ducks_and_spells)
{
    const char *rules[] = {"Crazyhouse", "SeirawanSetup", "AllowPassing",
                           "DuckChess",  "Spell=2+5",     "Setup=9"};
    for (size_t i = 0; i < COUNT(rules); i++) {
        check_game("2PC", FOURFOLD_DEFAULT_VARIANT, rules[i], i);
        check_game("4PC", FOURFOLD_FFA, rules[i], i);
    }
}

static int32_t exchange(const char *fen, const char *move)
{
    const fourfold_position *position = new_position(fen);
    return fourfold_position_exchange_value(position, move_named(position, move));
}

TEST(an_exchange_minds_pins_batteries_and_promotions)
{
    assert_int_equal(exchange("4k3/8/4p3/3p4/8/8/8/3QK3 w - - 0 1", "Qxd5"), -8);
    assert_int_equal(exchange("4k3/8/4p3/3p4/8/8/8/3QR1K1 w - - 0 1", "Qxd5"), 1);
    assert_int_equal(exchange("3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1", "Rxd5"), 1);
    assert_int_equal(exchange("1r2k3/P7/8/8/8/8/8/4K3 w - - 0 1", "a8=Q"), -1);
    assert_int_equal(exchange("1r2k3/P7/8/8/8/8/8/4K3 w - - 0 1", "axb8=Q"), 13);
}

TEST(a_player_that_the_board_lacks_has_nothing)
{
    const char *starts[] = {"start", "4PC"};
    const fourfold_player strangers[] = {-2, 4, INT32_MAX, INT32_MIN};
    for (size_t i = 0; i < COUNT(starts) * COUNT(strangers); i++) {
        const fourfold_position *position = new_position(starts[i % 2]);
        fourfold_player player = strangers[i / 2];
        assert_int_equal(fourfold_position_pieces(position, player, NULL, 0), 0);
        assert_int_equal(fourfold_position_team(position, player), 0);
        assert_int_equal(fourfold_position_points(position, player), 0);
        assert_false(fourfold_position_in_check(position, player));
        check_set(position, player, 0, NULL, 0);
    }
}

TEST(partners_are_one_team)
{
    const fourfold_game *game = new_game_with("4PC", FOURFOLD_TEAMS, NULL);
    assert_int_equal(fourfold_position_team(fourfold_game_position(game), FOURFOLD_BLUE),
                     ONLY(FOURFOLD_BLUE) | ONLY(FOURFOLD_GREEN));
    assert_int_equal(fourfold_position_team(new_position("4PC"), FOURFOLD_BLUE),
                     ONLY(FOURFOLD_BLUE));
    assert_int_equal(fourfold_position_team(new_position("start"), FOURFOLD_BLACK),
                     ONLY(FOURFOLD_BLACK));
}
