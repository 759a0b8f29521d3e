#include "gil.h"

#include <string.h>
#include <time.h>

/* Taking the lock at every pause of the scan would make us wait for busy threads. */
enum { MILLISECONDS_BETWEEN_SIGNAL_CHECKS = 50 };

static int64_t milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void release_gil(ReleasedGil *released, Scan *scan)
{
    scan->released = released;
    *released =
        (ReleasedGil){.scan = scan,
                      .thread = PyEval_SaveThread(),
                      .next_signal_check = milliseconds() + MILLISECONDS_BETWEEN_SIGNAL_CHECKS};
}

bool take_gil_back(ReleasedGil *released)
{
    PyEval_RestoreThread(released->thread);
    released->scan->released = NULL;
    return !released->failed;
}

static bool note_problem(Scan *scan, const fourfold_scan_item *item)
{
    if (item->error->code == FOURFOLD_NO_MEMORY) {
        return PyErr_NoMemory();
    }
    PyObject *error = error_object(item->error, item->file);
    bool noted =
        error && PyList_Append(item->left_out ? scan->skipped : scan->problems, error) == 0;
    Py_XDECREF(error);
    return noted;
}

void check_signals(ReleasedGil *released, const fourfold_scan_item *problem)
{
    if (released->failed) {
        return;
    }
    PyEval_RestoreThread(released->thread);
    released->failed =
        PyErr_CheckSignals() < 0 || (problem && !note_problem(released->scan, problem));
    released->thread = PyEval_SaveThread();
    released->next_signal_check = milliseconds() + MILLISECONDS_BETWEEN_SIGNAL_CHECKS;
}

void check_signals_if_due(ReleasedGil *released)
{
    if (milliseconds() >= released->next_signal_check) {
        check_signals(released, NULL);
    }
}

bool keep_waiting(void *scan)
{
    ReleasedGil *released = ((Scan *)scan)->released;
    check_signals(released, NULL);
    return !released->failed;
}

ptrdiff_t read_open_file(void *scan, void *read, char *into, size_t capacity)
{
    ReleasedGil *released = ((Scan *)scan)->released;
    if (released->failed) {
        return -1;
    }
    PyEval_RestoreThread(released->thread);
    PyObject *chunk = PyObject_CallFunction(read, "n", (Py_ssize_t)capacity);
    char *bytes = NULL;
    Py_ssize_t count = -1;
    if (chunk && PyBytes_AsStringAndSize(chunk, &bytes, &count) == 0) {
        count = Py_MIN(count, (Py_ssize_t)capacity);
        memcpy(into, bytes, (size_t)count);
    }
    Py_XDECREF(chunk);
    released->failed = count < 0;
    released->thread = PyEval_SaveThread();
    return count;
}

bool seek_open_file(void *scan, void *read, uint64_t offset)
{
    ReleasedGil *released = ((Scan *)scan)->released;
    if (!released->failed) {
        PyEval_RestoreThread(released->thread);
        PyObject *result = PyObject_CallMethod(read, "seek", "K", (unsigned long long)offset);
        released->failed = !result;
        Py_XDECREF(result);
        released->thread = PyEval_SaveThread();
    }
    return !released->failed;
}
