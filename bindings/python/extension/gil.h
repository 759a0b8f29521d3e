/* Reading games without the interpreter's lock, and taking it for the moments that need Python. */
#ifndef FOURFOLD_PYTHON_GIL_H
#define FOURFOLD_PYTHON_GIL_H

#include "scan.h"

/* A time during which other Python threads may run. */
struct ReleasedGil {
    Scan *scan;
    PyThreadState *thread;
    int64_t next_signal_check;
    bool failed; /* an exception is set */
};

void release_gil(ReleasedGil *released, Scan *scan);
/* False if an exception was raised meanwhile. */
bool take_gil_back(ReleasedGil *released);

/* Lets Python handle signals, and notes the problem if it is not NULL. */
void check_signals(ReleasedGil *released, const fourfold_scan_item *problem);
void check_signals_if_due(ReleasedGil *released);

/* For fourfold_scan_options: false once a signal's handler has raised. */
bool keep_waiting(void *scan);
/* For fourfold_stream: calls `read`, a Python function from a size to at most so many bytes. */
ptrdiff_t read_open_file(void *scan, void *read, char *into, size_t capacity);
/* The same: calls the method `seek` of `read`. */
bool seek_open_file(void *scan, void *read, uint64_t offset);

#endif
