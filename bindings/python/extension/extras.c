/* FEN4's extras, as a tuple of what belongs to the game and one of what belongs to each seat. */
#include "binding.h"

enum { SEATS = 4 };

static bool seat_from_tuple(PyObject *tuple, fourfold_extras *extras, int seat)
{
    unsigned long long lives;
    int resigned, flagged, stalemated, immune;
    if (!is_tuple(tuple) ||
        !PyArg_ParseTuple(tuple, "bKppppsbb:Extras", &extras->royal[seat], &lives, &resigned,
                          &flagged, &stalemated, &immune, &extras->zombie_type[seat],
                          &extras->en_passant_target[seat], &extras->en_passant_pawn[seat])) {
        return false;
    }
    extras->lives[seat] = lives;
    extras->resigned[seat] = resigned;
    extras->flagged[seat] = flagged;
    extras->stalemated[seat] = stalemated;
    extras->zombie_immune[seat] = immune;
    return true;
}

static PyObject *seat_to_tuple(const fourfold_extras *extras, int seat)
{
    return Py_BuildValue("iKiiiisii", extras->royal[seat], (unsigned long long)extras->lives[seat],
                         extras->resigned[seat], extras->flagged[seat], extras->stalemated[seat],
                         extras->zombie_immune[seat], extras->zombie_type[seat],
                         extras->en_passant_target[seat], extras->en_passant_pawn[seat]);
}

/* A converter for "O&". The strings stay the tuple's. */
static int to_extras(PyObject *tuple, void *extras)
{
    fourfold_extras *out = extras;
    *out = (fourfold_extras)FOURFOLD_INIT(fourfold_extras);
    int has_lives, std2pc;
    unsigned long long base_rank, uniquify;
    PyObject *seats[SEATS];
    if (!is_tuple(tuple) ||
        !PyArg_ParseTuple(tuple, "psKKpOOOO:Extras", &has_lives, &out->game_over, &base_rank,
                          &uniquify, &std2pc, &seats[0], &seats[1], &seats[2], &seats[3])) {
        return 0;
    }
    out->has_lives = has_lives;
    out->pawns_base_rank = base_rank;
    out->uniquify = uniquify;
    out->std2pc = std2pc;
    for (int seat = 0; seat < SEATS; seat++) {
        if (!seat_from_tuple(seats[seat], out, seat)) {
            return 0;
        }
    }
    return 1;
}

static PyObject *extras_of(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    fourfold_setup *setup;
    if (!to_setup(capsule, &setup)) {
        return NULL;
    }
    fourfold_extras extras = FOURFOLD_INIT(fourfold_extras);
    fourfold_setup_extras(setup, &extras);
    return Py_BuildValue(
        "isKKiNNNN", extras.has_lives, extras.game_over, (unsigned long long)extras.pawns_base_rank,
        (unsigned long long)extras.uniquify, extras.std2pc, seat_to_tuple(&extras, 0),
        seat_to_tuple(&extras, 1), seat_to_tuple(&extras, 2), seat_to_tuple(&extras, 3));
}

static PyObject *set_extras(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_setup *setup;
    fourfold_extras extras;
    if (!PyArg_ParseTuple(arguments, "O&O&", to_setup, &setup, to_extras, &extras)) {
        return NULL;
    }
    fourfold_error error;
    return none_or_raise(fourfold_setup_set_extras(setup, &extras, &error), &error);
}

static PyObject *extras_text(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    fourfold_setup *setup;
    if (!to_setup(capsule, &setup)) {
        return NULL;
    }
    size_t room = fourfold_setup_extras_text(setup, NULL, 0) + 1;
    fourfold_buffer text = {0};
    if (!fourfold_buffer_reserve(&text, room)) {
        return PyErr_NoMemory();
    }
    text.length = fourfold_setup_extras_text(setup, text.data, room);
    return take_text(FOURFOLD_OK, &text);
}

static PyObject *set_extras_text(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_setup *setup;
    const char *text;
    if (!PyArg_ParseTuple(arguments, "O&s;the text of extras must be a str", to_setup, &setup,
                          &text)) {
        return NULL;
    }
    fourfold_error error;
    return none_or_raise(fourfold_setup_set_extras_text(setup, text, &error), &error);
}

PyMethodDef extras_functions[] = {
    {"extras", extras_of, METH_O, NULL},
    {"set_extras", set_extras, METH_VARARGS, NULL},
    {"extras_text", extras_text, METH_O, NULL},
    {"set_extras_text", set_extras_text, METH_VARARGS, NULL},
    {0},
};
