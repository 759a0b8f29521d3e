/* A game that came from a tree owns a copy of it, so that saving loses no tag or comment. */
#include "game/game.h"
#include "tree/tree.h"

const fourfold_tree *fourfold_game_source(const fourfold_game *game)
{
    return game->source;
}

fourfold_status fourfold_game_copy(const fourfold_game *game, fourfold_game **copy)
{
    fourfold_game *made = ff_game_clone(game);
    if (made && game->source) {
        made->source = ff_tree_clone(game->source);
    }
    if (!made || (game->source && !made->source)) {
        ff_game_free(made);
        return FOURFOLD_NO_MEMORY;
    }
    *copy = made;
    return FOURFOLD_OK;
}

fourfold_status fourfold_game_view(const fourfold_game *game, fourfold_player player,
                                   fourfold_game **view)
{
    fourfold_position *seen = NULL;
    fourfold_status status = fourfold_position_view(&game->shown, player, &seen);
    if (!status) {
        /* Only a view in the fog has an origin of its own. */
        status = seen->origin == game->shown.origin ? fourfold_game_copy(game, view)
                                                    : fourfold_game_from_position(seen, view);
    }
    fourfold_position_free(seen);
    return status;
}

void fourfold_game_free(fourfold_game *game)
{
    if (game) {
        fourfold_tree_free(game->source);
    }
    ff_game_free(game);
}
