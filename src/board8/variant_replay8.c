/* Replaying a record under a variant's rules. */
#include "board8/replay8.h"
#include "board8/variant_san8.h"

typedef VariantPosition8 Position;

/* With pockets a position may come back after captures, so each is remembered as it comes. */
ALWAYS_INLINE bool may_be_drawn(const VariantPosition8 *position)
{
    return position->board.halfmove_clock >= PLIES_TO_FIVEFOLD || position->rules->has_pockets ||
           (!position->board.pawns && !variant_can_win8(position, WHITE) &&
            !variant_can_win8(position, BLACK));
}

/* Most positions that are watched are far from any draw. */
ALWAYS_INLINE fourfold_ending draw_if_near(const VariantPosition8 *position, uint32_t repetitions)
{
    const Position8 *board = &position->board;
    return repetitions == 1 && board->pawns && board->halfmove_clock < FIFTY_MOVES
               ? FOURFOLD_CONTINUE
               : ff_variant_draw8(position, repetitions);
}

#define BOARD_OF(position) (&(position)->board)
#define READ_MOVE ff_variant_read_move8
#define PLAY_MOVE variant_play8
#define PLAY_QUICK_WORD(after, before, us, word)                                                   \
    ((void)(us), (before)->rules->play_word(after, before, word))
#define NOTATE ff_variant_notate8
#define KEY_OF ff_variant_key8
#define IS_IRREVERSIBLE variant_is_irreversible8
#define AUTOMATIC_DRAW draw_if_near
#define MAY_BE_DRAWN may_be_drawn
#include "board8/replay_batches8.h"

void ff_variant_replay8(Replay *replay, VariantPosition8 *position)
{
    replay_from(replay, position);
}
