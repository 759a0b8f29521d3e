/* A batch as Python holds it. Its arrays are bytes objects that only this file writes, so Python
 * can neither change nor resize them, and a view of one keeps it alive. */
#include "binding.h"

#include "batch.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_GAMES = 1 << 18, FIRST_MOVE_ROOM = 256 };

typedef struct {
    Batch batch;
    PyObject *arrays[ARRAY_COUNT];
    bool is_stepping; /* a thread has it, and has given up the interpreter's lock */
} HeldBatch;

static const char batch_name[] = "fourfold.batch";

static int to_batch(PyObject *capsule, void *batch)
{
    HeldBatch **out = batch;
    *out = PyCapsule_GetPointer(capsule, batch_name);
    if (*out && (*out)->is_stepping) {
        PyErr_SetString(PyExc_RuntimeError, "another thread is stepping this batch");
        return 0;
    }
    return *out != NULL;
}

static void destroy_batch(PyObject *capsule)
{
    HeldBatch *held = PyCapsule_GetPointer(capsule, batch_name);
    for (int array = 0; array < ARRAY_COUNT; array++) {
        Py_XDECREF(held->arrays[array]);
    }
    PyMem_Free(held->batch.moves);
    release_batch(&held->batch);
    free(held);
}

/* Puts zeros in the array's place. */
static bool replace_array(HeldBatch *held, int array, size_t move_room)
{
    size_t size = array_bytes(&held->batch, array, move_room);
    PyObject *bytes = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)size);
    if (!bytes) {
        return false;
    }
    if (held->arrays[array]) {
        /* So that a view which someone has kept cannot pass for the present one. */
        memset(held->batch.arrays[array], NO_CELL, (size_t)PyBytes_Size(held->arrays[array]));
        Py_DECREF(held->arrays[array]);
    }
    held->arrays[array] = bytes;
    held->batch.arrays[array] = memset(PyBytes_AsString(bytes), 0, size);
    return true;
}

/* Widens the rows of moves until every game's fit. */
static bool fit_moves(HeldBatch *held)
{
    Batch *batch = &held->batch;
    size_t room = batch->move_room ? batch->move_room : FIRST_MOVE_ROOM;
    for (size_t i = 0; i < batch->count; i++) {
        while (room < batch->slots[i].move_count) {
            room *= 2;
        }
    }
    if (room == batch->move_room) {
        return true;
    }
    fourfold_move *moves = PyMem_Calloc(room, batch->count * sizeof *moves);
    if (!moves || !replace_array(held, MOVES, room)) {
        PyMem_Free(moves);
        PyErr_NoMemory();
        return false;
    }
    PyMem_Free(batch->moves);
    batch->moves = moves;
    batch->move_room = room;
    for (size_t i = 0; i < batch->count; i++) {
        show_game(batch, i);
    }
    return true;
}

static PyObject *new_batch(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_game *start;
    Py_ssize_t count;
    int from_mover;
    if (!PyArg_ParseTuple(arguments, "O&np", to_game, &start, &count, &from_mover)) {
        return NULL;
    }
    if (count < 1 || count > MAX_GAMES) {
        fourfold_error error = {.code = FOURFOLD_BAD_ARGUMENT};
        snprintf(error.message, sizeof error.message, "count must be from 1 to %d, not %zd",
                 MAX_GAMES, count);
        return raise_error(&error);
    }
    if (fourfold_game_is_over(start)) {
        return refuse(FOURFOLD_BAD_ARGUMENT, "the game is over at its start");
    }
    HeldBatch *held = calloc(1, sizeof *held);
    PyObject *capsule = held ? PyCapsule_New(held, batch_name, destroy_batch) : NULL;
    if (!capsule) {
        free(held);
        return PyErr_NoMemory();
    }
    bool is_whole = begin_batch(&held->batch, start, (size_t)count, from_mover);
    for (int array = 0; array < ARRAY_COUNT; array++) {
        is_whole = is_whole && replace_array(held, array, 0);
    }
    if (is_whole) {
        show_game(&held->batch, 0); /* so that the number of moves is known */
    }
    if (!is_whole || !fit_moves(held)) {
        Py_DECREF(capsule);
        return PyErr_NoMemory();
    }
    return capsule;
}

static int32_t choice_at(const char *choices, size_t index)
{
    int32_t choice;
    memcpy(&choice, choices + index * sizeof choice, sizeof choice);
    return choice;
}

/* Raises unless each game has one choice, and has such a move. */
static bool check_choices(const Batch *batch, const char *choices, size_t count)
{
    fourfold_error error = {.code = FOURFOLD_BAD_ARGUMENT};
    if (count != batch->count) {
        snprintf(error.message, sizeof error.message, "there are %zu choices for %zu games", count,
                 batch->count);
        return raise_error(&error);
    }
    for (size_t i = 0; i < count; i++) {
        int32_t choice = choice_at(choices, i);
        if (choice < 0 || (size_t)choice >= batch->slots[i].move_count) {
            snprintf(error.message, sizeof error.message,
                     "the choice for game %zu must be from 0 to %zu, not %d", i,
                     batch->slots[i].move_count - 1, (int)choice);
            return raise_error(&error);
        }
    }
    return true;
}

static PyObject *step_batch(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    HeldBatch *held;
    PyObject *bytes;
    if (!PyArg_ParseTuple(arguments, "O&S", to_batch, &held, &bytes)) {
        return NULL;
    }
    Batch *batch = &held->batch;
    const char *choices = PyBytes_AsString(bytes);
    /* The last step may have had no memory to fit its moves. */
    if (!fit_moves(held) ||
        !check_choices(batch, choices, (size_t)PyBytes_Size(bytes) / sizeof(int32_t))) {
        return NULL;
    }
    held->is_stepping = true;
    PyThreadState *thread = PyEval_SaveThread();
    size_t done = 0;
    while (done < batch->count && step_game(batch, done, (size_t)choice_at(choices, done))) {
        done++;
    }
    PyEval_RestoreThread(thread);
    held->is_stepping = false;
    return fit_moves(held) && done == batch->count ? Py_NewRef(Py_None) : PyErr_NoMemory();
}

static PyObject *batch_array(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    HeldBatch *held;
    unsigned char array;
    if (!PyArg_ParseTuple(arguments, "O&b", to_batch, &held, &array)) {
        return NULL;
    }
    if (array >= ARRAY_COUNT) {
        return PyErr_Format(PyExc_IndexError, "a batch has no array %d", array);
    }
    return PyMemoryView_FromObject(held->arrays[array]);
}

static PyObject *batch_game(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    Py_ssize_t index;
    int finished;
    HeldBatch *held;
    /* The batch comes last, as converting the others may let another thread begin a step. */
    if (!PyArg_ParseTuple(arguments, "npO&", &index, &finished, to_batch, &held)) {
        return NULL;
    }
    if ((size_t)index >= held->batch.count) {
        return PyErr_Format(PyExc_IndexError, "a batch of %zu has no game %zd", held->batch.count,
                            index);
    }
    const Slot *slot = &held->batch.slots[index];
    const fourfold_game *game = finished ? slot->finished : slot->game;
    fourfold_game *copy;
    if (!game) {
        Py_RETURN_NONE;
    }
    return fourfold_game_copy(game, &copy) ? PyErr_NoMemory() : wrap_game(copy);
}

static PyObject *ending_names(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(nothing))
{
    PyObject *list = PyList_New(0);
    for (fourfold_ending ending = 0; list && fourfold_ending_name(ending); ending++) {
        append_or_clear(&list, PyUnicode_FromString(fourfold_ending_name(ending)));
    }
    return list;
}

PyMethodDef batch_functions[] = {
    {"new_batch", new_batch, METH_VARARGS, NULL},
    {"step_batch", step_batch, METH_VARARGS, NULL},
    {"batch_array", batch_array, METH_VARARGS, NULL},
    {"batch_game", batch_game, METH_VARARGS, NULL},
    {"ending_names", ending_names, METH_NOARGS, NULL},
    {0},
};
