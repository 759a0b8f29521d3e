/* What a tree and its nodes hold. */
#include "binding.h"

#include <stdlib.h>

fourfold_status js_tree_width(fourfold_tree *tree, fourfold_board *width)
{
    const fourfold_position *start = fourfold_tree_position(tree, FOURFOLD_ROOT);
    *width = start ? state_of(start).board : 0;
    return start ? FOURFOLD_OK : FOURFOLD_NO_MEMORY;
}

fourfold_status js_tree_tags(const fourfold_tree *tree)
{
    put_open('[');
    for (size_t i = 0; i < fourfold_tree_tag_count(tree); i++) {
        fourfold_tag tag = fourfold_tree_tag_at(tree, i);
        put_open('[');
        put_text(tag.name);
        put_text(tag.value);
        put_close(']');
    }
    put_close(']');
    return FOURFOLD_OK;
}

fourfold_status js_game_tags(const fourfold_game *game)
{
    fourfold_tree *tree = NULL;
    fourfold_status status = fourfold_tree_from_game(game, &tree);
    status = status ? status : js_tree_tags(tree);
    fourfold_tree_free(tree);
    return status;
}

fourfold_status js_node_coordinates(const fourfold_tree *tree, fourfold_node node)
{
    char text[FOURFOLD_MAX_TURN_TEXT];
    size_t length = fourfold_tree_coordinates(tree, node, text, sizeof text);
    fourfold_buffer_append(&output, text, length);
    return FOURFOLD_OK;
}

fourfold_status js_node_fen(fourfold_tree *tree, fourfold_node node)
{
    const fourfold_position *position = fourfold_tree_position(tree, node);
    if (!position) {
        return FOURFOLD_NO_MEMORY;
    }
    size_t room = fourfold_position_fen(position, 0, NULL, 0) + 1;
    char *into = fourfold_buffer_reserve(&output, room);
    output.length = into ? fourfold_position_fen(position, 0, into, room) : 0;
    return FOURFOLD_OK;
}

fourfold_status js_node_state(fourfold_tree *tree, fourfold_node node)
{
    const fourfold_game *game;
    fourfold_status status = fourfold_tree_borrow_game(tree, node, &game, &failure);
    return status ? status : js_state(game, NULL);
}

fourfold_status js_raw_comments(const fourfold_tree *tree, fourfold_node node)
{
    size_t count = fourfold_tree_comments(tree, node, false, NULL, 0);
    const char **texts = (const char **)calloc(count + 1, sizeof *texts);
    if (!texts) {
        return FOURFOLD_NO_MEMORY;
    }
    fourfold_tree_comments(tree, node, false, texts, count);
    put_open('[');
    for (size_t i = 0; i < count; i++) {
        put_text(texts[i]);
    }
    put_close(']');
    free((void *)texts);
    return FOURFOLD_OK;
}

/* A byte for each. */
fourfold_status js_nags(const fourfold_tree *tree, fourfold_node node)
{
    size_t count = fourfold_tree_nags(tree, node, NULL, 0);
    uint8_t *into = count ? (uint8_t *)fourfold_buffer_reserve(&output, count) : NULL;
    output.length = into ? fourfold_tree_nags(tree, node, into, count) : 0;
    return FOURFOLD_OK;
}

/* Three bytes for each: from, to and colour. */
fourfold_status js_arrows(const fourfold_tree *tree, fourfold_node node)
{
    _Static_assert(sizeof(fourfold_arrow) == 3, "an arrow has no padding");
    size_t count = fourfold_tree_arrows(tree, node, NULL, 0);
    void *into = count ? fourfold_buffer_reserve(&output, count * sizeof(fourfold_arrow)) : NULL;
    output.length =
        into ? fourfold_tree_arrows(tree, node, into, count) * sizeof(fourfold_arrow) : 0;
    return FOURFOLD_OK;
}

fourfold_status js_annotation(const fourfold_tree *tree, fourfold_node node)
{
    fourfold_annotation found = FOURFOLD_INIT(fourfold_annotation);
    fourfold_tree_annotation(tree, node, &found);
    put_open('[');
    put_integer_if(found.has_clock, found.clock);
    put_integer_if(found.has_eval, found.eval);
    put_integer_if(found.has_mate, found.mate);
    put_close(']');
    return FOURFOLD_OK;
}

fourfold_status js_annotate(fourfold_tree *tree, fourfold_node node, bool has_clock, int64_t clock,
                            bool has_eval, int32_t eval, bool has_mate, int32_t mate)
{
    fourfold_annotation wanted = {.size = sizeof wanted,
                                  .has_clock = has_clock,
                                  .has_eval = has_eval,
                                  .has_mate = has_mate,
                                  .clock = clock,
                                  .eval = eval,
                                  .mate = mate};
    return fourfold_tree_set_annotation(tree, node, &wanted);
}
