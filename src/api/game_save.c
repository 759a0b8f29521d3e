/* Saving a game as a tree, and restoring it. */
#include "api/game.h"
#include "api/result.h"
#include "api/setup.h"
#include "api/tree.h"
#include "board14/exits14.h"
#include "model/names.h"
#include "notation/fen4.h"
#include "pgn/words.h"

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
    ff_tree_set_tag(&tree->data, "Variant", ff_variant_tag(start->large.rules->settings.variant));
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
    if (!known_ending(position) || known_ending(position) == FOURFOLD_GAME_OVER) {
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

/* What the moves cannot show: the action that ended the game, or those that wait for a turn. */
static void tag_actions(Tree *tree, const fourfold_game *game)
{
    char text[64];
    Writer writer = writer_into(text, sizeof text);
    const fourfold_position *position = &game->shown;
    const Step *last = step_count(game) ? step_at(game, step_count(game) - 1) : NULL;
    if (last && !last->is_written && known_ending(&game->current)) {
        write_action(&writer, board_of(position), move_action(last->ply), move_seat(last->ply));
    }
    for (Seat seat = 0; !is_small(position) && seat < SEATS; seat++) {
        if (position->large.leaving[seat]) {
            write_action(&writer, FOURFOLD_BOARD_14, (Action)position->large.leaving[seat], seat);
        }
    }
    if (finish_writing(&writer)) {
        ff_tree_set_tag(tree, "Actions", text);
    }
}

fourfold_status fourfold_tree_from_game(const fourfold_game *game, fourfold_tree **tree)
{
    fourfold_tree *made = calloc(1, sizeof *made);
    if (!made) {
        return FOURFOLD_NO_MEMORY;
    }
    fourfold_position position;
    ff_game_position_before(game, 0, &position);
    ff_tree_begin(made, &position);
    made->starts_as_set_up = game->starts_as_set_up;
    ff_tag_start(made, game->starts_as_set_up && position.origin ? &position.origin->start : NULL);
    tag_result(&made->data, &game->shown);
    tag_actions(&made->data, game);

    NodeId node = FOURFOLD_ROOT;
    for (size_t i = 0; i < step_count(game) && !tree_failed(&made->data); i++) {
        if (step_at(game, i)->is_written) {
            node = ff_tree_append(made, node, &position, step_at(game, i)->ply);
            ff_apply_ply(&position, step_at(game, i)->ply);
        }
    }
    if (tree_failed(&made->data)) {
        fourfold_tree_free(made);
        return FOURFOLD_NO_MEMORY;
    }
    made->ending_node = node;
    borrow_position(&made->ending, &game->shown);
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
