#include "picture.h"

#include "comments.h"
#include "support/diagnostics.h"
#include "support/seats.h"

static void append_caption(fourfold_buffer *caption, const Input *input, fourfold_node node,
                           bool two_player)
{
    const fourfold_tree *tree = input->tree;
    if (has_main_line_error(input) && fourfold_tree_next(tree, node) == FOURFOLD_NO_NODE) {
        append_format(caption, "%s", input->verdict.error->message);
        return;
    }
    if (node != FOURFOLD_ROOT) {
        bool by_black = two_player && fourfold_tree_player(tree, node) != FOURFOLD_WHITE;
        append_format(caption, "%u%s %s", fourfold_tree_move_number(tree, node),
                      by_black ? "..." : ".", fourfold_tree_notation(tree, node));
    }
    append_comments(caption, tree, node, false);
}

fourfold_status append_picture(fourfold_buffer *out, const Input *input, fourfold_node node,
                               fourfold_player seat)
{
    /* A game also knows repetitions and actions; without one, the bare position serves. */
    fourfold_game *game = NULL;
    fourfold_tree_game(input->tree, node, &game, NULL);
    const fourfold_position *position =
        game != NULL ? fourfold_game_position(game) : fourfold_tree_position(input->tree, node);
    if (position == NULL) {
        return FOURFOLD_NO_MEMORY;
    }
    fourfold_state state = state_of(position);
    fourfold_buffer caption = {0};
    append_caption(&caption, input, node, state.two_player);
    fourfold_buffer_append(&caption, "", 1);

    fourfold_drawing drawing = FOURFOLD_INIT(fourfold_drawing);
    drawing.seat = seat;
    drawing.last_move = fourfold_tree_move(input->tree, node);
    drawing.caption = caption.length > 1 ? caption.data : NULL;
    for (fourfold_player player = 0; player < 4; player++) {
        drawing.names[player] = seat_player_name(input->tree, &state, player);
    }
    fourfold_status status =
        caption.failed ? FOURFOLD_NO_MEMORY : fourfold_draw_svg(position, &drawing, out);
    fourfold_buffer_free(&caption);
    fourfold_game_free(game);
    return status;
}
