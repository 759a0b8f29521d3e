#include "page.h"

#include "plies.h"
#include "support/diagnostics.h"
#include "support/json.h"
#include "support/seats.h"
#include "template.h"

#include <inttypes.h>

static const size_t MAX_PAGE_BYTES = (size_t)MAX_PAGE_MIB << 20;

/* Every drawing of the library has the same <defs>: its shapes and its colours. */
static fourfold_status append_shapes(fourfold_buffer *page)
{
    static const char closing[] = "</defs>";
    fourfold_position *position = NULL;
    fourfold_buffer drawing = {0};
    fourfold_status status = fourfold_position_new("start", NULL, &position, NULL);
    if (status == FOURFOLD_OK) {
        status = fourfold_draw_svg(position, NULL, &drawing);
    }
    if (status == FOURFOLD_OK) {
        const char *start = memmem(drawing.data, drawing.length, "<defs>", strlen("<defs>"));
        const char *end = memmem(drawing.data, drawing.length, closing, strlen(closing));
        append_format(page,
                      "<svg width=\"0\" height=\"0\" style=\"position:absolute\" "
                      "aria-hidden=\"true\">%.*s%s</svg>\n",
                      (int)(end - start), start, closing);
    }
    fourfold_buffer_free(&drawing);
    fourfold_position_free(position);
    return status;
}

fourfold_status page_begin(fourfold_buffer *page, int quarter_turns, uint64_t ply)
{
    append_format(page, "%s", (const char *)PAGE_BEFORE_DATA);
    append_format(page,
                  "<script type=\"application/json\" id=\"settings\">"
                  "{\"quarterTurns\":%d,\"ply\":%" PRIu64 "}</script>\n",
                  quarter_turns, ply);
    return append_shapes(page);
}

void page_end(fourfold_buffer *page)
{
    append_format(page, "%s", (const char *)PAGE_AFTER_DATA);
}

/* With '<' and '&' escaped, no text from a file is markup. A browser parses a template about twice
 * as fast as a script. */
static void append_data(fourfold_buffer *page, const char *class, fourfold_buffer *json)
{
    fourfold_buffer_append(json, "", 1);
    append_format(page, "<template class=\"%s\">", class);
    for (const char *at = json->failed ? "" : json->data; *at != '\0';) {
        size_t length = strcspn(at, "<&");
        fourfold_buffer_append(page, at, length);
        at += length;
        if (*at != '\0') {
            append_format(page, "\\u%04x", (unsigned)*at++);
        }
    }
    append_format(page, "</template>\n");
}

static void put_problem(fourfold_sink *sink, const fourfold_error *problem)
{
    sink->open(sink, '{');
    put_integer_field(sink, "line", (int64_t)problem->line);
    put_integer_field(sink, "column", (int64_t)problem->column);
    put_text_field(sink, "message", problem->message);
    sink->close(sink, '}');
}

static void put_verdict(fourfold_sink *sink, const fourfold_verdict *verdict)
{
    if (verdict->error != NULL) {
        put_key(sink, "error");
        put_problem(sink, verdict->error);
    }
    open_field(sink, "warnings", '[');
    for (size_t i = 0; i < verdict->warning_count; i++) {
        put_problem(sink, &verdict->warnings[i]);
    }
    sink->close(sink, ']');
}

static void put_tags(fourfold_sink *sink, fourfold_record *record)
{
    open_field(sink, "tags", '[');
    for (size_t i = 0; record != NULL && i < fourfold_record_tag_count(record); i++) {
        fourfold_tag tag = fourfold_record_tag_at(record, i);
        sink->open(sink, '[');
        put_text(sink, tag.name);
        put_text(sink, tag.value);
        sink->close(sink, ']');
    }
    sink->close(sink, ']');
}

static void put_starting_clock(fourfold_sink *sink, const fourfold_tree *tree)
{
    fourfold_game *game = NULL;
    fourfold_clocks clocks = FOURFOLD_INIT(fourfold_clocks);
    if (fourfold_tree_tag(tree, "TimeControl") != NULL &&
        fourfold_tree_game(tree, FOURFOLD_ROOT, &game, NULL) == FOURFOLD_OK &&
        fourfold_game_clocks(game, &clocks)) {
        put_integer_field(sink, "clock", clocks.left[0]);
    }
    fourfold_game_free(game);
}

static void put_board_and_seats(fourfold_sink *sink, fourfold_tree *tree)
{
    const fourfold_position *start = tree ? fourfold_tree_position(tree, FOURFOLD_ROOT) : NULL;
    if (start == NULL) {
        open_field(sink, "seats", '[');
        sink->close(sink, ']');
        return;
    }
    fourfold_state state = state_of(start);
    put_integer_field(sink, "width", state.board);
    /* An ordinary game for two, on either board, needs no name. */
    bool is_plain = state.two_player &&
                    (state.variant == FOURFOLD_STANDARD || state.board == FOURFOLD_BOARD_14);
    put_text_field(sink, "variant", is_plain ? "" : fourfold_variant_title(state.variant));
    put_key(sink, "scored");
    sink->boolean(sink, state.keeps_score);
    put_starting_clock(sink, tree);
    open_field(sink, "seats", '[');
    for (fourfold_player player = 0; player < 4; player++) {
        if (seat_title(&state, player) != NULL) {
            sink->open(sink, '{');
            put_integer_field(sink, "player", player);
            put_text_field(sink, "title", seat_title(&state, player));
            sink->close(sink, '}');
        }
    }
    sink->close(sink, ']');
}

/* What the picker needs of every game stands apart from the plies, which are read on demand. */
fourfold_status page_add(fourfold_buffer *page, const Input *input)
{
    fourfold_buffer text = {0};
    fourfold_json json = fourfold_json_sink(&text);
    fourfold_sink *sink = &json.sink;
    sink->open(sink, '{');
    put_text_field(sink, "kind", input->record != NULL ? "Game" : "Position");
    put_integer_field(sink, "index", (int64_t)input->index);
    put_tags(sink, input->record);
    const char *result = input->record != NULL ? fourfold_record_result(input->record) : NULL;
    put_text_field(sink, "result", result != NULL ? result : "");
    put_board_and_seats(sink, input->tree);
    put_verdict(sink, &input->verdict);
    sink->close(sink, '}');
    append_data(page, "game", &text);

    text.length = 0;
    fourfold_status status = append_plies(input->tree, MAX_PAGE_BYTES, &text);
    if (status == FOURFOLD_OK) {
        append_data(page, "plies", &text);
        status = page->length > MAX_PAGE_BYTES ? FOURFOLD_LIMIT : FOURFOLD_OK;
    }
    bool failed = text.failed || page->failed;
    fourfold_buffer_free(&text);
    return failed ? FOURFOLD_NO_MEMORY : status;
}
