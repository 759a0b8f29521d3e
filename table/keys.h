/* The keys that a row can have, and what their values are made from. */
#ifndef TABLE_KEYS_H
#define TABLE_KEYS_H

#include "table/clocks.h"

#include <string.h>

/* Beside the public FOURFOLD_NEEDS_ flags. */
enum {
    NEEDS_POSITION = 8,
    NEEDS_STATE = 16,
    NEEDS_HISTORY = 32, /* a state that shows draws, actions and repetitions */
    NEEDS_GAME = 64,
    NEEDS_ANNOTATION = 128,
    NEEDS_PLY = 256,
    NEEDS_BEFORE = 512, /* the position before the ply */
    NEEDS_TIME_SPENT = 1024,
    NEEDS_RATINGS = 2048
};

/* The parts that no column needs are not filled. */
typedef struct Row {
    fourfold_sink *sink;
    uint32_t fen_flags;
    const fourfold_entry *entry;
    const fourfold_verdict *verdict;
    fourfold_tree *tree;
    fourfold_node node;
    size_t ply;
    fourfold_annotation annotation;
    fourfold_annotation annotation_before;
    fourfold_position *before;
    Clocks clocks;
    const char *ratings[4]; /* by player */
    fourfold_opening opening;
    fourfold_board board;
    const fourfold_position *position; /* NULL if the start is unusable */
    fourfold_state state;
    const fourfold_game *game;
    const char **tags; /* the value of each column that is a tag; or NULL, to look them up */
    uint32_t lacking;  /* the needs that this row cannot meet */
    bool failed;       /* memory ran out */
} Row;

/* The keys of the usual move record, whose values JSON Lines writes without a sink. */
typedef enum Shortcut {
    NO_SHORTCUT,
    SHORTCUT_PLY,
    SHORTCUT_PLAYER,
    SHORTCUT_MOVE,
    SHORTCUT_COORDINATES,
    SHORTCUT_FEN,
    SHORTCUT_CLOCK,
    SHORTCUT_EVAL,
    SHORTCUT_MATE
} Shortcut;

typedef struct Key {
    fourfold_key_info info; /* a NULL name ends a table */
    void (*give)(Row *row);
    uint32_t needs;
    Shortcut shortcut;
    bool (*applies)(const Row *row); /* if given, the whole state has the key only where it does */
} Key;

/* To add a key, give it a row in one of these, with the function that gives its value. Help
 * follows, and scripts/python_types.py writes Python's attributes. */
extern const Key ft_game_keys[];
extern const Key ft_move_keys[];
extern const Key ft_state_keys[];

/* The usual state keys as one object. */
void ft_give_state(Row *row);

/* Fills `ratings`. */
void ft_look_up_ratings(Row *row);

void ft_give_fen_of(Row *row, const fourfold_position *position);
/* Gives the text, or null if there is none, and frees it. */
void ft_give_buffer(Row *row, fourfold_buffer *text);
void ft_give_claims(Row *row, uint32_t claims);
void ft_give_square(Row *row, fourfold_square square);
void ft_give_coordinates(Row *row, fourfold_node node);

/* The state keys that take more than a look at the state. */
void ft_give_moves(Row *row);
void ft_give_notation(Row *row);
void ft_give_claimable_by_move(Row *row);
void ft_give_repetition_history(Row *row);
void ft_give_extras(Row *row);
bool ft_has_pockets(const Row *row);
void ft_give_pockets(Row *row);
bool ft_has_reserves(const Row *row);
void ft_give_reserves(Row *row);
void ft_give_pieces(Row *row);
void ft_give_walls(Row *row);
void ft_give_hidden(Row *row);

static inline const char *player_of(const Row *row)
{
    return fourfold_player_name(row->board, fourfold_tree_player(row->tree, row->node));
}

static inline void give_null(Row *row)
{
    row->sink->null(row->sink);
}

static inline void give_boolean(Row *row, bool value)
{
    row->sink->boolean(row->sink, value);
}

static inline void give_integer(Row *row, int64_t value)
{
    row->sink->integer(row->sink, value);
}

static inline void give_integer_if(Row *row, bool known, int64_t value)
{
    if (known) {
        give_integer(row, value);
    } else {
        give_null(row);
    }
}

/* NULL gives null. */
static inline void give_text(Row *row, const char *text)
{
    if (text) {
        row->sink->text(row->sink, text, strlen(text));
    } else {
        give_null(row);
    }
}

static inline void give_key(Row *row, const char *name)
{
    row->sink->key(row->sink, name, strlen(name));
}

static inline void give_open(Row *row, char bracket)
{
    row->sink->open(row->sink, bracket);
}

static inline void give_close(Row *row, char bracket)
{
    row->sink->close(row->sink, bracket);
}

#endif
