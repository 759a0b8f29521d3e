/* Perft as a user of the public header would write it, making every move. Prints the count.
 *
 *     public_perft after|undo POSITION VARIANT DEPTH */
#include <fourfold.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// NOLINTNEXTLINE(misc-no-recursion): as deep as asked
static uint64_t perft_after(const fourfold_position *position, long depth)
{
    fourfold_move moves[FOURFOLD_MAX_MOVES];
    fourfold_position_memory memory;
    size_t count = fourfold_position_legal_moves(position, moves, FOURFOLD_MAX_MOVES);
    if (depth <= 1) {
        for (size_t i = 0; i < count; i++) {
            fourfold_position_after(position, moves[i], &memory);
        }
        return count;
    }
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        total += perft_after(fourfold_position_after(position, moves[i], &memory), depth - 1);
    }
    return total;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as asked
static uint64_t perft_undo(fourfold_position *position, long depth)
{
    fourfold_move moves[FOURFOLD_MAX_MOVES];
    fourfold_undo undo;
    size_t count = fourfold_position_legal_moves(position, moves, FOURFOLD_MAX_MOVES);
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        fourfold_position_make(position, moves[i], &undo);
        total += depth > 1 ? perft_undo(position, depth - 1) : 1;
        fourfold_position_undo(position, &undo);
    }
    return total;
}

int main(int count, char **arguments)
{
    fourfold_options options = FOURFOLD_INIT(fourfold_options);
    fourfold_position *position = NULL;
    fourfold_error error = {.message = "usage: public_perft after|undo POSITION VARIANT DEPTH"};
    if (count != 5 || fourfold_variant_parse(arguments[3], &options.variant, &error) ||
        fourfold_position_new(arguments[2], &options, &position, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    long depth = strtol(arguments[4], NULL, 10);
    bool undoes = strcmp(arguments[1], "undo") == 0;
    printf("%" PRIu64 "\n", undoes ? perft_undo(position, depth) : perft_after(position, depth));
    fourfold_position_free(position);
    return 0;
}
