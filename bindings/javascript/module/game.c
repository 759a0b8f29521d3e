/* Making a game, and asking how it stands. */
#include "binding.h"

fourfold_status js_game_new(const char *position, const char *variant, const char *rules,
                            fourfold_game **game)
{
    fourfold_options options;
    fourfold_status status = read_options(variant, rules, &options);
    return status ? status : fourfold_game_new(position, &options, game, &failure);
}

fourfold_status js_game_from_setup(const fourfold_setup *setup, const char *variant,
                                   const char *rules, fourfold_game **game)
{
    fourfold_options options;
    fourfold_position *start = NULL;
    fourfold_status status = read_options(variant, rules, &options);
    status = status ? status : fourfold_position_from_setup(setup, &options, &start, &failure);
    status = status ? status : fourfold_game_from_position(start, game);
    fourfold_position_free(start);
    return status;
}

fourfold_status js_game_setup(const fourfold_game *game, fourfold_setup **setup)
{
    return fourfold_position_setup(fourfold_game_position(game), setup);
}

fourfold_board js_game_width(const fourfold_game *game)
{
    return state_of(fourfold_game_position(game)).board;
}

fourfold_status js_step(fourfold_game *game, const char *step, uint64_t seed)
{
    return fourfold_game_step(game, step, &seed, &failure);
}

fourfold_status js_state(const fourfold_game *game, const char *key)
{
    fourfold_columns_options options = {.per = FOURFOLD_PER_POSITION, .names = key};
    fourfold_columns *columns = NULL;
    fourfold_status status = fourfold_columns_new(&options, &columns, &failure);
    fourfold_json json = fourfold_json_sink(&output);
    if (!status && !fourfold_columns_state(columns, game, &json.sink)) {
        status = FOURFOLD_NO_MEMORY;
    }
    fourfold_columns_free(columns);
    return status;
}

fourfold_status js_variant_and_rules(const fourfold_game *game)
{
    const fourfold_position *position = fourfold_game_position(game);
    put_open('[');
    put_text(fourfold_variant_name(state_of(position).variant));
    put_text(fourfold_position_rules(position));
    put_close(']');
    return FOURFOLD_OK;
}

/* Whether there are two players, whether points decide, and each seat's royal and its check. */
fourfold_status js_sides(const fourfold_game *game)
{
    fourfold_state state = state_of(fourfold_game_position(game));
    put_open('[');
    put_boolean(state.two_player);
    put_boolean(state.keeps_score);
    for (fourfold_player player = 0; fourfold_player_name(state.board, player); player++) {
        put_open('[');
        put_integer(state.royal[player]);
        put_boolean(state.in_check >> player & 1);
        put_close(']');
    }
    put_close(']');
    return FOURFOLD_OK;
}

fourfold_status js_history(const fourfold_game *game)
{
    fourfold_tree *tree;
    if (fourfold_tree_from_game(game, &tree)) {
        return FOURFOLD_NO_MEMORY;
    }
    put_open('[');
    for (fourfold_node node = fourfold_tree_next(tree, FOURFOLD_ROOT); node;
         node = fourfold_tree_next(tree, node)) {
        put_text(fourfold_tree_notation(tree, node));
    }
    put_close(']');
    fourfold_tree_free(tree);
    return FOURFOLD_OK;
}

/* An empty list if the game has no clocks. */
fourfold_status js_clocks(const fourfold_game *game)
{
    fourfold_clocks clocks = FOURFOLD_INIT(fourfold_clocks);
    put_open('[');
    if (fourfold_game_clocks(game, &clocks)) {
        put_integer(clocks.increment);
        put_integer(clocks.delay);
        put_integer(clocks.moves_to_go);
        for (int seat = 0; seat < 4; seat++) {
            put_integer(clocks.left[seat]);
        }
    }
    put_close(']');
    return FOURFOLD_OK;
}

fourfold_status js_game_piece(const fourfold_game *game, fourfold_square square)
{
    put_piece(fourfold_position_piece(fourfold_game_position(game), square));
    return FOURFOLD_OK;
}

fourfold_status js_attackers(const fourfold_game *game, fourfold_square square,
                             fourfold_player player)
{
    fourfold_square squares[FOURFOLD_MAX_SQUARES];
    size_t count = fourfold_position_attackers(fourfold_game_position(game), square, player,
                                               squares, FOURFOLD_MAX_SQUARES);
    put_open('[');
    for (size_t i = 0; i < count; i++) {
        put_integer(squares[i]);
    }
    put_close(']');
    return FOURFOLD_OK;
}

fourfold_status js_draw(const fourfold_game *game, bool as_svg, fourfold_player seat)
{
    fourfold_drawing drawing = {
        .size = sizeof drawing, .seat = seat, .last_move = fourfold_game_last_move(game)};
    return (as_svg ? fourfold_draw_svg : fourfold_draw_text)(fourfold_game_position(game), &drawing,
                                                             &output);
}

fourfold_status js_describe(const fourfold_game *game)
{
    return fourfold_draw_status(fourfold_game_position(game), &output);
}
