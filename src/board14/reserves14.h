/* Reading and keeping a position's reserves. */
#pragma once

#include "board14/position14.h"

ALWAYS_INLINE Stage stage_of(const Position14 *position)
{
    return UNLIKELY(has_rule(position, RULE_RESERVES)) ? (Stage)position->reserves.stage
                                                       : TURN_BEGINS;
}

ALWAYS_INLINE bool is_mid_turn(const Position14 *position)
{
    return stage_of(position) != TURN_BEGINS;
}

/* The seats that are still setting up their armies. Until there is none, nothing moves. */
ALWAYS_INLINE unsigned placing_seats(const Position14 *position)
{
    return has_rule(position, RULE_PLACING) ? position->active & ~position->reserves.placed : 0U;
}

ALWAYS_INLINE bool has_banked_pieces(const Position14 *position, Seat seat)
{
    return has_rule(position, RULE_RESERVES) && !ff_is_bank_empty(&position->reserves, seat);
}

/* Whether the seat has a piece on the board, or one that it could drop there. */
ALWAYS_INLINE bool has_pieces(const Position14 *position, Seat seat)
{
    return any(position->army[seat]) ||
           (has_rule(position, RULE_DROPS | RULE_PLACING) && has_banked_pieces(position, seat));
}

static inline unsigned count_in_bank(const Position14 *position, Seat seat, Kind kind)
{
    return ff_count_in_bank(&position->reserves, &position->rules->bank_kinds, seat, kind);
}

/* The count of a kind that the game's banks can hold. */
static inline uint8_t *in_bank(Position14 *position, Seat seat, Kind kind)
{
    return &position->reserves.bank[seat][ff_bank_place(&position->rules->bank_kinds, kind)];
}

/* The squares that fields of this spell cover. A jump's does so only while a piece is there. */
void ff_spell_squares14(const Position14 *position, Spell spell, Bits *squares);

/* What stops a slider, or a pawn's double step. */
ALWAYS_INLINE Bits obstacles14(const Position14 *position)
{
    Bits jumped = NO_BITS;
    if (UNLIKELY(has_rule(position, RULE_SPELLS))) {
        ff_spell_squares14(position, JUMP, &jumped);
    }
    return position->blocked & ~jumped;
}

ALWAYS_INLINE Bits frozen14(const Position14 *position)
{
    Bits frozen = NO_BITS;
    if (UNLIKELY(has_rule(position, RULE_SPELLS))) {
        ff_spell_squares14(position, FREEZE, &frozen);
    }
    return frozen;
}

ALWAYS_INLINE Bits ducks14(const Position14 *position)
{
    Bits ducks = NO_BITS;
    for (Walk walk = walk_over(blockers14(position)); step_on(&walk);) {
        ducks |=
            blocker_kind(position->cells[walk.square]) == DUCK_KIND ? only(walk.square) : NO_BITS;
    }
    return ducks;
}

/* Whether anyone has a piece in the bank, a spell to cast or a field. */
bool ff_has_reserves_left(const Position14 *position);
/* Empties the seat's bank, and closes its gates. */
void ff_empty_bank(Position14 *position, Seat seat);
/* The seat has left, and any army has died: all that it had in reserve goes too. */
void ff_forfeit_reserves(Position14 *position, Seat seat);
/* Readies the seat's turn, unless that has been done: its locks and fields age. */
void ff_begin_turn(Position14 *position, Seat seat);
/* The ReserveLabels that the game keeps up to date, as a set. */
unsigned ff_reserve_labels(const Rules14 *rules);

/* Passes the turn of a seat that has played no move. */
static inline void hand_on_turn(Position14 *position)
{
    pass_turn(position);
    if (has_rule(position, RULE_RESERVES)) {
        ff_begin_turn(position, position->turn);
    }
}
