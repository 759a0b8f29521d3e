/* Constant geometry of both boards. make_tables.c writes the values when the library is built. */
#pragma once

#include "base/compiler.h"

#include <stdalign.h>

enum { SLIDER_ENTRIES = 102400 + 5248, PAWN_CAPTURE = 0, SPAN_ORIGIN = 512 };

typedef struct {
    uint64_t mask;           /* the squares whose occupancy matters */
    const uint64_t *attacks; /* indexed by PEXT of the occupancy */
} Slider;

typedef struct {
    Slider straight_slider[64], diagonal_slider[64];
    uint64_t knight[64], king[64];
    uint64_t straight[64], diagonal[64];        /* a slider's reach on the empty board */
    uint64_t file[64], rising[64], falling[64]; /* the lines through a square, without it */
    uint64_t pawn_attacks[2][65];               /* by colour; nothing from square 64 */
    uint64_t between[64][64];                   /* strictly; nothing if they share no line */
    uint64_t origins[2][8][64];  /* where a move to the square can start: by colour, and by
                                  * kind or PAWN_CAPTURE; nothing for a promotion */
    uint8_t rank_attacks[64][8]; /* by the rank's six inner squares, and the file */
} Tables8;

/* How FEN writes a rank with these squares occupied. */
typedef struct {
    char text[8];       /* the counts of empty squares, and zeros for the pieces */
    int8_t files[8];    /* of each piece in the text; -1 for the rest */
    uint8_t offsets[8]; /* of each file's piece in the text */
    uint64_t spread;    /* a byte for each file: 1 if it is occupied */
    uint64_t length;
} RankPattern;

/* A set of squares of the large board: sixteen bits for each rank. */
typedef uint64_t Bits __attribute__((vector_size(32), aligned(8), may_alias));

/* Tables by square have an empty set for NO_SQUARE and for the other squares off the grid. */
typedef struct {
    alignas(32) Bits square[256];
    Bits below[256]; /* the squares with a lower number */
    Bits knight[256], king[256];
    Bits lines[2][256];          /* a rook's and a bishop's reach on the empty board */
    Bits pawn_attackers[4][256]; /* where a pawn of that seat attacks the square from */
    Bits file[16], rank[16];
    Bits rising[32];  /* by file - rank + 15 */
    Bits falling[32]; /* by file + rank */
    Bits from_rank[16], up_to_rank[16];
    /* By seat, and by SPAN_ORIGIN + 32 * ranks + files: the traits that attack over that offset. */
    uint8_t spanning[4][2 * SPAN_ORIGIN];
} Tables14;

extern HIDDEN const Tables8 ff_tables8;
extern HIDDEN const RankPattern ff_rank_patterns[256];
extern HIDDEN const Tables14 ff_tables14;
