#include "tree/live_tags.h"

#include "base/writer.h"
#include "tree/tree.h"

#include <inttypes.h>
#include <stdlib.h>

void ff_write_live_tags(Tree *tree, const fourfold_game *game)
{
    char names[32];
    Writer writer = writer_into(names, sizeof names);
    for (Seat seat = 0; seat < SEATS; seat++) {
        if (has_seat(fourfold_game_draw_offers(game), seat)) {
            put_text(&writer, writer.length ? " " : "");
            put_text(&writer, fourfold_player_name(tree->board, (fourfold_player)seat));
        }
    }
    ff_tree_set_tag(tree, DRAW_OFFERS_TAG, finish_writing(&writer) ? names : NULL);

    if (!game->clocks || !game->clocks->now.is_running) {
        ff_tree_set_tag(tree, TURN_CLOCK_TAG, NULL);
        return;
    }
    const Times *now = &game->clocks->now;
    Phrase times = ff_phrase("%" PRId64 " %" PRId64, now->left[turn_of(&game->current)], now->used);
    ff_tree_set_tag(tree, TURN_CLOCK_TAG, times.text);
}

static void read_draw_offers(fourfold_game *game, Slice names)
{
    unsigned offers = 0;
    for (Slice word = ff_next_word(&names); word.length; word = ff_next_word(&names)) {
        for (Seat seat = 0; seat < SEATS; seat++) {
            const char *name = fourfold_player_name(board_of(&game->shown), (fourfold_player)seat);
            offers |= (unsigned)(name && ff_equal_ignoring_case(word, name)) << seat;
        }
    }
    unsigned players = ff_players_in_game(&game->shown);
    game->draw_offers = (offers & players) == players ? 0 : offers & players;
}

static void read_turn_clock(fourfold_game *game, Slice times)
{
    uint64_t left;
    uint64_t used;
    if (ff_parse_number(ff_next_word(&times), &left) && left <= LONGEST_CLOCK &&
        ff_parse_number(ff_next_word(&times), &used) && used <= 2 * LONGEST_CLOCK) {
        Times *now = &game->clocks->now;
        now->left[turn_of(&game->current)] = (int64_t)left;
        now->used = (int64_t)used;
        now->is_running = true;
    }
}

static bool read_clocks(fourfold_game *game, const fourfold_tree *tree, NodeId node)
{
    const char *text = ff_tree_find_tag(&tree->data, TIME_CONTROL_TAG);
    TimeControl control;
    if (!text || !ff_read_time_control(text, tree->data.board, &control)) {
        return true;
    }
    size_t plies = node_at(&tree->data, node)->depth;
    int64_t *times = malloc((plies + 1) * sizeof *times);
    for (size_t i = plies; times && i-- > 0; node = node_at(&tree->data, node)->parent) {
        fourfold_annotation annotation = FOURFOLD_INIT(fourfold_annotation);
        fourfold_tree_annotation(tree, node, &annotation);
        times[i] = annotation.has_clock ? annotation.clock : NO_TIME;
    }
    bool has_room = times && ff_game_start_clocks(game, &control, times, plies);
    free(times);
    return has_room;
}

bool ff_read_live_tags(fourfold_game *game, const fourfold_tree *tree, NodeId node)
{
    if (!read_clocks(game, tree, node)) {
        return false;
    }
    if (node != ff_last_of_main_line(&tree->data)) {
        return true;
    }
    const char *offers = ff_tree_find_tag(&tree->data, DRAW_OFFERS_TAG);
    const char *times = ff_tree_find_tag(&tree->data, TURN_CLOCK_TAG);
    if (offers) {
        read_draw_offers(game, slice_of(offers));
    }
    if (times && game->clocks) {
        read_turn_clock(game, slice_of(times));
    }
    return true;
}
