#include "history.h"

#include "sides.h"
#include "support/seats.h"

void append_fen(fourfold_buffer *out, const fourfold_position *position)
{
    size_t size = fourfold_position_fen(position, 0, NULL, 0) + 1;
    char *room = fourfold_buffer_reserve(out, size);
    if (room) {
        out->length += fourfold_position_fen(position, 0, room, size) + 1;
    }
}

void history_restart(History *history)
{
    history->fen.length = history->moves.length = 0;
    append_fen(&history->fen, fourfold_game_position(history->game));
}

fourfold_status history_veil(History *history)
{
    const fourfold_position *position = fourfold_game_position(history->game);
    fourfold_state state = state_of(position);
    fourfold_position_free(history->view);
    history->view = NULL;
    fourfold_status status =
        state.has_fog ? fourfold_position_view(position, state.turn, &history->view) : FOURFOLD_OK;
    if (history->view) {
        history->fen.length = history->moves.length = 0;
        append_fen(&history->fen, history->view);
    }
    return history->fen.failed ? FOURFOLD_NO_MEMORY : status;
}

fourfold_status history_play(History *history, fourfold_move move)
{
    fourfold_state before = state_of(fourfold_game_position(history->game));
    fourfold_status status = fourfold_game_play_move(history->game, move, NULL);
    fourfold_state after = state_of(fourfold_game_position(history->game));
    uint32_t seats = active_seats(&before);
    if (active_seats(&after) == seats && seats >> before.turn & 1) {
        fourfold_buffer_append(&history->moves, &move, sizeof move);
    } else {
        history_restart(history);
    }
    return history->fen.failed || history->moves.failed ? FOURFOLD_NO_MEMORY : status;
}

void history_free(History *history)
{
    fourfold_game_free(history->game);
    fourfold_position_free(history->view);
    fourfold_buffer_free(&history->fen);
    fourfold_buffer_free(&history->moves);
}
