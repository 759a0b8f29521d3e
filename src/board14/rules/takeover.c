/* Takeover: in FFA, whoever mates or takes a royal takes over its army, but for kings and pawns. */
#include "board14/castling14.h"
#include "board14/pieces14.h"

static void before_army_dies(Position14 *position, Seat loser, fourfold_fate fate, Seat by)
{
    bool is_capture =
        fate == FOURFOLD_PLAYER_CAPTURED && !has_rule(position, RULE_PARTNERS | RULE_FORMER);
    if ((fate != FOURFOLD_PLAYER_CHECKMATED && !is_capture) || !is_active(position, by) ||
        by == loser) {
        return;
    }
    position->maybe_in_check = ALL_SEATS;
    for (Walk walk = walk_over(position->army[loser]); step_on(&walk);) {
        Kind kind = cell_kind(position->cells[walk.square]);
        if (kind != KING && !is_pawn_kind(kind) && walk.square != position->royal[loser]) {
            ff_lift14(position, walk.square);
            ff_place14(position, walk.square, new_cell(kind, by));
            ff_forfeit_castling(position, walk.square);
        }
    }
}

const Rule ff_rule_takeover = {.token = "Takeover", .before_army_dies = before_army_dies};
