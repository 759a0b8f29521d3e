/* The keys of the game record and of the move record. */
#include "table/keys.h"

static fourfold_place place_of(const Row *row)
{
    return fourfold_record_place(row->entry->record);
}

static void give_file(Row *row)
{
    give_text(row, row->entry->file);
}

static void give_index(Row *row)
{
    give_integer_if(row, row->entry->numbered, (int64_t)place_of(row).index);
}

static void give_line(Row *row)
{
    give_integer_if(row, row->entry->numbered, (int64_t)place_of(row).line);
}

static void give_offset(Row *row)
{
    give_integer(row, (int64_t)place_of(row).offset);
}

static void give_format(Row *row)
{
    give_text(row, fourfold_record_board(row->entry->record) == FOURFOLD_BOARD_8 ? "pgn" : "pgn4");
}

static void give_variant(Row *row)
{
    fourfold_variant variant = fourfold_record_variant(row->entry->record);
    give_text(row, variant == FOURFOLD_DEFAULT_VARIANT ? NULL : fourfold_variant_name(variant));
}

static void give_tags(Row *row)
{
    size_t count = fourfold_record_tag_count(row->entry->record);
    give_open(row, '{');
    for (size_t i = 0; i < count; i++) {
        fourfold_tag tag = fourfold_record_tag_at(row->entry->record, i);
        give_key(row, tag.name);
        give_text(row, tag.value);
    }
    give_close(row, '}');
}

static void give_plies(Row *row)
{
    give_integer(row, (int64_t)row->verdict->plies);
}

static void give_ok(Row *row)
{
    give_boolean(row, !row->verdict->error);
}

static void give_problems(Row *row, const fourfold_error *problems, size_t count)
{
    give_open(row, '[');
    for (size_t i = 0; i < count; i++) {
        give_open(row, '{');
        give_key(row, "code");
        give_text(row, fourfold_status_name(problems[i].code));
        give_key(row, "line");
        give_integer_if(row, row->entry->numbered, (int64_t)problems[i].line);
        give_key(row, "column");
        give_integer(row, (int64_t)problems[i].column);
        give_key(row, "message");
        give_text(row, problems[i].message);
        give_close(row, '}');
    }
    give_close(row, ']');
}

static void give_errors(Row *row)
{
    give_problems(row, row->verdict->error, row->verdict->error ? 1 : 0);
}

static void give_warnings(Row *row)
{
    give_problems(row, row->verdict->warnings, row->verdict->warning_count);
}

static void give_main_line_as(Row *row, bool coordinates)
{
    const fourfold_tree *tree = row->tree;
    give_open(row, '[');
    for (fourfold_node node = tree ? fourfold_tree_next(tree, FOURFOLD_ROOT) : FOURFOLD_NO_NODE;
         node; node = fourfold_tree_next(tree, node)) {
        fourfold_move move = fourfold_tree_move(tree, node);
        if (coordinates && fourfold_move_to(move) != FOURFOLD_NO_SQUARE) {
            ft_give_coordinates(row, move);
        } else {
            give_text(row, fourfold_tree_notation(tree, node));
        }
    }
    give_close(row, ']');
}

static void give_main_line(Row *row)
{
    give_main_line_as(row, false);
}

static void give_main_line_coordinates(Row *row)
{
    give_main_line_as(row, true);
}

enum {
    NUMBERS = FOURFOLD_NEEDS_NUMBERS,
    VERDICT = FOURFOLD_NEEDS_VERDICT,
    TREE = FOURFOLD_NEEDS_TREE,
    WHOLE_STATE = NEEDS_POSITION | NEEDS_STATE | NEEDS_HISTORY,
    ANNOTATION = NEEDS_PLY | NEEDS_ANNOTATION
};

const Key ft_game_keys[] = {
    {{"file", FOURFOLD_TYPE_TEXT, .help = "the file that the game is in"}, give_file, .needs = 0},
    {{"index", FOURFOLD_TYPE_INTEGER, .help = "its number in that file, from 1"},
     give_index,
     .needs = NUMBERS},
    {{"line", FOURFOLD_TYPE_INTEGER, .help = "the line where it starts, from 1"},
     give_line,
     .needs = NUMBERS},
    {{"offset", FOURFOLD_TYPE_INTEGER, .help = "the byte where it starts, from 0"},
     give_offset,
     .needs = 0},
    {{"format", FOURFOLD_TYPE_TEXT, .help = "pgn or pgn4"}, give_format, .needs = 0},
    {{"variant", FOURFOLD_TYPE_TEXT, .help = "named as for --variant"}, give_variant, .needs = 0},
    {{"tags", FOURFOLD_TYPE_TAGS, .help = "all its tags"}, give_tags, .needs = 0},
    {{"plies", FOURFOLD_TYPE_INTEGER, .help = "how many plies its main line has"},
     give_plies,
     .needs = VERDICT},
    {{"ok", FOURFOLD_TYPE_BOOLEAN, .help = "whether it is accepted"}, give_ok, .needs = VERDICT},
    {{"errors", FOURFOLD_TYPE_PROBLEMS, .help = "why it is rejected"},
     give_errors,
     .needs = VERDICT | NUMBERS},
    {{"warnings", FOURFOLD_TYPE_PROBLEMS, .help = "what is doubtful in it"},
     give_warnings,
     .needs = VERDICT | NUMBERS},
    {{"position", FOURFOLD_TYPE_NESTED, .help = "the state at the end of its main line"},
     ft_give_state,
     .needs = WHOLE_STATE},
    {{"main_line", FOURFOLD_TYPE_TEXT_LIST, "its plies in notation", .on_request = true},
     give_main_line,
     .needs = TREE},
    {{"main_line_coordinates", FOURFOLD_TYPE_TEXT_LIST, "its plies as coordinates",
      .on_request = true},
     give_main_line_coordinates,
     .needs = TREE},
    {.info.name = NULL},
};

static void give_ply(Row *row)
{
    give_integer(row, (int64_t)row->ply);
}

static void give_player(Row *row)
{
    give_text(row, player_of(row));
}

static void give_move(Row *row)
{
    give_text(row, fourfold_tree_notation(row->tree, row->node));
}

static void give_coordinates(Row *row)
{
    ft_give_coordinates(row, fourfold_tree_move(row->tree, row->node));
}

static void give_clock(Row *row)
{
    give_integer_if(row, row->annotation.has_clock, row->annotation.clock);
}

static void give_eval(Row *row)
{
    give_integer_if(row, row->annotation.has_eval, row->annotation.eval);
}

static void give_mate(Row *row)
{
    give_integer_if(row, row->annotation.has_mate, row->annotation.mate);
}

const Key ft_move_keys[] = {
    {{"ply", FOURFOLD_TYPE_INTEGER, .help = "its number, from 1"},
     give_ply,
     NEEDS_PLY,
     .shortcut = SHORTCUT_PLY},
    {{"player", FOURFOLD_TYPE_TEXT, .help = "who played it"},
     give_player,
     NEEDS_PLY,
     .shortcut = SHORTCUT_PLAYER},
    {{"move", FOURFOLD_TYPE_TEXT, .help = "in clean notation"},
     give_move,
     NEEDS_PLY,
     .shortcut = SHORTCUT_MOVE},
    {{"coordinates", FOURFOLD_TYPE_TEXT, .help = "as g1f3"},
     give_coordinates,
     NEEDS_PLY,
     .shortcut = SHORTCUT_COORDINATES},
    {{"clock", FOURFOLD_TYPE_INTEGER, .help = "milliseconds left after it"},
     give_clock,
     ANNOTATION,
     .shortcut = SHORTCUT_CLOCK},
    {{"eval", FOURFOLD_TYPE_INTEGER, .help = "centipawns for White"},
     give_eval,
     ANNOTATION,
     .shortcut = SHORTCUT_EVAL},
    {{"mate", FOURFOLD_TYPE_INTEGER, .help = "signed moves to mate"},
     give_mate,
     ANNOTATION,
     .shortcut = SHORTCUT_MATE},
    {.info.name = NULL},
};
