/* Draw offers. ff_game_push lets them lapse. */
#include "game/game.h"
#include "model/names.h"

uint32_t fourfold_game_draw_offers(const fourfold_game *game)
{
    return fourfold_game_is_over(game) ? 0 : game->draw_offers;
}

static fourfold_status consent(fourfold_game *game, unsigned seat, fourfold_error *error)
{
    unsigned offers = game->draw_offers | 1U << seat;
    if (offers == ff_players_in_game(&game->shown)) {
        return fourfold_game_agree(game, error);
    }
    game->draw_offers = offers;
    return FOURFOLD_OK;
}

fourfold_status fourfold_game_offer_draw(fourfold_game *game, fourfold_player player,
                                         fourfold_error *error)
{
    unsigned seat;
    fourfold_status status = ff_find_actor(game, player, &seat, error);
    return status ? status : consent(game, seat, error);
}

fourfold_status fourfold_game_answer_draw(fourfold_game *game, fourfold_player player, bool accepts,
                                          fourfold_error *error)
{
    unsigned seat;
    fourfold_status status = ff_find_actor(game, player, &seat, error);
    if (status) {
        return status;
    }
    if (!game->draw_offers) {
        return FAIL(error, FOURFOLD_ILLEGAL_MOVE, "no draw is on offer");
    }
    if (has_seat(game->draw_offers, seat)) {
        return FAIL(error, FOURFOLD_ILLEGAL_MOVE,
                    "%s has agreed to the draw, and it is for the others to answer",
                    ff_player_title(board_of(&game->shown), seat));
    }
    if (accepts) {
        return consent(game, seat, error);
    }
    game->draw_offers = 0;
    return FOURFOLD_OK;
}
