/* Replaying a record under a variant's rules. */
#include "board8/replay8.h"
#include "board8/variant_san8.h"

typedef VariantPosition8 Position;

/* With pockets a position may come back after captures, so every one is remembered. While none has
 * come back, they are remembered in runs that are too short for one to stand five times. */
ALWAYS_INLINE bool may_be_drawn(const Replay *replay, const VariantPosition8 *position)
{
    const Position8 *board = &position->board;
    bool may_repeat = position->rules->has_pockets
                          ? replay->max_repetitions > 1 || board->ply % (PLIES_TO_FIVEFOLD / 2) == 0
                          : board->halfmove_clock >= PLIES_TO_FIVEFOLD;
    return may_repeat || (!board->pawns && !variant_can_win8(position, WHITE) &&
                          !variant_can_win8(position, BLACK));
}

/* Cheaper than ff_variant_key8. The kings follow from the other sets, and castling rights are the
 * same all through a history. */
ALWAYS_INLINE Key short_key(const VariantPosition8 *position)
{
    const Position8 *board = &position->board;
    uint64_t reserves[3];
    memcpy(reserves, &position->reserves, sizeof reserves);
    unsigned en_passant = UNLIKELY(en_passant_takers8(board, turn8(board)))
                              ? ff_variant_en_passant8(position)
                              : NO_EN_PASSANT;
    Key key = {0, 0};
    key_add(&key, 0, board->colour[WHITE], board->colour[BLACK]);
    key_add(&key, 1, board->pawns, board->knights);
    key_add(&key, 2, board->diagonal, board->straight);
    key_add(&key, 3, reserves[0], reserves[1]);
    key_add(&key, 4, reserves[2], 2 * en_passant + turn8(board));
    return key;
}

#define BOARD_OF(position) (&(position)->board)
#define READ_MOVE ff_variant_read_move8
#define PLAY_MOVE variant_play8
#define PLAY_QUICK_WORD(after, before, us, word)                                                   \
    ((void)(us), (before)->rules->play_word(after, before, word))
#define STANDS_AS_WRITTEN(word, after, us) false
#define NOTATE ff_variant_notate8
#define KEY_OF short_key
#define IS_IRREVERSIBLE variant_is_irreversible8
#define AUTOMATIC_DRAW ff_variant_draw8
#define MAY_BE_DRAWN may_be_drawn
#define REVERSIBLE_PLIES(position)                                                                 \
    ((position)->rules->has_pockets ? SIZE_MAX : (position)->board.halfmove_clock)
#include "board8/replay_batches8.h"

void ff_variant_replay8(Replay *replay, VariantPosition8 *position)
{
    replay_from(replay, position);
}
