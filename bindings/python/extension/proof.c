/* Who can still mate. */
#include "binding.h"

static PyObject *helpmate_of(const fourfold_proof *proof)
{
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < proof->length; i++) {
        char move[FOURFOLD_MAX_MOVE_TEXT];
        fourfold_move_coordinates(proof->moves[i], move, sizeof move);
        append_or_clear(&list, PyUnicode_FromString(move));
    }
    return list;
}

static PyObject *winnable(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_game *game;
    fourfold_player player;
    unsigned long long node_limit;
    if (!PyArg_ParseTuple(arguments, "O&iK", to_game, &game, &player, &node_limit)) {
        return NULL;
    }
    /* Another thread may play on while this one searches. */
    fourfold_position *position;
    if (fourfold_position_copy(fourfold_game_position(game), &position)) {
        return PyErr_NoMemory();
    }
    fourfold_proof proof = FOURFOLD_INIT(fourfold_proof);
    fourfold_error error;
    PyThreadState *thread = PyEval_SaveThread();
    fourfold_status status =
        fourfold_position_winnable(position, player, node_limit, &proof, &error);
    PyEval_RestoreThread(thread);
    fourfold_position_free(position);
    if (status) {
        return raise_error(&error);
    }
    if (proof.answer == FOURFOLD_CAN_MATE) {
        return Py_BuildValue("ON", Py_True, helpmate_of(&proof));
    }
    return Py_BuildValue("OO", proof.answer == FOURFOLD_CANNOT_MATE ? Py_False : Py_None, Py_None);
}

PyMethodDef proof_functions[] = {
    {"winnable", winnable, METH_VARARGS, NULL},
    {0},
};
