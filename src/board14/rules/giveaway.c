/* Giveaway: no piece is royal, captures are forced, and the aim is to have no move or no piece.
 * Between two sides that wins. In FFA it scores, as does every piece that one loses. */
#include "board14/elimination14.h"
#include "board14/endings14.h"
#include "board14/reserves14.h"
#include "board14/scoring14.h"

enum { POINTS_FOR_A_LOSS = 3, POINTS_FOR_EACH_PLACE = 200 };

/* Comes ahead of PromoteTo, which replaces the list. */
static void compile(Rules14 *rules, const RuleValue *value)
{
    (void)value;
    if (!(rules->traits & RULE_FORMER)) {
        rules->promotions[rules->promotion_count++] = KING;
    }
}

static int32_t value_capture(const Position14 *before, Seat taker, Seat owner, int32_t points)
{
    (void)before;
    (void)taker;
    (void)owner;
    (void)points;
    return 0;
}

/* Only what the move takes counts, and not what a blast removes beside it. */
static void after_mates(Position14 *after, const Position14 *before, Move move, Marks *marks)
{
    (void)marks;
    for (Seat seat = next_seat(before->turn); seat != before->turn; seat = next_seat(seat)) {
        Bits victims = only(move_to(move)) | only(before->pushed[seat]);
        unsigned lost = count_squares(before->army[seat] & ~after->army[seat] & victims);
        award_for_play(after, seat, POINTS_FOR_A_LOSS * (int32_t)lost);
    }
}

static void after_running_out(Position14 *position, Seat seat)
{
    if (has_two_sides(position)) {
        ff_declare_winners14(position, FOURFOLD_NO_MOVES, team_of(position, seat));
        return;
    }
    int32_t places_behind = SEATS - 1;
    for (Seat other = 0; other < SEATS; other++) {
        places_behind -= position->fate[other] == FOURFOLD_PLAYER_STALEMATED;
    }
    award(position, seat, POINTS_FOR_EACH_PLACE * places_behind);
    ff_remove_seat(position, seat, FOURFOLD_PLAYER_STALEMATED);
}

/* Between two sides, a player who has lost the last piece need not wait for a turn to win. */
static void after_move(Position14 *position, Seat mover)
{
    for (Seat turns = 1; turns <= SEATS && has_two_sides(position) && !is_over14(position);
         turns++) {
        Seat seat = (mover + turns) % SEATS;
        if (is_active(position, seat) && !has_pieces(position, seat)) {
            after_running_out(position, seat);
        }
    }
}

const Rule ff_rule_giveaway = {
    .token = "Giveaway Antichess",
    .traits = RULE_NO_ROYALS | RULE_FORCED_CAPTURES | RULE_AIM_TO_LOSE | RULE_TESTED_MOVES,
    .compile = compile,
    .value_capture = value_capture,
    .after_mates = after_mates,
    .after_move = after_move,
    .after_running_out = after_running_out,
};
