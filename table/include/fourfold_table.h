/* The state of a game, and the records of games and moves, as JSON, CSV or typed columns.
 *
 * This library needs only fourfold.h and libc, and follows the conventions of fourfold.h. It never
 * prints or exits. It is linked into the command line and the bindings, and is not installed. Every
 * record of options starts from all zeros. */
#ifndef FOURFOLD_TABLE_H
#define FOURFOLD_TABLE_H

#include <fourfold.h>

/* ---- Values ---------------------------------------------------------------------------------- */

/* Any value may be null. */
typedef enum fourfold_type {
    FOURFOLD_TYPE_BOOLEAN,
    FOURFOLD_TYPE_INTEGER,
    FOURFOLD_TYPE_TEXT,
    FOURFOLD_TYPE_INTEGER_LIST,
    FOURFOLD_TYPE_TEXT_LIST,
    FOURFOLD_TYPE_TAGS,     /* an object of texts */
    FOURFOLD_TYPE_PROBLEMS, /* a list of objects: code, line, column, message, in this order */
    FOURFOLD_TYPE_NESTED,   /* any other object, or list of objects */
    FOURFOLD_TYPE_DATE      /* given as text: 2024-03-17 */
} fourfold_type;

/* Receives values, as a JSON parser would report them. Make it the first member of your own
 * record. A row is an object, with a key and a value for each column in order. Text is valid
 * UTF-8, and holds only during the call. */
typedef struct fourfold_sink fourfold_sink;
struct fourfold_sink {
    void (*null)(fourfold_sink *sink);
    void (*boolean)(fourfold_sink *sink, bool value);
    void (*integer)(fourfold_sink *sink, int64_t value);
    void (*text)(fourfold_sink *sink, const char *text, size_t length);
    void (*key)(fourfold_sink *sink, const char *name, size_t length);
    void (*open)(fourfold_sink *sink, char bracket);  /* '[' or '{' */
    void (*close)(fourfold_sink *sink, char bracket); /* ']' or '}' */
};

/* Writes values as JSON. Begin with fourfold_json_sink(out), and pass `&json.sink`. */
typedef struct fourfold_json {
    fourfold_sink sink;
    fourfold_buffer *out;
    uint32_t depth;
    bool comma;
    bool lines; /* end each outermost object with a line feed */
} fourfold_json;

fourfold_json fourfold_json_sink(fourfold_buffer *out);

/* ---- Openings -------------------------------------------------------------------------------- */

/* Names for positions. fourfold_archive.h reads such a table from files. */
typedef struct fourfold_openings fourfold_openings;

/* A part that the table does not give is NULL. */
typedef struct fourfold_opening {
    const char *eco;
    const char *name;      /* "Ruy Lopez: Berlin Defense" */
    const char *variation; /* what the table keeps apart from the name, as eco.pgn does */
} fourfold_opening;

/* Finds the last position of the main line that has a name. False if memory ran out. */
bool fourfold_openings_find(const fourfold_openings *openings, fourfold_tree *tree,
                            fourfold_opening *opening);
void fourfold_openings_free(fourfold_openings *openings);

/* ---- Columns --------------------------------------------------------------------------------- */

/* A ply that could be a row. */
typedef struct fourfold_ply_row {
    fourfold_tree *tree;
    fourfold_node node;
    size_t number;
    fourfold_board board;
    const fourfold_position *before; /* if the columns show only that position; otherwise NULL */
} fourfold_ply_row;

/* A game, and where it came from. */
typedef struct fourfold_entry {
    fourfold_record *record;
    const char *file; /* valid UTF-8 */
    bool numbered;    /* false if the indexes and lines in `record` are not those of the file */
    bool judged;      /* by the filter, so the verdict is there */
    bool refused;     /* the filter had to judge the game, and it is rejected: only report it */
    bool (*keeps_ply)(void *context, const fourfold_ply_row *ply); /* NULL keeps them all */
    void *context;
    uint64_t frame; /* not 0 if offsets count from the text of the .zst frame at this byte */
} fourfold_entry;

typedef struct fourfold_columns fourfold_columns;

typedef enum fourfold_per {
    FOURFOLD_PER_GAME,
    FOURFOLD_PER_MOVE,
    FOURFOLD_PER_POSITION /* state keys only, for fourfold_columns_state */
} fourfold_per;

/* A key that can be a column. Help and the bindings' attributes are made from these. */
typedef struct fourfold_key_info {
    const char *name;
    fourfold_type type;
    const char *help;
    fourfold_board board; /* the only one that has this key, or 0 */
    bool on_request;      /* it is left out of the nested record and of its `position` */
} fourfold_key_info;

/* Lists the keys of a game, a move or the state from index 0; NULL after the last. */
const fourfold_key_info *fourfold_key_at(fourfold_per per, size_t index);

typedef struct fourfold_columns_options {
    fourfold_per per;
    const char *names;  /* record keys, state keys and tag names between commas; or NULL */
    bool flat;          /* without `names`: a table's usual columns, not the nested record */
    bool keep_rejected; /* per move: a rejected game with no ply still gives a row, of nulls */
    uint32_t fen_flags; /* FOURFOLD_FEN_ flags */
} fourfold_columns_options;

fourfold_status fourfold_columns_new(const fourfold_columns_options *options,
                                     fourfold_columns **columns, fourfold_error *error);
void fourfold_columns_free(fourfold_columns *columns);

size_t fourfold_columns_count(const fourfold_columns *columns);
const char *fourfold_columns_name(const fourfold_columns *columns, size_t index);
fourfold_type fourfold_columns_type(const fourfold_columns *columns, size_t index);
/* Whether the column is read as a tag although it does not begin with a capital, as tags do. */
bool fourfold_columns_is_unknown_key(const fourfold_columns *columns, size_t index);

/* What the columns need beyond a game's tags, as a set. */
enum {
    FOURFOLD_NEEDS_NUMBERS = 1,
    FOURFOLD_NEEDS_VERDICT = 2,
    FOURFOLD_NEEDS_TREE = 4,
    FOURFOLD_NEEDS_OPENINGS = 1 << 16
};
uint32_t fourfold_columns_needs(const fourfold_columns *columns);

/* Gives the game's row, or a row for each accepted ply of its main line. Only the nested record
 * leaves keys out: those that the game's board does not have. False if memory ran out. */
bool fourfold_columns_rows(const fourfold_columns *columns, const fourfold_entry *entry,
                           fourfold_sink *sink);
/* Gives the row of a game in play. */
bool fourfold_columns_state(const fourfold_columns *columns, const fourfold_game *game,
                            fourfold_sink *sink);

/* Appends the game's rows as JSON Lines. */
void fourfold_json_rows(const fourfold_columns *columns, const fourfold_entry *entry,
                        fourfold_buffer *out);
/* Append RFC 4180 CSV: the header, and the game's rows. */
void fourfold_csv_header(const fourfold_columns *columns, fourfold_buffer *out);
void fourfold_csv_rows(const fourfold_columns *columns, const fourfold_entry *entry,
                       fourfold_buffer *out);

#endif
