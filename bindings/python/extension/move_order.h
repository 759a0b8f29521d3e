/* Sorting moves by their coordinates without the interpreter's lock. */
#ifndef FOURFOLD_PYTHON_MOVE_ORDER_H
#define FOURFOLD_PYTHON_MOVE_ORDER_H

#include <fourfold.h>

/* What is kept of a move, since asking costs more than finding it. */
typedef struct {
    fourfold_move move;
    int32_t order; /* compares as the coordinates do; 0 for unusual ones */
    fourfold_square from, to;
    fourfold_square gate; /* where a piece enters behind the move */
    uint8_t letter;       /* as Batch.moves has it */
} KnownMove;

typedef struct {
    char text[FOURFOLD_MAX_MOVE_TEXT];
    KnownMove known;
} WrittenMove;

enum { KNOWN_MOVE_BITS = 14 };

/* Start from all zeros. */
typedef struct {
    KnownMove known[1 << KNOWN_MOVE_BITS];
    KnownMove listed[FOURFOLD_MAX_MOVES];
    KnownMove sorted[FOURFOLD_MAX_MOVES];
    WrittenMove written[FOURFOLD_MAX_MOVES];
} MoveSorter;

/* Puts the legal moves in `sorter->sorted`, in the order of Game.legal_moves, and returns their
 * number. */
size_t sort_legal_moves(MoveSorter *sorter, const fourfold_position *position);

#endif
