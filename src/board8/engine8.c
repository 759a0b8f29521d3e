#include "board8/engine8.h"

#include "board8/generate8.h"

static NEVER_INLINE void play_otherwise(VariantPosition8 *restrict after,
                                        const VariantPosition8 *restrict before, Move move)
{
    variant_play8(after, before, move);
}

/* Copies what no ordinary move changes, as two blocks that overlap. */
ALWAYS_INLINE void copy_rest(VariantPosition8 *restrict after,
                             const VariantPosition8 *restrict before)
{
    typedef char Block __attribute__((vector_size(32), aligned(1), may_alias));
    enum { FIRST = offsetof(Position8, castles_onto_rook), LAST = sizeof *after - sizeof(Block) };
    _Static_assert(FIRST <= LAST && LAST <= FIRST + sizeof(Block), "the blocks cover the rest");
    *(Block *)((char *)after + FIRST) = *(const Block *)((const char *)before + FIRST);
    *(Block *)((char *)after + LAST) = *(const Block *)((const char *)before + LAST);
}

void ff_play8(VariantPosition8 *restrict after, const VariantPosition8 *restrict before, Move move)
{
    /* With the rare cases apart, this function needs no stack frame. */
    if (UNLIKELY(before->rules || move >= new_move(0, 0, NO_KIND, MOVE_PROMOTION))) {
        play_otherwise(after, before, move);
    } else {
        make8(&after->board, &before->board, move, turn8(&before->board));
        copy_rest(after, before);
    }
}

ALWAYS_INLINE size_t ordinary_captures(const Position8 *position, Colour us, Move *moves)
{
    OwnSide8 own_side;
    survey_own_side(&own_side, position, us);
    own_side.king_steps &= position->colour[!us];
    own_side.castle_count = 0;
    own_side.zone = zone_of(own_side.king_steps);
    return generate_onto8(position, &own_side, us, position->colour[!us], false, moves);
}

size_t ff_captures8(const VariantPosition8 *position, Move *moves)
{
    const Position8 *board = &position->board;
    if (position->rules) {
        return keep_by_capture8(board, true, moves, ff_variant_moves8(position, moves));
    }
    return turn8(board) == WHITE ? ordinary_captures(board, WHITE, moves)
                                 : ordinary_captures(board, BLACK, moves);
}

bool ff_in_check8(const VariantPosition8 *position)
{
    return variant_checkers8(position);
}

bool ff_gives_check8(const VariantPosition8 *position, Move move)
{
    VariantPosition8 after;
    ff_play8(&after, position, move);
    return variant_checkers8(&after);
}
