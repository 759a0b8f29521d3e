/* Moves from the table of pieces. Those that may leave the royal in check are played on a copy. */
#include "board14/attacks14.h"
#include "board14/castling14.h"
#include "board14/generate14.h"
#include "board14/make14.h"
#include "board14/test_masks14.h"

static bool is_en_passant_target(const Position14 *position, Seat taker, unsigned square)
{
    for (Seat pusher = 0; pusher < SEATS; pusher++) {
        if (position->skipped[pusher] == square && can_be_taken_by(position, pusher, taker)) {
            return true;
        }
    }
    return false;
}

ALWAYS_INLINE Bits prey_for(const Position14 *position, unsigned from)
{
    return is_peaceful(position, from) ? NO_BITS
                                       : prey_of(position, cell_seat(position->cells[from]));
}

static Move pawn_move(const Position14 *position, unsigned from, unsigned to)
{
    Seat seat = cell_seat(position->cells[from]);
    const KindData *pawn = &ff_kinds[cell_kind(position->cells[from])];
    bool is_free = !contains(&position->blocked, to);
    int steps[3];
    for (unsigned i = pawn_steps14(seat, pawn->pawn_takes, steps); i-- > 0;) {
        if (step_from(from, steps[i]) != to) {
            continue;
        }
        bool is_prey = intersect(prey_for(position, from), only(to));
        if ((is_free || is_prey) && !is_peaceful(position, from) &&
            is_en_passant_target(position, seat, to)) {
            return new_move14(from, to, NO_KIND, MOVE_EN_PASSANT);
        }
        if (is_prey) {
            return new_move14(from, to, NO_KIND, MOVE_NORMAL);
        }
    }
    for (unsigned i = pawn_steps14(seat, pawn->pawn_steps, steps); is_free && i-- > 0;) {
        unsigned next = step_from(from, steps[i]);
        if (next == to) {
            return new_move14(from, to, NO_KIND, MOVE_NORMAL);
        }
        if (step_from(next, steps[i]) == to && !intersect(obstacles14(position), only(next)) &&
            contains(&position->rules->base_rank[seat], from)) {
            return new_move14(from, to, NO_KIND, MOVE_DOUBLE_STEP);
        }
    }
    bool is_beside =
        to == step_from(from, sideways14(seat)) || from == step_from(to, sideways14(seat));
    return has_rule(position, RULE_SIDEWAYS_PAWNS) && is_free && is_beside
               ? new_move14(from, to, NO_KIND, MOVE_SIDEWAYS)
               : FOURFOLD_NO_MOVE;
}

void ff_goals14(const Position14 *position, unsigned from, Bits *goals)
{
    Cell cell = position->cells[from];
    ff_attacks14(position, from, goals);
    if (!is_pawn_kind(cell_kind(cell))) {
        *goals &= ~position->blocked | prey_for(position, from);
        return;
    }
    const uint8_t *skipped = position->skipped;
    *goals &= position->blocked | only(skipped[0]) | only(skipped[1]) | only(skipped[2]) |
              only(skipped[3]);
    int steps[3];
    for (unsigned i = pawn_steps14(cell_seat(cell), ff_kinds[cell_kind(cell)].pawn_steps, steps);
         i-- > 0;) {
        *goals |= only(step_from(from, steps[i])) | only(step_from(from, 2 * steps[i]));
    }
    if (has_rule(position, RULE_SIDEWAYS_PAWNS)) {
        int across = sideways14(cell_seat(cell));
        *goals |= only(step_from(from, across)) | only(step_from(from, -across));
    }
    *goals &= ~position->blocked | prey_for(position, from);
}

Move ff_pattern_move14(const Position14 *position, unsigned from, unsigned to)
{
    if (is_pawn_kind(cell_kind(position->cells[from]))) {
        return pawn_move(position, from, to);
    }
    Bits goals;
    ff_goals14(position, from, &goals);
    return contains(&goals, to) ? new_move14(from, to, NO_KIND, MOVE_NORMAL) : FOURFOLD_NO_MOVE;
}

bool ff_is_allowed14(const Position14 *position, Move move)
{
    Position14 after;
    Taken taken = ff_move_pieces14(&after, position, move);
    return is_allowed14(&after, position, mover_of(position, move), move, taken);
}

static size_t add_move(Move *moves, size_t count, Move move)
{
    if (moves) {
        moves[count] = move;
    }
    return count + 1;
}

static size_t add_piece_moves(const Position14 *position, unsigned from, const TestMasks *masks,
                              bool captures_only, Move *moves, size_t count)
{
    const Rules14 *rules = position->rules;
    bool is_pawn = is_pawn_kind(cell_kind(position->cells[from]));
    Bits goals;
    ff_goals14(position, from, &goals);
    bool is_pinned = contains(&masks->pinned, from);
    goals &= is_pinned ? ~NO_BITS : masks->answers;
    Bits tested = is_pinned ? goals : masks->risky;
    if (!moves && !is_pawn && !captures_only) {
        count += count_squares(goals & ~tested);
        goals &= tested;
    }
    for (Walk walk = walk_over(goals); step_on(&walk);) {
        unsigned to = walk.square;
        Move move =
            is_pawn ? pawn_move(position, from, to) : new_move14(from, to, NO_KIND, MOVE_NORMAL);
        if (!move || (captures_only && !is_forced_capture(position, move))) {
            continue;
        }
        /* Where no move may give check, the choice of piece decides whether it is legal. */
        bool promotes = must_promote(position, from, to);
        for (unsigned i = 0; i < (promotes ? rules->promotion_count : 1U); i++) {
            Move whole = promotes ? with_promotion(move, rules->promotions[i]) : move;
            if (!contains(&tested, to) || ff_is_allowed14(position, whole)) {
                count = add_move(moves, count, whole);
            }
        }
    }
    return count;
}

size_t ff_tested_piece_moves14(const Position14 *position, unsigned from, Move *moves)
{
    TestMasks masks = test_everything();
    return add_piece_moves(position, from, &masks, false, moves, 0);
}

size_t ff_tested_castling14(const Position14 *position, Seat seat, Direction direction, Move *moves)
{
    Move move = ff_castling_move14(position, seat, direction);
    if (!move || !is_royal_safe(position, seat) || !ff_is_allowed14(position, move)) {
        return 0;
    }
    unsigned crossed = step_from(move_from(move), castling_step(seat, direction));
    bool has_check_rule = is_checkable(position, seat) && !has_rule(position, RULE_NO_CHECK);
    if (has_check_rule && any(enemy_attackers14(position, crossed, seat))) {
        return 0;
    }
    return add_move(moves, 0, move);
}

static size_t add_army_moves(const Position14 *position, Seat seat, bool captures_only, Move *moves)
{
    TestMasks masks = find_test_masks(position, seat);
    size_t count = 0;
    for (Walk walk = walk_over(position->army[seat]); step_on(&walk);) {
        count = add_piece_moves(position, walk.square, &masks, captures_only, moves, count);
    }
    return count;
}

size_t ff_tested_board_moves14(const Position14 *position, Seat seat, Move *moves)
{
    size_t count =
        has_rule(position, RULE_FORCED_CAPTURES) ? add_army_moves(position, seat, true, moves) : 0;
    if (count) {
        return count;
    }
    count = add_army_moves(position, seat, false, moves);
    for (Direction direction = DOWNWARD; direction <= UPWARD; direction++) {
        count += ff_tested_castling14(position, seat, direction, moves ? moves + count : NULL);
    }
    return count;
}
