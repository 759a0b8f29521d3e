/* A ply of either board in one word.
 *
 *   bits   0-7    8-15     16-21    22-25   26-27     28-29   30          31
 *   move   from   to       kind     type    leaving   gate    stalemate   large board
 *   action seat   action   detail   type                      stalemate   large board
 *
 * On the small board squares run 0-63, and `kind` is the piece that lands. On the large board they
 * are fourfold_squares, and `kind` is the piece that is new to the board, if any: a promotion, a
 * drop or one that enters by a gate. `leaving` is a resignation or a timeout that comes with the
 * walking king's first move. `gate` is a Gate. */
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
    MOVE_PASS,             /* both squares are FOURFOLD_NO_SQUARE */
    MOVE_DUCK,             /* `from` is FOURFOLD_NO_SQUARE for its first placing */
    MOVE_SPELL,            /* `kind` is the Spell, and `from` is FOURFOLD_NO_SQUARE */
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

/* Where a piece from the bank enters behind a move: on its `from`, or, after a
 * MOVE_CASTLE_ONTO_ROOK, on its `to`. */
typedef enum { NO_GATE, GATE_AT_FROM, GATE_AT_TO } Gate;

/* A ply as the steps that it is played in, up to the first FOURFOLD_NO_MOVE. There is just one
 * unless a spell comes before it, or a duck's move after it. */
enum { MOST_STEPS = FOURFOLD_MAX_STEPS };
typedef struct {
    Move steps[MOST_STEPS];
} Turn;

#define MOVE_LARGE ((Move)1 << 31)
/* A record's trailing S: the stalemate that this ply brings about is part of it. */
#define MOVE_WITH_STALEMATE ((Move)1 << 30)
/* The details of an action. A record says that this resignation was mate, though the king had a
 * move; or it gives this agreement as the ply D. A claim's detail is its ending, and on the small
 * board so is that of a resignation or a timeout that is proved to be a draw. */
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

/* Whether it is a step of play, and neither an action nor a null move. */
ALWAYS_INLINE bool moves_a_piece(Move move)
{
    return move != FOURFOLD_NO_MOVE && move_type(move) < MOVE_NULL;
}

/* Whether a piece goes from one square to another. */
ALWAYS_INLINE bool is_board_move(Move move)
{
    return move_type(move) < MOVE_DROP;
}

ALWAYS_INLINE Gate move_gate(Move move)
{
    return (Gate)(move >> 28 & 3);
}

/* Of a move that has a gate. */
ALWAYS_INLINE unsigned gate_square(Move move)
{
    return move_gate(move) == GATE_AT_TO ? move_to(move) : move_from(move);
}

ALWAYS_INLINE Move with_gate(Move move, Gate gate, unsigned kind)
{
    return move | kind << 16 | (unsigned)gate << 28;
}

/* The move with no promotion and no gate. */
ALWAYS_INLINE Move without_new_piece(Move move)
{
    return move & ~with_gate(0, GATE_AT_FROM | GATE_AT_TO, 0x3F);
}

static inline unsigned count_steps(const Turn *turn)
{
    unsigned count = 0;
    while (count < MOST_STEPS && turn->steps[count]) {
        count++;
    }
    return count;
}

/* The move itself, between any spell and any duck's move. */
static inline Move main_step(const Turn *turn)
{
    return turn->steps[move_type(turn->steps[0]) == MOVE_SPELL];
}
