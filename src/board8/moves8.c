#include "board8/generate8.h"

size_t ff_legal_moves8(const Position8 *position, Move *moves)
{
    return turn8(position) == WHITE ? generate8(position, WHITE, false, moves)
                                    : generate8(position, BLACK, false, moves);
}

size_t ff_count_moves8(const Position8 *position)
{
    return turn8(position) == WHITE ? generate8(position, WHITE, true, NULL)
                                    : generate8(position, BLACK, true, NULL);
}

/* Whether a pawn or a slider among the pieces can go one square. */
ALWAYS_INLINE bool can_step(const Position8 *position, Sides8 sides, Colour us, Bitboard pieces)
{
    Bitboard pawns = pieces & position->pawns;
    Bitboard straight = pieces & position->straight;
    Bitboard diagonal = pieces & position->diagonal;
    Bitboard sideways = (straight & ~FILE_A) >> 1 | (straight & ~FILE_H) << 1;
    Bitboard along_files = straight | (diagonal & ~FILE_A) >> 1 | (diagonal & ~FILE_H) << 1;
    return ((us == WHITE ? pawns << 8 : pawns >> 8) & ~sides.occupied) |
           ((sideways | along_files << 8 | along_files >> 8) & ~sides.own);
}

/* A step of the king, or of a piece that no pin can hold, is quicker to see than all the moves. */
bool ff_can_move8(const Position8 *position)
{
    Colour us = turn8(position);
    Sides8 sides = sides_of(position, us);
    Bitboard loose =
        sides.own & ~(ff_tables8.straight[sides.king] | ff_tables8.diagonal[sides.king]);
    if (can_step(position, sides, us, loose) && !is_in_check8(position, us)) {
        return true;
    }
    for (Bitboard steps = ff_tables8.king[sides.king] & ~sides.own; steps; steps &= steps - 1) {
        unsigned to = lowest_bit(steps);
        if (!is_attacked8(position, to, us, sides.enemy & ~bit(to),
                          sides.occupied ^ bit(sides.king))) {
            return true;
        }
    }
    return ff_count_moves8(position);
}

unsigned ff_legal_en_passant8(const Position8 *position)
{
    if (position->en_passant == NO_EN_PASSANT) {
        return NO_EN_PASSANT;
    }
    Colour us = turn8(position);
    Sink8 sink = {.counting = true};
    Sides8 sides = sides_of(position, us);
    add_en_passant8(&sink, position, sides, us);
    return sink.count ? position->en_passant : NO_EN_PASSANT;
}

Key ff_key8(const Position8 *position)
{
    return board_key8(position, ff_legal_en_passant8(position));
}
