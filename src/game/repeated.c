/* Listing the positions that could still come back, with how often each has stood. */
#include "game/game.h"

void fourfold_game_repetitions(const fourfold_game *game,
                               void (*visit)(void *context, const fourfold_position *position,
                                             uint32_t count),
                               void *context)
{
    const Repetitions *history = &game->history;
    uint32_t index = last_occurrence(history)->first;
    uint32_t unlisted = repetitions_length(history) - index;
    uint32_t plies = game->plies + 1 - unlisted;
    size_t step = ff_game_steps_through(game, plies);
    fourfold_position position;
    ff_game_position_before(game, step, &position);
    for (;; index++) {
        const Occurrence *entry = occurrence_at(history, index);
        if (entry->count == 1) {
            uint32_t count = ff_repetitions_count(history, entry->key);
            visit(context, &position, count);
            unlisted -= count;
        }
        if (unlisted == 0) {
            break;
        }
        do {
            ff_apply_ply(&position, step_at(game, step)->ply);
        } while (!step_at(game, step++)->is_written);
    }
}
