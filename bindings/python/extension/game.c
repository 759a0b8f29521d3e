/* Making, playing and saving games. */
#include "binding.h"
#include "value_log.h"

static PyObject *new_game(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_setup *setup;
    fourfold_options options;
    if (!PyArg_ParseTuple(arguments, "O&O&", to_setup, &setup, to_options, &options)) {
        return NULL;
    }
    fourfold_position *position = NULL;
    fourfold_game *game = NULL;
    fourfold_error error = {.code = FOURFOLD_NO_MEMORY};
    bool failed = fourfold_position_from_setup(setup, &options, &position, &error) ||
                  fourfold_game_from_position(position, &game);
    fourfold_position_free(position);
    return failed ? raise_error(&error) : wrap_game(game);
}

static PyObject *load_game(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const char *text;
    Py_ssize_t length;
    fourfold_options options;
    if (!PyArg_ParseTuple(arguments, "s#O&:load", &text, &length, to_options, &options)) {
        return NULL;
    }
    fourfold_game *game;
    fourfold_error error;
    PyThreadState *thread = PyEval_SaveThread();
    fourfold_status status = fourfold_game_load(text, (size_t)length, &options, &game, &error);
    PyEval_RestoreThread(thread);
    return status ? raise_error(&error) : wrap_game(game);
}

static PyObject *copy_game(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    fourfold_game *game, *copy;
    if (!to_game(capsule, &game)) {
        return NULL;
    }
    return fourfold_game_copy(game, &copy) ? PyErr_NoMemory() : wrap_game(copy);
}

static PyObject *view_game(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_game *game, *view;
    fourfold_player player;
    if (!PyArg_ParseTuple(arguments, "O&i", to_game, &game, &player)) {
        return NULL;
    }
    fourfold_error error = {.code = fourfold_game_view(game, player, &view),
                            .message = "the board has no such player"};
    return error.code ? raise_error(&error) : wrap_game(view);
}

static PyObject *save_game(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    fourfold_game *game;
    fourfold_buffer text = {0};
    return to_game(capsule, &game) ? take_text(fourfold_game_save(game, &text), &text) : NULL;
}

static PyObject *play(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_game *game;
    const char *move;
    if (!PyArg_ParseTuple(arguments, "O&s;a move must be a str", to_game, &game, &move)) {
        return NULL;
    }
    fourfold_error error;
    return none_or_raise(fourfold_game_play(game, move, &error), &error);
}

static PyObject *step(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_game *game;
    const char *text;
    unsigned long long given_seed = 0;
    if (!PyArg_ParseTuple(arguments, "O&s|K", to_game, &game, &text, &given_seed)) {
        return NULL;
    }
    uint64_t seed = given_seed;
    fourfold_error error;
    return none_or_raise(fourfold_game_step(game, text, &seed, &error), &error);
}

static PyObject *state(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_game *game;
    fourfold_columns_options options = {.per = FOURFOLD_PER_POSITION};
    if (!PyArg_ParseTuple(arguments, "O&z", to_game, &game, &options.names)) {
        return NULL;
    }
    fourfold_columns *columns;
    fourfold_error error;
    if (fourfold_columns_new(&options, &columns, &error)) {
        return raise_error(&error);
    }
    fourfold_buffer log = {0};
    Recorder recorder = value_log_recorder(&log, true);
    bool whole = fourfold_columns_state(columns, game, &recorder.sink) && !log.failed;
    const char *cursor = log.data;
    PyObject *row = whole ? object_from_log(&cursor) : PyErr_NoMemory();
    fourfold_buffer_free(&log);
    fourfold_columns_free(columns);
    return row;
}

static PyObject *is_over(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    fourfold_game *game;
    return to_game(capsule, &game) ? PyBool_FromLong(fourfold_game_is_over(game)) : NULL;
}

static PyObject *plies(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    fourfold_game *game;
    return to_game(capsule, &game) ? PyLong_FromSize_t(fourfold_game_plies(game)) : NULL;
}

static PyObject *history(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    fourfold_game *game;
    fourfold_tree *tree;
    if (!to_game(capsule, &game)) {
        return NULL;
    }
    if (fourfold_tree_from_game(game, &tree)) {
        return PyErr_NoMemory();
    }
    PyObject *list = PyList_New(0);
    for (fourfold_node node = fourfold_tree_next(tree, FOURFOLD_ROOT); list && node;
         node = fourfold_tree_next(tree, node)) {
        append_or_clear(&list, PyUnicode_FromString(fourfold_tree_notation(tree, node)));
    }
    fourfold_tree_free(tree);
    return list;
}

PyMethodDef game_functions[] = {
    {"new_game", new_game, METH_VARARGS, NULL}, {"load_game", load_game, METH_VARARGS, NULL},
    {"copy_game", copy_game, METH_O, NULL},     {"view_game", view_game, METH_VARARGS, NULL},
    {"save_game", save_game, METH_O, NULL},     {"play", play, METH_VARARGS, NULL},
    {"step", step, METH_VARARGS, NULL},         {"state", state, METH_VARARGS, NULL},
    {"is_over", is_over, METH_O, NULL},         {"plies", plies, METH_O, NULL},
    {"history", history, METH_O, NULL},         {0},
};
