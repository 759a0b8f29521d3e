/* A position's legal moves in the order of their coordinates, as a batch shows them. */
#ifndef FOURFOLD_PYTHON_MOVE_ORDER_H
#define FOURFOLD_PYTHON_MOVE_ORDER_H

#include <fourfold.h>

enum { KNOWN_MOVE_BITS = 16, NO_CELL = 255 };

/* A row of Batch.moves. */
typedef struct {
    uint8_t from, to, letter, gate;
} ShownMove;

/* What is kept of a move, since asking costs more than finding it. */
typedef struct {
    fourfold_move move;
    int32_t order; /* compares as the coordinates do; 0 for unusual ones */
    ShownMove shown;
} KnownMove;

/* The board from one seat. */
typedef struct {
    uint8_t cell[256]; /* by square: the index in a plane, or NO_CELL */
    uint8_t walls[FOURFOLD_MAX_SQUARES];
    KnownMove known[1 << KNOWN_MOVE_BITS]; /* all zeros at first */
} View;

typedef struct {
    char text[FOURFOLD_MAX_MOVE_TEXT];
    fourfold_move move;
} WrittenMove;

/* Copies the moves to `sorted` and to `shown`, in the order of Game.legal_moves. `scratch` has room
 * for as many. */
void sort_moves(View *view, const fourfold_move *moves, size_t count, fourfold_move *sorted,
                ShownMove *shown, WrittenMove *scratch);

#endif
