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
    bool is_null, captures, checks, mates;
} MoveText8;

/* The `+` and `#` of PGN4. */
typedef struct {
    unsigned checks; /* kings newly checked */
    unsigned outs;   /* players put out */
} Marks;

/* A token of PGN4, or coordinates. */
typedef struct {
    Kind piece, victim, promotion; /* NO_KIND if no letter is given */
    uint8_t from, to;
    Wing castling;
    bool has_move, is_coordinates, captures;
    Marks marks;
    Action action;
    bool stalemates; /* a trailing S */
} MoveText14;
