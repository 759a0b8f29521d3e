#include "random.h"

#include <stdlib.h>

/* SplitMix64. */
uint64_t random_next(Random *random)
{
    uint64_t bits = random->seed += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

size_t random_below(Random *random, size_t bound)
{
    return (size_t)(random_next(random) % bound);
}

static int compare_moves(const void *first, const void *second)
{
    fourfold_move a = *(const fourfold_move *)first;
    fourfold_move b = *(const fourfold_move *)second;
    return (a > b) - (a < b);
}

fourfold_move random_move(Random *random, const fourfold_position *position)
{
    fourfold_move moves[FOURFOLD_MAX_MOVES];
    size_t count = fourfold_position_legal_moves(position, moves, FOURFOLD_MAX_MOVES);
    if (count == 0) {
        return FOURFOLD_NO_MOVE;
    }
    qsort(moves, count, sizeof moves[0], compare_moves);
    return moves[random_below(random, count)];
}
