/* What is known of a variant. Each has one file in its board's variants/, and one line in
 * variants/list.h. Other code reads these fields, and never tests a name or a number. */
#pragma once

#include "fourfold.h"

typedef struct Rules8 Rules8;

/* How a variant of the small board castles. */
typedef enum {
    CASTLES_AS_SHOWN,  /* in whichever way the start's rights suggest */
    CASTLES_AS_USUAL,  /* from e1 with the corner rooks, unless the start names other rooks */
    CASTLES_ONTO_ROOK, /* from any file; the move goes to the rook's square */
} Castling8;

typedef struct {
    fourfold_variant number;
    fourfold_board board;
    const char *name;      /* in options and output */
    const char *title;     /* in prose and in the tag `Variant` */
    const char *spellings; /* others that are read, with spaces between; may be NULL */
    const char *start;     /* a FEN, or the name of a setup of the large board */

    /* The small board. */
    Castling8 castling;
    const Rules8 *rules8;    /* NULL for the Laws of Chess */
    bool has_usual_openings; /* the names of ordinary chess's openings make sense in it */

    /* The large board. */
    const char *usual_rules; /* tokens as in `RuleVariants` */
    uint32_t traits;         /* RuleTrait */
} Variant;

#define USUAL_START8 "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
#define USUAL_RULES_ALONE "DeadKingWalking EnPassant PromoteTo=D"

/* The variants' files are compiled once for each CPU path, so each copy needs its own name. */
#ifdef FOURFOLD_AVX2
#define VARIANT_NAMED(name) ff_variant_##name##_avx2
#else
#define VARIANT_NAMED(name) ff_variant_##name
#endif
