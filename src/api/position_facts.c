/* The quick questions that an engine asks about a position and its moves. */
#include "api/position.h"
#include "board14/engine14.h"
#include "board8/engine8.h"
#include "model/exchange.h"

static bool has_player(const fourfold_position *position, fourfold_player player)
{
    return (unsigned)player < (is_small(position) ? 2U : SEATS);
}

fourfold_player fourfold_position_turn(const fourfold_position *position)
{
    return (fourfold_player)turn_of(position);
}

fourfold_ending fourfold_position_ending(const fourfold_position *position)
{
    bool is_judged = !is_small(position) || position->repetitions || position->outcome.ending;
    return is_judged ? known_ending(position) : position->kernel->outcome8(&position->small).ending;
}

bool fourfold_position_in_check(const fourfold_position *position, fourfold_player player)
{
    if (is_small(position)) {
        return (unsigned)player == turn_of(position) &&
               position->kernel->in_check8(&position->small);
    }
    return has_player(position, player) &&
           position->kernel->in_check14(&position->large, (Seat)player);
}

uint32_t fourfold_position_halfmove_clock(const fourfold_position *position)
{
    return is_small(position) ? position->small.board.halfmove_clock
                              : position->large.halfmove_clock;
}

int32_t fourfold_position_points(const fourfold_position *position, fourfold_player player)
{
    return !is_small(position) && has_player(position, player) ? position->large.points[player] : 0;
}

uint32_t fourfold_position_team(const fourfold_position *position, fourfold_player player)
{
    if (!has_player(position, player)) {
        return 0;
    }
    return is_small(position) ? 1U << player : team_of(&position->large, (Seat)player);
}

size_t fourfold_position_pieces(const fourfold_position *position, fourfold_player player,
                                fourfold_placed_piece *pieces, size_t capacity)
{
    size_t count = 0;
    if (is_small(position)) {
        const Position8 *board = &position->small.board;
        for (Bitboard left = fourfold_position_bitboard(position, player, 0); left;
             left &= left - 1, count++) {
            unsigned square = lowest_bit(left);
            if (count < capacity) {
                pieces[count] = (fourfold_placed_piece){ff_kinds[kind_on(board, square)].letter,
                                                        (fourfold_square)to_grid(square)};
            }
        }
    } else if (player == FOURFOLD_NOBODY || has_player(position, player)) {
        const Position14 *board = &position->large;
        Bits set = player == FOURFOLD_NOBODY ? board->dead : board->army[player];
        if (player == FOURFOLD_NOBODY) {
            set |= ducks14(board);
        }
        for (Walk walk = begin_walk(&set); step_on(&walk); count++) {
            if (count < capacity) {
                pieces[count] = (fourfold_placed_piece){
                    ff_kinds[any_cell_kind(board->cells[walk.square])].letter,
                    (fourfold_square)walk.square};
            }
        }
    }
    return count;
}

uint64_t fourfold_position_bitboard(const fourfold_position *position, fourfold_player player,
                                    uint32_t letter)
{
    if (!is_small(position) || !has_player(position, player)) {
        return 0;
    }
    const Position8 *board = &position->small.board;
#pragma GCC unroll 6
    for (Kind kind = PAWN; kind <= KING; kind++) {
        if (ff_kinds[kind].letter == letter) {
            return board->colour[player] & pieces_of_kind(board, kind);
        }
    }
    return letter ? 0 : board->colour[player];
}

/* Four ranks of a bitboard, each moved to the low half of its 16 bits. */
static uint64_t ranks_on_grid(uint64_t ranks)
{
    ranks = (ranks | ranks << 16) & 0x0000FFFF0000FFFFU;
    return (ranks | ranks << 8) & 0x00FF00FF00FF00FFU;
}

fourfold_squares fourfold_position_squares(const fourfold_position *position,
                                           fourfold_player player, uint32_t letter)
{
    if (is_small(position) || !has_player(position, player)) {
        Bitboard squares = fourfold_position_bitboard(position, player, letter);
        return (fourfold_squares){
            {ranks_on_grid(squares & UINT32_MAX), ranks_on_grid(squares >> 32)}};
    }
    Bits squares = position->large.army[player];
    if (letter) {
        position->kernel->squares_of_kind14(&position->large, (Seat)player,
                                            ff_kind_of_letter(letter), &squares);
    }
    return (fourfold_squares){{squares[0], squares[1], squares[2], squares[3]}};
}

uint32_t fourfold_position_moved_piece(const fourfold_position *position, fourfold_move move)
{
    if (!moves_a_piece(move)) {
        return 0;
    }
    return ff_kinds[is_small(position) ? moved_kind8(move) : moved_kind14(&position->large, move)]
        .letter;
}

fourfold_piece fourfold_position_captured_piece(const fourfold_position *position,
                                                fourfold_move move)
{
    if (!moves_a_piece(move)) {
        return no_piece();
    }
    if (is_small(position)) {
        Kind kind = captured_kind8(&position->small.board, move);
        return kind ? (fourfold_piece){ff_kinds[kind].letter, (int8_t)!turn_of(position), false}
                    : no_piece();
    }
    unsigned square = captured_square14(&position->large, move);
    return square == NO_SQUARE ? no_piece()
                               : fourfold_position_piece(position, (fourfold_square)square);
}

bool fourfold_position_gives_check(const fourfold_position *position, fourfold_move move)
{
    if (!moves_a_piece(move)) {
        return false;
    }
    return is_small(position) ? position->kernel->gives_check8(&position->small, move)
                              : position->kernel->gives_check14(&position->large, move);
}

int32_t fourfold_position_exchange_value(const fourfold_position *position, fourfold_move move)
{
    if (!moves_a_piece(move)) {
        return 0;
    }
    return is_small(position) ? position->kernel->exchange8(&position->small, move)
                              : position->kernel->exchange14(&position->large, move);
}

int32_t fourfold_piece_value(fourfold_board board, uint32_t letter)
{
    Kind kind = ff_kind_of_letter(letter);
    return board == FOURFOLD_BOARD_8 ? material8(kind) : material14(kind);
}
