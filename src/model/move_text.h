/* What a written move says, before any board is asked. */
#pragma once

#include "model/move.h"
#include "model/pieces.h"

enum { NOT_GIVEN = -1 };

typedef enum { KINGSIDE, QUEENSIDE, NO_WING } Wing;

/* SAN, long algebraic notation or coordinates. */
typedef struct {
    Kind piece; /* NO_KIND if no letter is given */
    Kind promotion;
    int from_file, from_rank; /* or NOT_GIVEN */
    unsigned to;              /* 0-63 */
    Wing castling;
    bool is_null, is_drop, captures, checks, mates;
} MoveText8;

/* The `+` and `#` of PGN4. */
typedef struct {
    unsigned checks; /* kings newly checked */
    unsigned outs;   /* players put out */
} Marks;

/* A token of PGN4 or one step of it, or coordinates. */
typedef struct {
    Kind piece, victim, promotion; /* NO_KIND if no letter is given */
    uint8_t from, to;
    Wing castling;
    bool has_move, is_coordinates, captures;
    Marks marks;
    Action action;
    bool stalemates; /* a trailing S */
    uint8_t type;    /* MOVE_DROP, MOVE_PASS, MOVE_DUCK or MOVE_SPELL; otherwise MOVE_NORMAL */
    uint8_t spell;
    /* What comes from the bank, on `to` for a drop and otherwise on `gate`; `colour` is its seat
     * plus one, or 0 if that is not given. */
    uint8_t dropped, colour, gate;
} MoveText14;

/* A whole token. The marks of all its steps are on the last. */
typedef struct {
    MoveText14 steps[MOST_STEPS];
    unsigned count;
} TurnText14;
