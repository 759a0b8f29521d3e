/* The places where arguments and answers pass, and writing answers as JSON. */
#include "binding.h"

fourfold_buffer output;
fourfold_error failure;

static fourfold_json json;
static void *made;           /* for a call's `**` argument, or another result of one word */
static char arguments[4096]; /* for strings that are short */

void put_open(char bracket)
{
    if (output.length == 0) {
        json = fourfold_json_sink(&output);
    }
    json.sink.open(&json.sink, bracket);
}

void put_close(char bracket)
{
    json.sink.close(&json.sink, bracket);
}

void put_text(const char *text)
{
    if (text) {
        json.sink.text(&json.sink, text, strlen(text));
    } else {
        json.sink.null(&json.sink);
    }
}

void put_boolean(bool value)
{
    json.sink.boolean(&json.sink, value);
}

void put_integer(int64_t value)
{
    json.sink.integer(&json.sink, value);
}

void put_integer_if(bool is_known, int64_t value)
{
    if (is_known) {
        put_integer(value);
    } else {
        put_text(NULL);
    }
}

void put_coordinates(fourfold_move move)
{
    char text[FOURFOLD_MAX_MOVE_TEXT];
    fourfold_move_coordinates(move, text, sizeof text);
    put_text(text);
}

void put_piece(fourfold_piece piece)
{
    put_open('[');
    put_integer(piece.letter);
    put_integer(piece.owner);
    put_boolean(piece.dead);
    put_close(']');
}

void put_error(const fourfold_error *error)
{
    put_open('[');
    put_text(fourfold_status_name(error->code));
    put_text(error->message);
    put_integer((int64_t)error->line);
    put_integer((int64_t)error->column);
    put_close(']');
}

fourfold_status read_options(const char *variant, const char *rules, fourfold_options *options)
{
    *options = (fourfold_options){.size = sizeof *options, .rules = rules};
    return variant ? fourfold_variant_parse(variant, &options->variant, &failure) : FOURFOLD_OK;
}

fourfold_state state_of(const fourfold_position *position)
{
    fourfold_state state = FOURFOLD_INIT(fourfold_state);
    fourfold_position_state(position, &state);
    return state;
}

/* In the order that core.js takes them. */
const uintptr_t *js_places(void)
{
    static const uintptr_t places[] = {
        (uintptr_t)&output,        (uintptr_t)&output.data,    (uintptr_t)&output.length,
        (uintptr_t)&output.failed, (uintptr_t)&failure,        (uintptr_t)&failure.code,
        (uintptr_t)&failure.line,  (uintptr_t)&failure.column, (uintptr_t)failure.message,
        (uintptr_t)&made,          (uintptr_t)arguments,       sizeof arguments};
    return places;
}

static void put_names(const char *(*name_at)(size_t index))
{
    put_open('[');
    for (size_t i = 0; name_at(i); i++) {
        put_text(name_at(i));
    }
    put_close(']');
}

static const char *state_key_at(size_t index)
{
    const fourfold_key_info *key = fourfold_key_at(FOURFOLD_PER_POSITION, index);
    return key ? key->name : NULL;
}

static void put_players(fourfold_board board)
{
    put_open('[');
    for (fourfold_player player = 0; fourfold_player_name(board, player); player++) {
        put_text(fourfold_player_name(board, player));
    }
    put_close(']');
}

/* The library's lists, so that JavaScript keeps no copies. */
fourfold_status js_lists(void)
{
    put_open('[');
    put_text(fourfold_version());
    put_open('[');
    for (fourfold_variant variant = 1; fourfold_variant_name(variant); variant++) {
        put_open('[');
        put_text(fourfold_variant_name(variant));
        put_text(fourfold_variant_title(variant));
        put_integer(fourfold_variant_board(variant));
        put_text(fourfold_variant_start(variant));
        put_text(fourfold_variant_rules(variant));
        put_close(']');
    }
    put_close(']');
    put_names(fourfold_setup_name);
    put_names(fourfold_zombie_name);
    put_names(state_key_at);
    put_players(FOURFOLD_BOARD_8);
    put_players(FOURFOLD_BOARD_14);
    put_close(']');
    return FOURFOLD_OK;
}
