/* Legal moves on the large board, for any seat as if it were to move. Lists have room for
 * FOURFOLD_MAX_MOVES: a square is reached by at most 40 pieces, and a piece reaches at most 60.
 * That leaves room for 16 kinds of drop and for spells; gates and ducks have limits of their own.
 */
#pragma once

#include "board14/hooks14.h"

size_t ff_legal_moves14(const Position14 *position, Seat seat, Move *moves);
size_t ff_count_moves14(const Position14 *position, Seat seat);
bool ff_can_move14(const Position14 *position, Seat seat);
/* Those of the seat to move that capture. */
size_t ff_captures14(const Position14 *position, Move *moves);
/* In check with no move, or out of lives. */
bool ff_is_checkmated14(const Position14 *position, Seat seat);

/* The ways to play, then test. Each returns a number of moves, and stores them unless `moves` is
 * NULL. They serve every piece and rule, and the rare moves of ordinary ones. */
size_t ff_tested_moves14(const Position14 *position, Seat seat, Move *moves);
/* Of those, the moves of pieces from square to square. */
size_t ff_tested_board_moves14(const Position14 *position, Seat seat, Move *moves);
size_t ff_tested_piece_moves14(const Position14 *position, unsigned from, Move *moves);
size_t ff_tested_castling14(const Position14 *position, Seat seat, Direction direction,
                            Move *moves);

/* For a pawn, the squares that it might move to; for another piece, those that it can. */
void ff_goals14(const Position14 *position, unsigned from, Bits *goals);
/* The move of the live piece on `from` to `to`, if its pattern allows one; without promotion, and
 * without a look at the royal. */
Move ff_pattern_move14(const Position14 *position, unsigned from, unsigned to);
/* Whether such a move leaves its royal safe, and no rule refuses it. Another may yet be forced. */
bool ff_is_allowed14(const Position14 *position, Move move);

/* The rule that puts the seat to move out if it has a move; usually NULL. */
ALWAYS_INLINE const Rule *rule_forcing_exit(const Position14 *position)
{
    return UNLIKELY(has_rule(position, RULE_FORCED_EXITS)) && is_active(position, position->turn)
               ? run_must_leave(position, position->turn)
               : NULL;
}

ALWAYS_INLINE bool is_capture14(const Position14 *position, Move move)
{
    return move_type(move) == MOVE_EN_PASSANT ||
           (move_type(move) < MOVE_CASTLE && position->cells[move_to(move)]);
}

/* Keeps either the captures or the other moves, and returns their number. */
ALWAYS_INLINE size_t keep_by_capture14(const Position14 *position, bool captures, Move *moves,
                                       size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        moves[kept] = moves[i];
        kept += is_capture14(position, moves[i]) == captures;
    }
    return kept;
}

/* Whether the move is of the kind that RULE_FORCED_CAPTURES forces. */
ALWAYS_INLINE bool is_forced_capture(const Position14 *position, Move move)
{
    return is_capture14(position, move) &&
           (move_type(move) == MOVE_EN_PASSANT || !contains(&position->dead, move_to(move)) ||
            has_rule(position, RULE_FORMER));
}

ALWAYS_INLINE bool captures_royal(const Position14 *position, Move move)
{
    unsigned to = move_to(move);
    return is_board_move(move) && position->royal[cell_seat(position->cells[to])] == to;
}

ALWAYS_INLINE bool must_promote(const Position14 *position, unsigned from, unsigned to)
{
    Cell cell = position->cells[from];
    const Bits *rank = &position->rules->promotion_rank[cell_seat(cell)];
    return is_pawn_kind(cell_kind(cell)) && contains(rank, to) && !contains(rank, from);
}

ALWAYS_INLINE Move with_promotion(Move move, Kind kind)
{
    return move | new_move(0, 0, kind, MOVE_NORMAL);
}
