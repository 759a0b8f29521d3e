/* KotH: a player's royal that reaches the hill ends the game, as if it had mated everyone. */
#include "board14/elimination14.h"
#include "board14/endings14.h"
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

static void after_move(Position14 *position, Seat mover)
{
    const Bits *hill = &rule_value(position->rules, &ff_rule_king_of_the_hill)->squares;
    if (contains(hill, position->royal[mover]) && is_active(position, mover)) {
        ff_dismiss_leavers(position);
        int32_t opponents = (int32_t)count_bits(position->active) - 1;
        award(position, mover, opponents * position->rules->mate_points);
        ff_finish14(position, FOURFOLD_KING_OF_THE_HILL, team_of(position, mover));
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
