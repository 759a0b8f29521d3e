/* Random setups, legal or not, come back from their FEN4. */
#include "scene.h"

#define PICK(array) ((array)[random_below(random, COUNT(array))])

static uint64_t any_number(Random *random)
{
    uint64_t bits = random_next(random);
    return bits >> random_below(random, 64);
}

static fourfold_square any_square(Random *random)
{
    size_t index = random_below(random, FOURFOLD_MAX_SQUARES);
    return FOURFOLD_SQUARE(index % 14, index / 14);
}

static fourfold_piece any_piece(Random *random)
{
    static const uint32_t WALLS[] = {'X', 'x', 0x398};
    static const uint32_t LETTERS[] = {'P', 'K', 'D', 'X', 'r', 'd', 0x3B4, 0x416, 0x265E, 0x1F986};
    fourfold_piece piece = {.owner = (int8_t)((int)random_below(random, 5) - 1)};
    piece.dead = random_below(random, 3) == 0;
    piece.letter = piece.owner == FOURFOLD_NOBODY && !piece.dead ? PICK(WALLS) : PICK(LETTERS);
    return piece;
}

static fourfold_fields any_fields(Random *random, const fourfold_setup *setup)
{
    fourfold_fields fields = FOURFOLD_INIT(fourfold_fields);
    fourfold_setup_fields(setup, &fields);
    fields.turn = (fourfold_player)random_below(random, 4);
    fields.halfmove_clock = any_number(random);
    for (int seat = 0; seat < 4; seat++) {
        fields.dead[seat] = random_below(random, 2);
        fields.kingside[seat] = random_below(random, 2);
        fields.queenside[seat] = random_below(random, 2);
        fields.points[seat] = any_number(random);
    }
    return fields;
}

static fourfold_extras any_extras(Random *random)
{
    static const char *const TEXTS[] = {"", "", "", "rando", "1-0, (a) {b}: c/d", "Ωμέγα"};
    fourfold_extras extras = FOURFOLD_INIT(fourfold_extras);
    fourfold_extras_reset(&extras);
    extras.has_lives = random_below(random, 2);
    extras.game_over = PICK(TEXTS);
    extras.pawns_base_rank = random_below(random, 6);
    extras.uniquify = any_number(random);
    extras.std2pc = random_below(random, 2);
    for (int seat = 0; seat < 4; seat++) {
        extras.royal[seat] = random_below(random, 4) ? FOURFOLD_NO_SQUARE : any_square(random);
        extras.lives[seat] = extras.has_lives ? any_number(random) : 0;
        extras.resigned[seat] = random_below(random, 6) == 0;
        extras.flagged[seat] = random_below(random, 6) == 0;
        extras.stalemated[seat] = random_below(random, 6) == 0;
        extras.zombie_immune[seat] = random_below(random, 6) == 0;
        extras.zombie_type[seat] = PICK(TEXTS);
        if (random_below(random, 4) == 0) {
            extras.en_passant_target[seat] = any_square(random);
            extras.en_passant_pawn[seat] = any_square(random);
        }
    }
    return extras;
}

static void assert_same_cells(const fourfold_setup *a, const fourfold_setup *b)
{
    for (int i = 0; i < FOURFOLD_MAX_SQUARES; i++) {
        fourfold_piece one = fourfold_setup_piece(a, FOURFOLD_SQUARE(i % 14, i / 14));
        fourfold_piece other = fourfold_setup_piece(b, FOURFOLD_SQUARE(i % 14, i / 14));
        assert_true(one.letter == other.letter && one.owner == other.owner &&
                    one.dead == other.dead);
    }
}

TEST(cells_fields_and_extras_come_back)
{
    for (uint64_t seed = 0; seed < 1000; seed++) {
        Random random = {seed};
        fourfold_setup *setup = new_setup(seed % 2 ? "2PC" : "4PC");
        for (size_t count = random_below(&random, 150); count > 0; count--) {
            fourfold_square square = any_square(&random);
            assert_int_equal(fourfold_setup_set_piece(setup, square, any_piece(&random), NULL),
                             FOURFOLD_OK);
        }
        fourfold_fields fields = any_fields(&random, setup);
        fourfold_extras extras = any_extras(&random);
        assert_int_equal(fourfold_setup_set_fields(setup, &fields, NULL), FOURFOLD_OK);
        assert_int_equal(fourfold_setup_set_extras(setup, &extras, NULL), FOURFOLD_OK);

        const fourfold_setup *read = new_setup(setup_fen(setup));
        fourfold_fields read_fields = FOURFOLD_INIT(fourfold_fields);
        fourfold_extras read_extras = FOURFOLD_INIT(fourfold_extras);
        fourfold_setup_fields(read, &read_fields);
        fourfold_setup_extras(read, &read_extras);
        assert_same_cells(read, setup);
        assert_memory_equal(read_fields.points, fields.points, sizeof fields.points);
        assert_int_equal(read_fields.halfmove_clock, fields.halfmove_clock);
        assert_true(fourfold_extras_equal(&read_extras, &extras));
        assert_string_equal(setup_fen(read), setup_fen(setup));
        release_kept();
    }
}
