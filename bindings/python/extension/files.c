/* Files' names, and what is needed to share files out among tasks. */
#include "gil.h"

static PyObject *list_files(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_paths paths = {0};
    fourfold_status status = FOURFOLD_OK;
    for (Py_ssize_t i = 0; !status && i < PyTuple_Size(arguments); i++) {
        const char *path;
        if (!PyArg_Parse(PyTuple_GetItem(arguments, i), "y", &path)) {
            fourfold_paths_free(&paths);
            return NULL;
        }
        PyThreadState *thread = PyEval_SaveThread();
        status = fourfold_paths_add(&paths, path);
        PyEval_RestoreThread(thread);
    }

    PyObject *list = status ? PyErr_NoMemory() : PyList_New(0);
    for (size_t i = 0; list && i < paths.count; i++) {
        append_or_clear(&list, PyUnicode_DecodeFSDefault(paths.names[i]));
    }
    fourfold_paths_free(&paths);
    return list;
}

/* This and the next take a scan of one file, which has read nothing. */
static PyObject *can_split(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    Scan *scan = scan_of(capsule);
    if (!scan) {
        return NULL;
    }
    ReleasedGil released;
    release_gil(&released, scan);
    bool possible =
        scan->paths.count == 1 && fourfold_range_possible(scan->paths.names[0], scan->plan.streams);
    return take_gil_back(&released) ? PyBool_FromLong(possible) : NULL;
}

static PyObject *measure(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    Scan *scan = scan_of(capsule);
    if (!scan) {
        return NULL;
    }
    fourfold_extent extent = {0};
    fourfold_error error;
    ReleasedGil released;
    release_gil(&released, scan);
    bool failed =
        scan->paths.count == 1 && fourfold_range_measure(scan->paths.names[0], scan->plan.streams,
                                                         &scan->range, &extent, &error);
    if (!take_gil_back(&released)) {
        return NULL;
    }
    return failed
               ? raise_error(&error)
               : Py_BuildValue("KKK", (unsigned long long)extent.games,
                               (unsigned long long)extent.lines, (unsigned long long)extent.bytes);
}

static PyObject *check_output_name(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const char *path, *written;
    fourfold_error error;
    if (!PyArg_ParseTuple(arguments, "ys", &path, &written)) {
        return NULL;
    }
    return fourfold_check_output_name(path, written, &error) ? raise_error(&error)
                                                             : Py_NewRef(Py_None);
}

PyMethodDef file_functions[] = {
    {"check_output_name", check_output_name, METH_VARARGS, NULL},
    {"list_files", list_files, METH_VARARGS, NULL},
    {"can_split", can_split, METH_O, NULL},
    {"measure", measure, METH_O, NULL},
    {0},
};
