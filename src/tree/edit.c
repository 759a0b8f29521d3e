/* Changing a tree. Text is copied before room is made, since it may be the tree's own. */
#include "pgn/tags.h"
#include "tree/tree.h"

NodeId ff_tree_append(fourfold_tree *tree, NodeId node, const fourfold_position *position,
                      const Turn *turn)
{
    Notation notation = {{0}, 0};
    if (LIKELY(!turn->steps[1])) {
        notation.length = ff_notate_ply(position, turn->steps[0], notation.text);
    }
    NodeId id = ff_tree_add_ply(&tree->data, node, main_step(turn), turn_of(position), &notation);
    if (id && turn->steps[1]) {
        char text[FOURFOLD_MAX_TURN_TEXT];
        ff_notate_turn14(&position->large, turn, text);
        ff_tree_set_steps(&tree->data, id, turn, text);
    }
    return id;
}

fourfold_status fourfold_tree_add_move(fourfold_tree *tree, fourfold_node node, const char *move,
                                       fourfold_node *added, fourfold_error *error)
{
    if (!is_node(tree, node)) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT, "the tree has no node %u", (unsigned)node);
    }
    const fourfold_position *position = ff_tree_seek(tree, node);
    if (!position) {
        return FAIL_NO_MEMORY(error);
    }
    Turn turn = {{FOURFOLD_NO_MOVE}};
    fourfold_status status = ff_read_turn(position, move, true, &turn, error);
    if (status) {
        return status;
    }
    NodeId child = ff_tree_find_child(&tree->data, node, &turn, MOVE_WITH_STALEMATE);
    if (!child && !ff_tree_reserve(&tree->data, FOURFOLD_MAX_TURN_TEXT, 0)) {
        return FAIL_NO_MEMORY(error);
    }
    child = child ? child : ff_tree_append(tree, node, position, &turn);
    if (added) {
        *added = child;
    }
    return FOURFOLD_OK;
}

static bool is_tag_name(const char *name)
{
    for (const char *at = name; *at; at++) {
        uint32_t c = (unsigned char)*at;
        if (!is_lower(c) && !is_upper(c) && !is_digit(c) && c != '_') {
            return false;
        }
    }
    return name[0];
}

fourfold_status ff_check_settable_tag(fourfold_board board, const char *name, const char *value,
                                      fourfold_error *error)
{
    if (!name || !is_tag_name(name)) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT, "a tag's name is made of letters, digits and _");
    }
    TagId id = ff_tag_id(slice_of(name));
    if (fixes_game(id)) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT,
                    "the tag %s fixes the start or the rules, and cannot be changed", name);
    }
    if (value && board == FOURFOLD_BOARD_8 && id >= TAG_BLUE && id <= TAG_GREEN) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT,
                    "the tag %s would mark the game as PGN4; its players are White and Black",
                    name);
    }
    return FOURFOLD_OK;
}

void ff_tree_give_tag(Tree *tree, const char *name, const char *value)
{
    ff_tree_set_tag(tree, name, value);
    if (ff_tag_id(slice_of(name)) == TAG_RESULT) {
        tree->result = NO_RESULT;
    }
}

fourfold_status fourfold_tree_set_tag(fourfold_tree *tree, const char *name, const char *value,
                                      fourfold_error *error)
{
    fourfold_status status = ff_check_settable_tag(tree->data.board, name, value, error);
    if (status) {
        return status;
    }
    Buffer copy = {0};
    buffer_add(&copy, name, strlen(name) + 1);
    size_t value_offset = copy.length;
    if (value) {
        buffer_add(&copy, value, strlen(value) + 1);
    }
    bool has_room = !copy.failed && ff_tree_reserve(&tree->data, copy.length, 0);
    if (has_room) {
        ff_tree_give_tag(&tree->data, copy.data, value ? copy.data + value_offset : NULL);
    }
    fourfold_buffer_free(&copy);
    return has_room ? FOURFOLD_OK : FAIL_NO_MEMORY(error);
}

fourfold_status fourfold_tree_set_nags(fourfold_tree *tree, fourfold_node node, const uint8_t *nags,
                                       size_t count)
{
    if (!is_node(tree, node)) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    if (!ff_tree_reserve(&tree->data, 0, count)) {
        return FOURFOLD_NO_MEMORY;
    }
    NoteList *notes = &node_at(&tree->data, node)->notes;
    ff_tree_remove_notes(&tree->data, notes, NOTE_NAG);
    for (size_t i = 0; i < count; i++) {
        ff_tree_add_nag(&tree->data, notes, nags[i]);
    }
    return FOURFOLD_OK;
}

fourfold_status fourfold_tree_promote(fourfold_tree *tree, fourfold_node node)
{
    if (!is_node(tree, node) || node == FOURFOLD_ROOT) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    ff_release_game_cursor(&tree->game_cursor);
    ff_tree_unlink(&tree->data, node);
    ff_tree_link_first(&tree->data, node);
    return FOURFOLD_OK;
}

fourfold_status fourfold_tree_delete(fourfold_tree *tree, fourfold_node node)
{
    if (!is_node(tree, node) || node == FOURFOLD_ROOT) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    Tree *data = &tree->data;
    ff_release_game_cursor(&tree->game_cursor);
    ff_tree_unlink(data, node);
    for (NodeId id = node; id; id = ff_tree_following(data, id, node)) {
        node_at(data, id)->deleted = true;
    }
    return FOURFOLD_OK;
}
