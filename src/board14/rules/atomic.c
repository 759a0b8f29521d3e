/* Atomic: a capture blows up the capturer, and every piece around it that is no pawn. */
#include "board14/castling14.h"
#include "board14/make14.h"
#include "board14/pieces14.h"

static void compile(Rules14 *rules, const RuleValue *value)
{
    (void)value;
    rules->minor_piece_can_win = true;
}

/* No army may blow up its own royal, so one whose royal touches the square gives no check there. */
static void limit_attackers(const Position14 *position, unsigned square, Seat seat, Bits *attackers)
{
    if (square != position->royal[seat]) {
        /* A shielded royal may castle out of a slider's line, and then no longer blocks it. */
        Bits blocked = obstacles14(position) & ~only(position->royal[seat]);
        Bits sliders =
            enemies_of(position, seat) & position->traits[TRAIT_STRAIGHT] & ~frozen14(position);
        for (Seat other = 0; other < SEATS; other++) {
            sliders &= ~only(position->royal[other]);
        }
        *attackers |= sliders & straight_reach(square, &blocked);
    }
    for (Seat other = 0; other < SEATS; other++) {
        unsigned royal = position->royal[other];
        if (contains(&ff_tables14.king[square], royal) && !is_immune(position, other) &&
            !is_pawn_kind(cell_kind(position->cells[royal]))) {
            *attackers &= ~position->army[other];
        }
    }
}

static bool survives(const Position14 *position, unsigned square)
{
    Cell cell = position->cells[square];
    if (!cell_kind(cell) || is_pawn_kind(cell_kind(cell))) {
        return true;
    }
    return cell & CELL_DEAD ? !contains(&position->rules->dead_prey, square)
                            : is_immune(position, cell_seat(cell));
}

static void after_capture(Position14 *after, const Position14 *before, Move move, Taken *taken)
{
    unsigned centre = move_to(move);
    Seat taker = cell_seat(before->cells[move_from(move)]);
    ff_lift14(after, centre);
    taken->seats |= seat_bit(taker);
    for (Walk walk = walk_over(ff_tables14.king[centre]); step_on(&walk);) {
        Cell cell = before->cells[walk.square];
        if (walk.square == move_from(move) || survives(before, walk.square)) {
            continue;
        }
        ff_lift14(after, walk.square);
        ff_forfeit_castling(after, walk.square);
        taken->seats |= cell & CELL_DEAD ? 0U : seat_bit(cell_seat(cell));
        if (before->royal[cell_seat(cell)] == walk.square) {
            ff_take_royal14(after, cell_seat(cell), taker, taken);
        }
    }
}

static const char *refuse_move(const Position14 *after, const Position14 *before, Move move,
                               Taken taken)
{
    (void)after;
    Seat seat = cell_seat(before->cells[move_from(move)]);
    if (has_seat(taken.royals, seat)) {
        return "a player cannot blow up their own royal";
    }
    return taken.royals & team_of(before, seat) ? "a player cannot blow up a partner's royal"
                                                : NULL;
}

const Rule ff_rule_atomic = {
    .token = "Atomic",
    .traits = RULE_BLASTS | RULE_PEACEFUL_ROYALS | RULE_TESTED_MOVES,
    .compile = compile,
    .limit_attackers = limit_attackers,
    .after_capture = after_capture,
    .refuse_move = refuse_move,
};
