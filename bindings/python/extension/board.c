/* What stands on a game's board, and pictures of it. */
#include "binding.h"

static PyObject *width(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    fourfold_game *game;
    if (!to_game(capsule, &game)) {
        return NULL;
    }
    fourfold_state state = FOURFOLD_INIT(fourfold_state);
    fourfold_position_state(fourfold_game_position(game), &state);
    return PyLong_FromLong(state.board);
}

static PyObject *piece(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_game *game;
    fourfold_square square;
    if (!PyArg_ParseTuple(arguments, "O&b", to_game, &game, &square)) {
        return NULL;
    }
    fourfold_piece found = fourfold_position_piece(fourfold_game_position(game), square);
    return Py_BuildValue("Iii", found.letter, found.owner, found.dead);
}

static PyObject *attackers(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_game *game;
    fourfold_square square, squares[FOURFOLD_MAX_SQUARES];
    fourfold_player player;
    if (!PyArg_ParseTuple(arguments, "O&bi", to_game, &game, &square, &player)) {
        return NULL;
    }
    size_t count = fourfold_position_attackers(fourfold_game_position(game), square, player,
                                               squares, FOURFOLD_MAX_SQUARES);
    return PyBytes_FromStringAndSize((const char *)squares, (Py_ssize_t)count);
}

static PyObject *draw(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_game *game;
    int svg;
    fourfold_drawing drawing = FOURFOLD_INIT(fourfold_drawing);
    if (!PyArg_ParseTuple(arguments, "O&pi", to_game, &game, &svg, &drawing.seat)) {
        return NULL;
    }
    drawing.last_move = fourfold_game_last_move(game);
    fourfold_buffer text = {0};
    fourfold_status status = (svg ? fourfold_draw_svg : fourfold_draw_text)(
        fourfold_game_position(game), &drawing, &text);
    return take_text(status, &text);
}

PyMethodDef board_functions[] = {
    {"width", width, METH_O, NULL},
    {"piece", piece, METH_VARARGS, NULL},
    {"attackers", attackers, METH_VARARGS, NULL},
    {"draw", draw, METH_VARARGS, NULL},
    {0},
};
