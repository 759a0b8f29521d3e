#include "save/outcome_tags.h"

#include "game/actions_tag.h"
#include "model/names.h"
#include "pgn/words.h"
#include "record/result.h"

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

static void tag_actions(Tree *tree, const fourfold_game *game)
{
    char text[64];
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
    if (has_changed) {
        update_tags(tree, game);
    }
    if (has_changed || (!tree->result && !ff_tree_find_tag(tree, "Result"))) {
        tag_result(tree, &game->shown);
    }
    tag_actions(tree, game);
}
