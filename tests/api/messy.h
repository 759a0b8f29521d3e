#ifndef MESSY_H
#define MESSY_H

#include "support.h"

/* A kept file of this many games, good and bad, of both kinds, in a seeded order. */
char *messy_file(Random *random, size_t games);

#endif
