/* Elo and the sequential test. The games of a rotation share an opening and are not independent,
 * so a whole rotation is one sample. */
#ifndef CLI_MATCH_STATISTICS_H
#define CLI_MATCH_STATISTICS_H

#include <stdint.h>

typedef struct Samples {
    uint64_t count;
    double mean;
    double squares; /* of the distances from the mean */
} Samples;

/* `score` is the share of the points, from 0 to 1, in a rotation of so many games. */
void add_sample(Samples *samples, double score, uint64_t games);

/* Either may be infinite. Both are NAN without samples. */
typedef struct Elo {
    double value;
    double margin; /* at 95% */
} Elo;

Elo elo_of(const Samples *samples);

/* Is the gain `elo0` or `elo1`? `alpha` and `beta` are the chances of wrongly accepting the second
 * and the first. */
typedef struct Sprt {
    double elo0, elo1, alpha, beta;
} Sprt;

typedef enum Verdict { UNDECIDED, ACCEPTS_ELO0, ACCEPTS_ELO1 } Verdict;

typedef struct SprtState {
    double ratio; /* the logarithm of the likelihood ratio */
    double lower, upper;
    Verdict verdict;
} SprtState;

SprtState sprt_state(const Sprt *test, const Samples *samples);

#endif
