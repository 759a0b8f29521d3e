/* How engines differ from plain UCI. A new dialect is one row of the table in dialects.c. */
#ifndef CLI_MATCH_DIALECTS_H
#define CLI_MATCH_DIALECTS_H

#include <stdbool.h>

/* The ways to limit a search, as a set. */
enum { BY_NODES = 1, BY_DEPTH = 2, BY_MOVETIME = 4, BY_CLOCK = 8, BY_ANYTHING = 15 };

typedef struct Dialect {
    const char *name;  /* NULL ends the table */
    const char *ids;   /* words, one of which begins its `id name` */
    const char *plays; /* the names of variants; NULL if its options tell */
    const char *variant_option;
    const char *fen_word; /* in `position fen F` */
    unsigned obeys;       /* BY_ flags */
    bool dashed_moves;    /* reads `j1-i3` and `=Q`, where others read `j1i3` and `q` */
    bool only_queens;     /* has no letter for the one-point queen, but in `=D` */
    bool plain_fen4;      /* has empty corners, no extras, and no mark on dead pieces */
    int mate_score;       /* what a mate is worth, if it gives mates as plain scores */
} Dialect;

/* The first is plain UCI, with four clocks on the large board. */
extern const Dialect DIALECTS[];

/* NULL if there is none. */
const Dialect *dialect_named(const char *name);
const Dialect *dialect_of_engine(const char *id_name);

#endif
