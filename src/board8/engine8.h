/* What a search asks of the small board, under any variant's rules. Moves are legal. */
#pragma once

#include "board8/variant8.h"

/* variant_play8, for callers that go through the kernel. */
void ff_play8(VariantPosition8 *restrict after, const VariantPosition8 *restrict before, Move move);
/* `moves` has room for MAX_MOVES8. */
size_t ff_captures8(const VariantPosition8 *position, Move *moves);
/* Of the side to move. */
bool ff_in_check8(const VariantPosition8 *position);
bool ff_gives_check8(const VariantPosition8 *position, Move move);
int32_t ff_exchange8(const VariantPosition8 *position, Move move);

ALWAYS_INLINE bool is_capture8(const Position8 *position, Move move)
{
    return move_type(move) == MOVE_EN_PASSANT ||
           position->colour[!turn8(position)] & bit(move_to(move));
}

ALWAYS_INLINE Kind moved_kind8(Move move)
{
    return move_type(move) == MOVE_PROMOTION ? PAWN : move_kind(move);
}

ALWAYS_INLINE Kind captured_kind8(const Position8 *position, Move move)
{
    if (move_type(move) == MOVE_EN_PASSANT) {
        return PAWN;
    }
    return is_capture8(position, move) ? kind_on(position, move_to(move)) : NO_KIND;
}

/* Keeps either the captures or the other moves, and returns their number. */
ALWAYS_INLINE size_t keep_by_capture8(const Position8 *position, bool captures, Move *moves,
                                      size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        moves[kept] = moves[i];
        kept += is_capture8(position, moves[i]) == captures;
    }
    return kept;
}
