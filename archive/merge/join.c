#include "merge/join.h"

/* Trees that stand for equally many copies are merged, as in a knock-out. So a comment is passed
 * on only a few times, however many copies there are. */
typedef struct Pile {
    fourfold_tree *trees[64];
    size_t height;
    bool failed;
} Pile;

static void merge_top(Pile *pile)
{
    fourfold_tree *top = pile->trees[--pile->height];
    pile->failed |= fourfold_tree_merge(pile->trees[pile->height - 1], top, NULL) != FOURFOLD_OK;
    fourfold_tree_free(top);
}

static void put_key(fourfold_sink *sink, const char *key)
{
    sink->key(sink, key, strlen(key));
}

static void report_copy(fourfold_sink *sink, const Packed *game, const fourfold_tree *tree,
                        const PlayerTags *players)
{
    CopyFacts facts = fa_copy_facts(game);
    sink->open(sink, '{');
    put_key(sink, "file");
    sink->text(sink, game->facts.data + sizeof facts, game->facts.length - sizeof facts);
    put_key(sink, "line");
    if (facts.line) {
        sink->integer(sink, (int64_t)facts.line);
    } else {
        sink->null(sink);
    }
    put_key(sink, "plies");
    sink->integer(sink, (int64_t)facts.plies);
    put_key(sink, "players");
    sink->open(sink, '[');
    for (size_t seat = 0; seat < PLAYER_COUNT; seat++) {
        const char *name = fourfold_tree_tag(tree, players[seat].name);
        if (name) {
            sink->text(sink, name, strlen(name));
        }
    }
    sink->close(sink, ']');
    sink->close(sink, '}');
}

bool fa_join_copies(Spool *spool, const SpoolEntry *copies, size_t count, const PlayerTags *players,
                    Joined *joined)
{
    joined->count = joined->report.length = joined->unread.length = 0;
    fourfold_json json = fourfold_json_sink(&joined->report);
    fourfold_sink *sink = &json.sink;
    json.lines = true;
    sink->open(sink, '{');
    put_key(sink, "copies");
    sink->open(sink, '[');
    Pile pile = {0};
    for (size_t i = 0; i < count && !pile.failed; i++) {
        Packed game = fa_spool_read(spool, &copies[i], 0);
        fourfold_tree *tree = NULL;
        fourfold_status status =
            game.facts.length
                ? fourfold_tree_parse(game.text.data, game.text.length, NULL, &tree, NULL)
                : FOURFOLD_READ_FAILED;
        if (status != FOURFOLD_OK) {
            pile.failed = status == FOURFOLD_NO_MEMORY;
            fourfold_buffer_append(&joined->unread, game.text.data, game.text.length);
            continue;
        }
        report_copy(sink, &game, tree, players);
        pile.trees[pile.height++] = tree;
        for (size_t taken = ++joined->count; taken % 2 == 0; taken /= 2) {
            merge_top(&pile);
        }
    }
    while (pile.height > 1) {
        merge_top(&pile);
    }
    sink->close(sink, ']');
    sink->close(sink, '}');
    joined->tree = pile.trees[0];
    joined->report.length = joined->count > 1 ? joined->report.length : 0;
    return !pile.failed && !joined->report.failed && !joined->unread.failed;
}
