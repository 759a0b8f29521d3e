/* Counting pieces, and naming the one that a move takes. */
#include "api/position.h"
#include "board14/match14.h"

static size_t count_large(const Position14 *board, Seat seat, uint32_t letter)
{
    Bits pieces = board->army[seat];
    if (!letter) {
        return count_squares(pieces);
    }
    Kind kind = ff_kind_of_letter(letter);
    if (!has_trait(kind, TRAIT_PAWN)) {
        pieces &= ~board->traits[TRAIT_PAWN];
    }
    size_t count = 0;
    for (Walk walk = walk_over(pieces); step_on(&walk);) {
        count += cell_kind(board->cells[walk.square]) == kind;
    }
    return count;
}

size_t fourfold_position_count(const fourfold_position *position, fourfold_player player,
                               uint32_t letter)
{
    if (player < 0 || player >= (is_small(position) ? 2 : SEATS)) {
        return 0;
    }
    if (!is_small(position)) {
        return count_large(&position->large, (Seat)player, letter);
    }
    const Position8 *board = &position->small.board;
    if (!letter) {
        return count_bits(board->colour[player]);
    }
    Kind kind = ff_kind_of_letter(letter);
    return kind <= KING ? count_bits(board->colour[player] & pieces_of_kind(board, kind)) : 0;
}

uint32_t fourfold_position_captured(const fourfold_position *position, fourfold_move move)
{
    if (!moves_a_piece(move) || is_castling(move)) {
        return 0;
    }
    if (!is_small(position)) {
        return ff_kinds[ff_victim14(&position->large, move)].letter;
    }
    bool en_passant = move_type(move) == MOVE_EN_PASSANT;
    return ff_kinds[en_passant ? PAWN : kind_on(&position->small.board, move_to(move) % 64)].letter;
}
