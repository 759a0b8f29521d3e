/* KotH: a player's royal that reaches the hill ends the game, as if it had mated everyone. */
#include "board14/elimination14.h"
#include "board14/endings14.h"
#include "board14/generate14.h"
#include "board14/scoring14.h"

extern const Rule ff_rule_king_of_the_hill;

static bool parse(Slice squares, RuleValue *hill)
{
    for (const char *at = squares.data, *end = slice_end(squares);; at++) {
        uint8_t square;
        at = scan_square_of_any_case(at, end, &square);
        if (!at) {
            return false;
        }
        hill->squares |= only(square);
        if (peek(at, end) != ',') {
            return at == end;
        }
    }
}

static const Bits *hill_of(const Position14 *position)
{
    return &rule_value(position->rules, &ff_rule_king_of_the_hill)->squares;
}

/* Where nothing is royal, any king will do. */
static bool is_on_hill(const Position14 *position, Seat seat)
{
    bool any_king = has_rule(position, RULE_NO_ROYALS) && !has_rule(position, RULE_FORMER);
    for (Walk walk = walk_over(position->army[seat] & *hill_of(position)); step_on(&walk);) {
        if (walk.square == position->royal[seat] ||
            (any_king && cell_kind(position->cells[walk.square]) == KING)) {
            return is_active(position, seat);
        }
    }
    return false;
}

static void win(Position14 *position, Seat seat)
{
    ff_dismiss_leavers(position);
    int32_t opponents = (int32_t)count_bits(position->active) - 1;
    award(position, seat, opponents * position->rules->mate_points);
    ff_finish14(position, FOURFOLD_KING_OF_THE_HILL, team_of(position, seat));
}

/* Racing Kings: two players who may not check race to a hill on White's last rank. */
static bool is_race(const Position14 *position)
{
    const Rules14 *rules = position->rules;
    int rank = rank_of(first_square(*hill_of(position)));
    return has_rule(position, RULE_NO_CHECKING) && rules->two_player &&
           !intersect(nth_rank(FOURFOLD_RED, (unsigned)rank + 2), ~rules->walls);
}

static bool can_reach_hill(const Position14 *position, Seat seat)
{
    Move moves[FOURFOLD_MAX_MOVES];
    for (size_t i = ff_legal_moves14(position, seat, moves); i-- > 0;) {
        if (move_from(moves[i]) == position->royal[seat] &&
            contains(hill_of(position), move_to(moves[i]))) {
            return is_active(position, seat);
        }
    }
    return false;
}

/* Black has moved once less, and so draws by arriving straight after White. */
static void judge_race(Position14 *position, Seat mover)
{
    if (mover == FOURFOLD_YELLOW && is_on_hill(position, mover)) {
        ff_declare_draw14(position, FOURFOLD_KING_OF_THE_HILL, NO_SEAT);
    } else if (mover == FOURFOLD_YELLOW || !can_reach_hill(position, FOURFOLD_YELLOW)) {
        win(position, FOURFOLD_RED);
    }
}

static void after_move(Position14 *position, Seat mover)
{
    if (is_race(position) && is_on_hill(position, FOURFOLD_RED)) {
        judge_race(position, mover);
    } else if (is_on_hill(position, mover)) {
        win(position, mover);
    }
}

const Rule ff_rule_king_of_the_hill = {
    .token = "KotH",
    .traits = RULE_BARE_KING_CAN_WIN,
    .takes = "squares with commas between them",
    .usual_value = "g7,g8,h7,h8",
    .parse = parse,
    .after_move = after_move,
};
