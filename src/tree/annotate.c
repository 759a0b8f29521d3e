/* What the commands in a ply's comments say: its clock, evaluation, arrows and marked squares. */
#include "base/sized.h"
#include "model/square.h"
#include "pgn/annotation.h"
#include "tree/comments.h"

#define ARROW_COLOURS "RGBY"

static bool have_same_score(const fourfold_annotation *a, const fourfold_annotation *b)
{
    return a->has_eval == b->has_eval && a->has_mate == b->has_mate &&
           (!a->has_eval || a->eval == b->eval) && (!a->has_mate || a->mate == b->mate);
}

fourfold_status fourfold_tree_set_annotation(fourfold_tree *tree, fourfold_node node,
                                             const fourfold_annotation *annotation)
{
    fourfold_annotation old = FOURFOLD_INIT(fourfold_annotation);
    fourfold_annotation wanted = old;
    READ_SIZED(&wanted, annotation);
    if (!is_node(tree, node) || (wanted.has_eval && wanted.has_mate) ||
        (wanted.has_eval && wanted.eval == INT32_MIN) ||
        (wanted.has_mate && wanted.mate == INT32_MIN) ||
        (wanted.has_clock && (wanted.clock < 0 || wanted.clock > LONGEST_CLOCK))) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    fourfold_tree_annotation(tree, node, &old);
    bool new_score = !have_same_score(&old, &wanted);
    bool new_clock =
        old.has_clock != wanted.has_clock || (old.has_clock && old.clock != wanted.clock);
    if (!new_score && !new_clock) {
        return FOURFOLD_OK;
    }
    Phrase score = new_score ? ff_score_command(&wanted) : (Phrase){""};
    Phrase clock = new_clock && wanted.has_clock ? ff_clock_command(tree->data.board, wanted.clock)
                                                 : (Phrase){""};
    Phrase names = ff_phrase("%s %s", new_score ? "eval" : "", new_clock ? "clk" : "");
    Phrase commands = ff_phrase("%s %s", score.text, clock.text);
    return ff_replace_commands(&tree->data, node, names.text, slice_of(commands.text));
}

static bool is_arrow(fourfold_arrow arrow, fourfold_board board)
{
    return arrow.colour && strchr(ARROW_COLOURS, arrow.colour) && is_on_board(arrow.from, board) &&
           is_on_board(arrow.to, board);
}

static fourfold_square read_square(const char **at, const char *end)
{
    uint32_t file = peek(*at, end) - 'a';
    uint32_t rank = 0;
    for (*at += *at < end; is_digit(peek(*at, end)) && rank < LARGE_WIDTH; ++*at) {
        rank = 10 * rank + peek(*at, end) - '0';
    }
    return file < LARGE_WIDTH && rank - 1 < LARGE_WIDTH ? FOURFOLD_SQUARE(file, rank - 1)
                                                        : FOURFOLD_NO_SQUARE;
}

/* Reads `Ge2e4` or `Rd5`. */
static bool read_arrow(Slice text, fourfold_board board, fourfold_arrow *arrow)
{
    if (!text.length) {
        return false;
    }
    const char *at = text.data + 1;
    const char *end = slice_end(text);
    arrow->colour = text.data[0];
    arrow->from = read_square(&at, end);
    arrow->to = at < end ? read_square(&at, end) : arrow->from;
    return at == end && is_arrow(*arrow, board);
}

typedef struct {
    fourfold_arrow *arrows;
    size_t capacity, count;
} Arrows;

static void read_arrows(const char *comment, fourfold_board board, Arrows *found)
{
    Command command;
    for (const char *at = comment; ff_next_command(comment, at, &command);
         at = slice_end(command.whole)) {
        if (!slice_is(command.name, "cal") && !slice_is(command.name, "csl")) {
            continue;
        }
        for (const char *item = command.argument.data; item < slice_end(command.argument);) {
            Slice text = {item, strcspn(item, ",]")};
            fourfold_arrow arrow;
            if (read_arrow(ff_trim(text), board, &arrow) && found->count++ < found->capacity) {
                found->arrows[found->count - 1] = arrow;
            }
            item = slice_end(text) + 1;
        }
    }
}

size_t fourfold_tree_arrows(const fourfold_tree *tree, fourfold_node node, fourfold_arrow *arrows,
                            size_t capacity)
{
    const Tree *data = &tree->data;
    Arrows found = {arrows, capacity, 0};
    for (const Note *note = is_node(tree, node) ? note_at(data, node_at(data, node)->notes.first)
                                                : NULL;
         note; note = note_at(data, note->next)) {
        if (note->type == NOTE_COMMENT) {
            read_arrows(string_at(data, note->value), data->board, &found);
        }
    }
    return found.count;
}

/* Adds the command for the marked squares, or the one for the other arrows, if there are any. */
static void write_arrows(Buffer *out, const fourfold_arrow *arrows, size_t count, bool squares)
{
    size_t start = out->length;
    for (size_t i = 0; i < count; i++) {
        if ((arrows[i].from == arrows[i].to) != squares) {
            continue;
        }
        char text[16];
        Writer writer = writer_into(text, sizeof text);
        const char *opening = squares ? "[%csl " : "[%cal ";
        put_text(&writer, out->length > start ? "," : opening);
        put_char(&writer, arrows[i].colour);
        put_square(&writer, arrows[i].from);
        if (!squares) {
            put_square(&writer, arrows[i].to);
        }
        buffer_add(out, text, writer.length);
    }
    buffer_add_text(out, out->length > start ? "]" : "");
}

fourfold_status fourfold_tree_set_arrows(fourfold_tree *tree, fourfold_node node,
                                         const fourfold_arrow *arrows, size_t count)
{
    bool is_valid = is_node(tree, node);
    for (size_t i = 0; i < count; i++) {
        is_valid &= is_arrow(arrows[i], tree->data.board);
    }
    if (!is_valid) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    Buffer text = {0};
    write_arrows(&text, arrows, count, true);
    write_arrows(&text, arrows, count, false);
    Slice commands = {text.length ? text.data : "", text.length};
    fourfold_status status = text.failed
                                 ? FOURFOLD_NO_MEMORY
                                 : ff_replace_commands(&tree->data, node, "cal csl", commands);
    fourfold_buffer_free(&text);
    return status;
}
