/* Over random play the library lists the plain referee's moves, and they lead where they lead
 * there: to the same pieces, rights, points, lives and endings. */
#include "random_scene.h"

#include <string.h>

enum { PLIES = 150 };

/* What the games met, so that a test cannot pass by meeting nothing. */
typedef struct {
    int castlings;
    int en_passants;
    int promotions;
    int players_out;
    int steps[JUMP + 1]; /* by kind */
    int entries;
    int blockers;
} Met;

/* A step as far as the public calls show it. */
static PlainMove outline_of(fourfold_move move)
{
    PlainMove seen = {.from = fourfold_move_from(move),
                      .to = fourfold_move_to(move),
                      .promotion = fourfold_move_promotion(move),
                      .banked = fourfold_move_drop(move)};
    char text[FOURFOLD_MAX_MOVE_TEXT];
    fourfold_move_coordinates(move, text, sizeof text);
    seen.kind = strncmp(text, "jump", 4) == 0 ? JUMP : PIECE_MOVE;
    return seen;
}

static bool is_same_move(const PlainMove *plain, const PlainMove *seen)
{
    int to = plain->banked && plain->entry == plain->rook ? plain->rook : plain->to;
    return plain->from == seen->from && to == seen->to && plain->promotion == seen->promotion &&
           plain->banked == seen->banked && (plain->kind == JUMP) == (seen->kind == JUMP);
}

static const char *name_of_square(int square)
{
    return square == NONE ? ""
                          : printed("%c%d", 'a' + FOURFOLD_FILE(square), FOURFOLD_RANK(square) + 1);
}

static const char *name_of(PlainMove move)
{
    static const char *const KINDS[] = {"", "drop@", "pass", "duck@", "freeze@", "jump@"};
    return printed("%s%s%s", KINDS[move.kind], name_of_square(move.from), name_of_square(move.to));
}

static const char *rules_of(const fourfold_game *game)
{
    return strstr(saved(game), "[Variant");
}

/* Returns the plain form of the chosen move. */
static PlainMove compare_moves(const fourfold_game *game, const fourfold_position *position,
                               const Plain *plain, fourfold_move chosen)
{
    fourfold_move fast[FOURFOLD_MAX_MOVES];
    PlainMove slow[PLAIN_MAX_MOVES];
    size_t count = fourfold_position_legal_moves(position, fast, COUNT(fast));
    int slow_count = plain_legal_moves(plain, plain->turn, slow);
    PlainMove result = {0};
    const char *expected = "";
    bool same = count == (size_t)slow_count;
    static PlainMove seen[FOURFOLD_MAX_MOVES];
    for (size_t i = 0; i < count; i++) {
        seen[i] = outline_of(fast[i]);
    }
    for (int i = 0; i < slow_count; i++) {
        size_t at = 0;
        while (at < count && !is_same_move(&slow[i], &seen[at])) {
            at++;
        }
        same &= at < count;
        result = at < count && fast[at] == chosen ? slow[i] : result;
    }
    for (int i = 0; i < slow_count && !same; i++) {
        expected = printed("%s %s", expected, name_of(slow[i]));
    }
    if (!same) {
        fail_with("expected%s\ngot %s\nat %s\nunder %s", expected, legal_moves(position),
                  position_fen(position, 0), rules_of(game));
    }
    return result;
}

static void compare_checks(const fourfold_position *position, const Plain *plain)
{
    uint32_t in_check = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        in_check |= plain_checkers(plain, seat).count > 0 ? ONLY(seat) : 0;
    }
    if (position_state(position).in_check != in_check) {
        fail_with("expected the checks %x at %s", in_check, position_fen(position, 0));
    }
}

/* What an engine may ask of a move before making it. */
static void compare_engine_calls(const fourfold_game *game, const fourfold_position *position,
                                 const Plain *plain, fourfold_move move, PlainMove plain_move)
{
    fourfold_move captures[FOURFOLD_MAX_MOVES];
    bool is_listed = false;
    for (size_t i = fourfold_position_captures(position, captures, COUNT(captures)); i-- > 0;) {
        is_listed |= captures[i] == move;
    }
    Squares victims = plain_victims(plain, plain_move);
    uint32_t victim = victims.count > 0 ? plain->cell[victims.square[0]].letter : 0;
    Plain after = *plain;
    bool checks = plain_play(&after, plain_move) > 0;
    if (is_listed != (victim != 0) ||
        fourfold_position_captured_piece(position, move).letter != victim ||
        (!after.over && fourfold_position_gives_check(position, move) != checks)) {
        fail_with("%s is misjudged as a capture or a check\nat %s\nunder %s", name_of(plain_move),
                  position_fen(position, 0), rules_of(game));
    }
}

static void note(Met *met, const Plain *before, PlainMove move, const Plain *after)
{
    Squares victims = plain_victims(before, move);
    met->castlings += move.rook != FOURFOLD_NO_SQUARE;
    met->en_passants += victims.count > 0 && victims.square[victims.count - 1] != move.to;
    met->promotions += move.promotion != 0;
    met->steps[move.kind]++;
    met->entries += move.kind == PIECE_MOVE && move.banked;
    met->blockers += move.promotion && move.promotion == before->rules->blocker;
    met->players_out += after->over || memcmp(before->fate, after->fate, sizeof after->fate) != 0;
}

static void compare_game(Random *random, const PlainRules *rules, const char *start, Met *met)
{
    const fourfold_game *game = game_under(rules, start);
    fourfold_position *position = new_position("4PC");
    fourfold_position *previous = new_position("4PC");
    fourfold_position_assign(position, fourfold_game_position(game));
    Plain plain = plain_read(position, rules);
    for (int ply = 0; ply < PLIES && !plain.over; ply++) {
        compare_checks(position, &plain);
        fourfold_move move = lively_move(random, position);
        PlainMove plain_move = compare_moves(game, position, &plain, move);
        compare_engine_calls(game, position, &plain, move, plain_move);
        Plain expected = plain;
        plain_play(&expected, plain_move);
        note(met, &plain, plain_move, &expected);
        fourfold_position_assign(previous, position);
        fourfold_position_make(position, move, NULL);
        plain = plain_read(position, rules);
        memcpy(plain.old_checks, expected.old_checks, sizeof plain.old_checks);
        const char *difference = plain_difference(&expected, &plain);
        if (difference) {
            fail_with("%s gets %s wrong\nfrom %s\nto %s\nunder %s", name_of(plain_move), difference,
                      position_fen(previous, 0), position_fen(position, 0), rules_of(game));
        }
    }
    release_kept();
}

static bool met_everything(Met met)
{
    return met.castlings > 0 && met.en_passants > 0 && met.promotions > 0 && met.players_out > 0;
}

TEST(from_the_five_setups)
{
    const char *setups[] = {"4PC", "4PCo", "4PCb", "4PCn", "4PCrg"};
    Met met = {0};
    for (uint64_t seed = 0; seed < scaled(10); seed++) {
        PlainRules rules = usual_rules(seed % 2);
        compare_game(&(Random){seed}, &rules, setups[seed % COUNT(setups)], &met);
    }
    assert_true(met.en_passants > 0 && met.promotions > 0);
}

static void compare_random_games(bool fairy, bool any_rules)
{
    Met met = {0};
    /* The games differ between compilers, so play on until the rare moves have come up. */
    for (uint64_t seed = 0; seed < scaled(any_rules ? 60 : 25) || !met_everything(met); seed++) {
        assert_true(seed < scaled(250));
        Random random = {seed * 4 + fairy + any_rules * 2U};
        PlainRules rules = any_rules ? random_rules(&random) : usual_rules(seed % 2);
        compare_game(&random, &rules, random_start(&random, &rules, fairy), &met);
    }
}

TEST(ordinary_pieces)
{
    compare_random_games(false, false);
}

TEST(fairy_pieces)
{
    compare_random_games(true, false);
}

TEST(ordinary_pieces_under_random_rules)
{
    compare_random_games(false, true);
}

TEST(fairy_pieces_under_random_rules)
{
    compare_random_games(true, true);
}

TEST(drops_gates_ducks_and_spells_under_random_rules)
{
    Met met = {0};
    for (uint64_t seed = 0; seed < scaled(80) || !met.blockers; seed++) {
        assert_true(seed < scaled(250));
        Random random = {seed};
        PlainRules rules = random_rules_with_reserves(&random);
        compare_game(&random, &rules, random_start(&random, &rules, seed % 3 == 0), &met);
    }
    for (PlainMoveKind kind = DROP; kind <= JUMP; kind++) {
        assert_true(met.steps[kind] > 0);
    }
    assert_true(met.entries > 0 && met.players_out > 0);
}

TEST(two_players_under_random_rules)
{
    Met met = {0};
    for (uint64_t seed = 0; seed < scaled(60); seed++) {
        Random random = {seed};
        PlainRules rules = random_rules_for_two(&random);
        compare_game(&random, &rules, random_start(&random, &rules, seed % 3 == 0), &met);
    }
    assert_true(met.steps[DROP] > 0 && met.players_out > 0);
}
