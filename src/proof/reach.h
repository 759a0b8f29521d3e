/* Where each piece could ever stand, whatever is played. The estimate is generous: it may hold
 * squares that no game reaches, but it leaves none out. */
#pragma once

#include "board8/position8.h"

typedef struct {
    Bitboard squares;  /* as the kind that it is now */
    Bitboard promoted; /* a pawn's, as any piece that it may become */
    Bitboard attacks;  /* from all of those */
    unsigned origin;
    Kind kind;
} Range;

typedef struct {
    Range ranges[2][64]; /* by colour; the king's is the first */
    size_t counts[2];
    Bitboard walls;          /* the pieces that never move and are never taken */
    Bitboard guarded[2];     /* the squares that this colour's walls attack for good */
    bool moves_only_king[2]; /* all its other pieces are walls, and nobody may castle */
} Reach;

/* The squares from which the colour's king could uncover a check on this one. */
Bitboard ff_discovery_squares(const Reach *reach, Colour colour, unsigned square);

/* False, with `reach` unfinished, where nothing could be proved from it: a pawn of `winner` can
 * queen on an open board, or a pawn can be taken en passant at once. */
bool ff_find_reach(const Position8 *position, Colour winner, Reach *reach);
