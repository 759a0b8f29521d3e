/* The legal steps of a game with RULE_RESERVES, and what its rules share in listing them. */
#pragma once

#include "board14/generate14.h"
#include "board14/reserves14.h"

/* Whether the seat has any legal step. This seldom needs to list them. */
bool ff_has_step14(const Position14 *position, Seat seat);
/* Whether the step is legal for the seat to move. */
bool ff_is_legal_step14(const Position14 *position, Move step);
/* Adds the allowed drops of this kind on the empty squares of `area`. Returns the new count. */
size_t ff_add_drops14(const Position14 *position, Kind kind, const Bits *area, Move *moves,
                      size_t count);
/* The seat's ranks from one number to another; for a pawn, only those before it would promote. */
void ff_drop_ranks14(const Rules14 *rules, Seat seat, Kind kind, uint64_t first, uint64_t last,
                     Bits *area);

static inline bool may_pieces_move(const Position14 *position)
{
    return stage_of(position) != DUCK_IS_DUE && !placing_seats(position);
}

/* Whether the seat to move may do something other than move a piece, given its moves so far. */
static inline bool may_do_without_moving(const Position14 *position, const Move *moves,
                                         size_t count)
{
    bool must_capture =
        has_rule(position, RULE_FORCED_CAPTURES) && count && is_forced_capture(position, moves[0]);
    return !must_capture && may_pieces_move(position);
}
