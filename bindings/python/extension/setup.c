/* Setups, which need not be legal. They reach Python as capsules. */
#include "binding.h"

#include <fourfold_rewriter.h>

static const char setup_name[] = "fourfold.setup";

int to_setup(PyObject *capsule, void *setup)
{
    fourfold_setup **out = setup;
    *out = PyCapsule_GetPointer(capsule, setup_name);
    return *out != NULL;
}

static void destroy_setup(PyObject *capsule)
{
    fourfold_setup_free(PyCapsule_GetPointer(capsule, setup_name));
}

static PyObject *wrap_setup(fourfold_setup *setup)
{
    PyObject *capsule = PyCapsule_New(setup, setup_name, destroy_setup);
    if (!capsule) {
        fourfold_setup_free(setup);
    }
    return capsule;
}

static PyObject *empty_setup(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_board board;
    fourfold_setup *setup;
    if (!PyArg_ParseTuple(arguments, "i", &board)) {
        return NULL;
    }
    fourfold_status status = fourfold_setup_new(board, &setup);
    return status ? refuse(status, "a board's width is 8 or 14") : wrap_setup(setup);
}

static PyObject *parse_setup(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const char *text;
    if (!PyArg_ParseTuple(arguments, "s;a position must be a str", &text)) {
        return NULL;
    }
    fourfold_setup *setup;
    fourfold_error error;
    return fourfold_setup_parse(text, strlen(text), &setup, &error) ? raise_error(&error)
                                                                    : wrap_setup(setup);
}

static PyObject *game_setup(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    fourfold_game *game;
    fourfold_setup *setup;
    if (!to_game(capsule, &game)) {
        return NULL;
    }
    return fourfold_position_setup(fourfold_game_position(game), &setup) ? PyErr_NoMemory()
                                                                         : wrap_setup(setup);
}

static PyObject *convert_setup(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_setup *setup, *converted;
    fourfold_board board;
    if (!PyArg_ParseTuple(arguments, "O&i", to_setup, &setup, &board)) {
        return NULL;
    }
    fourfold_error error;
    return fourfold_setup_convert(setup, board, &converted, &error) ? raise_error(&error)
                                                                    : wrap_setup(converted);
}

static PyObject *setup_width(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    fourfold_setup *setup;
    return to_setup(capsule, &setup) ? PyLong_FromLong(fourfold_setup_board(setup)) : NULL;
}

static PyObject *setup_fen(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_setup *setup;
    int legal_en_passant, shredder, old_fen4;
    if (!PyArg_ParseTuple(arguments, "O&ppp", to_setup, &setup, &legal_en_passant, &shredder,
                          &old_fen4)) {
        return NULL;
    }
    uint32_t flags = (legal_en_passant ? FOURFOLD_FEN_LEGAL_EN_PASSANT : 0) |
                     (shredder ? FOURFOLD_FEN_SHREDDER : 0) |
                     (old_fen4 ? FOURFOLD_FEN_OLD_FEN4 : 0);
    size_t room = fourfold_setup_fen(setup, flags, NULL, 0) + 1;
    fourfold_buffer text = {0};
    if (!fourfold_buffer_reserve(&text, room)) {
        return PyErr_NoMemory();
    }
    text.length = fourfold_setup_fen(setup, flags, text.data, room);
    return take_text(FOURFOLD_OK, &text);
}

static PyObject *setup_epd(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_setup *setup;
    const char *source;
    Py_ssize_t length;
    if (!PyArg_ParseTuple(arguments, "O&s#", to_setup, &setup, &source, &length)) {
        return NULL;
    }
    fourfold_buffer text = {0};
    fourfold_append_epd(&text, setup, 0, source, (size_t)length);
    return take_text(text.failed ? FOURFOLD_NO_MEMORY : FOURFOLD_OK, &text);
}

static PyObject *setup_piece(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_setup *setup;
    fourfold_square square;
    if (!PyArg_ParseTuple(arguments, "O&b", to_setup, &setup, &square)) {
        return NULL;
    }
    fourfold_piece found = fourfold_setup_piece(setup, square);
    return Py_BuildValue("Iii", found.letter, found.owner, found.dead);
}

static PyObject *set_piece(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_setup *setup;
    fourfold_square square;
    int letter, owner, dead;
    if (!PyArg_ParseTuple(arguments, "O&bCip;a piece's letter must be one character", to_setup,
                          &setup, &square, &letter, &owner, &dead)) {
        return NULL;
    }
    fourfold_piece piece = {(uint32_t)letter, (int8_t)owner, dead};
    fourfold_error error;
    return none_or_raise(fourfold_setup_set_piece(setup, square, piece, &error), &error);
}

static PyObject *setup_problems(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_setup *setup;
    fourfold_options options;
    if (!PyArg_ParseTuple(arguments, "O&O&", to_setup, &setup, to_options, &options)) {
        return NULL;
    }
    size_t count = fourfold_setup_validate(setup, &options, NULL, 0);
    fourfold_error *reasons = PyMem_Calloc(count, sizeof *reasons);
    if (!reasons) {
        return PyErr_NoMemory();
    }
    fourfold_setup_validate(setup, &options, reasons, count);
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++) {
        append_or_clear(&list, error_object(&reasons[i], NULL));
    }
    PyMem_Free(reasons);
    return list;
}

static PyObject *seat_fields(const fourfold_fields *fields, int seat)
{
    return Py_BuildValue(
        "NNNK", PyBool_FromLong(fields->kingside[seat]), PyBool_FromLong(fields->queenside[seat]),
        PyBool_FromLong(fields->dead[seat]), (unsigned long long)fields->points[seat]);
}

static PyObject *setup_fields(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    fourfold_setup *setup;
    if (!to_setup(capsule, &setup)) {
        return NULL;
    }
    fourfold_fields fields = FOURFOLD_INIT(fourfold_fields);
    fourfold_setup_fields(setup, &fields);
    return Py_BuildValue("iKKiNNNN", fields.turn, (unsigned long long)fields.halfmove_clock,
                         (unsigned long long)fields.fullmove_number, fields.en_passant_file,
                         seat_fields(&fields, 0), seat_fields(&fields, 1), seat_fields(&fields, 2),
                         seat_fields(&fields, 3));
}

static PyObject *set_fields(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_setup *setup;
    int turn, file;
    unsigned long long halfmove_clock, fullmove_number;
    PyObject *seats[4];
    if (!PyArg_ParseTuple(arguments, "O&iKKiOOOO", to_setup, &setup, &turn, &halfmove_clock,
                          &fullmove_number, &file, &seats[0], &seats[1], &seats[2], &seats[3])) {
        return NULL;
    }
    fourfold_fields fields = FOURFOLD_INIT(fourfold_fields);
    fourfold_setup_fields(setup, &fields);
    fields.turn = turn;
    fields.halfmove_clock = halfmove_clock;
    fields.fullmove_number = fullmove_number;
    fields.en_passant_file = file;
    for (int seat = 0; seat < 4; seat++) {
        int kingside, queenside, dead;
        unsigned long long points;
        if (!is_tuple(seats[seat]) ||
            !PyArg_ParseTuple(seats[seat], "pppK", &kingside, &queenside, &dead, &points)) {
            return NULL;
        }
        fields.kingside[seat] = kingside;
        fields.queenside[seat] = queenside;
        fields.dead[seat] = dead;
        fields.points[seat] = points;
    }
    fourfold_error error;
    return none_or_raise(fourfold_setup_set_fields(setup, &fields, &error), &error);
}

PyMethodDef setup_functions[] = {
    {"empty_setup", empty_setup, METH_VARARGS, NULL},
    {"parse_setup", parse_setup, METH_VARARGS, NULL},
    {"game_setup", game_setup, METH_O, NULL},
    {"convert_setup", convert_setup, METH_VARARGS, NULL},
    {"setup_width", setup_width, METH_O, NULL},
    {"setup_epd", setup_epd, METH_VARARGS, NULL},
    {"setup_fen", setup_fen, METH_VARARGS, NULL},
    {"setup_piece", setup_piece, METH_VARARGS, NULL},
    {"set_piece", set_piece, METH_VARARGS, NULL},
    {"setup_problems", setup_problems, METH_VARARGS, NULL},
    {"setup_fields", setup_fields, METH_O, NULL},
    {"set_fields", set_fields, METH_VARARGS, NULL},
    {0},
};
