/* Taking a scan's rows, as Arrow batches or as records, while other Python threads run. */
#include "arrow.h"
#include "scan.h"

#include <string.h>
#include <time.h>

enum {
    BATCH_BYTES = 32 << 20, /* keeps memory flat, and Arrow's 32-bit offsets far from their limit */
    /* Taking the interpreter's lock at every pause would make us wait for busy threads. */
    MILLISECONDS_BETWEEN_SIGNAL_CHECKS = 50
};

/* A spell without the interpreter's lock. */
struct Spell {
    Scan *scan;
    PyThreadState *thread;
    int64_t next_signal_check;
    bool failed; /* an exception is set */
};

static int64_t milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void begin_spell(Spell *spell, Scan *scan)
{
    scan->spell = spell;
    *spell = (Spell){.scan = scan,
                     .thread = PyEval_SaveThread(),
                     .next_signal_check = milliseconds() + MILLISECONDS_BETWEEN_SIGNAL_CHECKS};
}

static bool end_spell(Spell *spell)
{
    PyEval_RestoreThread(spell->thread);
    spell->scan->spell = NULL;
    return !spell->failed;
}

static bool note_problem(Scan *scan, const fourfold_scan_item *item)
{
    if (item->error->code == FOURFOLD_NO_MEMORY) {
        return PyErr_NoMemory();
    }
    PyObject *error = error_object(item->error, item->file);
    bool noted =
        error && PyList_Append(item->left_out ? scan->foreign : scan->problems, error) == 0;
    Py_XDECREF(error);
    return noted;
}

/* Lets Python handle signals, and note a problem if that is not NULL. */
static void attend_to_python(Spell *spell, const fourfold_scan_item *problem)
{
    if (spell->failed) {
        return;
    }
    PyEval_RestoreThread(spell->thread);
    spell->failed = PyErr_CheckSignals() < 0 || (problem && !note_problem(spell->scan, problem));
    spell->thread = PyEval_SaveThread();
    spell->next_signal_check = milliseconds() + MILLISECONDS_BETWEEN_SIGNAL_CHECKS;
}

bool keep_waiting(void *scan)
{
    Spell *spell = ((Scan *)scan)->spell;
    attend_to_python(spell, NULL);
    return !spell->failed;
}

ptrdiff_t read_open_file(void *scan, void *read, char *into, size_t capacity)
{
    Spell *spell = ((Scan *)scan)->spell;
    if (spell->failed) {
        return -1;
    }
    PyEval_RestoreThread(spell->thread);
    PyObject *piece = PyObject_CallFunction(read, "n", (Py_ssize_t)capacity);
    char *bytes = NULL;
    Py_ssize_t count = -1;
    if (piece && PyBytes_AsStringAndSize(piece, &bytes, &count) == 0) {
        count = Py_MIN(count, (Py_ssize_t)capacity);
        memcpy(into, bytes, (size_t)count);
    }
    Py_XDECREF(piece);
    spell->failed = count < 0;
    spell->thread = PyEval_SaveThread();
    return count;
}

/* Takes the scan's next event. True if it was a pause. */
static bool advance(Spell *spell)
{
    Scan *scan = spell->scan;
    fourfold_scan_item item;
    fourfold_scan_event event = fourfold_scan_next(scan->scan, &item);
    if (event == FOURFOLD_SCAN_GAME && item.length) {
        scan->rejected += item.data[0] == GAME_REJECTED;
        scan->left_out += item.data[0] == GAME_LEFT_OUT;
        scan->cursor = item.data + 1;
        scan->end = item.data + item.length;
    } else if (event == FOURFOLD_SCAN_PROBLEM) {
        attend_to_python(spell, &item);
    } else if (event == FOURFOLD_SCAN_PAUSE && milliseconds() >= spell->next_signal_check) {
        attend_to_python(spell, NULL);
    }
    scan->ended = event == FOURFOLD_SCAN_END;
    return event == FOURFOLD_SCAN_PAUSE;
}

static void fill_batch(Spell *spell, struct ArrowArray *batch, int64_t max_rows)
{
    Scan *scan = spell->scan;
    ptrdiff_t bytes = 0;
    while (!scan->ended && !spell->failed && batch->length < max_rows && bytes < BATCH_BYTES) {
        const char *row = scan->cursor;
        if (row == scan->end) {
            advance(spell);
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
    if (scan && scan->records != records) {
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
    Spell spell;
    begin_spell(&spell, scan);
    fill_batch(&spell, batch, max_rows);
    PyObject *result = NULL;
    if (end_spell(&spell)) {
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
static void gather_games(Spell *spell, fourfold_buffer *tape)
{
    enum { GATHERED_BYTES = 1 << 18 };
    Scan *scan = spell->scan;
    while (!scan->ended && !spell->failed && !tape->failed && tape->length < GATHERED_BYTES) {
        if (advance(spell) && tape->length) {
            break;
        }
        if (scan->cursor != scan->end) {
            fourfold_buffer_append(tape, scan->cursor, (size_t)(scan->end - scan->cursor));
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
    fourfold_buffer tape = {0};
    Spell spell;
    begin_spell(&spell, scan);
    gather_games(&spell, &tape);
    PyObject *list = NULL;
    if (end_spell(&spell)) {
        list = tape.failed ? PyErr_NoMemory() : PyList_New(0);
    }
    for (const char *cursor = tape.data; list && cursor && cursor < tape.data + tape.length;) {
        append_or_clear(&list, object_from_tape(&cursor));
    }
    fourfold_buffer_free(&tape);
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

static PyObject *unknown_keys(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    Scan *scan = scan_of(capsule);
    PyObject *list = scan ? PyList_New(0) : NULL;
    for (size_t i = 0; list && i < fourfold_columns_count(scan->columns); i++) {
        if (fourfold_columns_is_unknown_key(scan->columns, i)) {
            append_or_clear(&list, PyUnicode_FromString(fourfold_columns_name(scan->columns, i)));
        }
    }
    return list;
}

static PyObject *missing_tags(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    Scan *scan = scan_of(capsule);
    PyObject *list = scan ? PyList_New(0) : NULL;
    const char *name = NULL;
    for (size_t at = 0; list && (name = fourfold_scan_missing_tag(scan->scan, &at)) != NULL;) {
        append_or_clear(&list, PyUnicode_FromString(name));
    }
    return list;
}

static PyObject *scan_needs_numbers(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    Scan *scan = scan_of(capsule);
    return scan ? PyBool_FromLong(fourfold_columns_needs(scan->columns) & FOURFOLD_NEEDS_NUMBERS)
                : NULL;
}

static PyObject *scan_faults(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    Scan *scan = scan_of(capsule);
    return scan ? Py_BuildValue("KKO", (unsigned long long)scan->rejected,
                                (unsigned long long)scan->left_out, scan->problems)
                : NULL;
}

static PyObject *foreign_files(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    Scan *scan = scan_of(capsule);
    return scan ? Py_NewRef(scan->foreign) : NULL;
}

PyMethodDef scan_functions[] = {
    {"foreign_files", foreign_files, METH_O, NULL},
    {"open_scan", open_scan, METH_VARARGS, NULL},
    {"next_batch", next_batch, METH_VARARGS, NULL},
    {"next_records", next_records, METH_O, NULL},
    {"scan_schema", scan_schema, METH_O, NULL},
    {"unknown_keys", unknown_keys, METH_O, NULL},
    {"missing_tags", missing_tags, METH_O, NULL},
    {"scan_needs_numbers", scan_needs_numbers, METH_O, NULL},
    {"scan_faults", scan_faults, METH_O, NULL},
    {0},
};
