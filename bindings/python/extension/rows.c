/* Taking a scan's rows, as Arrow batches or as records, while other Python threads run. */
#include "arrow.h"
#include "gil.h"

/* Keeps memory flat, and Arrow's 32-bit offsets far from their limit. */
enum { BATCH_BYTES = 32 << 20 };

/* Takes the scan's next event. True if it was a pause. */
static bool advance(ReleasedGil *released)
{
    Scan *scan = released->scan;
    fourfold_scan_item item;
    fourfold_scan_event event = fourfold_scan_next(scan->scan, &item);
    if (event == FOURFOLD_SCAN_GAME && item.length) {
        scan->rejected += item.data[0] == GAME_REJECTED;
        scan->left_out += item.data[0] == GAME_LEFT_OUT;
        scan->cursor = item.data + 1;
        scan->end = item.data + item.length;
    } else if (event == FOURFOLD_SCAN_PROBLEM) {
        check_signals(released, &item);
    } else if (event == FOURFOLD_SCAN_PAUSE) {
        check_signals_if_due(released);
    }
    scan->ended = event == FOURFOLD_SCAN_END;
    return event == FOURFOLD_SCAN_PAUSE;
}

static void fill_batch(ReleasedGil *released, struct ArrowArray *batch, int64_t max_rows)
{
    Scan *scan = released->scan;
    ptrdiff_t bytes = 0;
    while (!scan->ended && !released->failed && batch->length < max_rows && bytes < BATCH_BYTES) {
        const char *row = scan->cursor;
        if (row == scan->end) {
            advance(released);
        } else {
            batch_add_row(batch, &scan->cursor);
            bytes += scan->cursor - row;
        }
    }
}

static const char batch_name[] = "arrow_array";

static void destroy_batch(PyObject *capsule)
{
    batch_free(PyCapsule_GetPointer(capsule, batch_name));
}

static Scan *scan_for(PyObject *capsule, bool records)
{
    Scan *scan = scan_of(capsule);
    if (scan && (scan->rewriter || scan->records != records)) {
        PyErr_SetString(PyExc_TypeError, "the scan was opened for the other kind of rows");
        return NULL;
    }
    return scan;
}

static PyObject *next_batch(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *capsule;
    long long max_rows;
    Scan *scan =
        PyArg_ParseTuple(arguments, "OL", &capsule, &max_rows) ? scan_for(capsule, false) : NULL;
    if (!scan) {
        return NULL;
    }
    struct ArrowArray *batch = batch_new(scan->columns);
    if (!batch) {
        return PyErr_NoMemory();
    }
    ReleasedGil released;
    release_gil(&released, scan);
    fill_batch(&released, batch, max_rows);
    PyObject *result = NULL;
    if (take_gil_back(&released)) {
        if (batch->length == 0) {
            result = Py_NewRef(Py_None);
        } else if (!batch_finish(batch)) {
            PyErr_NoMemory();
        } else if ((result = PyCapsule_New(batch, batch_name, destroy_batch)) != NULL) {
            return result;
        }
    }
    batch_free(batch);
    return result;
}

/* Gathers games up to the first pause after one, so that a slow pipe's come as they arrive. */
static void gather_games(ReleasedGil *released, fourfold_buffer *log)
{
    enum { GATHERED_BYTES = 1 << 18 };
    Scan *scan = released->scan;
    while (!scan->ended && !released->failed && !log->failed && log->length < GATHERED_BYTES) {
        if (advance(released) && log->length) {
            break;
        }
        if (scan->cursor != scan->end) {
            fourfold_buffer_append(log, scan->cursor, (size_t)(scan->end - scan->cursor));
            scan->cursor = scan->end;
        }
    }
}

static PyObject *next_records(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    Scan *scan = scan_for(capsule, true);
    if (!scan) {
        return NULL;
    }
    fourfold_buffer log = {0};
    ReleasedGil released;
    release_gil(&released, scan);
    gather_games(&released, &log);
    PyObject *list = NULL;
    if (take_gil_back(&released)) {
        list = log.failed ? PyErr_NoMemory() : PyList_New(0);
    }
    for (const char *cursor = log.data; list && cursor && cursor < log.data + log.length;) {
        append_or_clear(&list, object_from_log(&cursor));
    }
    fourfold_buffer_free(&log);
    return list;
}

static const char schema_name[] = "arrow_schema";

static void destroy_schema(PyObject *capsule)
{
    schema_free(PyCapsule_GetPointer(capsule, schema_name));
}

static PyObject *scan_schema(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    Scan *scan = scan_of(capsule);
    if (!scan) {
        return NULL;
    }
    struct ArrowSchema *schema = schema_new(scan->columns);
    PyObject *result =
        schema ? PyCapsule_New(schema, schema_name, destroy_schema) : PyErr_NoMemory();
    if (!result) {
        schema_free(schema);
    }
    return result;
}

PyMethodDef row_functions[] = {
    {"next_batch", next_batch, METH_VARARGS, NULL},
    {"next_records", next_records, METH_O, NULL},
    {"scan_schema", scan_schema, METH_O, NULL},
    {0},
};
