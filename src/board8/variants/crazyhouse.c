/* Crazyhouse: a captured piece goes to the captor's pocket, and may be dropped in place of a move.
 */
#include "board8/variant_loops8.h"

static unsigned count_pieces(const VariantPosition8 *position)
{
    return count_bits(occupied8(&position->board)) + count_in_pocket(&position->reserves, WHITE) +
           count_in_pocket(&position->reserves, BLACK);
}

static void validate(VariantPosition8 *position, Faults *faults)
{
    Position8 *board = &position->board;
    ff_check_pieces8(board, faults);
    if (count_pieces(position) > 64) {
        ADD_FAULT(faults, FOURFOLD_BAD_POSITION,
                  "the board and the pockets hold more than 64 pieces");
    }
    position->reserves.promoted &= ~(board->pawns | board->kings);
    board->castling &= ~position->reserves.promoted;
}

ALWAYS_INLINE Bitboard drop_squares(const Position8 *board, Kind kind)
{
    return ~occupied8(board) & (kind == PAWN ? ~(RANK_1 | RANK_8) : ~(Bitboard)0);
}

ALWAYS_INLINE void add_moves(Sink8 *sink, const VariantPosition8 *position, Colour us)
{
    const Position8 *board = &position->board;
    const uint8_t *pocket = position->reserves.pockets[us];
    sink->count = sink->counting ? ff_count_moves8(board) : ff_legal_moves8(board, sink->moves);
    if (!(pocket[PAWN] | pocket[KNIGHT] | pocket[BISHOP] | pocket[ROOK] | pocket[QUEEN])) {
        return;
    }
    Bitboard allowed = ~(Bitboard)0;
    for (Bitboard left = checkers8(board, us); left; left &= left - 1) {
        allowed &= ff_tables8.between[king_square(board, us)][lowest_bit(left)];
    }
    for (Kind kind = PAWN; kind < KING; kind++) {
        /* A drop starts on the square where it ends: a step of 0. */
        emit_pawns8(sink, pocket[kind] ? drop_squares(board, kind) & allowed : 0, 0, kind,
                    MOVE_DROP);
    }
}

DEFINE_GENERATOR(add_moves)

static inline void play(VariantPosition8 *after, const VariantPosition8 *before, Move move)
{
    Colour us = turn8(&before->board);
    Reserves8 *reserves = &after->reserves;
    make8(&after->board, &before->board, move, us);
    if (move_type(move) == MOVE_DROP) {
        if (move_kind(move) < KING) {
            reserves->pockets[us][move_kind(move)]--;
        }
        after->board.halfmove_clock =
            move_kind(move) == PAWN ? 0 : before->board.halfmove_clock + 1;
        return;
    }
    Bitboard taken = captured(&before->board, &after->board);
    if (taken) {
        Kind kind = reserves->promoted & taken ? PAWN : kind_on(&before->board, lowest_bit(taken));
        reserves->pockets[us][kind]++;
        reserves->promoted &= ~taken;
    }
    if (reserves->promoted & bit(move_from(move)) || move_type(move) == MOVE_PROMOTION) {
        reserves->promoted = (reserves->promoted & ~bit(move_from(move))) | bit(move_to(move));
    }
}

static inline bool has_in_pocket(const VariantPosition8 *position, Kind kind)
{
    return kind < KING && position->reserves.pockets[turn8(&position->board)][kind];
}

static inline bool allows(const VariantPosition8 *before, Move move, const VariantPosition8 *after)
{
    if (move_type(move) == MOVE_DROP &&
        !(has_in_pocket(before, move_kind(move)) &&
          drop_squares(&before->board, move_kind(move)) & bit(move_to(move)))) {
        return false;
    }
    return !is_in_check8(&after->board, turn8(&before->board));
}

static Phrase explain(const VariantPosition8 *before, Move move, const VariantPosition8 *after)
{
    const Position8 *board = &before->board;
    if (move_type(move) != MOVE_DROP) {
        return (Phrase){""};
    }
    if (!has_in_pocket(before, move_kind(move))) {
        return ff_phrase("there is no %s in the pocket", ff_kinds[move_kind(move)].name);
    }
    if (occupied8(board) & bit(move_to(move))) {
        return ff_phrase("a drop needs an empty square, and %s is in the way",
                         ff_piece_on8(board, move_to(move)).text);
    }
    if (!(drop_squares(board, move_kind(move)) & bit(move_to(move)))) {
        return ff_phrase("a pawn cannot be dropped on the first or last rank");
    }
    return ff_phrase("the king is in check from %s",
                     ff_piece_on8(board, lowest_bit(checkers8(&after->board, turn8(board)))).text);
}

static bool is_irreversible(const VariantPosition8 *after, const VariantPosition8 *before)
{
    return after->board.castling != before->board.castling;
}

/* Either side may come to hold any piece, and only one minor piece is too little. */
static bool can_win(const VariantPosition8 *position, Colour colour)
{
    (void)colour;
    const Reserves8 *reserves = &position->reserves;
    Bitboard strong = position->board.pawns | position->board.straight | reserves->promoted;
    for (Colour holder = WHITE; holder <= BLACK && !strong; holder++) {
        const uint8_t *pocket = reserves->pockets[holder];
        strong = pocket[PAWN] | pocket[ROOK] | pocket[QUEEN];
    }
    return strong || count_pieces(position) > 3;
}

static const Rules8 RULES = {
    .validate = validate,
    .legal_moves = legal_moves,
    .count_moves = count_moves,
    .allows = allows,
    .explain = explain,
    .play = play,
    .is_irreversible = is_irreversible,
    .can_win = can_win,
    .has_pockets = true,
    OWN_LOOPS,
};

const Variant VARIANT_NAMED(crazyhouse) = {
    .number = FOURFOLD_CRAZYHOUSE,
    .board = FOURFOLD_BOARD_8,
    .name = "crazyhouse",
    .title = "Crazyhouse",
    .spellings = "zh",
    .start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w KQkq - 0 1",
    .rules8 = &RULES,
    .has_usual_openings = true,
};
