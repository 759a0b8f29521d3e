/* A scan whose games go through a rewriter, and the compression of what comes out. */
#include "gil.h"

static const char compressor_name[] = "fourfold.compressor";

static void visit(void *context, const fourfold_entry *entry, fourfold_buffer *output)
{
    const Scan *scan = context;
    size_t start = output->length;
    fourfold_error error;
    fourfold_buffer_append(output, &(char){GAME_ACCEPTED}, 1);
    fourfold_status status = fourfold_rewriter_pack(scan->rewriter, entry, output, &error);
    const fourfold_error *fault = fourfold_record_judge(entry->record)->error;
    status = fault ? fault->code : status;
    output->failed |= status == FOURFOLD_NO_MEMORY;
    if (!output->failed && status != FOURFOLD_OK) {
        output->data[start] = output->length > start + 1 ? GAME_REJECTED : GAME_LEFT_OUT;
    }
}

static bool set_options(fourfold_rewriter *rewriter, PyObject *options)
{
    for (Py_ssize_t i = 0; i < PyTuple_Size(options); i++) {
        const char *name, *value;
        fourfold_error error;
        PyObject *option = PyTuple_GetItem(options, i);
        if (!is_tuple(option) || !PyArg_ParseTuple(option, "sz", &name, &value)) {
            return false;
        }
        if (fourfold_rewriter_set(rewriter, name, value, &error)) {
            return raise_error(&error);
        }
    }
    return true;
}

/* The scan has read nothing yet, and is made anew with another visitor. */
static PyObject *begin_rewriting(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *capsule, *options;
    int merges, sets_aside, legal_en_passant;
    Scan *scan = PyArg_ParseTuple(arguments, "OO!ppp", &capsule, &PyTuple_Type, &options, &merges,
                                  &sets_aside, &legal_en_passant)
                     ? scan_of(capsule)
                     : NULL;
    if (!scan) {
        return NULL;
    }
    if (scan->rewriter) {
        return refuse(FOURFOLD_BAD_ARGUMENT, "this scan has a rewriter already");
    }
    if (fourfold_rewriter_new(merges, &scan->rewriter)) {
        return PyErr_NoMemory();
    }
    if (!set_options(scan->rewriter, options)) {
        return NULL;
    }
    fourfold_error error;
    uint32_t fen_flags = legal_en_passant ? FOURFOLD_FEN_LEGAL_EN_PASSANT : 0;
    if (fourfold_rewriter_begin(scan->rewriter, &scan->options, fen_flags, sets_aside, &error)) {
        return raise_error(&error);
    }
    fourfold_scan_options *plan = &scan->plan;
    plan->visit = visit;
    plan->wants_verdict = plan->wants_tree = plan->wants_originals = true;
    fourfold_scan_free(scan->scan);
    return fourfold_scan_new(plan, &scan->scan)
               ? PyErr_NoMemory()
               : PyBool_FromLong(fourfold_rewriter_splits(scan->rewriter));
}

/* As scan_of, for a scan that has begun rewriting. */
static Scan *rewriting_scan(PyObject *capsule)
{
    Scan *scan = scan_of(capsule);
    if (scan && scan->plan.visit != visit) {
        refuse(FOURFOLD_BAD_ARGUMENT, "this scan rewrites no games");
        return NULL;
    }
    return scan;
}

static void feed(ReleasedGil *released, Scan *scan)
{
    fourfold_scan_item item;
    switch (fourfold_scan_next(scan->scan, &item)) {
    case FOURFOLD_SCAN_GAME:
        scan->rejected += item.data[0] == GAME_REJECTED;
        scan->left_out += item.data[0] == GAME_LEFT_OUT;
        fourfold_rewriter_add(scan->rewriter, item.data + 1, item.length - 1);
        break;
    case FOURFOLD_SCAN_REST:
        fourfold_rewriter_add_rest(scan->rewriter, item.data, item.length);
        break;
    case FOURFOLD_SCAN_PROBLEM:
        check_signals(released, &item);
        break;
    case FOURFOLD_SCAN_PAUSE:
        break;
    case FOURFOLD_SCAN_END:
        fourfold_rewriter_end(scan->rewriter);
        scan->ended = true;
        break;
    }
}

/* Gathers text of each kind until there is enough, or a game begins a file. That game stays in
 * `last`. False at the end. */
static bool gather(ReleasedGil *released, fourfold_buffer *texts, fourfold_rewritten *last)
{
    enum { ENOUGH_BYTES = 256 << 10 };
    Scan *scan = released->scan;
    for (size_t total = 0; total < ENOUGH_BYTES && !released->failed;) {
        if (fourfold_rewriter_next(scan->rewriter, last)) {
            if (last->file) {
                break;
            }
            fourfold_buffer_append(&texts[last->kind], last->text, last->length);
            total += last->length;
        } else if (scan->ended || fourfold_rewriter_failure(scan->rewriter)) {
            return false;
        } else {
            feed(released, scan);
        }
        check_signals_if_due(released);
    }
    return true;
}

static PyObject *bytes_of(const fourfold_buffer *text)
{
    return text->failed ? PyErr_NoMemory()
                        : PyBytes_FromStringAndSize(text->data, (Py_ssize_t)text->length);
}

static PyObject *next_rewritten(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    Scan *scan = rewriting_scan(capsule);
    if (!scan) {
        return NULL;
    }
    fourfold_buffer texts[FOURFOLD_REWRITTEN_PAUSE + 1] = {0};
    fourfold_rewritten last = {0};
    ReleasedGil released;
    release_gil(&released, scan);
    bool more = gather(&released, texts, &last);
    PyObject *result = NULL;
    const fourfold_error *failure = fourfold_rewriter_failure(scan->rewriter);
    if (take_gil_back(&released)) {
        result = failure ? raise_error(failure)
                         : Py_BuildValue("NNNyy#N", bytes_of(&texts[FOURFOLD_REWRITTEN_GAME]),
                                         bytes_of(&texts[FOURFOLD_REWRITTEN_REJECT]),
                                         bytes_of(&texts[FOURFOLD_REWRITTEN_REPORT]), last.file,
                                         last.text, (Py_ssize_t)(last.file ? last.length : 0),
                                         PyBool_FromLong(more));
    }
    for (size_t i = 0; i <= FOURFOLD_REWRITTEN_PAUSE; i++) {
        fourfold_buffer_free(&texts[i]);
    }
    return result;
}

static PyObject *rewritten_counts(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    Scan *scan = rewriting_scan(capsule);
    if (!scan) {
        return NULL;
    }
    fourfold_rewriter_counts counts = fourfold_rewriter_count(scan->rewriter);
    return Py_BuildValue("KK", (unsigned long long)counts.written,
                         (unsigned long long)counts.joined);
}

static void destroy_compressor(PyObject *capsule)
{
    fourfold_compressor_free(PyCapsule_GetPointer(capsule, compressor_name));
}

static PyObject *new_compressor(PyObject *Py_UNUSED(module), PyObject *argument)
{
    const char *path;
    fourfold_compressor *compressor;
    fourfold_error error;
    if (!PyArg_Parse(argument, "y", &path)) {
        return NULL;
    }
    if (fourfold_compressor_new(path, &compressor, &error)) {
        return raise_error(&error);
    }
    PyObject *capsule = compressor ? PyCapsule_New(compressor, compressor_name, destroy_compressor)
                                   : Py_NewRef(Py_None);
    if (!capsule) {
        fourfold_compressor_free(compressor);
    }
    return capsule;
}

static PyObject *compress(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *capsule;
    const char *bytes;
    Py_ssize_t length;
    int last;
    fourfold_compressor *compressor =
        PyArg_ParseTuple(arguments, "Oy#p", &capsule, &bytes, &length, &last)
            ? PyCapsule_GetPointer(capsule, compressor_name)
            : NULL;
    if (!compressor) {
        return NULL;
    }
    fourfold_buffer packed = {0};
    PyThreadState *thread = PyEval_SaveThread();
    bool added = fourfold_compressor_add(compressor, bytes, (size_t)length, last, &packed);
    PyEval_RestoreThread(thread);
    PyObject *result = added ? bytes_of(&packed) : PyErr_NoMemory();
    fourfold_buffer_free(&packed);
    return result;
}

PyMethodDef rewrite_functions[] = {
    {"begin_rewriting", begin_rewriting, METH_VARARGS, NULL},
    {"next_rewritten", next_rewritten, METH_O, NULL},
    {"rewritten_counts", rewritten_counts, METH_O, NULL},
    {"new_compressor", new_compressor, METH_O, NULL},
    {"compress", compress, METH_VARARGS, NULL},
    {0},
};
