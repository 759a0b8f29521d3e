/* Typed access to a setup's squares, fields and extras. What is set can always be written. */
#include "api/setup.h"
#include "base/hash.h"
#include "base/sized.h"
#include "notation/fen4.h"

fourfold_piece fourfold_setup_piece(const fourfold_setup *setup, fourfold_square square)
{
    if (!is_on_board(square, setup->board)) {
        return no_piece();
    }
    if (setup->board == FOURFOLD_BOARD_14) {
        return setup->large.cells[square];
    }
    Kind kind = setup->small.kinds[from_grid(square)];
    int8_t owner = (int8_t)(setup->small.black >> from_grid(square) & 1);
    return kind ? (fourfold_piece){ff_kinds[kind].letter, owner, false} : no_piece();
}

static bool fits_large_board(fourfold_piece piece)
{
    if (is_wall(piece)) {
        return piece.letter == 'x' || piece.letter == 'X' || piece.letter == DUCK;
    }
    return piece.owner >= FOURFOLD_NOBODY && piece.owner < SEATS && is_piece_letter(piece.letter);
}

fourfold_status fourfold_setup_set_piece(fourfold_setup *setup, fourfold_square square,
                                         fourfold_piece piece, fourfold_error *error)
{
    if (!is_on_board(square, setup->board)) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT, "square number %u is not on the board", square);
    }
    if (setup->board == FOURFOLD_BOARD_14) {
        if (piece.letter && !fits_large_board(piece)) {
            return FAIL(error, FOURFOLD_BAD_ARGUMENT, "FEN4 has no cell for that letter and owner");
        }
        setup->large.cells[square] = piece.letter ? piece : no_piece();
        setup->naming = setup->naming == NAMED_FOUR_PLAYER ? NOT_NAMED : setup->naming;
        return FOURFOLD_OK;
    }
    Kind kind = ff_kind_of_letter(piece.letter);
    if (piece.letter &&
        (!kind || kind > KING || piece.dead || (piece.owner != 0 && piece.owner != 1))) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT,
                    "the small board takes White's or Black's P, N, B, R, Q or K");
    }
    uint64_t square_bit = (uint64_t)1 << from_grid(square);
    setup->naming = NOT_NAMED;
    setup->small.kinds[from_grid(square)] = (uint8_t)kind;
    setup->small.reserves.promoted &= ~square_bit;
    setup->small.black =
        (setup->small.black & ~square_bit) | (kind && piece.owner ? square_bit : 0);
    return FOURFOLD_OK;
}

void fourfold_setup_fields(const fourfold_setup *setup, fourfold_fields *fields)
{
    WRITE_SIZED(fields,
                setup->board == FOURFOLD_BOARD_8 ? &setup->small.fields : &setup->large.fields);
}

static bool is_file_or_none(int32_t file)
{
    return file >= -1 && file < 8;
}

fourfold_status fourfold_setup_set_fields(fourfold_setup *setup, const fourfold_fields *fields,
                                          fourfold_error *error)
{
    fourfold_fields given = ff_default_fields();
    READ_SIZED(&given, fields);
    if (!fourfold_player_name(setup->board, given.turn)) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT, "the board has no player %d", (int)given.turn);
    }
    if (setup->board == FOURFOLD_BOARD_14) {
        setup->large.fields = given;
        return FOURFOLD_OK;
    }
    bool valid = is_file_or_none(given.en_passant_file);
    bool names_rook = false;
    for (int colour = 0; colour < 2; colour++) {
        valid &= is_file_or_none(given.kingside_rook_file[colour]) &&
                 is_file_or_none(given.queenside_rook_file[colour]);
        names_rook |= given.kingside[colour] && given.kingside_rook_file[colour] >= 0;
        names_rook |= given.queenside[colour] && given.queenside_rook_file[colour] >= 0;
    }
    if (!valid) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT, "a file is from 0 to 7, or -1 for none");
    }
    given.fullmove_number += given.fullmove_number == 0;
    setup->naming = NOT_NAMED;
    setup->small.fields = given;
    setup->small.castles_onto_rook |= names_rook;
    return FOURFOLD_OK;
}

void fourfold_extras_reset(fourfold_extras *extras)
{
    fourfold_extras defaults = ff_default_extras();
    WRITE_SIZED(extras, &defaults);
}

/* With what does not count set to its default. */
static fourfold_extras normalized(const fourfold_extras *extras)
{
    fourfold_extras values = ff_default_extras();
    READ_SIZED(&values, extras);
    values.game_over = values.game_over ? values.game_over : "";
    for (int seat = 0; seat < SEATS; seat++) {
        values.zombie_type[seat] = values.zombie_type[seat] ? values.zombie_type[seat] : "";
        values.lives[seat] = values.has_lives ? values.lives[seat] : 0;
    }
    return values;
}

enum { NUMBER_COUNT = 2 * SEATS + 3 };

/* Everything but the strings. */
static void list_numbers(const fourfold_extras *values, uint64_t numbers[NUMBER_COUNT])
{
    for (int seat = 0; seat < SEATS; seat++) {
        *numbers++ = values->lives[seat];
        *numbers++ = (uint64_t)(values->royal[seat] | values->en_passant_target[seat] << 8 |
                                values->en_passant_pawn[seat] << 16 | values->resigned[seat] << 24 |
                                values->flagged[seat] << 25 | values->stalemated[seat] << 26 |
                                values->zombie_immune[seat] << 27);
    }
    *numbers++ = values->pawns_base_rank;
    *numbers++ = values->uniquify;
    *numbers = (uint64_t)(values->has_lives | values->std2pc << 1);
}

bool fourfold_extras_equal(const fourfold_extras *a, const fourfold_extras *b)
{
    fourfold_extras values[2] = {normalized(a), normalized(b)};
    uint64_t numbers[2][NUMBER_COUNT];
    list_numbers(&values[0], numbers[0]);
    list_numbers(&values[1], numbers[1]);
    bool equal = memcmp(numbers[0], numbers[1], sizeof numbers[0]) == 0 &&
                 strcmp(values[0].game_over, values[1].game_over) == 0;
    for (int seat = 0; seat < SEATS; seat++) {
        equal &= strcmp(values[0].zombie_type[seat], values[1].zombie_type[seat]) == 0;
    }
    return equal;
}

uint64_t fourfold_extras_hash(const fourfold_extras *extras)
{
    fourfold_extras values = normalized(extras);
    uint64_t numbers[NUMBER_COUNT];
    list_numbers(&values, numbers);
    uint64_t hash = 0;
    for (size_t i = 0; i < NUMBER_COUNT; i++) {
        hash = mix(hash + 1) ^ numbers[i];
    }
    for (int i = 0; i <= SEATS; i++) {
        const char *text = i < SEATS ? values.zombie_type[i] : values.game_over;
        do {
            hash = mix(hash + 1) ^ (unsigned char)*text;
        } while (*text++);
    }
    return mix(hash);
}

void fourfold_setup_extras(const fourfold_setup *setup, fourfold_extras *extras)
{
    if (setup->board == FOURFOLD_BOARD_14) {
        WRITE_SIZED(extras, &setup->large.extras.values);
    } else {
        fourfold_extras_reset(extras);
    }
}

static bool is_one_line_of_utf8(const char *text)
{
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t character;
        const char *next = ff_decode(text, end, &character);
        if (is_control(character) || (character >= 0x80 && next == text + 1)) {
            return false;
        }
        text = next;
    }
    return true;
}

static bool is_square_or_none(unsigned square)
{
    return square == NO_SQUARE || is_on_board(square, LARGE_WIDTH);
}

/* Returns NULL, or the label whose value FEN4 cannot hold. */
static const char *find_unwritable(const fourfold_extras *values)
{
    for (int seat = 0; seat < SEATS; seat++) {
        unsigned target = values->en_passant_target[seat];
        unsigned pawn = values->en_passant_pawn[seat];
        if (!is_square_or_none(values->royal[seat])) {
            return "royal";
        }
        if (!is_square_or_none(target) || !is_square_or_none(pawn) ||
            (target == NO_SQUARE) != (pawn == NO_SQUARE)) {
            return "enPassant";
        }
        if (!is_one_line_of_utf8(values->zombie_type[seat])) {
            return "zombieType";
        }
    }
    return is_one_line_of_utf8(values->game_over) ? NULL : "gameOver";
}

fourfold_status fourfold_setup_set_extras(fourfold_setup *setup, const fourfold_extras *extras,
                                          fourfold_error *error)
{
    fourfold_extras defaults = ff_default_extras();
    if (setup->board != FOURFOLD_BOARD_14) {
        return fourfold_extras_equal(extras, &defaults)
                   ? FOURFOLD_OK
                   : FAIL(error, FOURFOLD_BAD_ARGUMENT, "only the large board has extras");
    }
    Extras wanted = setup->large.extras;
    wanted.values = normalized(extras);
    const char *label = find_unwritable(&wanted.values);
    if (label) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT,
                    "the extra '%s' has a square off the grid, half a pair, or text that is not "
                    "one line of UTF-8",
                    label);
    }
    Extras owned;
    if (!ff_extras_copy(&owned, &wanted)) {
        return FAIL_NO_MEMORY(error);
    }
    ff_extras_release(&setup->large.extras);
    setup->large.extras = owned;
    return FOURFOLD_OK;
}
