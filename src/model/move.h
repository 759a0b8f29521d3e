/* A ply of either board in one word.
 *
 *   bits   0-7    8-15     16-21    22-25   26-27     28-29   30          31
 *   move   from   to       kind     type    leaving   gate    stalemate   large board
 *   action seat   action   detail   type                      stalemate   large board
 *
 * On the small board squares run 0-63, and `kind` is the piece that lands. On the large board they
 * are fourfold_squares, and `kind` is the piece that is new to the board, if any: a promotion, a
 * drop or one that enters by a gate. `leaving` is a resignation or a timeout that comes with the
 * walking king's first move. `gate`, and the types between MOVE_DROP and MOVE_NULL, are free
 * for variants. */
#pragma once

#include "base/compiler.h"
#include "fourfold.h"

typedef fourfold_move Move;

typedef enum {
    MOVE_NORMAL,
    MOVE_DOUBLE_STEP,
    MOVE_PROMOTION,                 /* the small board only */
    MOVE_SIDEWAYS = MOVE_PROMOTION, /* the large board only: a pawn's step along its rank */
    MOVE_EN_PASSANT,
    MOVE_CASTLE,           /* `to` is the king's goal */
    MOVE_CASTLE_ONTO_ROOK, /* `to` is the rook's square */
    MOVE_DROP,             /* `kind` comes from the hand; `from` is the same as `to` */
    MOVE_NULL = 14,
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
/* A record's trailing S: the stalemate that this ply brings about is part of it. */
#define MOVE_WITH_STALEMATE ((Move)1 << 30)
/* The details of an action. A record says that this resignation was mate, though the king had a
 * move; or it gives this agreement as the ply D. A claim's detail is its ending. */
#define MOVE_PAID_AS_MATE ((Move)1 << 16)
#define MOVE_AGREED_AS_PLY ((Move)1 << 17)

ALWAYS_INLINE Move new_move(unsigned from, unsigned to, unsigned kind, MoveType type)
{
    return from | to << 8 | kind << 16 | (unsigned)type << 22;
}

ALWAYS_INLINE Move new_action(Action action, unsigned seat)
{
    return new_move(seat, action, 0, MOVE_ACTION_ONLY);
}

ALWAYS_INLINE Move new_claim(fourfold_ending draw)
{
    return new_move(0, ACTION_CLAIM, (unsigned)draw, MOVE_ACTION_ONLY);
}

/* The move after its mover's ACTION_RESIGN or ACTION_FLAG. */
ALWAYS_INLINE Move after_leaving(Move move, Action action)
{
    return move | (unsigned)action << 26;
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
    return move >> 16 & 0x3F;
}

ALWAYS_INLINE MoveType move_type(Move move)
{
    return (MoveType)(move >> 22 & 0xF);
}

ALWAYS_INLINE Action move_action(Move move)
{
    return (Action)(move_type(move) == MOVE_ACTION_ONLY ? move_to(move) : move >> 26 & 3);
}

/* Of an action that comes with no move. */
ALWAYS_INLINE unsigned move_seat(Move move)
{
    return move & 3;
}

ALWAYS_INLINE bool is_castling(Move move)
{
    return move_type(move) == MOVE_CASTLE || move_type(move) == MOVE_CASTLE_ONTO_ROOK;
}

ALWAYS_INLINE bool moves_a_piece(Move move)
{
    return move != FOURFOLD_NO_MOVE && move_type(move) < MOVE_NULL;
}
