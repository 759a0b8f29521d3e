#include "convert/setup.h"

#include "api/position.h"
#include "model/centre_squares.h"
#include "notation/extras.h"
#include "variants/registry.h"

#define REFUSE(error, ...)                                                                         \
    FAIL(error, FOURFOLD_UNSUPPORTED_RULE, "this is no ordinary two-player position: " __VA_ARGS__)

static fourfold_status to_large(const VariantPosition8 *whole, Setup14 *large,
                                fourfold_error *error)
{
    const Position8 *position = &whole->board;
    if (position->castles_onto_rook && position->castling) {
        return REFUSE(error, "the large board has no %s castling",
                      ff_ordinary_variant(true)->title);
    }
    Setup8 small;
    ff_position8_to_setup(whole, &small);
    ff_named_setup14(slice_of("2PC"), large);
    for (unsigned square = 0; square < 64; square++) {
        int8_t owner = (int8_t)seat_of_colour(small.black >> square & 1);
        Kind kind = small.kinds[square];
        large->cells[onto_large_board(square)] =
            kind ? (fourfold_piece){ff_kinds[kind].letter, owner, false} : no_piece();
    }
    for (Colour colour = WHITE; colour <= BLACK; colour++) {
        large->fields.kingside[seat_of_colour(colour)] = small.fields.kingside[colour];
        large->fields.queenside[seat_of_colour(colour)] = small.fields.queenside[colour];
    }
    large->fields.turn = (fourfold_player)seat_of_colour(turn8(position));
    large->fields.halfmove_clock = position->halfmove_clock;
    if (position->en_passant != NO_EN_PASSANT) {
        unsigned pusher = seat_of_colour(!turn8(position));
        large->extras.values.en_passant_target[pusher] =
            (uint8_t)onto_large_board(position->en_passant);
        large->extras.values.en_passant_pawn[pusher] =
            (uint8_t)onto_large_board(position->en_passant ^ 8);
    }
    return FOURFOLD_OK;
}

static fourfold_status copy_pieces(const Setup14 *large, Setup8 *small, fourfold_error *error)
{
    for (unsigned square = 0; square < GRID_CELLS; square++) {
        if (ff_is_playable(large, square) != is_in_middle(square)) {
            return REFUSE(error, "its playing area is not the 8x8 squares from d4 to k11");
        }
    }
    for (unsigned square = 0; square < GRID_CELLS; square++) {
        fourfold_piece piece = large->cells[square];
        Kind kind = ff_kind_of_letter(piece.letter);
        if (!is_piece(piece)) {
            continue;
        }
        if (!is_in_middle(square) || !kind || kind > KING || piece.dead || piece.owner % 2) {
            return REFUSE(error, "the piece on %s is not a live chess piece of Red or Yellow",
                          square_name(square).text);
        }
        small->kinds[onto_small_board(square)] = (uint8_t)kind;
        small->black |= (uint64_t)(piece.owner == FOURFOLD_YELLOW) << onto_small_board(square);
    }
    return FOURFOLD_OK;
}

static fourfold_status check_extras(const Setup14 *large, fourfold_error *error)
{
    const fourfold_extras *values = &large->extras.values;
    if (base_rank_of(&large->extras) != SMALL_BASE_RANK) {
        return REFUSE(error, "its pawns do not double-step from their second rank");
    }
    if (values->has_lives) {
        return REFUSE(error, "it has lives");
    }
    for (unsigned seat = 0; seat < SEATS; seat++) {
        if (large->fields.points[seat]) {
            return REFUSE(error, "it has points");
        }
        bool is_out = large->fields.dead[seat] || values->resigned[seat] || values->flagged[seat];
        if (seat % 2 == 0 && is_out) {
            return REFUSE(error, "a player has left it");
        }
        if (values->royal[seat] != NO_SQUARE && large->cells[values->royal[seat]].letter != 'K') {
            return REFUSE(error, "its royal on %s is no king",
                          square_name(values->royal[seat]).text);
        }
    }
    for (size_t i = 0; i < COUNT_OF(large->extras.unknown); i++) {
        if (large->extras.unknown[i][0]) {
            return REFUSE(error, "FEN has no place for %s",
                          ff_quote(slice_of(large->extras.unknown[i])).text);
        }
    }
    for (ReserveLabel label = 0; label < RESERVE_LABEL_COUNT; label++) {
        if (ff_reserve_value(&large->extras, label).length) {
            return REFUSE(error, "FEN has no place for '%s'", ff_reserve_label_names[label]);
        }
    }
    return FOURFOLD_OK;
}

static fourfold_status to_small(const Setup14 *large, Setup8 *small, fourfold_error *error)
{
    ff_setup8_init(small);
    fourfold_status status = copy_pieces(large, small, error);
    if (status || (status = check_extras(large, error)) != FOURFOLD_OK) {
        return status;
    }
    /* A dead seat's turn falls to the next. */
    Colour turn = (Colour)(large->fields.turn + 1) / 2 % 2;
    small->fields.turn = (fourfold_player)turn;
    small->fields.halfmove_clock = large->fields.halfmove_clock;
    for (Colour colour = WHITE; colour <= BLACK; colour++) {
        small->fields.kingside[colour] = large->fields.kingside[seat_of_colour(colour)];
        small->fields.queenside[colour] = large->fields.queenside[seat_of_colour(colour)];
    }
    unsigned pushed = large->extras.values.en_passant_pawn[seat_of_colour(!turn)];
    if (is_in_middle(pushed) && has_piece(small, onto_small_board(pushed), PAWN, !turn)) {
        small->fields.en_passant_file = file_of(pushed) - CORNER_WIDTH;
    }
    return FOURFOLD_OK;
}

/* The large board castles with any first rook; the small one must agree, or a right would be lost.
 */
static fourfold_status check_castling(const fourfold_setup *large, fourfold_error *error)
{
    fourfold_position position;
    Faults faults = {error, error != NULL, 0, FOURFOLD_OK};
    if (!ff_open_position(&position, large, NULL, &faults)) {
        return faults.first;
    }
    bool is_usual = !position.large.rules->custom_castling;
    for (Seat seat = 0; seat < SEATS; seat += 2) {
        unsigned king = position.large.castling_king[seat];
        is_usual &= king == NO_SQUARE || king == onto_large_board(seat == FOURFOLD_RED ? 4 : 60);
    }
    ff_release_position(&position);
    return is_usual ? FOURFOLD_OK : REFUSE(error, "its castling is not that of ordinary chess");
}

fourfold_status ff_convert_setup(const fourfold_setup *setup, fourfold_setup *converted,
                                 fourfold_error *error)
{
    VariantPosition8 position;
    Faults faults = {error, error != NULL, 0, FOURFOLD_OK};
    converted->naming = NOT_NAMED;
    if (setup->board == FOURFOLD_BOARD_8) {
        converted->board = FOURFOLD_BOARD_14;
        if (!ff_position8_from_setup(&position, &setup->small, NULL, CASTLES_AS_SHOWN, &faults)) {
            return faults.first;
        }
        return to_large(&position, &converted->large, error);
    }
    converted->board = FOURFOLD_BOARD_8;
    fourfold_status status = to_small(&setup->large, &converted->small, error);
    if (status) {
        return status;
    }
    if (!ff_position8_from_setup(&position, &converted->small, NULL, CASTLES_AS_USUAL, &faults)) {
        return faults.first;
    }
    ff_position8_to_setup(&position, &converted->small);
    return check_castling(setup, error);
}

fourfold_status fourfold_setup_convert(const fourfold_setup *setup, fourfold_board board,
                                       fourfold_setup **converted, fourfold_error *error)
{
    if (board != FOURFOLD_BOARD_8 && board != FOURFOLD_BOARD_14) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT, "there is no board of width %d", (int)board);
    }
    fourfold_setup other;
    fourfold_status status =
        board == setup->board ? FOURFOLD_OK : ff_convert_setup(setup, &other, error);
    if (!status && fourfold_setup_copy(board == setup->board ? setup : &other, converted)) {
        return FAIL_NO_MEMORY(error);
    }
    return status;
}
