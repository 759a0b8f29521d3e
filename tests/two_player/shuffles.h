/* Moves that return to the position they start from. */
#ifndef SHUFFLES_H
#define SHUFFLES_H

#define KINGSIDE_SHUFFLE "Nh3 Nh6 Ng1 Ng8 "
#define QUEENSIDE_SHUFFLE "Na3 Na6 Nb1 Nb8 "

#endif
