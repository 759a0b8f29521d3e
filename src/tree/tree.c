/* Walking a tree. */
#include "tree/tree.h"

#include "base/sized.h"
#include "game/game.h"
#include "pgn/annotation.h"

#include <stdlib.h>

void ff_release_game_cursor(GameCursor *cursor)
{
    ff_game_free(cursor->game);
    fourfold_buffer_free(&cursor->path);
    *cursor = (GameCursor){0};
}

void ff_tree_begin(fourfold_tree *tree, const fourfold_position *start)
{
    tree->dated_setup = NULL;
    ff_release_game_cursor(&tree->game_cursor);
    fourfold_position_assign(&tree->start, start);
    ff_tree_reset(&tree->data, board_of(start),
                  is_small(start) ? start->small.board.ply / 2 + 1 : 1);
    tree->cursor_node = tree->ending_node = FOURFOLD_NO_NODE;
}

void ff_tree_end(fourfold_tree *tree)
{
    ff_tree_release(&tree->data);
    ff_release_position(&tree->start);
    fourfold_buffer_free(&tree->path);
    fourfold_buffer_free(&tree->checkpoints);
    ff_release_game_cursor(&tree->game_cursor);
}

void fourfold_tree_free(fourfold_tree *tree)
{
    if (tree) {
        ff_tree_end(tree);
    }
    free(tree);
}

fourfold_tree *ff_tree_clone(const fourfold_tree *tree)
{
    fourfold_tree *copy = calloc(1, sizeof *copy);
    if (!copy) {
        return NULL;
    }
    ff_share_position(&copy->start, &tree->start);
    ff_tree_copy(&copy->data, &tree->data);
    copy->starts_as_set_up = tree->starts_as_set_up;
    copy->dated_setup = tree->dated_setup;
    copy->ending_node = tree->ending_node;
    if (tree->ending_node) {
        borrow_position(&copy->ending, &tree->ending);
    }
    if (!tree_failed(&copy->data)) {
        return copy;
    }
    fourfold_tree_free(copy);
    return NULL;
}

size_t fourfold_tree_tag_count(const fourfold_tree *tree)
{
    return tree_tag_count(&tree->data);
}

fourfold_tag fourfold_tree_tag_at(const fourfold_tree *tree, size_t index)
{
    return index < tree_tag_count(&tree->data) ? tree_tag_at(&tree->data, index)
                                               : (fourfold_tag){NULL, NULL};
}

const char *fourfold_tree_tag(const fourfold_tree *tree, const char *name)
{
    return ff_tree_find_tag(&tree->data, name);
}

/* A number that is no node reads as one with no links, no text and no move. */
static const Node *read_node(const fourfold_tree *tree, NodeId node)
{
    return node_at(&tree->data, is_node(tree, node) ? node : FOURFOLD_NO_NODE);
}

fourfold_node fourfold_tree_next(const fourfold_tree *tree, fourfold_node node)
{
    return read_node(tree, node)->next;
}

fourfold_node fourfold_tree_alternative(const fourfold_tree *tree, fourfold_node node)
{
    return read_node(tree, node)->alternative;
}

fourfold_node fourfold_tree_parent(const fourfold_tree *tree, fourfold_node node)
{
    return read_node(tree, node)->parent;
}

fourfold_move fourfold_tree_move(const fourfold_tree *tree, fourfold_node node)
{
    return read_node(tree, node)->move;
}

size_t fourfold_tree_steps(const fourfold_tree *tree, fourfold_node node, fourfold_move *steps,
                           size_t capacity)
{
    Turn turn = ff_tree_turn(&tree->data, is_node(tree, node) ? node : FOURFOLD_NO_NODE);
    for (size_t i = 0; i < count_steps(&turn) && i < capacity; i++) {
        steps[i] = turn.steps[i];
    }
    return count_steps(&turn);
}

size_t fourfold_tree_coordinates(const fourfold_tree *tree, fourfold_node node, char *out,
                                 size_t capacity)
{
    if (LIKELY(!read_node(tree, node)->has_steps)) {
        return fourfold_move_coordinates(read_node(tree, node)->move, out, capacity);
    }
    Turn turn = ff_tree_turn(&tree->data, node);
    Writer writer = writer_into(out, capacity);
    for (unsigned i = 0; i < count_steps(&turn); i++) {
        char text[FOURFOLD_MAX_MOVE_TEXT];
        fourfold_move_coordinates(turn.steps[i], text, sizeof text);
        put_text(&writer, i ? "&" : "");
        put_text(&writer, text);
    }
    return finish_writing(&writer);
}

fourfold_player fourfold_tree_player(const fourfold_tree *tree, fourfold_node node)
{
    return read_node(tree, node)->parent ? read_node(tree, node)->player : FOURFOLD_NOBODY;
}

const char *fourfold_tree_notation(const fourfold_tree *tree, fourfold_node node)
{
    return string_at(&tree->data, read_node(tree, node)->notation);
}

uint32_t fourfold_tree_move_number(const fourfold_tree *tree, fourfold_node node)
{
    return read_node(tree, node)->number;
}

NodeId ff_last_of_main_line(const Tree *tree)
{
    NodeId node = FOURFOLD_ROOT;
    while (node_at(tree, node)->next) {
        node = node_at(tree, node)->next;
    }
    return node;
}

const fourfold_position *fourfold_tree_position(fourfold_tree *tree, fourfold_node node)
{
    if (!is_node(tree, node)) {
        return NULL;
    }
    if (node == tree->ending_node && !node_at(&tree->data, node)->next) {
        return &tree->ending;
    }
    return ff_tree_seek(tree, node);
}

static const Note *find_note(const Tree *tree, uint32_t link, NoteType type)
{
    const Note *note = note_at(tree, link);
    while (note && note->type != type) {
        note = note_at(tree, note->next);
    }
    return note;
}

const char *fourfold_tree_comment(const fourfold_tree *tree, fourfold_node node, bool before,
                                  size_t index)
{
    NoteType type = before ? NOTE_COMMENT_BEFORE : NOTE_COMMENT;
    const Note *note = find_note(&tree->data, read_node(tree, node)->notes.first, type);
    for (; note && index > 0; index--) {
        note = find_note(&tree->data, note->next, type);
    }
    return note ? string_at(&tree->data, note->value) : NULL;
}

size_t fourfold_tree_comments(const fourfold_tree *tree, fourfold_node node, bool before,
                              const char **comments, size_t capacity)
{
    NoteType type = before ? NOTE_COMMENT_BEFORE : NOTE_COMMENT;
    size_t count = 0;
    for (const Note *note = find_note(&tree->data, read_node(tree, node)->notes.first, type); note;
         note = find_note(&tree->data, note->next, type), count++) {
        if (count < capacity) {
            comments[count] = string_at(&tree->data, note->value);
        }
    }
    return count;
}

size_t fourfold_tree_nags(const fourfold_tree *tree, fourfold_node node, uint8_t *nags,
                          size_t capacity)
{
    size_t count = 0;
    for (const Note *note = find_note(&tree->data, read_node(tree, node)->notes.first, NOTE_NAG);
         note; note = find_note(&tree->data, note->next, NOTE_NAG), count++) {
        if (count < capacity) {
            nags[count] = (uint8_t)note->value;
        }
    }
    return count;
}

/* 1 if White's or Red's side played the ply, -1 if the other did, and 0 at the root or with no
 * sides. */
static int mover_sign(const fourfold_tree *tree, fourfold_node node)
{
    fourfold_player player = fourfold_tree_player(tree, node);
    const fourfold_position *start = &tree->start;
    if (player == FOURFOLD_NOBODY || (!is_small(start) && !has_two_sides(&start->large))) {
        return 0;
    }
    unsigned first_side = is_small(start) ? 1U : team_of(&start->large, FOURFOLD_RED);
    return has_seat(first_side, (Seat)player) ? 1 : -1;
}

void fourfold_tree_annotation(const fourfold_tree *tree, fourfold_node node,
                              fourfold_annotation *annotation)
{
    fourfold_annotation found = FOURFOLD_INIT(fourfold_annotation);
    for (const Note *note =
             find_note(&tree->data, read_node(tree, node)->notes.first, NOTE_COMMENT);
         note; note = find_note(&tree->data, note->next, NOTE_COMMENT)) {
        ff_read_annotation(string_at(&tree->data, note->value), mover_sign(tree, node), &found);
    }
    WRITE_SIZED(annotation, &found);
}
