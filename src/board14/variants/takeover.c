/* Takeover: in FFA, the mater takes over the victim's pieces, except the king and the pawns. */
#include "board14/castling14.h"
#include "board14/make14.h"
#include "board14/variants/variants.h"

void ff_take_over_army(Position14 *position, Seat mated, Seat mater)
{
    if (!position->rules->settings.capture.takeover || !is_active(position, mater)) {
        return;
    }
    position->maybe_in_check = ALL_SEATS;
    for (Walk walk = walk_over(position->army[mated]); step_on(&walk);) {
        Kind kind = cell_kind(position->cells[walk.square]);
        if (kind != KING && !is_pawn_kind(kind) && walk.square != position->royal[mated]) {
            ff_lift14(position, walk.square);
            ff_place14(position, walk.square, new_cell(kind, mater));
            ff_forfeit_castling(position, walk.square);
        }
    }
}
