/* Whole archives of games: compressed files and folders in, filtered rows out.
 *
 * This library is built on fourfold.h and fourfold_table.h, and follows their conventions. It never
 * prints or exits. It is linked into the command line and the Python package, and is not
 * installed. Every record of options starts from all zeros. */
#ifndef FOURFOLD_ARCHIVE_H
#define FOURFOLD_ARCHIVE_H

#include <fourfold_table.h>

/* ---- Paths ----------------------------------------------------------------------------------- */

typedef struct fourfold_paths {
    char **names;
    bool *in_folder; /* for each name: it was found, not given */
    size_t count;
    size_t capacity;
    void *met; /* the files and folders so far */
} fourfold_paths;

/* Adds a path, or for a folder every file beneath it in bytewise order, leaving out names that
 * begin with a dot. A file is added once however many ways lead to it, unless it is itself given
 * again. What cannot be read is added too, and is reported when it is opened. */
fourfold_status fourfold_paths_add(fourfold_paths *paths, const char *path);
void fourfold_paths_free(fourfold_paths *paths);

/* ---- Input ----------------------------------------------------------------------------------- */

/* The text in a file: compression, archives and UTF-16 are known by content and undone. A zip,
 * tar, 7z or RAR file holds a text for each member, and any other file holds one.
 *
 * Reading a text that is a picture, a table or the like gives FOURFOLD_WRONG_FORMAT.
 *
 * Damaged data gives FOURFOLD_TRUNCATED after all the text before it. A file that the system
 * cannot open or read gives FOURFOLD_READ_FAILED, as does a wait on a pipe that a signal's
 * handler interrupts. */
typedef struct fourfold_input fourfold_input;

typedef struct fourfold_input_options {
    const char *encoding; /* as iconv names it, or NULL */
    bool takes_positions; /* FEN, EPD and FEN4 are not the wrong format */
    bool takes_tables;    /* nor are CSV and TSV */
    bool in_folder;
} fourfold_input_options;

/* FOURFOLD_BAD_ARGUMENT unless iconv knows the name. */
fourfold_status fourfold_encoding_check(const char *name, fourfold_error *error);

/* "-" is standard input. `options` may be NULL; its encoding must outlive the input. */
fourfold_status fourfold_input_open(const char *path, const fourfold_input_options *options,
                                    fourfold_input **input, fourfold_error *error);
/* Moves to the first or next text, and sets `*name` to the path, to "PATH/MEMBER", or to NULL at
 * the end. The name holds until the next call. */
fourfold_status fourfold_input_next(fourfold_input *input, const char **name,
                                    fourfold_error *error);
/* If the text is of the wrong format and lies in a folder or an archive: what it is. That calls
 * for a warning, and the text is not to be read. Otherwise NULL. */
const fourfold_error *fourfold_input_left_out(const fourfold_input *input);
/* Stores up to `capacity` bytes and returns their number; 0 at the text's end, -1 on failure. */
ptrdiff_t fourfold_input_read(fourfold_input *input, char *into, size_t capacity,
                              fourfold_error *error);
/* The next bytes of the text, which are still to be read: at least 256, unless it ends first. */
const char *fourfold_input_peek(fourfold_input *input, size_t *length);
/* How many of the file's own bytes have been read. */
uint64_t fourfold_input_consumed(const fourfold_input *input);
void fourfold_input_free(fourfold_input *input);

/* Cuts the current text of an input into positions: one to a line, or a FEN4 on several. */
typedef struct fourfold_position_texts fourfold_position_texts;

typedef struct fourfold_position_text {
    const char *text; /* UTF-8 with LF line ends; NULL at the end. Holds until the next call. */
    size_t length;    /* a text beyond FOURFOLD_MAX_POSITION_BYTES is cut just past that */
    uint64_t line;    /* of its first character */
} fourfold_position_text;

fourfold_status fourfold_position_texts_new(fourfold_input *input, fourfold_position_texts **texts);
fourfold_status fourfold_position_texts_next(fourfold_position_texts *texts,
                                             fourfold_position_text *next, fourfold_error *error);
void fourfold_position_texts_free(fourfold_position_texts *texts);

/* ---- Compressed output ----------------------------------------------------------------------- */

typedef struct fourfold_compressor fourfold_compressor;

/* Chooses by how `path` ends: .zst, .gz, .bz2, .xz or .zip. For any other `*compressor` is NULL. */
fourfold_status fourfold_compressor_new(const char *path, fourfold_compressor **compressor,
                                        fourfold_error *error);
/* Appends what the bytes compress to so far. `last` ends the stream. False if memory ran out. */
bool fourfold_compressor_add(fourfold_compressor *compressor, const char *bytes, size_t length,
                             bool last, fourfold_buffer *out);
void fourfold_compressor_free(fourfold_compressor *compressor);

/* Whether the name, less any compression suffix, ends in one of these suffixes, in any case:
 * ".pgn .pgn4". Either may be NULL. */
bool fourfold_name_ends_in(const char *path, const char *suffixes);
/* Refuses a name that promises a well-known format which is not among the suffixes `written`. */
fourfold_status fourfold_check_output_name(const char *path, const char *written,
                                           fourfold_error *error);

/* ---- Filters --------------------------------------------------------------------------------- */

/* What a condition takes. Bindings choose a type by it. */
typedef enum fourfold_takes {
    FOURFOLD_TAKES_NOTHING,
    FOURFOLD_TAKES_COUNT,
    FOURFOLD_TAKES_NAME, /* of which a game has only one */
    FOURFOLD_TAKES_TEXT, /* which it makes sense to give several times */
    FOURFOLD_TAKES_TAG,  /* the same, in the form NAME=VALUE */
    FOURFOLD_TAKES_FRACTION
} fourfold_takes;

/* The command's options and Python's keywords are made from these. */
typedef struct fourfold_condition_info {
    const char *name; /* as an option, without its dashes */
    fourfold_takes takes;
    const char *value; /* what help calls the value; NULL if there is none */
    const char *help;
} fourfold_condition_info;

enum { FOURFOLD_MAX_CONDITIONS = 32 };

/* Lists the conditions from index 0; NULL after the last. */
const fourfold_condition_info *fourfold_condition_at(size_t index);

/* Conditions that must all hold, except that one of the values given for a tag is enough. */
typedef struct fourfold_filter fourfold_filter;

fourfold_status fourfold_filter_new(fourfold_filter **filter);
/* Adds a condition by its name, with its value as text, or NULL if it takes none. `options` are
 * those that the games will be judged by, or NULL. */
fourfold_status fourfold_filter_add(fourfold_filter *filter, const char *name, const char *value,
                                    const fourfold_options *options, fourfold_error *error);
/* Once all are added: refuses conditions that make no sense together, or without rows of plies. */
fourfold_status fourfold_filter_check(const fourfold_filter *filter, bool per_move,
                                      fourfold_error *error);
void fourfold_filter_free(fourfold_filter *filter);

/* ---- Openings -------------------------------------------------------------------------------- */

/* Reads lichess's .tsv files, games with the tags ECO, Opening and Variation, or a folder of
 * either. A NULL path stands for the eco.pgn of an installed pgn-extract. */
fourfold_status fourfold_openings_read(const char *path, fourfold_openings **openings,
                                       fourfold_error *error);
/* Gives the columns such a table if they need one. */
fourfold_status fourfold_columns_read_openings(fourfold_columns *columns, const char *path,
                                               fourfold_error *error);

/* ---- Byte ranges ----------------------------------------------------------------------------- */

/* Bytes from the caller, which are read in place of one of a scan's paths. */
typedef struct fourfold_stream {
    size_t index; /* of that path */
    const char *name;
    /* Called on the scan's own thread. Stores up to `capacity` bytes and returns their number; 0
     * at the end, -1 on failure. */
    ptrdiff_t (*read)(void *context, void *handle, char *into, size_t capacity);
    /* Optional, for a stream that stands at the first of its `size` bytes. False on failure. */
    bool (*seek)(void *context, void *handle, uint64_t offset);
    uint64_t size;
    void *context;
    void *handle;
} fourfold_stream;

typedef struct fourfold_extent {
    uint64_t games; /* that begin there */
    uint64_t lines; /* that end there */
    uint64_t bytes; /* of text */
} fourfold_extent;

/* A game's index and line depend on all that comes before its range. */
typedef enum fourfold_numbering {
    FOURFOLD_NUMBER_BY_READING, /* skim the file from its first byte */
    FOURFOLD_NUMBER_AS_GIVEN,   /* seek, and trust `before` */
    FOURFOLD_NUMBER_NOTHING     /* seek; indexes and lines are null */
} fourfold_numbering;

/* The games whose first byte is at `start` or later, and before `end`. In a .zst from pzstd
 * that is the first byte of the frame in which a game begins. */
typedef struct fourfold_range {
    uint64_t start;
    uint64_t end;
    fourfold_numbering numbering;
    fourfold_extent before; /* the sum of the extents of the bytes before `start` */
} fourfold_range;

/* Whether ranges can be sought in the file: it is regular, not UTF-16, and either not compressed or
 * from pzstd. If `stream` is not NULL, it is read in place of the path. */
bool fourfold_range_possible(const char *path, const fourfold_stream *stream);
/* Measures a range without reading a move, or much of what lies outside it. */
fourfold_status fourfold_range_measure(const char *path, const fourfold_stream *stream,
                                       const fourfold_range *range, fourfold_extent *extent,
                                       fourfold_error *error);

/* ---- Scans ----------------------------------------------------------------------------------- */

/* Reads the games of many files on all cores, and hands back in order what a visitor makes of
 * those that a filter chooses. */
typedef struct fourfold_scan fourfold_scan;

typedef struct fourfold_scan_options {
    const fourfold_paths *paths;
    const fourfold_stream *streams; /* in the order of their paths */
    size_t stream_count;
    const char *encoding;            /* or NULL */
    const fourfold_options *options; /* or NULL */
    const fourfold_filter *filter;   /* or NULL */
    const fourfold_columns *columns; /* for fourfold_scan_missing_tag; or NULL */
    const fourfold_range *range;     /* of each file, or NULL */
    uint32_t threads;                /* 0 for all cores */
    size_t chunk_bytes;              /* 0 to choose by `growth` */
    uint32_t growth;    /* about how many bytes the visitor writes for each that is read */
    bool wants_verdict; /* without it, a game cut by damage or by the size limit is refused */
    bool wants_tree;    /* the visitor will ask for the tree, so one replay serves the filter too */
    bool wants_originals; /* hand back FOURFOLD_SCAN_REST */
    void *context;
    /* Called on any thread, several at a time; appends to `output`, and touches nothing that is
     * there. What it makes of a duplicate, or of a game past the limit, is dropped. */
    void (*visit)(void *context, const fourfold_entry *entry, fourfold_buffer *output);
    /* Optional. Called on the scan's own thread while a pipe is idle: ten times a second, and
     * after a signal. False ends the file with FOURFOLD_READ_FAILED. */
    bool (*keep_waiting)(void *context);
} fourfold_scan_options;

typedef enum fourfold_scan_event {
    FOURFOLD_SCAN_END,
    FOURFOLD_SCAN_GAME,    /* `data` is what the visitor wrote for one game */
    FOURFOLD_SCAN_REST,    /* `data` is more text of that game, which is beyond the size limit */
    FOURFOLD_SCAN_PROBLEM, /* `error` says why `file` ends here; the scan goes on to the next */
    FOURFOLD_SCAN_PAUSE    /* comes every few milliseconds: a moment for progress and signals */
} fourfold_scan_event;

/* Its pointers hold until the next call. `data` is not aligned. */
typedef struct fourfold_scan_item {
    const char *data;
    size_t length;
    const char *file;
    const fourfold_error *error;
    bool left_out; /* the problem is only a warning: see fourfold_input_left_out */
} fourfold_scan_item;

/* The options are copied; what they point to must outlive the scan. */
fourfold_status fourfold_scan_new(const fourfold_scan_options *options, fourfold_scan **scan);
fourfold_scan_event fourfold_scan_next(fourfold_scan *scan, fourfold_scan_item *item);

/* At the end of a scan: the next tag that a condition or a column names and no game had, or NULL.
 * Begin with `*cursor` 0. There is none if no game was read, or if the limit ended the scan. */
const char *fourfold_scan_missing_tag(const fourfold_scan *scan, size_t *cursor);
/* How many of the files' own bytes have been read. */
uint64_t fourfold_scan_consumed(const fourfold_scan *scan);
/* May be called before the end. */
void fourfold_scan_free(fourfold_scan *scan);

#endif
