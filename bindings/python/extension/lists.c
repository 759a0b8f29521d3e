/* The libraries' lists of players, conditions and keys, so that Python keeps no copies. */
#include "binding.h"

#include <fourfold_rewriter.h>

static PyObject *player_names(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_board board;
    PyObject *list = PyArg_ParseTuple(arguments, "i", &board) ? PyList_New(0) : NULL;
    for (fourfold_player player = 0; list && fourfold_player_name(board, player); player++) {
        append_or_clear(&list, PyUnicode_FromString(fourfold_player_name(board, player)));
    }
    return list;
}

static PyObject *list_options(const fourfold_condition_info *(*option_at)(size_t index))
{
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && option_at(i); i++) {
        const fourfold_condition_info *info = option_at(i);
        append_or_clear(
            &list, Py_BuildValue("sizs", info->name, (int)info->takes, info->value, info->help));
    }
    return list;
}

static PyObject *conditions(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(nothing))
{
    return list_options(fourfold_condition_at);
}

static PyObject *rewriter_options(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(nothing))
{
    return list_options(fourfold_rewriter_option_at);
}

static PyObject *state_keys(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(nothing))
{
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && fourfold_key_at(FOURFOLD_PER_POSITION, i); i++) {
        const fourfold_key_info *key = fourfold_key_at(FOURFOLD_PER_POSITION, i);
        append_or_clear(&list, Py_BuildValue("sisiN", key->name, (int)key->type, key->help,
                                             key->board, PyBool_FromLong(key->on_request)));
    }
    return list;
}

PyMethodDef list_functions[] = {
    {"player_names", player_names, METH_VARARGS, NULL},
    {"conditions", conditions, METH_NOARGS, NULL},
    {"rewriter_options", rewriter_options, METH_NOARGS, NULL},
    {"state_keys", state_keys, METH_NOARGS, NULL},
    {0},
};
