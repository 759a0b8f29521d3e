/* What some rules of the large board keep beside the pieces. It is packed, as a whole position must
 * fit in a fourfold_undo. */
#pragma once

#include "model/pieces.h"
#include "model/square.h"

enum {
    MOST_BANK_KINDS = 16,
    MOST_IN_BANK = UINT8_MAX,
    MOST_BUDGET = UINT16_MAX,
    MOST_CASTS = 15, /* of one spell, and the turns of its lock */
    LONGEST_FIELD = 4,
    MOST_STANDING_CHECKS = 4,
    NOTE_BITS = 3
};

typedef enum { FREEZE, JUMP, SPELL_COUNT } Spell;

/* How far the turn has got. */
typedef enum { TURN_BEGINS, SPELL_IS_CAST, DUCK_IS_DUE } Stage;

/* The kinds that a game's banks can hold, in the order that they are written. */
typedef struct {
    uint8_t kinds[MOST_BANK_KINDS];
    uint8_t count;
} BankKinds;

typedef struct {
    uint8_t left : 4, lock : 4;
} Casts;

typedef struct {
    uint8_t bank[SEATS][MOST_BANK_KINDS]; /* counts, by place in the game's BankKinds */
    uint16_t budget[SEATS];               /* what is left to spend on placing */
    /* Centres, or NO_SQUARE, by caster and by life less one: a turn has at most one spell. */
    uint8_t fields[SEATS][LONGEST_FIELD];
    uint16_t jump_fields; /* a field_bit for each that is no freeze */
    Casts spells[SEATS][SPELL_COUNT];
    /* In mid-turn, the pieces that attacked each royal when the turn began; then NO_SQUARE. */
    uint8_t standing_checks[SEATS][MOST_STANDING_CHECKS];
    /* A small number for each square: whose gate it is, or what its piece was before promoting.
     * No game has both. */
    uint8_t notes[NOTE_BITS][(FOURFOLD_MAX_SQUARES + 7) / 8];
    uint8_t placed; /* the seats that have finished placing */
    uint8_t stage;
    uint8_t timed; /* the seat whose locks and fields have aged for this turn */
} Reserves14;

void ff_reserves_init(Reserves14 *reserves);

/* The place of the kind, or `count` if it has none. */
unsigned ff_bank_place(const BankKinds *kinds, Kind kind);
/* Gives the kind a place if it has none. False if there is no room. */
bool ff_add_bank_kind(BankKinds *kinds, Kind kind);
unsigned ff_count_in_bank(const Reserves14 *reserves, const BankKinds *kinds, unsigned seat,
                          Kind kind);
bool ff_is_bank_empty(const Reserves14 *reserves, unsigned seat);

/* A seat, or FOURFOLD_NOBODY. */
int ff_gate_owner(const Reserves14 *reserves, unsigned square);
void ff_set_gate(Reserves14 *reserves, unsigned square, int owner);
/* A kind of pawn, or NO_KIND. */
Kind ff_promoted_from(const Reserves14 *reserves, unsigned square);
void ff_set_promoted_from(Reserves14 *reserves, unsigned square, Kind pawn);

extern const char *const ff_spell_names[SPELL_COUNT];

static inline unsigned field_bit(unsigned seat, unsigned life)
{
    return 1U << (seat * LONGEST_FIELD + life - 1);
}

/* Of a field that exists. */
static inline Spell field_spell(const Reserves14 *reserves, unsigned seat, unsigned life)
{
    return reserves->jump_fields & field_bit(seat, life) ? JUMP : FREEZE;
}

static inline void add_field(Reserves14 *reserves, unsigned seat, unsigned life, Spell spell,
                             unsigned square)
{
    reserves->fields[seat][life - 1] = (uint8_t)square;
    reserves->jump_fields |= (uint16_t)(spell == JUMP ? field_bit(seat, life) : 0);
}
