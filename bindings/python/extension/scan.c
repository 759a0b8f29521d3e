/* Starting and ending a scan, what its workers do, and what it has found. */
#include "scan.h"

#include "gil.h"
#include "value_log.h"

static const char scan_name[] = "fourfold.scan";

static bool needs_verdict(const Scan *scan)
{
    return fourfold_columns_needs(scan->columns) & (FOURFOLD_NEEDS_VERDICT | FOURFOLD_NEEDS_TREE);
}

static bool is_rejected(const Scan *scan, const fourfold_entry *entry)
{
    return needs_verdict(scan) && fourfold_record_judge(entry->record)->error;
}

static void record_game_text(Recorder *recorder, const fourfold_record *record)
{
    size_t length;
    const char *bytes = fourfold_record_text(record, &length);
    fourfold_buffer text = {0};
    fourfold_buffer_append_utf8(&text, bytes, length);
    recorder->sink.text(&recorder->sink, text.data, text.length);
    recorder->log->failed |= text.failed;
    fourfold_buffer_free(&text);
}

static void visit(void *context, const fourfold_entry *entry, fourfold_buffer *output)
{
    const Scan *scan = context;
    if (entry->refused) {
        fourfold_buffer_append(output, &(char){GAME_LEFT_OUT}, 1);
        return;
    }
    size_t start = output->length;
    fourfold_buffer_append(output, &(char){GAME_ACCEPTED}, 1);
    Recorder recorder = value_log_recorder(output, scan->records);
    bool whole = fourfold_columns_rows(scan->columns, entry, &recorder.sink);
    output->failed |= !whole;
    if (scan->records) {
        record_game_text(&recorder, entry->record);
    }
    if (!output->failed && is_rejected(scan, entry)) {
        output->data[start] = GAME_REJECTED;
    }
}

static void destroy_scan(PyObject *capsule)
{
    Scan *scan = PyCapsule_GetPointer(capsule, scan_name);
    if (scan->process != getpid()) {
        return; /* a fork has none of the threads that freeing would wait for */
    }
    PyThreadState *thread = PyEval_SaveThread();
    fourfold_scan_free(scan->scan);
    PyEval_RestoreThread(thread);
    fourfold_rewriter_free(scan->rewriter);
    fourfold_columns_free(scan->columns);
    fourfold_filter_free(scan->filter);
    fourfold_paths_free(&scan->paths);
    fourfold_buffer_free(&scan->streams);
    Py_XDECREF(scan->arguments);
    Py_XDECREF(scan->problems);
    Py_XDECREF(scan->skipped);
    PyMem_Free(scan);
}

Scan *scan_of(PyObject *capsule)
{
    Scan *scan = PyCapsule_GetPointer(capsule, scan_name);
    if (scan && (scan->released || scan->process != getpid())) {
        PyErr_SetString(PyExc_RuntimeError,
                        "these games are being read by another thread or process");
        return NULL;
    }
    return scan;
}

/* From (name, read), or (name, read, size) if `read` can also seek. */
static bool add_open_file(Scan *scan, PyObject *tuple)
{
    fourfold_stream stream = {.index = scan->paths.count, .read = read_open_file, .context = scan};
    PyObject *read;
    unsigned long long size = 0;
    if (!PyArg_ParseTuple(tuple, "yO|K", &stream.name, &read, &size)) {
        return false;
    }
    stream.handle = read;
    stream.seek = PyTuple_Size(tuple) > 2 ? seek_open_file : NULL;
    stream.size = size;
    fourfold_buffer_append(&scan->streams, &stream, sizeof stream);
    return (!scan->streams.failed && !fourfold_paths_add(&scan->paths, "-")) || PyErr_NoMemory();
}

static bool add_path(Scan *scan, PyObject *bytes)
{
    const char *path;
    return PyArg_Parse(bytes, "y", &path) &&
           (!fourfold_paths_add(&scan->paths, path) || PyErr_NoMemory());
}

static bool add_paths(Scan *scan, PyObject *paths)
{
    for (Py_ssize_t i = 0; i < PyTuple_Size(paths); i++) {
        PyObject *input = PyTuple_GetItem(paths, i);
        if (!(PyTuple_Check(input) ? add_open_file(scan, input) : add_path(scan, input))) {
            return false;
        }
    }
    return true;
}

static bool add_conditions(Scan *scan, PyObject *conditions)
{
    if (fourfold_filter_new(&scan->filter)) {
        return PyErr_NoMemory();
    }
    for (Py_ssize_t i = 0; i < PyTuple_Size(conditions); i++) {
        const char *name, *value;
        fourfold_error error;
        PyObject *condition = PyTuple_GetItem(conditions, i);
        if (!is_tuple(condition) || !PyArg_ParseTuple(condition, "sz", &name, &value)) {
            return false;
        }
        if (fourfold_filter_add(scan->filter, name, value, &scan->options, &error)) {
            return raise_error(&error);
        }
    }
    return true;
}

/* From (start, end), or with the extent before it (start, end, games, lines, bytes). */
static bool set_range(Scan *scan, PyObject *tuple)
{
    unsigned long long start, end, games = 0, lines = 0, bytes = 0;
    if (!is_tuple(tuple) ||
        !PyArg_ParseTuple(tuple, "KK|KKK", &start, &end, &games, &lines, &bytes)) {
        return false;
    }
    scan->range = (fourfold_range){start, end, FOURFOLD_NUMBER_NOTHING, {games, lines, bytes}};
    if (PyTuple_Size(tuple) > 2) {
        scan->range.numbering = FOURFOLD_NUMBER_AS_GIVEN;
    } else if (fourfold_columns_needs(scan->columns) & FOURFOLD_NEEDS_NUMBERS) {
        scan->range.numbering = FOURFOLD_NUMBER_BY_READING;
    }
    return true;
}

static bool start_scan(Scan *scan, PyObject *arguments)
{
    PyObject *paths, *conditions, *range;
    const char *openings;
    int records, per_move, legal_en_passant;
    fourfold_columns_options columns = {.keep_rejected = true};
    fourfold_scan_options options = {.context = scan, .visit = visit, .keep_waiting = keep_waiting};
    if (!PyArg_ParseTuple(arguments, "O!O&O!OIppzzyp", &PyTuple_Type, &paths, to_options,
                          &scan->options, &PyTuple_Type, &conditions, &range, &options.threads,
                          &records, &per_move, &columns.names, &options.encoding, &openings,
                          &legal_en_passant)) {
        return false;
    }
    scan->records = records;
    columns.fen_flags = legal_en_passant ? FOURFOLD_FEN_LEGAL_EN_PASSANT : 0;
    columns.flat = !records;
    columns.per = per_move ? FOURFOLD_PER_MOVE : FOURFOLD_PER_GAME;
    fourfold_error error;
    if ((options.encoding && fourfold_encoding_check(options.encoding, &error)) ||
        fourfold_columns_new(&columns, &scan->columns, &error) ||
        fourfold_columns_read_openings(scan->columns, *openings ? openings : NULL, &error)) {
        return raise_error(&error);
    }
    if (!add_paths(scan, paths) || !add_conditions(scan, conditions) ||
        (range != Py_None && !set_range(scan, range))) {
        return false;
    }
    if (fourfold_filter_check(scan->filter, per_move, &error)) {
        return raise_error(&error);
    }
    options.paths = &scan->paths;
    options.streams = (const fourfold_stream *)(void *)scan->streams.data;
    options.stream_count = scan->streams.length / sizeof(fourfold_stream);
    options.options = &scan->options;
    options.filter = scan->filter;
    options.columns = scan->columns;
    options.range = range == Py_None ? NULL : &scan->range;
    options.growth = per_move ? 40 : 2;
    options.wants_verdict = needs_verdict(scan);
    options.wants_tree = fourfold_columns_needs(scan->columns) & FOURFOLD_NEEDS_TREE;
    scan->plan = options;
    return fourfold_scan_new(&options, &scan->scan) == FOURFOLD_OK || PyErr_NoMemory();
}

static PyObject *open_scan(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    Scan *scan = PyMem_Malloc(sizeof *scan);
    if (!scan) {
        return PyErr_NoMemory();
    }
    *scan = (Scan){.process = getpid()};
    PyObject *capsule = PyCapsule_New(scan, scan_name, destroy_scan);
    if (!capsule) {
        PyMem_Free(scan);
        return NULL;
    }
    scan->arguments = Py_NewRef(arguments);
    scan->problems = PyList_New(0);
    scan->skipped = PyList_New(0);
    if (!scan->problems || !scan->skipped || !start_scan(scan, arguments)) {
        Py_CLEAR(capsule);
    }
    return capsule;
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

static PyObject *skipped_files(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    Scan *scan = scan_of(capsule);
    return scan ? Py_NewRef(scan->skipped) : NULL;
}

PyMethodDef scan_functions[] = {
    {"skipped_files", skipped_files, METH_O, NULL},
    {"open_scan", open_scan, METH_VARARGS, NULL},
    {"unknown_keys", unknown_keys, METH_O, NULL},
    {"missing_tags", missing_tags, METH_O, NULL},
    {"scan_needs_numbers", scan_needs_numbers, METH_O, NULL},
    {"scan_faults", scan_faults, METH_O, NULL},
    {0},
};
