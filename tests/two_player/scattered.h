/* Random positions, not all of them legal. */
#ifndef SCATTERED_H
#define SCATTERED_H

#include "plain.h"
#include "random.h"

/* Kings at home between their rooks, a pawn that has just moved two squares, and other pieces
 * anywhere: pins, checks and castling are far commoner here than in games. */
Plain scattered(Random *random);

#endif
