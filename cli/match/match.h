/* All that is fixed about a match once its games begin. Any thread may read it. */
#ifndef CLI_MATCH_MATCH_H
#define CLI_MATCH_MATCH_H

#include "openings.h"

typedef struct Match {
    Settings settings;
    Openings openings;
    Schedule schedule;
    uint64_t games;
    int log;     /* a descriptor, or -1 */
    char id[17]; /* the value of the tag `Match` */
} Match;

#endif
