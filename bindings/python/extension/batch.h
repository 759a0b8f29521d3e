/* Many games that are stepped together, and the arrays that show them. Nothing here needs the
 * interpreter. */
#ifndef FOURFOLD_PYTHON_BATCH_H
#define FOURFOLD_PYTHON_BATCH_H

#include "move_order.h"

/* In the order of fourfold/_batch.py, which gives their shapes. */
enum {
    BOARDS,
    MOVES,
    MOVE_COUNTS,
    TURNS,
    POINTS,
    ENDINGS,
    WINNERS,
    FINAL_POINTS,
    POCKETS,
    ARRAY_COUNT
};
enum { SEATS = 4, PLANES = 2, LETTERS = 26 };

typedef struct {
    fourfold_game *game;
    fourfold_game *finished; /* the last one here that ended, or NULL */
    size_t move_count;
} Slot;

typedef struct {
    fourfold_game *start;
    size_t count, width, players;
    bool from_mover, has_pockets;
    Slot *slots;
    View views[SEATS];
    /* The owner provides these. Each game has a row of `move_room` moves, here and in MOVES. */
    char *arrays[ARRAY_COUNT];
    fourfold_move *moves;
    size_t move_room;
    WrittenMove scratch[FOURFOLD_MAX_MOVES];
} Batch;

/* `batch` is all zeros. False without memory; release it either way. */
bool begin_batch(Batch *batch, const fourfold_game *start, size_t count, bool from_mover);
void release_batch(Batch *batch);

size_t array_bytes(const Batch *batch, int array, size_t move_room);
/* Writes the game's board, pockets, moves, turn and points. Of more than `move_room` moves, only
 * the number is kept. */
void show_game(Batch *batch, size_t index);
/* Plays the move with this number, restarts the game if that ends it, and shows it. False without
 * memory, with the game as it was. */
bool step_game(Batch *batch, size_t index, size_t choice);

#endif
