#include "board8/endings8.h"

#include "board8/attacks8.h"

bool ff_could_mate8(const Position8 *position, Colour colour)
{
    Bitboard own = position->colour[colour] & ~position->kings;
    Bitboard other = position->colour[!colour] & ~position->kings;
    if (!own) {
        return false;
    }
    if (own & (position->pawns | position->straight)) {
        return true;
    }
    if (own & position->knights) {
        /* A lone knight needs a piece to hem the king in, and a queen there could take it. */
        return has_several(own) || (other & ~pieces_of_kind(position, QUEEN));
    }
    Bitboard bishops = pieces_of_kind(position, BISHOP);
    bool on_both_colours = (bishops & DARK_SQUARES) && (bishops & ~DARK_SQUARES);
    return on_both_colours || (other & (position->pawns | position->knights));
}

fourfold_ending ff_ending_on_board8(const Position8 *position)
{
    return ff_can_move8(position)
               ? FOURFOLD_CONTINUE
               : mate_or_stalemate(position, checkers8(position, turn8(position))).ending;
}

fourfold_ending ff_automatic_draw8(const Position8 *position, uint32_t repetitions)
{
    return automatic_draw(ff_could_mate8(position, WHITE) || ff_could_mate8(position, BLACK),
                          repetitions, position->halfmove_clock);
}
