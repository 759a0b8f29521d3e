/* Works out what the columns need of a game, and gives its rows. */
#include "table/rows.h"

#include <stdlib.h>

/* Follows a change of the row's position, game or ply. */
static void complete_row(const fourfold_columns *columns, Row *row)
{
    uint32_t needs = row->board == FOURFOLD_BOARD_8 ? columns->small_board_needs : columns->needs;
    if (row->position && needs & NEEDS_STATE) {
        fourfold_position_state(row->position, &row->state);
    }
    row->lacking = (row->position ? 0 : NEEDS_POSITION) | (row->game ? 0 : NEEDS_GAME) |
                   (row->ply ? 0 : NEEDS_PLY);
}

static void give_row(const fourfold_columns *columns, Row *row)
{
    give_open(row, '{');
    for (size_t i = 0; i < columns->count; i++) {
        const Column *column = &columns->columns[i];
        if (!is_left_out(columns, column, row)) {
            row->sink->key(row->sink, column->name, column->name_length);
            give_value(columns, i, row);
        }
    }
    give_close(row, '}');
}

static void take_game(Row *row, fourfold_node node)
{
    row->game = NULL;
    row->failed |=
        fourfold_tree_borrow_game(row->tree, node, &row->game, NULL) == FOURFOLD_NO_MEMORY;
}

static void give_game_row(const fourfold_columns *columns, Row *row)
{
    if (row->tree && columns->needs & NEEDS_GAME) {
        take_game(row, ft_last_ply(row->tree));
    }
    row->position = row->verdict ? row->verdict->position : NULL;
    complete_row(columns, row);
    give_row(columns, row);
}

/* Once for all the plies, since a game may have any number of tags to search. */
static void look_up_tags(const fourfold_columns *columns, Row *row)
{
    row->tags = (const char **)calloc(columns->count, sizeof *row->tags);
    row->failed |= !row->tags;
    for (size_t i = 0; row->tags && i < columns->count; i++) {
        if (!columns->columns[i].key) {
            row->tags[i] = fourfold_record_tag(row->entry->record, columns->columns[i].name);
        }
    }
}

/* Takes in what later plies depend on, whether or not this one becomes a row. */
static void reach_ply(const fourfold_columns *columns, Row *row)
{
    row->ply++;
    if (columns->needs & NEEDS_ANNOTATION) {
        row->annotation_before = row->annotation;
        fourfold_tree_annotation(row->tree, row->node, &row->annotation);
    }
    if (columns->needs & NEEDS_TIME_SPENT) {
        ft_press_clock(&row->clocks, fourfold_tree_player(row->tree, row->node), &row->annotation);
    }
    if (columns->needs & NEEDS_BEFORE) {
        const fourfold_position *before =
            fourfold_tree_position(row->tree, fourfold_tree_parent(row->tree, row->node));
        if (before && row->before) {
            fourfold_position_assign(row->before, before);
        } else {
            row->failed |= !before || fourfold_position_copy(before, &row->before) != FOURFOLD_OK;
        }
    }
}

static bool is_kept(const fourfold_columns *columns, const Row *row)
{
    const fourfold_entry *entry = row->entry;
    return !entry->keeps_ply ||
           entry->keeps_ply(entry->context,
                            &(fourfold_ply_row){row->tree, row->node, row->ply, row->board,
                                                columns->shows_only_before ? row->before : NULL});
}

static void begin_plies(const fourfold_columns *columns, Row *row)
{
    look_up_tags(columns, row);
    if (columns->needs & NEEDS_ANNOTATION) {
        fourfold_tree_annotation(row->tree, FOURFOLD_ROOT, &row->annotation);
    }
    if (columns->needs & NEEDS_TIME_SPENT) {
        ft_start_clocks(&row->clocks, row->entry->record);
    }
    if (columns->needs & NEEDS_RATINGS) {
        ft_look_up_ratings(row);
    }
}

/* Returns whether it gave any. */
static bool give_move_rows(const fourfold_columns *columns, Row *row, RowGiver *give_ply_row)
{
    bool has_rows = false;
    begin_plies(columns, row);
    for (row->node = fourfold_tree_next(row->tree, FOURFOLD_ROOT); row->node;
         row->node = fourfold_tree_next(row->tree, row->node)) {
        reach_ply(columns, row);
        if (row->failed || !is_kept(columns, row)) {
            continue;
        }
        if (columns->needs & (NEEDS_HISTORY | NEEDS_GAME)) {
            take_game(row, row->node);
            row->position = row->game ? fourfold_game_position(row->game) : NULL;
        } else if (columns->needs & NEEDS_POSITION) {
            row->position = fourfold_tree_position(row->tree, row->node);
            row->failed |= !row->position;
        }
        complete_row(columns, row);
        give_ply_row(columns, row);
        has_rows = true;
    }
    free((void *)row->tags);
    fourfold_position_free(row->before);
    row->tags = NULL;
    row->ply = 0;
    return has_rows;
}

static Row new_row(const fourfold_columns *columns, fourfold_sink *sink)
{
    return (Row){.sink = sink,
                 .fen_flags = columns->fen_flags,
                 .annotation = FOURFOLD_INIT(fourfold_annotation),
                 .state = FOURFOLD_INIT(fourfold_state)};
}

bool ft_give_rows(const fourfold_columns *columns, const fourfold_entry *entry, fourfold_sink *sink,
                  RowGiver *give_ply_row)
{
    Row row = new_row(columns, sink);
    row.entry = entry;
    if (columns->needs & FOURFOLD_NEEDS_TREE) {
        row.tree = fourfold_record_tree(entry->record);
    }
    if (columns->needs & FOURFOLD_NEEDS_VERDICT) {
        row.verdict = fourfold_record_judge(entry->record);
        row.board = fourfold_record_board(entry->record);
    }
    if (row.tree && columns->openings) {
        row.failed |= !fourfold_openings_find(columns->openings, row.tree, &row.opening);
    }
    bool has_rows = false;
    if (columns->per != FOURFOLD_PER_MOVE) {
        give_game_row(columns, &row);
    } else if (row.tree) {
        has_rows = give_move_rows(columns, &row, give_ply_row);
    }
    if (columns->keep_rejected && !has_rows && row.verdict && row.verdict->error) {
        complete_row(columns, &row);
        give_row(columns, &row);
    }
    return !row.failed;
}

bool fourfold_columns_rows(const fourfold_columns *columns, const fourfold_entry *entry,
                           fourfold_sink *sink)
{
    return ft_give_rows(columns, entry, sink, give_row);
}

bool fourfold_columns_state(const fourfold_columns *columns, const fourfold_game *game,
                            fourfold_sink *sink)
{
    Row row = new_row(columns, sink);
    row.game = game;
    row.position = fourfold_game_position(game);
    fourfold_position_state(row.position, &row.state);
    row.board = row.state.board;
    complete_row(columns, &row);
    give_row(columns, &row);
    return !row.failed;
}
