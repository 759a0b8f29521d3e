/* Over random games in the fog, a view shows just what the plain referee says that the player sees,
 * keeps the player's moves, and does not change when something hidden does. */
#include "random_scene.h"

#include <string.h>

enum { PLIES = 60 };

static void free_position(void *position)
{
    fourfold_position_free(position);
}

static const fourfold_position *view_of(const fourfold_position *position, int seat)
{
    fourfold_position *view = NULL;
    assert_int_equal(fourfold_position_view(position, seat, &view), FOURFOLD_OK);
    return keep(view, free_position);
}

/* For ordinary pieces. Rules that forbid a move take no sight away. */
static void find_sight(const Plain *plain, int viewer, bool seen[256])
{
    PlainRules rules = *plain->rules;
    rules.forced_capture = rules.giveaway = false;
    rules.fatal_capture |= rules.atomic;
    rules.atomic = false;
    Plain unbound = *plain;
    unbound.rules = &rules;
    for (int seat = 0; seat < SEATS; seat++) {
        if (plain_are_enemies(plain, viewer, seat)) {
            continue;
        }
        for (int square = 0; square <= LAST_SQUARE; square++) {
            seen[square] |= plain_owns(plain, seat, square);
        }
        PlainMove moves[PLAIN_MAX_MOVES];
        for (int i = plain->moving[seat] ? plain_legal_moves(&unbound, seat, moves) : 0; i-- > 0;) {
            Squares victims = plain_victims(&unbound, moves[i]);
            seen[moves[i].to] = true;
            for (int j = 0; j < victims.count; j++) {
                seen[victims.square[j]] = true;
            }
        }
    }
}

static void compare_sight(const fourfold_position *view, const Plain *plain, int viewer)
{
    bool seen[256] = {false};
    find_sight(plain, viewer, seen);
    for (int i = 0; i < GRID * GRID; i++) {
        fourfold_square square = FOURFOLD_SQUARE(i % GRID, i / GRID);
        fourfold_piece piece = plain->cell[square];
        bool is_seen = seen[square] || piece.letter == 'x' || piece.letter == 'X';
        if (fourfold_position_is_hidden(view, square) == is_seen ||
            fourfold_position_piece(view, square).letter != (is_seen ? piece.letter : 0)) {
            fail_with("seat %d should %s %c%d in %s\nunder %s", viewer, is_seen ? "see" : "not see",
                      'a' + i % GRID, i / GRID + 1, position_fen(view, 0),
                      fourfold_position_rules(view));
        }
    }
}

/* The position with each hidden piece other than a king or a royal changed into a knight, and with
 * other counts and rights. */
static const fourfold_position *with_other_secrets(const fourfold_position *position,
                                                   const fourfold_position *view,
                                                   const Plain *plain, int viewer)
{
    fourfold_setup *setup = NULL;
    assert_int_equal(fourfold_position_setup(position, &setup), FOURFOLD_OK);
    for (int i = 0; i < GRID * GRID; i++) {
        fourfold_square square = FOURFOLD_SQUARE(i % GRID, i / GRID);
        fourfold_piece piece = plain->cell[square];
        if (fourfold_position_is_hidden(view, square) && piece.letter && piece.letter != 'K' &&
            (piece.dead || plain->royal[piece.owner] != square)) {
            piece.letter = 'N';
            fourfold_setup_set_piece(setup, square, piece, NULL);
        }
    }
    fourfold_fields fields = FOURFOLD_INIT(fourfold_fields);
    fourfold_setup_fields(setup, &fields);
    fields.halfmove_clock = 3;
    for (int seat = 0; seat < SEATS; seat++) {
        fields.kingside[seat] &= !plain_are_enemies(plain, viewer, seat);
    }
    fourfold_setup_set_fields(setup, &fields, NULL);
    char fen[2048];
    fourfold_setup_fen(setup, 0, fen, sizeof fen);
    fourfold_setup_free(setup);
    return fourfold_game_position(game_under(plain->rules, fen));
}

static void check_views(const fourfold_position *position, const PlainRules *rules, bool fairy,
                        int viewer)
{
    Plain plain = plain_read(position, rules);
    const fourfold_position *own = view_of(position, plain.turn);
    assert_string_equal(legal_moves(own), legal_moves(position));
    if (plain.fate[viewer] != FOURFOLD_PLAYER_ACTIVE) {
        return;
    }
    const fourfold_position *view = view_of(position, viewer);
    if (plain_are_enemies(&plain, viewer, plain.turn)) {
        assert_int_equal(fourfold_position_legal_moves(view, NULL, 0), 0);
    }
    if (!fairy) {
        compare_sight(view, &plain, viewer);
    }
    const fourfold_position *twin = with_other_secrets(position, view, &plain, viewer);
    if (fourfold_position_turn(twin) == plain.turn && !fourfold_position_ending(twin)) {
        const fourfold_position *other = view_of(twin, viewer);
        assert_string_equal(position_fen(other, 0), position_fen(view, 0));
        assert_int_equal(position_state(other).in_check, position_state(view).in_check);
        assert_int_equal(fourfold_position_key(other), fourfold_position_key(view));
    }
}

TEST(under_random_rules)
{
    for (uint64_t seed = 0; seed < scaled(30); seed++) {
        Random random = {seed};
        PlainRules rules = random_rules(&random);
        rules.fog_of_war = true;
        rules.taboo = false;
        bool fairy = seed % 3 == 0;
        rules.promote_to = fairy ? rules.promote_to : "QRBNK";
        rules.paradigm = 0;
        fourfold_game *game = game_under(&rules, random_start(&random, &rules, fairy));
        for (int ply = 0; ply < PLIES && !fourfold_game_is_over(game); ply++) {
            const fourfold_position *position = fourfold_game_position(game);
            check_views(position, &rules, fairy, (int)random_below(&random, SEATS));
            fourfold_game_play_move(game, lively_move(&random, position), NULL);
        }
        release_kept();
    }
}
