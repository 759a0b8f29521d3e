/* The usual conditions on a setup's pieces, from which each variant takes those that it keeps. */
#include "board8/variant8.h"
#include "model/names.h"

bool ff_check_one_king8(const Position8 *position, Colour colour, Faults *faults)
{
    const char *title = ff_player_title(FOURFOLD_BOARD_8, colour);
    unsigned kings = count_bits(position->kings & position->colour[colour]);
    if (kings == 0) {
        ADD_FAULT(faults, FOURFOLD_BAD_POSITION, "%s has no king", title);
    } else if (kings > 1) {
        ADD_FAULT(faults, FOURFOLD_BAD_POSITION, "%s has %u kings", title, kings);
    }
    return kings == 1;
}

void ff_refuse_check8(Colour colour, Faults *faults)
{
    ADD_FAULT(faults, FOURFOLD_BAD_POSITION, "%s is in check, but it is %s's turn",
              ff_player_title(FOURFOLD_BOARD_8, colour),
              ff_player_title(FOURFOLD_BOARD_8, !colour));
}

void ff_check_back_ranks8(Bitboard pawns, Faults *faults)
{
    for (Bitboard left = pawns & (RANK_1 | RANK_8); left; left &= left - 1) {
        ADD_FAULT(faults, FOURFOLD_BAD_POSITION, "the pawn on %s stands on a back rank",
                  square_name(to_grid(lowest_bit(left))).text);
    }
}

void ff_check_pieces8(const Position8 *position, Faults *faults)
{
    for (Colour colour = WHITE; colour <= BLACK; colour++) {
        if (ff_check_one_king8(position, colour, faults) && colour != turn8(position) &&
            checkers8(position, colour)) {
            ff_refuse_check8(colour, faults);
        }
    }
    ff_check_back_ranks8(position->pawns, faults);
}
