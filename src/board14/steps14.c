#include "board14/steps14.h"

#include "board14/attacks14.h"

static size_t list_steps(const Position14 *position, Move *moves)
{
    size_t count =
        may_pieces_move(position) ? ff_tested_board_moves14(position, position->turn, moves) : 0;
    return run_add_steps(position, moves, count);
}

static NEVER_INLINE size_t list_steps_of(const Position14 *position, Seat seat, Move *moves)
{
    Move unwanted[FOURFOLD_MAX_MOVES];
    Position14 as_if;
    if (seat != position->turn) {
        as_if = *position;
        as_if.turn = (uint8_t)seat;
        ff_begin_turn(&as_if, seat);
        position = &as_if;
    }
    return list_steps(position, moves ? moves : unwanted);
}

size_t ff_tested_moves14(const Position14 *position, Seat seat, Move *moves)
{
    if (is_out_of_lives(position, seat) || has_seat(position->rules->veiled, seat)) {
        return 0;
    }
    return has_rule(position, RULE_RESERVES) ? list_steps_of(position, seat, moves)
                                             : ff_tested_board_moves14(position, seat, moves);
}

bool ff_has_step14(const Position14 *position, Seat seat)
{
    if (seat == position->turn && may_pieces_move(position) && !is_out_of_lives(position, seat)) {
        for (Walk walk = walk_over(position->army[seat] & ~frozen14(position)); step_on(&walk);) {
            if (ff_tested_piece_moves14(position, walk.square, NULL)) {
                return true;
            }
        }
    }
    return ff_tested_moves14(position, seat, NULL);
}

bool ff_is_legal_step14(const Position14 *position, Move step)
{
    /* Spells are slow to list, and no other step depends on those that are left. */
    Position14 relevant = *position;
    if (move_type(step) != MOVE_SPELL) {
        memset(relevant.reserves.spells, 0, sizeof relevant.reserves.spells);
    }
    Move moves[FOURFOLD_MAX_MOVES];
    for (size_t i = list_steps(&relevant, moves); i-- > 0;) {
        if (moves[i] == step) {
            return true;
        }
    }
    return false;
}

size_t ff_add_drops14(const Position14 *position, Kind kind, const Bits *area, Move *moves,
                      size_t count)
{
    /* One more piece can harm a safe royal only as a hurdle for some fairy piece. */
    bool needs_test = kind == KING || has_rule(position, RULE_MOVE_HOOKS) ||
                      any(position->traits[TRAIT_FAIRY]) ||
                      !is_royal_safe(position, position->turn);
    for (Walk walk = walk_over(*area & ~position->blocked); step_on(&walk);) {
        Move drop = new_move14(walk.square, walk.square, kind, MOVE_DROP);
        if (!needs_test || ff_is_allowed14(position, drop)) {
            moves[count++] = drop;
        }
    }
    return count;
}

void ff_drop_ranks14(const Rules14 *rules, Seat seat, Kind kind, uint64_t first, uint64_t last,
                     Bits *area)
{
    *area = NO_BITS;
    for (uint64_t number = 1; number <= last && number <= LARGE_WIDTH; number++) {
        if (is_pawn_kind(kind) && !any(nth_rank(seat, number) ^ rules->promotion_rank[seat])) {
            return;
        }
        *area |= number >= first ? nth_rank(seat, number) : NO_BITS;
    }
}
