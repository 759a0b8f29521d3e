#include "board8/endings8.h"

#include "board8/attacks8.h"

/* Whether some series of legal moves could end in this colour's mate, by material alone. */
static bool could_mate(const Position8 *position, Colour colour)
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

Outcome8 ff_outcome_on_board8(const Position8 *position)
{
    if (ff_can_move8(position)) {
        return (Outcome8){FOURFOLD_CONTINUE, 0};
    }
    if (checkers8(position, turn8(position))) {
        return (Outcome8){FOURFOLD_CHECKMATE, 1U << !turn8(position)};
    }
    return (Outcome8){FOURFOLD_STALEMATE, 0};
}

fourfold_ending ff_automatic_draw8(const Position8 *position, uint32_t repetitions)
{
    if (!could_mate(position, WHITE) && !could_mate(position, BLACK)) {
        return FOURFOLD_INSUFFICIENT_MATERIAL;
    }
    if (repetitions >= 5) {
        return FOURFOLD_FIVEFOLD_REPETITION;
    }
    if (position->halfmove_clock >= SEVENTY_FIVE_MOVES) {
        return FOURFOLD_SEVENTY_FIVE_MOVE_RULE;
    }
    return FOURFOLD_CONTINUE;
}

uint32_t ff_claimable8(const Position8 *position, uint32_t repetitions)
{
    return (repetitions >= 3 ? FOURFOLD_CLAIM_THREEFOLD : 0) |
           (position->halfmove_clock >= FIFTY_MOVES ? FOURFOLD_CLAIM_FIFTY_MOVES : 0);
}

Outcome8 ff_forfeit8(const Position8 *position, Colour loser, fourfold_ending ending)
{
    if (!could_mate(position, !loser)) {
        return (Outcome8){FOURFOLD_INSUFFICIENT_MATERIAL, 0};
    }
    return (Outcome8){ending, 1U << !loser};
}
