/* Listing and naming moves. */
#include "binding.h"

typedef struct {
    uint64_t order; /* the first eight bytes of the text, so that it compares as the text does */
    PyObject *text;
} Coordinates;

enum { CACHE_BITS = 13 };

/* Making a string costs several times more than finding its move, so strings are kept. The
 * interpreter's lock guards them. */
static struct {
    fourfold_move move;
    Coordinates coordinates;
} cache[1 << CACHE_BITS];

/* `text` is a new reference, or NULL with an exception. */
static Coordinates coordinates_of(fourfold_move move)
{
    size_t slot = (uint32_t)(move * 2654435761U) >> (32 - CACHE_BITS);
    Coordinates *kept = &cache[slot].coordinates;
    if (cache[slot].move != move || !kept->text) {
        char text[FOURFOLD_MAX_MOVE_TEXT] = {0};
        fourfold_move_coordinates(move, text, sizeof text);
        Py_XDECREF(kept->text);
        *kept = (Coordinates){.text = PyUnicode_FromString(text)};
        for (size_t i = 0; i < sizeof kept->order; i++) {
            kept->order = kept->order << 8 | (unsigned char)text[i];
        }
        cache[slot].move = move;
    }
    Py_XINCREF(kept->text);
    return *kept;
}

static bool precedes(Coordinates a, Coordinates b)
{
    return a.order != b.order ? a.order < b.order : PyUnicode_Compare(a.text, b.text) < 0;
}

static PyObject *sorted_coordinates(const fourfold_move *moves, size_t count)
{
    PyObject *list = PyList_New((Py_ssize_t)count);
    /* No Python code can run from here on, so one array serves every thread. */
    static Coordinates sorted[FOURFOLD_MAX_MOVES];
    size_t made = 0;
    for (Coordinates next; list && made < count && (next = coordinates_of(moves[made])).text;) {
        size_t place = made++;
        for (; place > 0 && precedes(next, sorted[place - 1]); place--) {
            sorted[place] = sorted[place - 1];
        }
        sorted[place] = next;
    }
    for (size_t i = 0; i < made; i++) {
        PyList_SetItem(list, (Py_ssize_t)i, sorted[i].text);
    }
    if (made < count) {
        Py_CLEAR(list);
    }
    return list;
}

static PyObject *legal_moves(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    fourfold_game *game;
    if (!to_game(capsule, &game)) {
        return NULL;
    }
    fourfold_move moves[FOURFOLD_MAX_MOVES];
    const fourfold_position *position = fourfold_game_position(game);
    size_t count = fourfold_position_legal_moves(position, moves, FOURFOLD_MAX_MOVES);
    return sorted_coordinates(moves, count);
}

static PyObject *moves_from(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_game *game;
    fourfold_square square;
    if (!PyArg_ParseTuple(arguments, "O&b", to_game, &game, &square)) {
        return NULL;
    }
    fourfold_move moves[FOURFOLD_MAX_MOVES];
    const fourfold_position *position = fourfold_game_position(game);
    size_t count = fourfold_position_moves_from(position, square, moves, FOURFOLD_MAX_MOVES);
    return sorted_coordinates(moves, count);
}

static PyObject *write_move(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_game *game;
    const char *text;
    if (!PyArg_ParseTuple(arguments, "O&s;a move must be a str", to_game, &game, &text)) {
        return NULL;
    }
    const fourfold_position *position = fourfold_game_position(game);
    fourfold_move move;
    fourfold_error error;
    if (fourfold_position_parse_move(position, text, &move, &error)) {
        return raise_error(&error);
    }
    char notation[FOURFOLD_MAX_MOVE_TEXT];
    fourfold_position_notation(position, move, notation, sizeof notation);
    return Py_BuildValue("sN", notation, coordinates_of(move).text);
}

PyMethodDef move_functions[] = {
    {"legal_moves", legal_moves, METH_O, NULL},
    {"moves_from", moves_from, METH_VARARGS, NULL},
    {"write_move", write_move, METH_VARARGS, NULL},
    {0},
};
