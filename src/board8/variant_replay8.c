/* Replaying a record under a variant's rules, a word at a time. */
#include "board8/replay8.h"
#include "board8/variant_san8.h"

typedef VariantPosition8 Position;
enum { RING = 2 }; /* every position is remembered as it comes */

#define BOARD_OF(position) (&(position)->board)
#define READ_MOVE ff_variant_read_move8
#define PLAY_MOVE variant_play8
#define NOTATE ff_variant_notate8
#define KEY_OF ff_variant_key8
#define IS_IRREVERSIBLE variant_is_irreversible8
#define AUTOMATIC_DRAW ff_variant_draw8
#define MAY_BE_DRAWN(position) true
#include "board8/replay_words8.h"

/* The short cut for plain moves knows only the Laws of Chess. */
static void play_quickly(Replay *replay, Line *line)
{
    (void)replay;
    (void)line;
}

void ff_variant_replay8(Replay *replay, VariantPosition8 *position)
{
    replay_from(replay, position);
}
