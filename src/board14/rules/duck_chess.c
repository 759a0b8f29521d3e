/* DuckChess: after each move the mover puts the duck on another empty square. There is no check. */
#include "board14/steps14.h"

/* Each duck can go to each empty square, so a list has room for just so many. */
static void stock(Position14 *position, Rules14 *rules, unsigned given, Faults *faults)
{
    (void)given;
    enum { MOST_DUCKS = 60 };
    _Static_assert(MOST_DUCKS * (FOURFOLD_MAX_SQUARES - MOST_DUCKS) <= FOURFOLD_MAX_MOVES,
                   "a list holds every duck's moves");
    unsigned ducks = count_squares(ducks14(position));
    if (memchr(rules->promotions, DUCK_KIND, rules->promotion_count)) {
        /* One may be placed, and then any piece that is or comes on the board may be a pawn. */
        ducks += 1 + count_squares(live_pieces(position) &
                                   (position->traits[TRAIT_PAWN] | position->traits[TRAIT_FAIRY]));
        for (Seat seat = 0; seat < SEATS; seat++) {
            for (Kind kind = PAWN; kind < KIND_COUNT; kind++) {
                unsigned banked = is_pawn_kind(kind) ? count_in_bank(position, seat, kind) : 0;
                ducks += banked * (1U + position->reserves.budget[seat]);
            }
        }
    }
    unsigned squares = count_squares(~rules->walls);
    if (ducks > MOST_DUCKS && squares * squares / 4 > FOURFOLD_MAX_MOVES) {
        ADD_FAULT(faults, FOURFOLD_LIMIT, "a board this large is judged with at most %d ducks",
                  MOST_DUCKS);
    }
}

static size_t add_steps(const Position14 *position, Move *moves, size_t count)
{
    if (stage_of(position) != DUCK_IS_DUE) {
        return count;
    }
    Bits ducks = ducks14(position);
    do {
        unsigned from = first_square(ducks);
        ducks &= ~only(from);
        for (Walk walk = walk_over(~position->blocked); step_on(&walk);) {
            moves[count++] = new_move14(from, walk.square, NO_KIND, MOVE_DUCK);
        }
    } while (any(ducks));
    return count;
}

static const char *explain_step(const Position14 *position, Move step)
{
    if (stage_of(position) != DUCK_IS_DUE) {
        return move_type(step) == MOVE_DUCK ? "the duck moves only after a piece has" : NULL;
    }
    if (move_type(step) != MOVE_DUCK) {
        return "the duck must move now, as in duck@h8";
    }
    if (contains(&position->blocked, move_to(step))) {
        return "the duck must go to another square, and an empty one";
    }
    return move_from(step) == NO_SQUARE ? "there are several ducks, so give both squares"
                                        : "there is no duck on that square";
}

const Rule ff_rule_duck_chess = {
    .token = "DuckChess",
    .traits = RULE_DUCK | RULE_NO_CHECK | RULE_RESERVES | RULE_TESTED_MOVES,
    .conflicts = RULE_NO_CHECKING,
    .stock = stock,
    .add_steps = add_steps,
    .explain_step = explain_step,
};
