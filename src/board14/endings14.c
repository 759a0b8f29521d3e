#include "board14/endings14.h"

#include "board14/elimination14.h"
#include "board14/hooks14.h"
#include "board14/reserves14.h"
#include "board14/scoring14.h"

void ff_declare_winners14(Position14 *position, fourfold_ending ending, unsigned winners)
{
    position->winners = (uint8_t)(winners & ~leavers_of(position));
    position->ending = (uint8_t)ending;
    ff_dismiss_leavers(position);
}

void ff_finish14(Position14 *position, fourfold_ending ending, unsigned winners)
{
    ff_declare_winners14(position, ending, winners);
    if (!has_rule(position, RULE_NO_SCORE)) {
        position->winners = (uint8_t)ff_leaders(position);
    }
}

void ff_finish_against(Position14 *position, Seat loser, fourfold_ending ending)
{
    unsigned side = has_rule(position, RULE_PARTNERS) ? ALL_SEATS : position->active;
    ff_finish14(position, ending, side & ~team_of(position, loser));
}

void ff_declare_draw14(Position14 *position, fourfold_ending ending, Seat leaver)
{
    ff_dismiss_leavers(position);
    ff_pay_for_draw(position, leaver);
    ff_finish14(position, ending, 0);
}

static void judge_last_team(Position14 *position)
{
    unsigned team = team_of(position, lowest_bit(position->active));
    if (!(position->moving & ~team)) {
        ff_finish14(position, FOURFOLD_LAST_PLAYER, team);
    }
}

void ff_judge_last_player(Position14 *position, bool just_left)
{
    if (is_over14(position)) {
        return;
    }
    if (has_rule(position, RULE_PARTNERS) && position->active) {
        judge_last_team(position);
        return;
    }
    if (count_bits(position->active & ~leavers_of(position)) > 1) {
        return;
    }
    ff_dismiss_leavers(position);
    for (Seat seat = 0; seat < SEATS && position->active && !just_left; seat++) {
        if (!is_active(position, seat) && has_army(position, seat)) {
            return;
        }
    }
    ff_pay_last_player(position);
    ff_finish14(position, FOURFOLD_LAST_PLAYER, position->active);
}

void ff_put_out(Position14 *position, Seat seat, fourfold_fate fate, Seat by)
{
    if (by != NO_SEAT) {
        award(position, by, ff_royal_value(position, seat));
    }
    bool is_mate = fate == FOURFOLD_PLAYER_CHECKMATED;
    bool ends_game =
        has_rule(position, RULE_PARTNERS) || (has_two_sides(position) && is_active(position, seat));
    if (ends_game && is_mate) {
        ff_set_fate(position, seat, fate);
    } else {
        run_before_army_dies(position, seat, fate, by);
        ff_remove_seat(position, seat, fate);
    }
    if (ends_game) {
        ff_finish_against(position, seat, is_mate ? FOURFOLD_CHECKMATE : FOURFOLD_KING_CAPTURED);
    }
}

/* Otherwise the player goes out as if stalemated, on their own turn. */
static bool is_out_with_last_piece(const Position14 *position)
{
    return has_rule(position, RULE_PARTNERS | RULE_FORMER) && !has_rule(position, RULE_AIM_TO_LOSE);
}

void ff_review_armies_after_capture(Position14 *position, unsigned seats)
{
    for (Seat seat = 0; seat < SEATS && !is_over14(position); seat++) {
        if (!has_seat(seats & ~position->gone, seat)) {
            continue;
        }
        if (!is_active(position, seat)) {
            ff_review_zombie(position, seat);
        } else if (!has_pieces(position, seat) && is_out_with_last_piece(position)) {
            ff_put_out(position, seat, FOURFOLD_PLAYER_CAPTURED, NO_SEAT);
        }
    }
}
