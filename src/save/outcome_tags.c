#include "save/outcome_tags.h"

#include "game/actions_tag.h"
#include "model/names.h"
#include "pgn/words.h"
#include "proof/proof.h"
#include "record/result.h"
#include "save/given_tags.h"
#include "tree/live_tags.h"
#include "tree/tree.h"

/* Each player's name, or else colour, and points, as the site writes them; and a NUL. */
static Buffer scores_of(const Tree *tree, const Position14 *position)
{
    Buffer text = {0};
    for (Seat seat = 0; seat < SEATS; seat++) {
        const char *colour = ff_player_title(FOURFOLD_BOARD_14, seat);
        const char *tag = ff_tree_find_tag(tree, colour);
        Slice name = ff_trim(slice_of(tag ? tag : ""));
        buffer_add_text(&text, seat ? " - " : "");
        name = name.length && !slice_is(name, "?") ? name : slice_of(colour);
        buffer_add(&text, name.data, name.length);
        buffer_add_text(&text, ff_phrase(": %d", (int)position->points[seat]).text);
    }
    buffer_add_char(&text, '\0');
    return text;
}

static bool shows_result(const fourfold_position *position)
{
    return known_ending(position) && known_ending(position) != FOURFOLD_GAME_OVER;
}

static void tag_result(Tree *tree, const fourfold_position *position)
{
    tree->result = NO_RESULT;
    if (!shows_result(position)) {
        ff_tree_set_tag(tree, "Result", NULL);
        return;
    }
    if (is_small(position) || has_two_sides(&position->large)) {
        ff_tree_set_tag(tree, "Result", ff_result_text(ff_result_of(position)));
        return;
    }
    Buffer scores = scores_of(tree, &position->large);
    ff_tree_set_tag(tree, "Result", scores.failed ? NULL : scores.data);
    tree->strings.failed |= scores.failed;
    fourfold_buffer_free(&scores);
}

/* Where the main line ends, after the tag `Actions` if that can be played. NULL without memory. */
static const fourfold_position *final_position(fourfold_tree *tree)
{
    NodeId last = ff_last_of_main_line(&tree->data);
    const fourfold_game *game = NULL;
    if (ff_tree_find_tag(&tree->data, "Actions") &&
        fourfold_tree_borrow_game(tree, last, &game, NULL) == FOURFOLD_NO_MEMORY) {
        return NULL;
    }
    return game ? &game->shown : fourfold_tree_position(tree, last);
}

/* Makes a draw of a win by a side that could not have mated. False without memory. */
static bool annul_impossible_win(Tree *tree, const fourfold_position *end)
{
    const char *tag = ff_tree_find_tag(tree, "Result");
    const char *termination = ff_tree_find_tag(tree, "Termination");
    Result stated = tag ? ff_result_of_tag(slice_of(tag)) : NO_RESULT;
    if (!is_small(end) || known_ending(end) || (stated != FIRST_WINS && stated != SECOND_WINS) ||
        (termination && ff_is_forfeit(slice_of(termination)))) {
        return true;
    }
    bool is_impossible;
    if (!ff_rule_out_mate(&end->small, stated == FIRST_WINS ? WHITE : BLACK, &is_impossible)) {
        return false;
    }
    if (is_impossible) {
        tree->result = NO_RESULT;
        ff_tree_set_tag(tree, "Result", ff_result_text(DRAWN));
    }
    return true;
}

fourfold_status fourfold_tree_mend_result(fourfold_tree *tree)
{
    Tree *data = &tree->data;
    const fourfold_position *end = final_position(tree);
    if (!end || !ff_tree_reserve(data, 2 * sizeof "Result 1/2-1/2", 0)) {
        return FOURFOLD_NO_MEMORY;
    }
    const char *tag = ff_tree_find_tag(data, "Result");
    bool is_stated = tag && tag[strspn(tag, "*? ")];
    if (shows_result(end) && (is_small(end) || has_two_sides(&end->large))) {
        tag_result(data, end);
    } else if (shows_result(end) && !is_stated) {
        Buffer scores = scores_of(data, &end->large);
        fourfold_status status = scores.failed
                                     ? FOURFOLD_NO_MEMORY
                                     : fourfold_tree_set_tag(tree, "Result", scores.data, NULL);
        fourfold_buffer_free(&scores);
        return status;
    } else if (tag && is_decided(ff_result_of_tag(slice_of(tag)))) {
        data->result = NO_RESULT;
    } else if (is_decided(data->result) && (!is_stated || is_small(end))) {
        ff_tree_set_tag(data, "Result", ff_result_text(data->result));
    }
    return annul_impossible_win(data, end) ? FOURFOLD_OK : FOURFOLD_NO_MEMORY;
}

/* Sets the given tags, and returns whether that changed a name that the result shows. */
static bool apply_tags_and_names(Tree *tree, const fourfold_game *game)
{
    const fourfold_position *position = &game->shown;
    if (!game->tags.length || is_small(position) || has_two_sides(&position->large) ||
        !known_ending(position)) {
        ff_apply_given_tags(tree, game, false);
        return false;
    }
    Buffer before = scores_of(tree, &position->large);
    ff_apply_given_tags(tree, game, false);
    Buffer after = scores_of(tree, &position->large);
    tree->strings.failed |= before.failed || after.failed;
    bool differ = !tree_failed(tree) && strcmp(before.data, after.data) != 0;
    fourfold_buffer_free(&before);
    fourfold_buffer_free(&after);
    return differ;
}

static void tag_actions(Tree *tree, const fourfold_game *game)
{
    char text[160];
    Writer writer = writer_into(text, sizeof text);
    ff_game_write_actions(&writer, game);
    ff_tree_set_tag(tree, "Actions", finish_writing(&writer) ? text : NULL);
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

void ff_tag_outcome(Tree *tree, const fourfold_game *game, bool has_changed)
{
    bool has_new_names = apply_tags_and_names(tree, game);
    if (has_changed) {
        update_tags(tree, game);
    }
    if (has_changed || has_new_names || (!tree->result && !ff_tree_find_tag(tree, "Result"))) {
        tag_result(tree, &game->shown);
    }
    ff_apply_given_tags(tree, game, true);
    tag_actions(tree, game);
    ff_write_live_tags(tree, game);
}
