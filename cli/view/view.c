/* fourfold view: a game as a web page, or a position as SVG. */
#include "commands/commands.h"
#include "page.h"
#include "picture.h"
#include "support/arguments.h"
#include "support/diagnostics.h"
#include "support/file_names.h"
#include "support/output.h"
#include "support/seats.h"

#include <inttypes.h>
#include <string.h>

enum { FORMAT_UNSET = -1, FORMAT_SVG, FORMAT_HTML };
static const uint64_t PLY_UNSET = UINT64_MAX;

typedef struct {
    InputOptions wanted;
    int format;
    uint64_t ply;
    const char *seat;
    fourfold_buffer text;
    bool has_output; /* `text` is worth writing */
} View;

/* What the options mean for the first input. */
typedef struct {
    fourfold_node node;
    fourfold_player seat;
    int quarter_turns;
} Viewpoint;

static int choose_viewpoint(const View *view, const Input *input, Viewpoint *viewpoint)
{
    const fourfold_position *start = fourfold_tree_position(input->tree, FOURFOLD_ROOT);
    if (start == NULL) {
        return report_trouble("out of memory");
    }
    fourfold_state state = state_of(start);
    viewpoint->seat = view->seat != NULL ? seat_named(&state, view->seat, strlen(view->seat)) : 0;
    if (viewpoint->seat == FOURFOLD_NOBODY) {
        return usage_error("--seat %s: the seats here are %s", view->seat, seat_list(&state).text);
    }
    viewpoint->quarter_turns = viewpoint->seat * (state.board == FOURFOLD_BOARD_8 ? 2 : 1);
    uint64_t reached = 0;
    viewpoint->node = main_line_node(input->tree, view->ply, &reached);
    if (view->ply != PLY_UNSET && reached < view->ply) {
        return report_trouble("there is no ply %" PRIu64 ": the game has %" PRIu64 "%s", view->ply,
                              reached, has_main_line_error(input) ? " before its error" : "");
    }
    return EXIT_ACCEPTED;
}

static int note_outcome(View *view, const Input *input, fourfold_status status)
{
    view->has_output = status == FOURFOLD_OK;
    if (status == FOURFOLD_LIMIT) {
        report_trouble("the page passes its limit of %d MiB at game %" PRIu64
                       "; choose games with --game or with fourfold filter",
                       MAX_PAGE_MIB, input->index);
        return EXIT_REJECTED;
    }
    return view->has_output ? EXIT_ACCEPTED : report_trouble("out of memory");
}

static int show_first(View *view, const Input *input)
{
    if (view->format == FORMAT_UNSET) {
        view->format = input->record != NULL ? FORMAT_HTML : FORMAT_SVG;
    }
    Viewpoint viewpoint = {0};
    if (input->tree == NULL && view->format == FORMAT_SVG) {
        return EXIT_REJECTED;
    }
    if (input->tree != NULL && choose_viewpoint(view, input, &viewpoint) != EXIT_ACCEPTED) {
        return EXIT_TROUBLE;
    }
    if (view->format == FORMAT_SVG) {
        view->wanted.only = input->index;
        return note_outcome(view, input,
                            append_picture(&view->text, input, viewpoint.node, viewpoint.seat));
    }
    fourfold_status status =
        page_begin(&view->text, viewpoint.quarter_turns, view->ply != PLY_UNSET ? view->ply : 0);
    return note_outcome(view, input, status == FOURFOLD_OK ? page_add(&view->text, input) : status);
}

static int show(void *context, const Input *input)
{
    View *view = context;
    return view->has_output ? note_outcome(view, input, page_add(&view->text, input))
                            : show_first(view, input);
}

/* False for an extension that promises something else, such as .png. */
static bool choose_format(View *view, const char *path)
{
    if (view->format != FORMAT_UNSET || path == NULL) {
        return true;
    }
    const char *slash = strrchr(path, '/');
    const char *name = slash != NULL ? slash + 1 : path;
    if (fourfold_name_ends_in(name, ".html .htm")) {
        view->format = FORMAT_HTML;
    } else if (fourfold_name_ends_in(name, ".svg")) {
        view->format = FORMAT_SVG;
    }
    return view->format != FORMAT_UNSET || strchr(name, '.') == NULL;
}

static int write_view(View *view, const char *path)
{
    if (view->format == FORMAT_HTML) {
        page_end(&view->text);
    }
    char *input = (char *)view->wanted.path;
    return view->text.failed
               ? report_trouble("out of memory")
               : output_whole(path, &(fourfold_paths){.names = &input, .count = 1}, &view->text);
}

int command_view(int argc, char **argv)
{
    View view = {.format = FORMAT_UNSET, .ply = PLY_UNSET};
    const Option options[] = {
        {"game", "N", "show only the Nth game or position (SVG: the first)",
         .number = &view.wanted.only, .least = 1},
        {"ply", "N", "show the board after N plies (SVG: the last; a page: 0)", .number = &view.ply,
         .most = PLY_UNSET - 1},
        {"seat", "COLOUR", "put this player's side at the bottom", .text = &view.seat},
        {"format", "svg|html", "what to write, if -o does not say", .choice = &view.format},
        {0}};
    const Syntax syntax = {
        .synopsis = "[FILE]",
        .about =
            "Writes games as a web page that needs no network (-o NAME.html), or one position\n"
            "as a picture (-o NAME.svg). FILE holds PGN, PGN4, FEN or FEN4; a POSITION may\n"
            "stand in its place. A rejected game is shown up to an error in its main line.\n",
        .example = "fourfold view games.pgn4 --game 2 --seat blue -o game.html",
        .writes = ".svg .html .htm",
        .options = options,
        .shared = TAKES_OUTPUT | TAKES_ENCODING | TAKES_RULES | TAKES_LETTERS | TAKES_STRICT};
    Arguments arguments;
    if (!parse_arguments(&syntax, argc, argv, &arguments)) {
        return arguments.exit_status;
    }
    if (arguments.positional_count > 1) {
        return usage_error("give one FILE; a position with spaces in it needs quotes");
    }
    if (!choose_format(&view, arguments.output)) {
        return usage_error("-o %s: name it .svg or .html, or give --format", arguments.output);
    }
    view.wanted.path = arguments.positional_count > 0 ? arguments.positional[0] : "-";
    view.wanted.encoding = arguments.encoding;
    view.wanted.options = &arguments.options;
    view.wanted.context = &view;
    view.wanted.show = show;
    int status = read_inputs(&view.wanted);
    if (view.has_output && status != EXIT_TROUBLE &&
        write_view(&view, arguments.output) != EXIT_ACCEPTED) {
        status = EXIT_TROUBLE;
    }
    fourfold_buffer_free(&view.text);
    return status;
}
