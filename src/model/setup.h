/* Positions as plain, editable data. Nothing here is known to be legal. */
#pragma once

#include "base/error.h"
#include "model/pieces.h"
#include "model/square.h"

/* What some variants of the small board keep beside the pieces. All zeros in the others. */
typedef struct {
    uint64_t promoted;        /* the squares of pieces that were pawns */
    uint8_t pockets[2][KING]; /* by colour and kind */
    uint8_t checks_given[2];
    uint8_t padding[2];
} Reserves8;

enum { CHECKS_TO_WIN = 3 };

typedef struct {
    uint8_t kinds[64];
    uint64_t black; /* the squares whose piece is Black's */
    fourfold_fields fields;
    Reserves8 reserves;
    bool has_pockets, counts_checks; /* which of the reserves its FEN gives */
    bool
        castles_onto_rook; /* it has a Scharnagl number, or its rights were given as file letters */
} Setup8;

/* The labels of FEN4's extras that have a meaning, in the order that they are written. */
typedef enum {
    LABEL_ROYAL,
    LABEL_LIVES,
    LABEL_RESIGNED,
    LABEL_FLAGGED,
    LABEL_STALEMATED,
    LABEL_GAME_OVER,
    LABEL_ZOMBIE_IMMUNE,
    LABEL_ZOMBIE_TYPE,
    LABEL_EN_PASSANT,
    LABEL_BASE_RANK,
    LABEL_UNIQUIFY,
    LABEL_STD2PC,
    LABEL_WB,
    LABEL_DIM,
    LABEL_NO_CORNERS,
    LABEL_COUNT
} Label;

/* Those that mean something only under some rules. In a setup they are among the unknown ones. */
typedef enum {
    LABEL_GATES,
    LABEL_BUDGET,
    LABEL_PLACED,
    LABEL_BANK,
    LABEL_PROMOTED,
    LABEL_SPELLS,
    LABEL_FIELDS,
    LABEL_STAGE,
    LABEL_STANDING_CHECKS,
    RESERVE_LABEL_COUNT
} ReserveLabel;

enum { USUAL_BASE_RANK = 2, SMALL_BASE_RANK = 5 };

/* Assignment gives a view that borrows the strings; ff_extras_copy gives one that owns them. */
typedef struct {
    fourfold_extras values;
    bool white_and_black, no_corners;
    bool states_usual_base_rank; /* beside `std2pc`, which otherwise implies another */
    unsigned width, height;
    uint32_t castle_with[SEATS]; /* letters, or 0; the label itself is kept among the unknown */
    /* Spellings to write back: `pawnsBaseRank`, and for each label the seats that had `null`. */
    bool old_base_rank_label;
    uint8_t nulls[LABEL_COUNT];
    /* The text of the unknown labels that stand ahead of each known one, and last. */
    const char *unknown[LABEL_COUNT + 1];
    /* A set of ReserveLabels whose text there is outdated, and the value of each; "" for none. */
    unsigned updated;
    const char *updates[RESERVE_LABEL_COUNT];
    char *strings;
} Extras;

typedef struct {
    fourfold_piece cells[GRID_CELLS];
    fourfold_fields fields;
    Extras extras;
} Setup14;

fourfold_fields ff_default_fields(void);
fourfold_extras ff_default_extras(void);
void ff_extras_init(Extras *extras);
bool ff_extras_copy(Extras *copy, const Extras *extras);
void ff_extras_release(Extras *extras);

void ff_setup8_init(Setup8 *setup);
/* Every cell empty, the corners too. */
void ff_setup14_init(Setup14 *setup);
/* Whether pieces may stand on the square: it is no wall, no corner, and within `dim`. A duck may
 * move on. */
bool ff_is_playable(const Setup14 *setup, unsigned square);

static inline bool is_wall(fourfold_piece piece)
{
    return piece.letter && piece.owner == FOURFOLD_NOBODY && !piece.dead;
}

static inline bool is_fixed_wall(fourfold_piece piece)
{
    return is_wall(piece) && piece.letter != DUCK;
}

static inline bool is_piece(fourfold_piece piece)
{
    return piece.letter && !is_wall(piece);
}

static inline fourfold_piece no_piece(void)
{
    return (fourfold_piece){0, FOURFOLD_NOBODY, false};
}

static inline bool is_two_player(const Setup14 *setup)
{
    return setup->extras.white_and_black || setup->extras.values.std2pc;
}

/* The rank from which pawns double-step. */
static inline uint64_t base_rank_of(const Extras *extras)
{
    bool is_implied = extras->values.std2pc && !extras->states_usual_base_rank &&
                      extras->values.pawns_base_rank == USUAL_BASE_RANK;
    return is_implied ? SMALL_BASE_RANK : extras->values.pawns_base_rank;
}

static inline bool has_piece(const Setup8 *setup, unsigned square, Kind kind, unsigned colour)
{
    return setup->kinds[square] == kind && (setup->black >> square & 1) == colour;
}

/* The first file of the colour's home rank, going from `file` by `step`, that holds its piece of
 * this kind; or -1. */
int ff_find_at_home(const Setup8 *setup, Kind kind, unsigned colour, int file, int step);

static inline unsigned count_in_pocket(const Reserves8 *reserves, unsigned colour)
{
    unsigned count = 0;
    for (Kind kind = PAWN; kind < KING; kind++) {
        count += reserves->pockets[colour][kind];
    }
    return count;
}

/* The pieces of the home row with this Scharnagl number, 0-959, from left to right. */
void ff_scharnagl_row(unsigned number, uint8_t kinds[8]);

/* Where a gate puts its reasons for refusing a setup: all are counted, and the first are kept. */
typedef struct {
    fourfold_error *reasons;
    size_t capacity, count;
    fourfold_status first;
} Faults;

static inline fourfold_error *next_fault(Faults *faults, fourfold_status code)
{
    if (faults->count == 0) {
        faults->first = code;
    }
    size_t index = faults->count++;
    return index < faults->capacity ? &faults->reasons[index] : NULL;
}

#define ADD_FAULT(faults, code, ...) ff_report(next_fault(faults, code), code, 0, __VA_ARGS__)

/* The highest clock, move number, score or count of lives that a position may start with. */
enum { MAX_COUNTER = 1000000000 };
