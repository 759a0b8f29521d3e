/* A ply of either board in one word: a piece's move, an action, or a resignation and a move.
 *
 *   0-7 from   8-15 to   16-20 kind   21-23 type   24-26 action   28-29 seat   27, 30, 31 flags
 *
 * On the small board squares run 0-63, and `kind` is the piece that lands. On the large board
 * they are fourfold_squares, and `kind` is the promotion, if any. */
#pragma once

#include "base/compiler.h"
#include "fourfold.h"

typedef fourfold_move Move;

typedef enum {
    MOVE_NORMAL,
    MOVE_DOUBLE_STEP,
    MOVE_PROMOTION, /* the small board only */
    MOVE_EN_PASSANT,
    MOVE_CASTLE,           /* `to` is the king's goal */
    MOVE_CASTLE_ONTO_ROOK, /* `to` is the rook's square */
    MOVE_NULL,
    MOVE_ACTION_ONLY
} MoveType;

typedef enum {
    ACTION_NONE,
    ACTION_RESIGN,
    ACTION_FLAG,
    ACTION_STALEMATED,
    ACTION_MATED,
    ACTION_AGREE,
    ACTION_CLAIM
} Action;

#define MOVE_LARGE ((Move)1 << 31)
/* A record says that this resignation was mate, though the king had a move. */
#define MOVE_PAID_AS_MATE ((Move)1 << 30)
/* A record's trailing S: the stalemate that this ply brings about is part of it. */
#define MOVE_WITH_STALEMATE ((Move)1 << 27)
/* An agreement that a record gives as the ply D. It has no squares, so their bits are free. */
#define MOVE_AGREED_AS_PLY ((Move)1)

ALWAYS_INLINE Move new_move(unsigned from, unsigned to, unsigned kind, MoveType type)
{
    return from | to << 8 | kind << 16 | (unsigned)type << 21;
}

ALWAYS_INLINE Move with_action(Move move, Action action, unsigned seat)
{
    return move | (unsigned)action << 24 | seat << 28;
}

ALWAYS_INLINE Move new_action(Action action, unsigned seat)
{
    return with_action(new_move(0, 0, 0, MOVE_ACTION_ONLY), action, seat);
}

ALWAYS_INLINE unsigned move_from(Move move)
{
    return move & 0xFF;
}

ALWAYS_INLINE unsigned move_to(Move move)
{
    return move >> 8 & 0xFF;
}

ALWAYS_INLINE unsigned move_kind(Move move)
{
    return move >> 16 & 0x1F;
}

ALWAYS_INLINE MoveType move_type(Move move)
{
    return (MoveType)(move >> 21 & 7);
}

ALWAYS_INLINE Action move_action(Move move)
{
    return (Action)(move >> 24 & 7);
}

ALWAYS_INLINE unsigned move_seat(Move move)
{
    return move >> 28 & 3;
}

ALWAYS_INLINE bool is_castling(Move move)
{
    return move_type(move) == MOVE_CASTLE || move_type(move) == MOVE_CASTLE_ONTO_ROOK;
}

ALWAYS_INLINE bool moves_a_piece(Move move)
{
    return move != FOURFOLD_NO_MOVE && move_type(move) < MOVE_NULL;
}
