/* A position as one player may see it. */
#include "api/position.h"
#include "board14/view14.h"

/* A position is written with the help of its start, which may be a hidden position too. Unknown
 * labels might say anything. */
static void hide_start(Setup14 *start, const Rules14 *rules)
{
    for (unsigned square = 0; square < GRID_CELLS; square++) {
        if (!contains(&rules->walls, square) || contains(&rules->fog, square)) {
            start->cells[square] = no_piece();
        }
    }
    for (Seat seat = 0; seat < SEATS; seat++) {
        start->fields.kingside[seat] = start->fields.queenside[seat] = false;
        start->extras.values.royal[seat] = NO_SQUARE;
    }
    for (size_t i = 0; i < COUNT_OF(start->extras.unknown); i++) {
        start->extras.unknown[i] = "";
    }
}

fourfold_status fourfold_position_view(const fourfold_position *position, fourfold_player player,
                                       fourfold_position **view)
{
    if (!fourfold_player_name(board_of(position), player)) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    if (is_small(position) || !has_fog(&position->large)) {
        return fourfold_position_copy(position, view);
    }
    fourfold_position seen = {.kernel = position->kernel, .letters = position->letters};
    seen.origin = ff_new_origin(&position->origin->start, position->origin->tokens);
    if (!seen.origin) {
        return FOURFOLD_NO_MEMORY;
    }
    ff_view14(&seen.large, &seen.origin->rules, &position->large, (Seat)player);
    hide_start(&seen.origin->start, &seen.origin->rules);
    fourfold_status status = fourfold_position_copy(&seen, view);
    ff_release_position(&seen);
    return status;
}

bool fourfold_position_is_hidden(const fourfold_position *position, fourfold_square square)
{
    return !is_small(position) && contains(&position->large.rules->fog, square);
}
