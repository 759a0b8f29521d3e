#include "model/setup.h"

#include <stdlib.h>

#define DEFAULT_FIELDS                                                                             \
    {                                                                                              \
        .size = sizeof(fourfold_fields), .fullmove_number = 1, .en_passant_file = -1,              \
        .kingside_rook_file = {-1, -1}, .queenside_rook_file = {                                   \
            -1,                                                                                    \
            -1                                                                                     \
        }                                                                                          \
    }

fourfold_fields ff_default_fields(void)
{
    return (fourfold_fields)DEFAULT_FIELDS;
}

fourfold_extras ff_default_extras(void)
{
    fourfold_extras values = {
        .size = sizeof values, .game_over = "", .pawns_base_rank = USUAL_BASE_RANK};
    for (unsigned seat = 0; seat < SEATS; seat++) {
        values.royal[seat] = NO_SQUARE;
        values.zombie_type[seat] = "";
        values.en_passant_target[seat] = NO_SQUARE;
        values.en_passant_pawn[seat] = NO_SQUARE;
    }
    return values;
}

void ff_extras_init(Extras *extras)
{
    *extras = (Extras){.values = ff_default_extras(), .width = LARGE_WIDTH, .height = LARGE_WIDTH};
    for (size_t i = 0; i < COUNT_OF(extras->unknown); i++) {
        extras->unknown[i] = "";
    }
}

bool ff_extras_copy(Extras *copy, const Extras *extras)
{
    Extras owner = *extras;
    const char **strings[1 + SEATS + COUNT_OF(owner.unknown) + RESERVE_LABEL_COUNT];
    size_t count = 0;
    strings[count++] = &owner.values.game_over;
    for (size_t seat = 0; seat < SEATS; seat++) {
        strings[count++] = &owner.values.zombie_type[seat];
    }
    for (size_t i = 0; i < COUNT_OF(owner.unknown); i++) {
        strings[count++] = &owner.unknown[i];
    }
    for (unsigned labels = owner.updated; labels; labels &= labels - 1) {
        strings[count++] = &owner.updates[lowest_bit(labels)];
    }

    size_t size = 0;
    for (size_t i = 0; i < count; i++) {
        size += strlen(*strings[i]) + 1;
    }
    owner.strings = malloc(size);
    if (!owner.strings) {
        return false;
    }
    char *at = owner.strings;
    for (size_t i = 0; i < count; i++) {
        size_t length = strlen(*strings[i]) + 1;
        *strings[i] = memcpy(at, *strings[i], length);
        at += length;
    }
    *copy = owner;
    return true;
}

void ff_extras_release(Extras *extras)
{
    free(extras->strings);
    extras->strings = NULL;
}

void ff_setup8_init(Setup8 *setup)
{
    static const Setup8 EMPTY = {.fields = DEFAULT_FIELDS};
    *setup = EMPTY;
}

void ff_setup14_init(Setup14 *setup)
{
    for (unsigned square = 0; square < GRID_CELLS; square++) {
        setup->cells[square] = no_piece();
    }
    setup->fields = ff_default_fields();
    ff_extras_init(&setup->extras);
}

static bool is_centred(int coordinate, unsigned extent)
{
    int margin = (LARGE_WIDTH - (int)extent) / 2;
    return coordinate >= margin && coordinate < margin + (int)extent;
}

bool ff_is_playable(const Setup14 *setup, unsigned square)
{
    const Extras *extras = &setup->extras;
    bool whole_grid = extras->width == LARGE_WIDTH && extras->height == LARGE_WIDTH;
    /* A smaller board spells out its own corners, if it has any. */
    bool cut_off = whole_grid && is_corner(square) && !extras->no_corners;
    return is_centred(file_of(square), extras->width) &&
           is_centred(rank_of(square), extras->height) && !cut_off &&
           !is_fixed_wall(setup->cells[square]);
}

int ff_find_at_home(const Setup8 *setup, Kind kind, unsigned colour, int file, int step)
{
    for (; file >= 0 && file < 8; file += step) {
        if (has_piece(setup, 56 * colour + (unsigned)file, kind, colour)) {
            return file;
        }
    }
    return -1;
}

static void place_on_free_file(uint8_t kinds[8], unsigned skipped, Kind kind)
{
    for (unsigned file = 0; file < 8; file++) {
        if (kinds[file] == NO_KIND && skipped-- == 0) {
            kinds[file] = (uint8_t)kind;
            return;
        }
    }
}

void ff_scharnagl_row(unsigned number, uint8_t kinds[8])
{
    memset(kinds, NO_KIND, 8);
    kinds[(size_t)(number % 4) * 2 + 1] = BISHOP;
    kinds[(size_t)(number / 4 % 4) * 2] = BISHOP;
    place_on_free_file(kinds, number / 16 % 6, QUEEN);

    /* What is left numbers the ten pairs of five free files, in dictionary order. */
    unsigned first = 0;
    unsigned gap = number / 96;
    for (; gap >= 4 - first; first++) {
        gap -= 4 - first;
    }
    place_on_free_file(kinds, first, KNIGHT);
    place_on_free_file(kinds, first + gap, KNIGHT);

    place_on_free_file(kinds, 0, ROOK);
    place_on_free_file(kinds, 0, KING);
    place_on_free_file(kinds, 0, ROOK);
}
