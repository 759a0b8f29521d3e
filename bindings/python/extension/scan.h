/* A scan of files, as Python holds it. */
#ifndef FOURFOLD_PYTHON_SCAN_H
#define FOURFOLD_PYTHON_SCAN_H

#include "binding.h"

#include <fourfold_rewriter.h>
#include <unistd.h>

/* What the workers write for a game: one of these, and then its rows as a value log. */
enum { GAME_ACCEPTED, GAME_REJECTED, GAME_LEFT_OUT /* rejected, and without rows */ };

typedef struct ReleasedGil ReleasedGil;

typedef struct {
    /* Fixed once the workers have started. */
    PyObject *arguments; /* owns the strings of `options`, and the open files */
    fourfold_options options;
    fourfold_paths paths;
    fourfold_buffer streams; /* a fourfold_stream for each open file */
    fourfold_filter *filter;
    fourfold_range range;
    fourfold_columns *columns;
    fourfold_rewriter *rewriter; /* takes the games in place of the columns; or NULL */
    fourfold_scan_options plan;
    bool records;  /* nested records with their text, in place of a table's rows */
    pid_t process; /* that the workers run in */

    fourfold_scan *scan;
    const char *cursor; /* the rows of the last game that have not been handed out, up to `end` */
    const char *end;
    uint64_t rejected;
    uint64_t left_out;
    PyObject *problems;    /* a list of errors, one for each file that could not be read whole */
    PyObject *skipped;     /* the same, for files in a folder or an archive that hold no games */
    ReleasedGil *released; /* while a thread is taking rows */
    bool ended;
} Scan;

/* NULL with an exception if it is no scan, or cannot be used now. */
Scan *scan_of(PyObject *capsule);

#endif
