#include "notation/named_setups.h"

#include "notation/fen4.h"

void ff_scharnagl_start(Setup8 *setup, unsigned number)
{
    ff_setup8_init(setup);
    ff_scharnagl_row(number, setup->kinds);
    memset(setup->kinds + 8, PAWN, 8);
    memset(setup->kinds + 48, PAWN, 8);
    memcpy(setup->kinds + 56, setup->kinds, 8);
    setup->black = (uint64_t)0xFFFF << 48;
    for (unsigned colour = 0; colour < 2; colour++) {
        setup->fields.kingside[colour] = setup->fields.queenside[colour] = true;
    }
}

#define QUEEN_LEFT "RNBQKBNR"
#define KING_LEFT "RNBKQBNR"

/* Each home row is given from its owner's left, and has a row of pawns before it. */
static const struct {
    const char *name;
    Naming naming;
    const char *rows[SEATS];
} SETUPS[] = {
    {"4PC", NAMED_FOUR_PLAYER, {QUEEN_LEFT, QUEEN_LEFT, QUEEN_LEFT, QUEEN_LEFT}},
    {"4PCo", NAMED_FOUR_PLAYER, {QUEEN_LEFT, KING_LEFT, QUEEN_LEFT, KING_LEFT}},
    {"4PCb", NAMED_FOUR_PLAYER, {QUEEN_LEFT, QUEEN_LEFT, KING_LEFT, KING_LEFT}},
    {"4PCn", NAMED_FOUR_PLAYER, {QUEEN_LEFT, QUEEN_LEFT, KING_LEFT, QUEEN_LEFT}},
    {"4PCrg", NAMED_FOUR_PLAYER, {KING_LEFT, KING_LEFT, QUEEN_LEFT, QUEEN_LEFT}},
    {"2PC", NAMED_TWO_PLAYER, {QUEEN_LEFT, "", KING_LEFT, ""}},
    {"chaturaji", NAMED_CHATURAJI, {"RNBK", "RNBK", "RNBK", "RNBK"}},
};

const char *fourfold_setup_name(size_t index)
{
    if (index == 0) {
        return "start"; /* the one name of the small board */
    }
    return index <= COUNT_OF(SETUPS) ? SETUPS[index - 1].name : NULL;
}

/* Turns a square of Red's to where this seat has it. */
static unsigned turned(int file, int rank, int seat)
{
    for (; seat > 0; seat--) {
        int old_file = file;
        file = rank;
        rank = LARGE_WIDTH - 1 - old_file;
    }
    return square_at(file, rank);
}

static void lay_out(Setup14 *setup, Naming naming, const char *const rows[SEATS])
{
    ff_setup14_init(setup);
    Extras *extras = &setup->extras;
    if (naming != NAMED_FOUR_PLAYER) {
        extras->width = extras->height = 8;
    }
    if (naming == NAMED_TWO_PLAYER) {
        extras->white_and_black = true;
        extras->values.pawns_base_rank = SMALL_BASE_RANK;
    }
    if (naming == NAMED_CHATURAJI) {
        extras->unknown[LABEL_COUNT] = "'boxOffset':1";
    }
    for (unsigned square = 0; square < GRID_CELLS; square++) {
        if (!ff_is_playable(setup, square)) {
            setup->cells[square].letter = 'x';
        }
    }

    int home = naming == NAMED_FOUR_PLAYER ? 0 : CORNER_WIDTH;
    for (int seat = 0; seat < SEATS; seat++) {
        setup->fields.dead[seat] = !rows[seat][0];
        setup->fields.kingside[seat] = setup->fields.queenside[seat] = naming != NAMED_CHATURAJI;
        for (int i = 0; rows[seat][i]; i++) {
            setup->cells[turned(CORNER_WIDTH + i, home, seat)] =
                (fourfold_piece){(uint32_t)rows[seat][i], (int8_t)seat, false};
            setup->cells[turned(CORNER_WIDTH + i, home + 1, seat)] =
                (fourfold_piece){'P', (int8_t)seat, false};
        }
    }
}

Naming ff_named_setup14(Slice name, Setup14 *setup)
{
    for (size_t i = 0; i < COUNT_OF(SETUPS); i++) {
        if (ff_equal_ignoring_case(name, SETUPS[i].name)) {
            lay_out(setup, SETUPS[i].naming, SETUPS[i].rows);
            return SETUPS[i].naming;
        }
    }
    return NOT_NAMED;
}

enum { NAMED_FEN4_BYTES = 640 };

static void write_start(const Setup14 *setup, char text[NAMED_FEN4_BYTES])
{
    Writer writer = writer_into(text, NAMED_FEN4_BYTES);
    ff_write_fen4(&writer, setup);
    finish_writing(&writer);
}

const char *ff_name_of_setup14(const Setup14 *setup)
{
    char text[NAMED_FEN4_BYTES];
    write_start(setup, text);
    for (size_t i = 0; SETUPS[i].naming != NAMED_CHATURAJI; i++) {
        Setup14 named;
        char named_text[NAMED_FEN4_BYTES];
        lay_out(&named, SETUPS[i].naming, SETUPS[i].rows);
        write_start(&named, named_text);
        if (strcmp(text, named_text) == 0) {
            return SETUPS[i].name;
        }
    }
    return NULL;
}
