/* From a list of names to columns. */
#include "table/columns.h"

#include "table/tag_values.h"

#include <stdlib.h>

static const Key *const key_tables[] = {[FOURFOLD_PER_GAME] = ft_game_keys,
                                        [FOURFOLD_PER_MOVE] = ft_move_keys,
                                        [FOURFOLD_PER_POSITION] = ft_state_keys};

const fourfold_key_info *fourfold_key_at(fourfold_per per, size_t index)
{
    const Key *key = key_tables[per];
    for (; key->info.name && index > 0; index--) {
        key++;
    }
    return key->info.name ? &key->info : NULL;
}

/* The names of the columns; or NULL for the whole state or the nested record, which have theirs
 * from the tables of keys. */
static const char *names_for(const fourfold_columns_options *options)
{
    if (options->names || options->per == FOURFOLD_PER_POSITION) {
        return options->names;
    }
    if (options->per == FOURFOLD_PER_MOVE) {
        return "file,index,ply,player,move,coordinates,fen,clock,eval,mate,points";
    }
    if (options->flat) {
        return "file,index,line,offset,format,variant,Event,Site,Date,Round,White,Black,Red,Blue,"
               "Yellow,Green,Result,plies,ok,errors,warnings,status,winners,points,fen";
    }
    return NULL;
}

static size_t most_columns(const char *names, fourfold_per per)
{
    size_t count = names ? 1 : 0;
    for (const char *at = names; at && *at; at++) {
        count += *at == ',';
    }
    while (!names && key_tables[per][count].info.name) {
        count++;
    }
    return count;
}

static const Key *find_in(const Key *keys, const char *name)
{
    for (; keys->info.name; keys++) {
        if (strcmp(keys->info.name, name) == 0) {
            return keys;
        }
    }
    return NULL;
}

static bool has_column(const fourfold_columns *columns, const char *name)
{
    for (size_t i = 0; i < columns->count; i++) {
        if (strcmp(columns->columns[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static fourfold_status add_column(fourfold_columns *columns, const char *name,
                                  fourfold_error *error)
{
    if (!*name) {
        return ft_fail(error, FOURFOLD_BAD_ARGUMENT, "a column has no name");
    }
    if (has_column(columns, name)) {
        return ft_fail(error, FOURFOLD_BAD_ARGUMENT, "the column %s is named twice", name);
    }
    const Key *key = find_in(ft_state_keys, name);
    if (!key && columns->per == FOURFOLD_PER_POSITION) {
        return ft_fail(error, FOURFOLD_BAD_ARGUMENT, "the state has no key %s", name);
    }
    key = key ? key : find_in(ft_game_keys, name);
    key = key ? key : find_in(ft_move_keys, name);
    if (key && key->needs & NEEDS_PLY && columns->per != FOURFOLD_PER_MOVE) {
        return ft_fail(error, FOURFOLD_BAD_ARGUMENT, "the column %s needs a row per move", name);
    }
    columns->needs |= key ? key->needs : 0;
    columns->small_board_needs |= key && key->info.board != FOURFOLD_BOARD_14 ? key->needs : 0;
    fourfold_type tag_type = ft_is_rating_tag(name) ? FOURFOLD_TYPE_INTEGER : FOURFOLD_TYPE_TEXT;
    columns->columns[columns->count++] =
        (Column){name, strlen(name), key, key ? key->info.type : tag_type};
    return FOURFOLD_OK;
}

static fourfold_status add_usual_keys(fourfold_columns *columns, fourfold_error *error)
{
    fourfold_status status = FOURFOLD_OK;
    for (const Key *key = key_tables[columns->per]; key->info.name && status == FOURFOLD_OK;
         key++) {
        if (!key->info.on_request || columns->per == FOURFOLD_PER_POSITION) {
            status = add_column(columns, key->info.name, error);
        }
    }
    return status;
}

static fourfold_status add_named(fourfold_columns *columns, const char *names,
                                 fourfold_error *error)
{
    if (!ft_set_utf8(&columns->names, names)) {
        return ft_fail_memory(error);
    }
    fourfold_status status = FOURFOLD_OK;
    for (char *rest = columns->names.data; rest && status == FOURFOLD_OK;) {
        char *name = rest;
        rest = strchr(name, ',');
        if (rest) {
            *rest++ = '\0';
        }
        name += strspn(name, " ");
        for (size_t length = strlen(name); length > 0 && name[length - 1] == ' '; length--) {
            name[length - 1] = '\0';
        }
        status = add_column(columns, name, error);
    }
    return status;
}

static void add_implied_needs(fourfold_columns *columns)
{
    if (columns->per == FOURFOLD_PER_MOVE || columns->needs & NEEDS_GAME) {
        columns->needs |= FOURFOLD_NEEDS_TREE;
    }
    if (columns->needs & (FOURFOLD_NEEDS_TREE | NEEDS_POSITION)) {
        columns->needs |= FOURFOLD_NEEDS_VERDICT;
    }
}

fourfold_status fourfold_columns_new(const fourfold_columns_options *options,
                                     fourfold_columns **columns, fourfold_error *error)
{
    const char *names = names_for(options);
    size_t count = most_columns(names, options->per);
    fourfold_columns *made = calloc(1, sizeof *made + count * sizeof(Column));
    if (!made) {
        return ft_fail_memory(error);
    }
    made->per = options->per;
    made->fen_flags = options->fen_flags;
    made->keep_rejected = options->keep_rejected && options->per == FOURFOLD_PER_MOVE;
    made->are_chosen = options->names != NULL;
    made->nested = !options->names && !options->flat;
    fourfold_status status = names ? add_named(made, names, error) : add_usual_keys(made, error);
    if (status == FOURFOLD_OK) {
        add_implied_needs(made);
        made->shows_only_before = has_column(made, "fen_before") && !has_column(made, "fen");
        *columns = made;
    } else {
        fourfold_columns_free(made);
    }
    return status;
}

void fourfold_columns_free(fourfold_columns *columns)
{
    if (columns) {
        fourfold_buffer_free(&columns->names);
        fourfold_openings_free(columns->openings);
        free(columns);
    }
}

size_t fourfold_columns_count(const fourfold_columns *columns)
{
    return columns->count;
}

const char *fourfold_columns_name(const fourfold_columns *columns, size_t index)
{
    return columns->columns[index].name;
}

fourfold_type fourfold_columns_type(const fourfold_columns *columns, size_t index)
{
    return columns->columns[index].type;
}

bool fourfold_columns_is_unknown_key(const fourfold_columns *columns, size_t index)
{
    const Column *column = &columns->columns[index];
    return !column->key && column->name[0] >= 'a' && column->name[0] <= 'z';
}

const char *ft_chosen_tag(const fourfold_columns *columns, size_t index)
{
    const Column *column = &columns->columns[index];
    bool is_tag = !column->key && !fourfold_columns_is_unknown_key(columns, index);
    return columns->are_chosen && is_tag ? column->name : NULL;
}

uint32_t fourfold_columns_needs(const fourfold_columns *columns)
{
    return columns->needs & (FOURFOLD_NEEDS_NUMBERS | FOURFOLD_NEEDS_VERDICT | FOURFOLD_NEEDS_TREE |
                             FOURFOLD_NEEDS_OPENINGS);
}
