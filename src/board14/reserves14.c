#include "board14/reserves14.h"

void ff_spell_squares14(const Position14 *position, Spell spell, Bits *squares)
{
    const Reserves14 *reserves = &position->reserves;
    Bits covered = NO_BITS;
    for (Seat seat = 0; seat < SEATS; seat++) {
        for (unsigned life = 1; life <= LONGEST_FIELD; life++) {
            unsigned centre = reserves->fields[seat][life - 1];
            if (centre != NO_SQUARE && field_spell(reserves, seat, life) == spell) {
                covered |= only(centre) | (spell == FREEZE ? ff_tables14.king[centre] : NO_BITS);
            }
        }
    }
    if (spell == JUMP) {
        covered &= live_pieces(position) | position->dead;
    }
    *squares = covered;
}

bool ff_has_reserves_left(const Position14 *position)
{
    const Reserves14 *reserves = &position->reserves;
    bool has_any = false;
    for (Seat seat = 0; seat < SEATS; seat++) {
        has_any |= !ff_is_bank_empty(reserves, seat) || reserves->spells[seat][FREEZE].left ||
                   reserves->spells[seat][JUMP].left;
        for (unsigned i = 0; i < LONGEST_FIELD; i++) {
            has_any |= reserves->fields[seat][i] != NO_SQUARE;
        }
    }
    return has_any;
}

void ff_empty_bank(Position14 *position, Seat seat)
{
    Reserves14 *reserves = &position->reserves;
    memset(reserves->bank[seat], 0, sizeof reserves->bank[seat]);
    reserves->budget[seat] = 0;
    for (unsigned square = 0; square < GRID_CELLS && has_rule(position, RULE_GATES); square++) {
        if (ff_gate_owner(reserves, square) == (int)seat) {
            ff_set_gate(reserves, square, FOURFOLD_NOBODY);
        }
    }
}

static void age_spells(Reserves14 *reserves, Seat seat)
{
    for (Spell spell = FREEZE; spell < SPELL_COUNT; spell++) {
        reserves->spells[seat][spell].lock -= reserves->spells[seat][spell].lock > 0;
    }
    for (unsigned life = 1; life <= LONGEST_FIELD; life++) {
        unsigned centre = reserves->fields[seat][life - 1];
        Spell spell = field_spell(reserves, seat, life);
        reserves->fields[seat][life - 1] = NO_SQUARE;
        reserves->jump_fields &= (uint16_t)~field_bit(seat, life);
        if (centre != NO_SQUARE && life > 1) {
            add_field(reserves, seat, life - 1, spell, centre);
        }
    }
}

void ff_forfeit_reserves(Position14 *position, Seat seat)
{
    if (!has_rule(position, RULE_RESERVES)) {
        return;
    }
    Reserves14 *reserves = &position->reserves;
    ff_empty_bank(position, seat);
    memset(reserves->spells[seat], 0, sizeof reserves->spells[seat]);
    for (unsigned turn = 0; turn < LONGEST_FIELD; turn++) {
        age_spells(reserves, seat);
    }
    for (Walk walk = walk_over(position->dead); has_rule(position, RULE_DROPS) && step_on(&walk);) {
        ff_set_promoted_from(reserves, walk.square, NO_KIND);
    }
}

void ff_begin_turn(Position14 *position, Seat seat)
{
    Reserves14 *reserves = &position->reserves;
    reserves->stage = TURN_BEGINS;
    memset(reserves->standing_checks, NO_SQUARE, sizeof reserves->standing_checks);
    if (reserves->timed != seat) {
        age_spells(reserves, seat);
    }
    reserves->timed = (uint8_t)seat;
}

unsigned ff_reserve_labels(const Rules14 *rules)
{
    static const uint32_t USERS[RESERVE_LABEL_COUNT] = {
        [LABEL_GATES] = RULE_GATES,
        [LABEL_BUDGET] = RULE_PLACING,
        [LABEL_PLACED] = RULE_PLACING,
        [LABEL_BANK] = RULE_BANKS,
        [LABEL_PROMOTED] = RULE_DROPS,
        [LABEL_SPELLS] = RULE_SPELLS,
        [LABEL_FIELDS] = RULE_SPELLS,
        [LABEL_STAGE] = RULE_STAGES,
        [LABEL_STANDING_CHECKS] = RULE_STAGES,
    };
    unsigned labels = 0;
    for (ReserveLabel label = 0; label < RESERVE_LABEL_COUNT; label++) {
        labels |= (unsigned)((rules->traits & USERS[label]) != 0) << label;
    }
    return labels;
}
