/* What is needed to share files out among tasks. */
#include "binding.h"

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

static PyObject *can_split(PyObject *Py_UNUSED(module), PyObject *argument)
{
    const char *path;
    return PyArg_Parse(argument, "y", &path) ? PyBool_FromLong(fourfold_range_possible(path))
                                             : NULL;
}

static PyObject *measure(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const char *path;
    unsigned long long start, end;
    if (!PyArg_ParseTuple(arguments, "yKK", &path, &start, &end)) {
        return NULL;
    }
    fourfold_extent extent;
    fourfold_error error;
    PyThreadState *thread = PyEval_SaveThread();
    fourfold_status status = fourfold_range_measure(path, start, end, &extent, &error);
    PyEval_RestoreThread(thread);
    if (status) {
        return raise_error(&error);
    }
    return Py_BuildValue("KK", (unsigned long long)extent.games, (unsigned long long)extent.lines);
}

PyMethodDef file_functions[] = {
    {"list_files", list_files, METH_VARARGS, NULL},
    {"can_split", can_split, METH_O, NULL},
    {"measure", measure, METH_VARARGS, NULL},
    {0},
};
