#include "board8/replay8.h"

#include "board8/endings8.h"
#include "board8/quick_san.h"
#include "board8/resolve8.h"

typedef Position8 Position;

ALWAYS_INLINE bool may_be_drawn(const Position8 *position)
{
    return position->halfmove_clock >= PLIES_TO_FIVEFOLD || !(position->pawns | position->straight);
}

static NEVER_INLINE Move play_castling(Position8 *after, const Position8 *before, Wing wing)
{
    Move move = wing == NO_WING ? FOURFOLD_NO_MOVE : ff_legal_castling8(before, wing == KINGSIDE);
    if (move) {
        make8(after, before, move, turn8(before));
    }
    return move;
}

ALWAYS_INLINE Move play_quick_word(Position8 *after, const Position8 *before, Colour us,
                                   const SanMeaning *word)
{
    Move move = play_quick_san(after, before, us, word);
    return LIKELY(move) ? move : play_castling(after, before, (Wing)word->castling);
}

#define BOARD_OF(position) (position)
#define READ_MOVE ff_read_move8
#define PLAY_MOVE(after, before, move) make8(after, before, move, turn8(before))
#define PLAY_QUICK_WORD play_quick_word
#define STANDS_AS_WRITTEN(word, after, us) ((word)->is_clean && !is_in_check8(after, !(us)))
#define NOTATE ff_notate8
#define KEY_OF ff_key8
#define IS_IRREVERSIBLE is_irreversible8
#define AUTOMATIC_DRAW ff_automatic_draw8
#define MAY_BE_DRAWN(replay, position) may_be_drawn(position)
#define REVERSIBLE_PLIES(position) ((position)->halfmove_clock)
#include "board8/replay_batches8.h"

void ff_replay8(Replay *replay, VariantPosition8 *position)
{
    if (position->rules) {
        ff_variant_replay8(replay, position);
    } else {
        replay_from(replay, &position->board);
    }
}
