/* Saving a game as a tree, and restoring it. */
#include "api/setup.h"
#include "game/game.h"
#include "model/names.h"
#include "notation/fen4.h"
#include "pgn/lexer.h"
#include "pgn/words.h"
#include "pgn/writer.h"
#include "record/result.h"
#include "tree/tree.h"

#include <stdlib.h>

static void tag_small_start(Tree *tree, const fourfold_position *start)
{
    static const char STANDARD[] = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    char fen[128];
    fourfold_position_fen(start, 0, fen, sizeof fen);
    if (start->small.chess960) {
        ff_tree_set_tag(tree, "Variant", ff_variant_tag(FOURFOLD_CHESS960));
    }
    if (start->small.chess960 || strcmp(fen, STANDARD) != 0) {
        ff_tree_set_tag(tree, "SetUp", "1");
        ff_tree_set_tag(tree, "FEN", fen);
    }
}

static void tag_fen4(Tree *tree, const Setup14 *setup)
{
    const char *name = ff_name_of_setup14(setup);
    if (name) {
        ff_tree_set_tag(tree, "StartFen4", name);
        return;
    }
    Writer writer = writer_into(NULL, 0);
    ff_write_fen4(&writer, setup);
    char *text = malloc(writer.length + 1);
    tree->strings.failed |= !text;
    if (!text) {
        return;
    }
    writer = writer_into(text, writer.length + 1);
    ff_write_fen4(&writer, setup);
    finish_writing(&writer);
    ff_tree_set_tag(tree, "StartFen4", text);
    free(text);
}

void ff_tag_start(fourfold_tree *tree, const Setup14 *setup)
{
    const fourfold_position *start = &tree->start;
    if (is_small(start)) {
        tag_small_start(&tree->data, start);
        return;
    }
    ff_tree_set_tag(&tree->data, "Variant", ff_variant_tag(start->large.rules->variant));
    ff_tree_set_tag(&tree->data, "RuleVariants", start->origin->tokens);
    fourfold_setup snapshot;
    Phrase message;
    if (!setup) {
        ff_snapshot(start, &snapshot, &message);
    }
    tag_fen4(&tree->data, setup ? setup : &snapshot.large);
}

static void tag_result(Tree *tree, const fourfold_position *position)
{
    tree->result = NO_RESULT;
    if (!known_ending(position) || known_ending(position) == FOURFOLD_GAME_OVER) {
        ff_tree_set_tag(tree, "Result", NULL);
        return;
    }
    if (is_small(position) || has_two_sides(&position->large)) {
        ff_tree_set_tag(tree, "Result", ff_result_text(ff_result_of(position)));
        return;
    }
    char text[128];
    Writer writer = writer_into(text, sizeof text);
    for (Seat seat = 0; seat < SEATS; seat++) {
        put_text(&writer, seat ? " - " : "");
        put_text(&writer, ff_player_title(FOURFOLD_BOARD_14, seat));
        put_text(&writer, ": ");
        put_number(&writer, (uint64_t)position->large.points[seat]);
    }
    finish_writing(&writer);
    ff_tree_set_tag(tree, "Result", text);
}

static void write_action(Writer *writer, fourfold_board board, Action action, unsigned seat)
{
    static const char *const VERBS[] = {[ACTION_RESIGN] = "resign:",
                                        [ACTION_FLAG] = "flag:",
                                        [ACTION_AGREE] = "agree",
                                        [ACTION_CLAIM] = "claim"};
    put_text(writer, writer->length ? " " : "");
    put_text(writer, VERBS[action]);
    if (action == ACTION_RESIGN || action == ACTION_FLAG) {
        put_text(writer, fourfold_player_name(board, (fourfold_player)seat));
    }
}

static void write_leavers(Writer *writer, const fourfold_position *position)
{
    for (Seat seat = 0; !is_small(position) && seat < SEATS; seat++) {
        if (position->large.leaving[seat] && seat != turn_of(position)) {
            write_action(writer, FOURFOLD_BOARD_14, (Action)position->large.leaving[seat], seat);
        }
    }
}

/* What the moves cannot show: the resignations that wait for a turn, or that waited until the last
 * step ended the game, and that step if it is no ply. */
static void tag_actions(Tree *tree, const fourfold_game *game)
{
    char text[64];
    Writer writer = writer_into(text, sizeof text);
    if (fourfold_game_is_over(game) && step_count(game)) {
        const Step *last = step_at(game, step_count(game) - 1);
        fourfold_position before;
        ff_game_position_before(game, step_count(game) - 1, &before);
        write_leavers(&writer, &before);
        if (!last->is_written) {
            write_action(&writer, board_of(&before), move_action(last->ply), move_seat(last->ply));
        } else if (writer.length) {
            put_text(&writer, " " LAST_PLY);
        }
    } else {
        write_leavers(&writer, &game->current);
    }
    ff_tree_set_tag(tree, "Actions", finish_writing(&writer) ? text : NULL);
}

/* What the tag or else the token says, unless that is nothing. It holds until the tree changes. */
static const char *stated_result(const Tree *tree)
{
    const char *tag = ff_tree_find_tag(tree, "Result");
    if (tag && tag[strspn(tag, "*? ")]) {
        return tag;
    }
    return tree->result && tree->result != UNFINISHED ? ff_result_text(tree->result) : NULL;
}

/* The tags that told of the source's last position, in a game that has gone elsewhere. */
static void update_tags(Tree *tree, const fourfold_game *game)
{
    static const char *const OUTDATED[] = {"Termination", "CurrentMove", "CurrentPosition"};
    for (size_t i = 0; i < COUNT_OF(OUTDATED); i++) {
        ff_tree_set_tag(tree, OUTDATED[i], NULL);
    }
    if (ff_tree_find_tag(tree, "PlyCount")) {
        ff_tree_set_tag(tree, "PlyCount", ff_phrase("%u", (unsigned)game->plies).text);
    }
}

static bool took_same_steps(const fourfold_game *a, const fourfold_game *b)
{
    bool same = step_count(a) == step_count(b);
    for (size_t i = 0; same && i < step_count(a); i++) {
        same = step_at(a, i)->ply == step_at(b, i)->ply;
    }
    return same;
}

/* Whether the game stands at the end of the tree's main line, with its actions. */
static bool stands_as_recorded(fourfold_tree *tree, const fourfold_game *game)
{
    const fourfold_game *recorded = NULL;
    fourfold_status status =
        fourfold_tree_borrow_game(tree, ff_last_of_main_line(&tree->data), &recorded, NULL);
    tree->data.nodes.failed |= status == FOURFOLD_NO_MEMORY;
    bool same = !status && took_same_steps(game, recorded);
    ff_release_game_cursor(&tree->game_cursor);
    return same;
}

/* Makes the game's plies the start of the main line, and returns the last. */
static NodeId lay_plies(fourfold_tree *tree, const fourfold_game *game)
{
    Tree *data = &tree->data;
    fourfold_position position;
    borrow_position(&position, &tree->start);
    NodeId node = FOURFOLD_ROOT;
    for (size_t i = 0; i < step_count(game) && !tree_failed(data); i++) {
        if (!step_at(game, i)->is_written) {
            continue;
        }
        Move ply = step_at(game, i)->ply;
        NodeId child = node_at(data, node)->next;
        while (child && node_at(data, child)->move != ply) {
            child = node_at(data, child)->alternative;
        }
        node = child ? child : ff_tree_append(tree, node, &position, ply);
        if (node) {
            ff_tree_unlink(data, node);
            ff_tree_link_first(data, node);
        }
        ff_apply_ply(&position, ply);
    }
    return node;
}

/* A line that is no longer the main one keeps its result as a comment. */
static void note_former_result(Tree *tree, NodeId former_end, NodeId end)
{
    NodeId node = end;
    while (node_at(tree, node)->depth > node_at(tree, former_end)->depth) {
        node = node_at(tree, node)->parent;
    }
    const char *result = stated_result(tree);
    if (node != former_end && result) {
        Buffer copy = {0};
        buffer_add_text(&copy, result);
        tree->strings.failed |= copy.failed;
        ff_tree_add_comment(tree, &node_at(tree, former_end)->notes, NOTE_COMMENT,
                            (Slice){copy.failed ? "" : copy.data, copy.length});
        fourfold_buffer_free(&copy);
    }
}

/* Where there is no ply for a variation to replace, only comments can hold moves. */
static void turn_moves_into_comments(Tree *tree)
{
    Buffer text = {0};
    ff_write_moves(&text, tree);
    tree->strings.failed |= text.failed;
    Node *root = node_at(tree, FOURFOLD_ROOT);
    for (NodeId id = root->next; id; id = ff_tree_following(tree, id, FOURFOLD_ROOT)) {
        node_at(tree, id)->deleted = true;
    }
    root->next = root->last_child = FOURFOLD_NO_NODE;
    for (const char *at = text.data, *end = at + text.length; !text.failed && at < end;) {
        Token token = {.text = {at, 0}};
        if (opens_comment(text.data, at)) {
            at = ff_scan_comment(at, end, &token);
        } else {
            while (at < end && !opens_comment(text.data, at) && *at++ != '\n') {
            }
            token.text = slice_between(token.text.data, at);
        }
        if (ff_trim(token.text).length) {
            ff_tree_add_comment(tree, &root->notes, NOTE_COMMENT, token.text);
        }
    }
    fourfold_buffer_free(&text);
}

/* Makes the game the main line of a tree that has its start, and loses nothing that was there. */
static void lay_game(fourfold_tree *tree, const fourfold_game *game)
{
    Tree *data = &tree->data;
    NodeId former_end = ff_last_of_main_line(data);
    bool has_changed = !game->source || !stands_as_recorded(tree, game);
    NodeId end = lay_plies(tree, game);
    if (tree_failed(data)) {
        return;
    }
    note_former_result(data, former_end, end);
    if (node_at(data, end)->next && end == FOURFOLD_ROOT) {
        turn_moves_into_comments(data);
    } else if (node_at(data, end)->next) {
        ff_tree_end_line_at(data, end);
    }
    if (has_changed) {
        update_tags(data, game);
    }
    if (has_changed || (!data->result && !ff_tree_find_tag(data, "Result"))) {
        tag_result(data, &game->shown);
    }
    tag_actions(data, game);
    tree->ending_node = end;
    borrow_position(&tree->ending, &game->shown);
}

/* A tree with the game's start and no ply. NULL without memory. */
static fourfold_tree *new_tree_for(const fourfold_game *game)
{
    fourfold_tree *tree = calloc(1, sizeof *tree);
    if (!tree) {
        return NULL;
    }
    fourfold_position start;
    ff_game_position_before(game, 0, &start);
    ff_tree_begin(tree, &start);
    tree->starts_as_set_up = game->starts_as_set_up;
    ff_tag_start(tree, game->starts_as_set_up && start.origin ? &start.origin->start : NULL);
    return tree;
}

fourfold_status fourfold_tree_from_game(const fourfold_game *game, fourfold_tree **tree)
{
    fourfold_tree *made = game->source ? ff_tree_clone(game->source) : new_tree_for(game);
    if (made && !tree_failed(&made->data)) {
        lay_game(made, game);
    }
    if (!made || tree_failed(&made->data)) {
        fourfold_tree_free(made);
        return FOURFOLD_NO_MEMORY;
    }
    *tree = made;
    return FOURFOLD_OK;
}

fourfold_status fourfold_game_save(const fourfold_game *game, fourfold_buffer *out)
{
    fourfold_tree *tree = NULL;
    fourfold_status status = fourfold_tree_from_game(game, &tree);
    if (!status) {
        status = fourfold_tree_write(tree, 0, out);
    }
    fourfold_tree_free(tree);
    return status;
}

fourfold_status fourfold_game_load(const char *text, size_t length, const fourfold_options *options,
                                   fourfold_game **game, fourfold_error *error)
{
    fourfold_tree *tree = NULL;
    fourfold_status status = fourfold_tree_parse(text, length, options, &tree, error);
    if (!status) {
        status = fourfold_tree_game(tree, ff_last_of_main_line(&tree->data), game, error);
    }
    fourfold_tree_free(tree);
    return status;
}
