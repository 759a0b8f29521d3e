/* The keys of the game record. */
#include "table/keys.h"

#include <stdio.h>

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
            ft_give_coordinates(row, node);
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

static void give_result(Row *row)
{
    give_text(row, fourfold_record_result(row->entry->record));
}

/* lichess's older games have only the second tag. */
static void give_date(Row *row)
{
    fourfold_record *record = row->entry->record;
    uint32_t day = 0;
    bool known = ft_read_day(fourfold_record_tag(record, "Date"), &day) ||
                 ft_read_day(fourfold_record_tag(record, "UTCDate"), &day);
    char text[16];
    snprintf(text, sizeof text, "%04u-%02u-%02u", (unsigned)day / 10000, (unsigned)day / 100 % 100,
             (unsigned)day % 100);
    give_text(row, known ? text : NULL);
}

static void give_time_base(Row *row)
{
    TimeControl control;
    bool known = ft_read_time_control(row->entry->record, &control);
    give_integer_if(row, known, control.base);
}

static void give_time_increment(Row *row)
{
    TimeControl control;
    bool known = ft_read_time_control(row->entry->record, &control);
    give_integer_if(row, known, control.increment);
}

static void give_time_delay(Row *row)
{
    TimeControl control;
    bool known = ft_read_time_control(row->entry->record, &control);
    give_integer_if(row, known, control.delay);
}

static void give_eco(Row *row)
{
    give_text(row, row->opening.eco);
}

static void give_opening(Row *row)
{
    const fourfold_opening *opening = &row->opening;
    if (!opening->name || !opening->variation) {
        give_text(row, opening->name);
        return;
    }
    fourfold_buffer text = {0};
    fourfold_buffer_append(&text, opening->name, strlen(opening->name));
    fourfold_buffer_append(&text, ": ", 2);
    fourfold_buffer_append(&text, opening->variation, strlen(opening->variation));
    ft_give_buffer(row, &text);
}

enum {
    NUMBERS = FOURFOLD_NEEDS_NUMBERS,
    VERDICT = FOURFOLD_NEEDS_VERDICT,
    TREE = FOURFOLD_NEEDS_TREE,
    WHOLE_STATE = NEEDS_POSITION | NEEDS_STATE | NEEDS_HISTORY,
    OPENINGS = FOURFOLD_NEEDS_OPENINGS | TREE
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
    {{"result", FOURFOLD_TYPE_TEXT, "1-0, 0-1 or 1/2-1/2, from the tag or the token",
      .on_request = true},
     give_result,
     .needs = 0},
    {{"date", FOURFOLD_TYPE_DATE, "as 2024-03-17, if the day is known", .on_request = true},
     give_date,
     .needs = 0},
    {{"time_base", FOURFOLD_TYPE_INTEGER, "milliseconds at the start", .on_request = true},
     give_time_base,
     .needs = 0},
    {{"time_increment", FOURFOLD_TYPE_INTEGER, "milliseconds added for each move",
      .on_request = true},
     give_time_increment,
     .needs = 0},
    {{"time_delay", FOURFOLD_TYPE_INTEGER, "milliseconds before the clock starts to run",
      .on_request = true},
     give_time_delay,
     .needs = 0},
    {{"eco", FOURFOLD_TYPE_TEXT, "the opening's code, from --openings", .on_request = true},
     give_eco,
     .needs = OPENINGS},
    {{"opening", FOURFOLD_TYPE_TEXT, "the opening's name, from --openings", .on_request = true},
     give_opening,
     .needs = OPENINGS},
    {.info.name = NULL},
};
