/* The value of an exchange, found by playing it, so that pins and a variant's rules count. */
#include "board8/engine8.h"
#include "model/exchange.h"

static int32_t material_on(const Position8 *position, Bitboard squares)
{
    int32_t total = 0;
    for (; squares; squares &= squares - 1) {
        total += material8(kind_on(position, lowest_bit(squares)));
    }
    return total;
}

/* The material that a move has gained on the board. It may have blown up its own side's too. */
static int32_t gain_of(const Position8 *after, const Position8 *before, Move move)
{
    if (is_castling(move)) {
        return 0;
    }
    Colour us = turn8(before);
    Bitboard taken = before->colour[!us] & ~after->colour[!us];
    Bitboard lost = before->colour[us] & ~after->colour[us] & ~bit(move_from(move));
    return material_on(before, taken) - material_on(before, lost) +
           material_on(after, after->colour[us] & bit(move_to(move))) -
           material8(moved_kind8(move));
}

static Move ordinary_recapture(const Position8 *position, unsigned square)
{
    Colour us = turn8(position);
    Bitboard attackers = attackers8(position, square, us, occupied8(position));
    for (Kind kind = PAWN; attackers && kind <= KING; kind++) {
        for (Bitboard left = attackers & pieces_of_kind(position, kind); left; left &= left - 1) {
            unsigned from = lowest_bit(left);
            Bitboard occupied = occupied8(position) ^ bit(from);
            unsigned king = kind == KING ? square : king_square(position, us);
            if (!(attackers8(position, king, !us, occupied) & ~bit(square))) {
                return kind == PAWN && bit(square) & home_rank(!us)
                           ? new_move(from, square, QUEEN, MOVE_PROMOTION)
                           : new_move(from, square, kind, MOVE_NORMAL);
            }
        }
    }
    return FOURFOLD_NO_MOVE;
}

/* The least piece comes first, then the lowest square, then the best promotion. */
static unsigned place_in_order(Move move)
{
    return moved_kind8(move) << 16 | move_from(move) << 8 |
           (unsigned)(UINT8_MAX - material8(move_kind(move)));
}

static NEVER_INLINE Move variant_recapture(const VariantPosition8 *position, unsigned square)
{
    Move moves[MAX_MOVES8];
    Move best = FOURFOLD_NO_MOVE;
    for (size_t i = ff_captures8(position, moves); i-- > 0;) {
        if (move_to(moves[i]) == square &&
            (!best || place_in_order(moves[i]) < place_in_order(best))) {
            best = moves[i];
        }
    }
    return best;
}

int32_t ff_exchange8(const VariantPosition8 *position, Move move)
{
    int32_t gains[MAX_EXCHANGE];
    VariantPosition8 line[2];
    unsigned square = move_to(move);
    size_t count = 0;
    while (move) {
        VariantPosition8 *after = &line[count % 2];
        ff_play8(after, position, move);
        gains[count++] = gain_of(&after->board, &position->board, move);
        position = after;
        if (is_castling(move)) {
            break;
        }
        move = position->rules ? variant_recapture(position, square)
                               : ordinary_recapture(&position->board, square);
    }
    return exchange_value(gains, count);
}
