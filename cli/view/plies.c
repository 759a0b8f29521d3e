#include "plies.h"

#include "snapshot.h"
#include "support/json.h"

enum { MOST_ARROWS = 512 };

/* A line that is yet to be written. */
typedef struct {
    fourfold_node first;
    int64_t parent_row;
} Line;

typedef struct {
    fourfold_tree *tree;
    fourfold_json json;
    size_t limit;
    fourfold_buffer lines; /* a stack of Line: each branches off the way to the one before */
    fourfold_buffer comments;
    int64_t rows;
    Snapshot snapshots[2];
} Walk;

static void put_comments(Walk *walk, fourfold_node node, const char *name, bool before)
{
    fourfold_sink *sink = &walk->json.sink;
    walk->comments.length = 0;
    walk->json.out->failed |=
        fourfold_tree_comment_text(walk->tree, node, before, &walk->comments) != FOURFOLD_OK;
    if (walk->comments.length > 0) {
        put_key(sink, name);
        sink->text(sink, walk->comments.data, walk->comments.length);
    }
}

static void put_arrows(Walk *walk, fourfold_node node)
{
    fourfold_sink *sink = &walk->json.sink;
    fourfold_arrow arrows[MOST_ARROWS];
    size_t count = fourfold_tree_arrows(walk->tree, node, arrows, MOST_ARROWS);
    if (count == 0) {
        return;
    }
    open_field(sink, "arrows", '[');
    for (size_t i = 0; i < count && i < MOST_ARROWS; i++) {
        sink->open(sink, '[');
        sink->integer(sink, arrows[i].from);
        sink->integer(sink, arrows[i].to);
        sink->text(sink, &arrows[i].colour, 1);
        sink->close(sink, ']');
    }
    sink->close(sink, ']');
}

static void put_annotations(Walk *walk, fourfold_node node)
{
    fourfold_sink *sink = &walk->json.sink;
    put_comments(walk, node, "before", true);
    put_comments(walk, node, "after", false);
    put_arrows(walk, node);
    if (node == FOURFOLD_ROOT) {
        return;
    }
    uint8_t nags[UINT8_MAX];
    size_t count = fourfold_tree_nags(walk->tree, node, nags, sizeof nags);
    if (count > 0) {
        open_field(sink, "nags", '[');
        for (size_t i = 0; i < count && i < sizeof nags; i++) {
            sink->integer(sink, nags[i]);
        }
        sink->close(sink, ']');
    }
    fourfold_annotation annotation = FOURFOLD_INIT(fourfold_annotation);
    fourfold_tree_annotation(walk->tree, node, &annotation);
    if (annotation.has_clock) {
        put_integer_field(sink, "clock", annotation.clock);
    }
    if (annotation.has_eval) {
        put_integer_field(sink, "eval", annotation.eval);
    }
    if (annotation.has_mate) {
        put_integer_field(sink, "mate", annotation.mate);
    }
}

static void put_row(Walk *walk, fourfold_node node, int64_t parent_row, const Snapshot *snapshot,
                    const Snapshot *before)
{
    fourfold_sink *sink = &walk->json.sink;
    fourfold_move move = fourfold_tree_move(walk->tree, node);
    sink->open(sink, '[');
    sink->integer(sink, parent_row);
    sink->integer(sink, fourfold_tree_move_number(walk->tree, node));
    sink->integer(sink, fourfold_tree_player(walk->tree, node));
    put_text(sink, fourfold_tree_notation(walk->tree, node));
    sink->integer(sink, move != FOURFOLD_NO_MOVE ? fourfold_move_from(move) : FOURFOLD_NO_SQUARE);
    sink->integer(sink, move != FOURFOLD_NO_MOVE ? fourfold_move_to(move) : FOURFOLD_NO_SQUARE);
    snapshot_write_position(snapshot, before, sink);
    sink->open(sink, '{');
    snapshot_write_players(snapshot, before, sink);
    put_annotations(walk, node);
    sink->close(sink, '}');
    sink->close(sink, ']');
}

/* Draws and `Actions` are shown only at a line's end, since a record may play on past a draw. */
static bool take(Walk *walk, fourfold_node node, Snapshot *snapshot)
{
    const fourfold_game *game = NULL;
    if (fourfold_tree_next(walk->tree, node) == FOURFOLD_NO_NODE) {
        fourfold_tree_borrow_game(walk->tree, node, &game, NULL);
    }
    const fourfold_position *position =
        game != NULL ? fourfold_game_position(game) : fourfold_tree_position(walk->tree, node);
    return position != NULL && snapshot_take(snapshot, position);
}

static fourfold_status put_line(Walk *walk, Line line)
{
    Snapshot *before = &walk->snapshots[0];
    Snapshot *snapshot = &walk->snapshots[1];
    if (line.first != FOURFOLD_ROOT &&
        !take(walk, fourfold_tree_parent(walk->tree, line.first), before)) {
        return FOURFOLD_NO_MEMORY;
    }
    for (fourfold_node node = line.first; node; node = fourfold_tree_next(walk->tree, node)) {
        Line alternative = {fourfold_tree_alternative(walk->tree, node), line.parent_row};
        if (alternative.first != FOURFOLD_NO_NODE) {
            fourfold_buffer_append(&walk->lines, &alternative, sizeof alternative);
        }
        if (!take(walk, node, snapshot)) {
            return FOURFOLD_NO_MEMORY;
        }
        put_row(walk, node, line.parent_row, snapshot, before);
        if (walk->json.out->length > walk->limit) {
            return FOURFOLD_LIMIT;
        }
        line.parent_row = walk->rows++;
        Snapshot *spare = before;
        before = snapshot;
        snapshot = spare;
    }
    return walk->lines.failed || walk->json.out->failed ? FOURFOLD_NO_MEMORY : FOURFOLD_OK;
}

fourfold_status append_plies(fourfold_tree *tree, size_t limit, fourfold_buffer *out)
{
    Walk walk = {.tree = tree, .json = fourfold_json_sink(out), .limit = limit};
    walk.json.sink.open(&walk.json.sink, '[');
    fourfold_status status = tree ? put_line(&walk, (Line){FOURFOLD_ROOT, -1}) : FOURFOLD_OK;
    while (status == FOURFOLD_OK && walk.lines.length > 0) {
        Line line;
        walk.lines.length -= sizeof line;
        memcpy(&line, walk.lines.data + walk.lines.length, sizeof line);
        status = put_line(&walk, line);
    }
    walk.json.sink.close(&walk.json.sink, ']');
    fourfold_buffer_free(&walk.lines);
    fourfold_buffer_free(&walk.comments);
    snapshot_free(&walk.snapshots[0]);
    snapshot_free(&walk.snapshots[1]);
    return status;
}
