/* Seeded chance, the same on every machine. */
#ifndef RANDOM_H
#define RANDOM_H

#include <fourfold.h>

typedef struct {
    uint64_t seed;
} Random;

uint64_t random_next(Random *random);
/* From 0 to `bound` - 1. */
size_t random_below(Random *random, size_t bound);
/* A legal move, whatever order the generator lists them in; FOURFOLD_NO_MOVE if there is none. */
fourfold_move random_move(Random *random, const fourfold_position *position);

#endif
