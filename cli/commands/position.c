#include "commands.h"
#include "support/arguments.h"
#include "support/diagnostics.h"
#include "support/file_names.h"
#include "support/output.h"
#include "support/seats.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static int apply_steps(const Arguments *arguments, fourfold_game *game, uint64_t seed)
{
    for (int i = 1; i < arguments->positional_count; i++) {
        fourfold_error error;
        if (fourfold_game_step(game, arguments->positional[i], &seed, &error) != FOURFOLD_OK) {
            char name[24];
            snprintf(name, sizeof name, "step %d", i);
            error.line = 0;
            return report_error(&(Origin){.name = name}, &error);
        }
    }
    return EXIT_ACCEPTED;
}

/* Writes a row for people: a key to a line, with lists wrapped, and empty values left out. */
typedef struct Listing {
    fourfold_sink sink;
    fourfold_buffer *out;
    const char *label; /* waiting for its first value */
    size_t column;
} Listing;

static void list_text(fourfold_sink *sink, const char *text, size_t length)
{
    enum { INDENT = 10, WIDTH = 80 };
    Listing *listing = (Listing *)sink;
    if (listing->label || listing->column + 1 + length >= WIDTH) {
        append_format(listing->out, "\n%-*s", INDENT, listing->label ? listing->label : "");
        listing->column = INDENT;
        listing->label = NULL;
    }
    append_format(listing->out, " ");
    fourfold_buffer_append_visible(listing->out, text, length, false);
    listing->column += 1 + length;
}

static void list_integer(fourfold_sink *sink, int64_t value)
{
    char digits[24];
    list_text(sink, digits, (size_t)snprintf(digits, sizeof digits, "%lld", (long long)value));
}

static void list_key(fourfold_sink *sink, const char *name, size_t length)
{
    (void)length;
    ((Listing *)sink)->label = strcmp(name, "notation") == 0 ? "moves" : name;
}

static void list_bracket(fourfold_sink *sink, char bracket)
{
    (void)sink;
    (void)bracket;
}

static bool append_state(const Arguments *arguments, const fourfold_game *game, const char *names,
                         fourfold_sink *sink)
{
    fourfold_columns_options options = {
        .per = FOURFOLD_PER_POSITION, .names = names, .fen_flags = arguments->fen_flags};
    fourfold_columns *columns = NULL;
    bool given = fourfold_columns_new(&options, &columns, NULL) == FOURFOLD_OK &&
                 fourfold_columns_state(columns, game, sink);
    fourfold_columns_free(columns);
    return given;
}

static bool append_json(const Arguments *arguments, const fourfold_game *game, fourfold_buffer *out)
{
    fourfold_json json = fourfold_json_sink(out);
    json.lines = true;
    return append_state(arguments, game, NULL, &json.sink);
}

static bool append_board(const Arguments *arguments, const fourfold_game *game,
                         fourfold_drawing drawing, bool on_terminal, fourfold_buffer *out)
{
    drawing.colour = on_terminal && wants_colour(STDOUT_FILENO);
    drawing.unicode = on_terminal && wants_unicode();
    Listing listing = {.sink = {.integer = list_integer,
                                .text = list_text,
                                .key = list_key,
                                .open = list_bracket,
                                .close = list_bracket},
                       .out = out};
    bool drawn =
        fourfold_draw_text(fourfold_game_position(game), &drawing, out) == FOURFOLD_OK &&
        append_state(arguments, game, "fen,status,winners,claimable,notation", &listing.sink);
    append_format(out, "\n");
    return drawn;
}

static int show(const Arguments *arguments, const fourfold_game *game, fourfold_drawing drawing,
                bool as_json)
{
    Output *output = output_open(arguments->output, NULL);
    if (!output) {
        return EXIT_TROUBLE;
    }
    fourfold_buffer text = {0};
    bool made = as_json ? append_json(arguments, game, &text)
                        : append_board(arguments, game, drawing, output_is_terminal(output), &text);
    int status = EXIT_TROUBLE;
    if (made && !text.failed) {
        if (!as_json) {
            output_trust(output);
        }
        output_write(output, text.data, text.length);
        status = output_commit(output) ? EXIT_ACCEPTED : EXIT_TROUBLE;
    } else {
        output_discard(output);
        report_trouble("out of memory");
    }
    fourfold_buffer_free(&text);
    return status;
}

/* Shows the game whole, or as the player who is named may see it. */
static int show_to(const Arguments *arguments, const fourfold_game *game, const char *viewer,
                   bool as_json)
{
    fourfold_drawing drawing = FOURFOLD_INIT(fourfold_drawing);
    drawing.last_move = fourfold_game_last_move(game);
    fourfold_state state = state_of(fourfold_game_position(game));
    drawing.seat = viewer ? seat_named(&state, viewer, strlen(viewer)) : 0;
    if (drawing.seat == FOURFOLD_NOBODY) {
        return usage_error("--seen-by: the seats here are %s", seat_list(&state).text);
    }
    if (!viewer || !state.has_fog) {
        return show(arguments, game, drawing, as_json);
    }
    fourfold_game *view = NULL;
    if (fourfold_game_view(game, drawing.seat, &view) != FOURFOLD_OK) {
        report_trouble("out of memory");
        return EXIT_TROUBLE;
    }
    int status = show(arguments, view, drawing, as_json);
    fourfold_game_free(view);
    return status;
}

int command_position(int argc, char **argv)
{
    bool as_json = false;
    uint64_t seed = 0;
    const char *viewer = NULL;
    const Option options[] = {
        {"json", NULL, "print the whole state as one line of JSON", .flag = &as_json},
        {"seed", "N", "decides what zombies choose; 0 by default", .number = &seed},
        {"seen-by", "COLOUR", "show only what this player sees under FogOfWar", .text = &viewer},
        {0},
    };
    const Syntax syntax = {
        .synopsis = "POSITION [STEP...]",
        .about = "Applies the steps, and shows the board and the state.\n",
        .example = "fourfold position start e4 e5 Nf3 --json",
        .writes = ".json .jsonl",
        .options = options,
        .shared = TAKES_OUTPUT | TAKES_RULES | TAKES_LETTERS | TAKES_FEN_STYLE,
    };
    Arguments arguments;
    if (!parse_arguments(&syntax, argc, argv, &arguments)) {
        return arguments.exit_status;
    }
    if (arguments.positional_count == 0) {
        return usage_error("position needs a FEN, a FEN4, or a name such as start or 4PC");
    }
    if (arguments.positional_count > 1 &&
        (strcmp(arguments.positional[1], "w") == 0 || strcmp(arguments.positional[1], "b") == 0)) {
        return usage_error("a FEN has spaces, so it needs quotes");
    }
    as_json |= fourfold_name_ends_in(arguments.output, syntax.writes);
    fourfold_game *game = NULL;
    fourfold_error error;
    if (fourfold_game_new(arguments.positional[0], &arguments.options, &game, &error) !=
        FOURFOLD_OK) {
        return report_bad_position("position", arguments.positional[0], &error);
    }
    int status = apply_steps(&arguments, game, seed);
    status = status == EXIT_ACCEPTED ? show_to(&arguments, game, viewer, as_json) : status;
    fourfold_game_free(game);
    return status;
}
