/* Every piece that can be played, as data. */
#pragma once

#include "base/compiler.h"

#include <stdbool.h>

/* An index into ff_kinds. The small board uses the first six. */
typedef unsigned Kind;
enum { NO_KIND, PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, PROMOTED_QUEEN, KIND_COUNT = 31 };
/* A pawn may also become one of these blockers, which belong to nobody. */
enum { DUCK_KIND = KIND_COUNT, WALL_KIND, UNDRAWN_WALL_KIND, PROMOTION_KIND_COUNT };
enum { DUCK = 0x398 }; /* its letter */

/* The ways of moving that the boards keep a set of squares for. */
typedef enum {
    TRAIT_PAWN,
    TRAIT_KNIGHT,
    TRAIT_DIAGONAL,
    TRAIT_STRAIGHT,
    TRAIT_KING,
    TRAIT_FAIRY, /* has strides, or is a pawn of another pattern */
    TRAIT_COUNT
} Trait;

typedef enum {
    NO_STRIDE,
    LEAP,
    RIDE,        /* the leap, repeated in a line */
    HOP,         /* along a line, to just beyond the first piece or wall */
    BLOCKED_LEAP /* the leap, if the first step along its longer side is free */
} Manner;

/* Stands for all its turns and reflections. `along` is the longer side. */
typedef struct {
    Manner manner;
    int along, across;
} Stride;

/* A pawn's forward directions, as a set. */
enum { AHEAD = 1, ASLANT = 2 };

typedef struct {
    uint32_t letter;
    const char *name;
    int points;
    unsigned traits; /* bit `1 << trait` for each */
    Stride strides[2];
    unsigned pawn_steps, pawn_takes;
} KindData;

extern HIDDEN const KindData ff_kinds[PROMOTION_KIND_COUNT];

/* NO_KIND for a letter that is not in the table. */
Kind ff_kind_of_letter(uint32_t letter);
/* The same for what a pawn may become: a piece in either case, or a blocker. */
Kind ff_promotion_of_letter(uint32_t letter);

ALWAYS_INLINE bool is_pawn_kind(Kind kind)
{
    return ff_kinds[kind].pawn_steps != 0;
}

ALWAYS_INLINE bool has_trait(Kind kind, Trait trait)
{
    return ff_kinds[kind].traits >> trait & 1;
}
