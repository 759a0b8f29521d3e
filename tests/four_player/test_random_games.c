/* What must hold after every ply of random games under random rules, with resignations and
 * timeouts among the moves. */
#include "random_scene.h"

#include <string.h>

enum { PLIES = 120 };

typedef void Check(fourfold_game *game, const PlainRules *rules);

static void play_lively_move(Random *random, fourfold_game *game)
{
    fourfold_error error;
    fourfold_move move = lively_move(random, fourfold_game_position(game));
    if (fourfold_game_play_move(game, move, &error) != FOURFOLD_OK) {
        fail_with("%s\n%s", error.message, saved(game));
    }
}

static void take_step(Random *random, fourfold_game *game)
{
    static const char *const ACTIONS[] = {"resign", "flag", "resign:blue", "flag:green"};
    size_t action = random_below(random, 200);
    if (action >= COUNT(ACTIONS) ||
        fourfold_game_step(game, ACTIONS[action], NULL, NULL) != FOURFOLD_OK) {
        play_lively_move(random, game);
    }
}

static void check_every_ply(Check *check, uint64_t games)
{
    for (uint64_t seed = 0; seed < scaled(games + games / 2); seed++) {
        Random random = {seed};
        PlainRules rules = seed >= scaled(games) ? random_rules_with_reserves(&random)
                           : seed % 4 == 0       ? usual_rules(seed % 8)
                                                 : random_rules(&random);
        fourfold_game *game =
            game_under(&rules, seed % 5 == 0 ? "4PC" : random_start(&random, &rules, seed % 3));
        for (int ply = 0; ply < PLIES && !fourfold_game_is_over(game); ply++) {
            take_step(&random, game);
            check(game, &rules);
        }
        release_kept();
    }
}

static fourfold_position *copy_of(const fourfold_game *game)
{
    fourfold_position *position = new_position("4PC");
    fourfold_position_assign(position, fourfold_game_position(game));
    return position;
}

static void assert_same_text(const char *got, const char *expected, const fourfold_game *game)
{
    if (strcmp(got, expected) != 0) {
        fail_with("expected %s\ngot      %s\nin %s", expected, got, saved(game));
    }
}

static void check_undo(fourfold_game *game, const PlainRules *rules)
{
    (void)rules;
    fourfold_position *position = copy_of(game);
    const char *fen = game_fen(game);
    uint64_t hash = fourfold_position_hash(position);
    fourfold_move moves[FOURFOLD_MAX_MOVES];
    size_t count = fourfold_position_legal_moves(position, moves, COUNT(moves));
    for (size_t i = 0; i < count; i++) {
        fourfold_undo undo;
        fourfold_position_make(position, moves[i], &undo);
        fourfold_position_undo(position, &undo);
        char restored[2048];
        fourfold_position_fen(position, 0, restored, sizeof restored);
        assert_same_text(restored, fen, game);
        assert_int_equal(fourfold_position_hash(position), hash);
        assert_int_equal(fourfold_position_legal_moves(position, NULL, 0), count);
    }
    assert_true(fourfold_position_equal(position, fourfold_game_position(game)));
}

TEST(make_then_undo_restores_everything)
{
    check_every_ply(check_undo, 12);
}

static void check_notation(fourfold_game *game, const PlainRules *rules)
{
    (void)rules;
    const fourfold_position *position = fourfold_game_position(game);
    fourfold_move moves[FOURFOLD_MAX_MOVES];
    size_t count = fourfold_position_legal_moves(position, moves, COUNT(moves));
    /* Naming a move lists them all, so of a long list of drops or spells only some are tried. */
    size_t stride = count / 64 + 1;
    for (size_t i = fourfold_position_hash(position) % stride; i < count; i += stride) {
        assert_int_equal(move_named(position, notation_of(position, moves[i])), moves[i]);
        assert_int_equal(move_named(position, move_list(&moves[i], 1)), moves[i]);
    }
}

TEST(notation_and_coordinates_name_their_move)
{
    check_every_ply(check_notation, 30);
}

static bool have_same_outcome(const fourfold_position *a, const fourfold_position *b)
{
    fourfold_state one = position_state(a);
    fourfold_state other = position_state(b);
    return fourfold_position_equal(a, b) && one.ending == other.ending &&
           one.winners == other.winners && one.halfmove_clock == other.halfmove_clock &&
           memcmp(one.points, other.points, sizeof one.points) == 0;
}

static void check_fen4(fourfold_game *game, const PlainRules *rules)
{
    /* A resignation that waits for its turn belongs to the game, not to the position. */
    if (game_state(game).leaving && !fourfold_game_is_over(game)) {
        return;
    }
    fourfold_position *played = copy_of(game);
    fourfold_position *restored = copy_of(game_under(rules, game_fen(game)));
    assert_same_text(position_fen(restored, 0), game_fen(game), game);
    assert_same_text(legal_moves(restored), legal_moves(played), game);
    fourfold_move moves[FOURFOLD_MAX_MOVES];
    size_t count = fourfold_position_legal_moves(played, moves, COUNT(moves));
    for (size_t i = 0; i < count; i++) {
        fourfold_undo undo[2];
        fourfold_position_make(played, moves[i], &undo[0]);
        fourfold_position_make(restored, move_named(restored, move_list(&moves[i], 1)), &undo[1]);
        if (!have_same_outcome(played, restored)) {
            fail_with("%s differs at %s\nin %s", move_list(&moves[i], 1), game_fen(game),
                      saved(game));
        }
        fourfold_position_undo(played, &undo[0]);
        fourfold_position_undo(restored, &undo[1]);
    }
    if (count > 0) {
        assert_true(fourfold_position_equal(played, restored));
        assert_int_equal(fourfold_position_hash(played), fourfold_position_hash(restored));
        assert_int_equal(fourfold_position_key(played), fourfold_position_key(restored));
    }
}

TEST(fen4_restores_the_moves_and_what_each_scores)
{
    check_every_ply(check_fen4, 15);
}

static void check_saving(fourfold_game *game, const PlainRules *rules)
{
    (void)rules;
    if (fourfold_game_plies(game) % 10 != 0 && !fourfold_game_is_over(game)) {
        return;
    }
    const char *text = saved(game);
    assert_same_text(read_clean_game(text)->fen, game_fen(game), game);
    fourfold_game *copy = loaded(text);
    assert_same_text(described(fourfold_game_position(copy)),
                     described(fourfold_game_position(game)), game);
    assert_same_text(saved(copy), text, game);
}

TEST(pgn4_restores_the_game_without_a_warning)
{
    check_every_ply(check_saving, 40);
}

static void check_taking_back(fourfold_game *game, const PlainRules *rules)
{
    (void)rules;
    if (fourfold_game_is_over(game)) {
        return;
    }
    const char *before = described(fourfold_game_position(game));
    Random random = {fourfold_game_plies(game) + strlen(before)};
    /* A player who resigns in mid-turn loses the steps so far, and an undo does not replay them. */
    (strstr(before, "'nextStep'") ? play_lively_move : take_step)(&random, game);
    assert_same_text(described(fourfold_game_position(after(game, "undo"))), before, game);
}

TEST(undo_takes_back_any_step)
{
    check_every_ply(check_taking_back, 40);
}

static void check_counting(fourfold_game *game, const PlainRules *rules)
{
    if (fourfold_game_plies(game) % 8 != 0 || (rules->duck && rules->spell_life)) {
        return;
    }
    uint32_t depth = rules->duck || rules->spell_life ? 1 : 2;
    fourfold_perft_options each = FOURFOLD_INIT(fourfold_perft_options);
    each.no_bulk = true;
    uint64_t counts[2];
    fourfold_position_perft(fourfold_game_position(game), depth, NULL, &counts[0], NULL);
    fourfold_position_perft(fourfold_game_position(game), depth, &each, &counts[1], NULL);
    assert_int_equal(counts[0], counts[1]);
}

TEST(counting_the_last_ply_equals_making_it)
{
    check_every_ply(check_counting, 10);
}

static uint64_t paths_of(const fourfold_game *game, uint32_t depth, fourfold_perft_options options)
{
    uint64_t count = 0;
    assert_int_equal(
        fourfold_position_perft(fourfold_game_position(game), depth, &options, &count, NULL),
        FOURFOLD_OK);
    return count;
}

static fourfold_game *ordinary_game(uint64_t seed, int plies)
{
    Random random = {seed};
    PlainRules rules = usual_rules(seed % 2);
    fourfold_game *game =
        game_under(&rules, seed % 4 < 2 ? "4PC" : random_start(&random, &rules, false));
    for (int ply = 0; ply < plies && !fourfold_game_is_over(game); ply++) {
        take_step(&random, game);
    }
    return game;
}

/* From depth 3, the last ply but one is made in place. */
TEST(shifting_a_piece_in_place_equals_making_its_move)
{
    fourfold_perft_options bulk = FOURFOLD_INIT(fourfold_perft_options);
    fourfold_perft_options each = bulk;
    each.no_bulk = true;
    for (uint64_t seed = 0; seed < scaled(24); seed++) {
        const fourfold_game *game = ordinary_game(seed, (int)(seed * 7 % PLIES));
        assert_int_equal(paths_of(game, 3, bulk), paths_of(game, 3, each));
        release_kept();
    }
}

/* The quick path looks only at the royals that a move may concern, and must miss none. */
TEST(every_check_is_found_without_its_mark)
{
    int checks = 0;
    for (uint64_t seed = 0; seed < scaled(24); seed++) {
        char *text = printed("%s", saved(ordinary_game(seed, 300)));
        for (char *mark = strstr(text, "\n\n"); (mark = strstr(mark + 1, "+ ")); checks++) {
            *mark = ' ';
            assert_warned(read_game(text), FOURFOLD_MARK_MISMATCH, "+");
            *mark = '+';
        }
        release_kept();
    }
    assert_true(checks > 50);
}
