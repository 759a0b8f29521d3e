/* What a move does to the board and to the rights to castle and to take en passant. */
#include "board14/castling14.h"
#include "board14/hooks14.h"
#include "board14/make14.h"
#include "board14/one_piece14.h"

void ff_take_royal14(Position14 *after, Seat owner, Seat taker, Taken *taken)
{
    taken->royals |= seat_bit(owner);
    run_before_army_dies(after, owner, FOURFOLD_PLAYER_CAPTURED, taker);
    ff_kill_army(after, owner);
    /* Its fields go before the taker's safety is judged. */
    if (UNLIKELY(has_rule(after, RULE_SPELLS)) && !has_two_sides(after)) {
        ff_forfeit_reserves(after, owner);
    }
}

ALWAYS_INLINE int32_t worth_of(const Position14 *before, Seat taker, Cell victim)
{
    int32_t points = ff_kinds[cell_kind(victim)].points;
    return UNLIKELY(has_rule(before, RULE_MOVE_HOOKS))
               ? run_value_capture(before, taker, cell_seat(victim), points)
               : points;
}

/* Records the capture of what stood on the square. */
static void take(Position14 *after, const Position14 *before, Seat taker, unsigned square,
                 Taken *taken)
{
    Cell victim = before->cells[square];
    Seat owner = cell_seat(victim);
    after->reversible_plies = 0;
    if (victim & CELL_DEAD) {
        taken->points += is_bounty(before, square) ? worth_of(before, taker, victim) : 0;
        return;
    }
    after->halfmove_clock = 0;
    taken->seats |= seat_bit(owner);
    if (before->pushed[owner] == square) {
        after->pushed[owner] = after->skipped[owner] = NO_SQUARE;
    }
    if (before->royal[owner] == square) {
        ff_take_royal14(after, owner, taker, taken);
    } else {
        taken->points += worth_of(before, taker, victim);
    }
}

static void take_en_passant(Position14 *after, const Position14 *before, Seat taker,
                            unsigned skipped, Taken *taken)
{
    for (Seat pusher = 0; pusher < SEATS; pusher++) {
        if (before->skipped[pusher] == skipped && can_be_taken_by(before, pusher, taker)) {
            ff_lift14(after, before->pushed[pusher]);
            take(after, before, taker, before->pushed[pusher], taken);
        }
    }
}

Taken ff_capture14(Position14 *after, const Position14 *before, Move move)
{
    Taken taken = {0, 0, 0};
    Seat taker = cell_seat(before->cells[move_from(move)]);
    if (UNLIKELY(move_type(move) == MOVE_EN_PASSANT)) {
        take_en_passant(after, before, taker, move_to(move), &taken);
    }
    if (before->cells[move_to(move)]) {
        take(after, before, taker, move_to(move), &taken);
    }
    return UNLIKELY(has_rule(before, RULE_MOVE_HOOKS)) && taken.seats
               ? run_after_capture(after, before, move, taken)
               : taken;
}

static void castle(Position14 *restrict after, const Position14 *restrict before, Move move)
{
    unsigned king = move_from(move);
    Seat seat = cell_seat(before->cells[king]);
    unsigned rook = before->castling_rook[seat][castling_direction(move)];
    int step = castling_step(seat, castling_direction(move));
    copy_position14(after, before);
    ff_lift14(after, king);
    ff_lift14(after, rook);
    ff_place14(after, step_from(king, 2 * step), before->cells[king]);
    ff_place14(after, step_from(king, step), before->cells[rook]);
    ff_forfeit_castling(after, king);
    after->royal[seat] = (uint8_t)step_from(king, 2 * step);
    after->pushed[seat] = after->skipped[seat] = NO_SQUARE;
    after->halfmove_clock += is_active(before, seat);
}

ALWAYS_INLINE Taken move_on_board(Position14 *restrict after, const Position14 *restrict before,
                                  Move move)
{
    if (UNLIKELY(is_castling(move))) {
        castle(after, before, move);
        return (Taken){0, 0, 0};
    }
    return move_one_piece(after, before, move_from(move), move_to(move), move_kind(move),
                          move_type(move));
}

static NEVER_INLINE Taken take_step(Position14 *restrict after, const Position14 *restrict before,
                                    Move move)
{
    Taken taken = {0, 0, 0};
    if (is_board_move(move)) {
        /* A piece that enters by a gate, and a blocker, come afterwards. */
        bool is_plain = !move_gate(move) && move_kind(move) < KIND_COUNT;
        after->reserves = before->reserves;
        taken = move_on_board(after, before, is_plain ? move : without_new_piece(move));
    } else {
        *after = *before;
    }
    ff_finish_step14(after, before, move);
    return taken;
}

Taken ff_move_pieces14(Position14 *restrict after, const Position14 *restrict before, Move move)
{
    return UNLIKELY(has_rule(before, RULE_RESERVES)) ? take_step(after, before, move)
                                                     : move_on_board(after, before, move);
}
