/* What a server asks of a game: clocks, draw offers, tags, its rules and a bot's move. */
#include "binding.h"

static PyObject *set_game_tag(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_game *game;
    const char *name, *value;
    if (!PyArg_ParseTuple(arguments, "O&sz;a tag's name and value must be str", to_game, &game,
                          &name, &value)) {
        return NULL;
    }
    fourfold_error error;
    return none_or_raise(fourfold_game_set_tag(game, name, value, &error), &error);
}

static PyObject *clocks(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    fourfold_game *game;
    fourfold_clocks now = FOURFOLD_INIT(fourfold_clocks);
    if (!to_game(capsule, &game)) {
        return NULL;
    }
    if (!fourfold_game_clocks(game, &now)) {
        Py_RETURN_NONE;
    }
    return Py_BuildValue("(LLLL)LLI", (long long)now.left[0], (long long)now.left[1],
                         (long long)now.left[2], (long long)now.left[3], (long long)now.increment,
                         (long long)now.delay, now.moves_to_go);
}

static PyObject *play_timed(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_game *game;
    const char *move = NULL;
    long long time;
    if (!PyArg_ParseTuple(arguments, "O&L|s;a move must be a str", to_game, &game, &time, &move)) {
        return NULL;
    }
    bool in_time = false;
    fourfold_error error;
    fourfold_status status = move ? fourfold_game_play_timed(game, move, time, &in_time, &error)
                                  : fourfold_game_spend(game, time, &in_time, &error);
    return status ? raise_error(&error) : PyBool_FromLong(in_time);
}

static PyObject *offer_draw(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_game *game;
    fourfold_player player;
    if (!PyArg_ParseTuple(arguments, "O&i", to_game, &game, &player)) {
        return NULL;
    }
    fourfold_error error;
    return none_or_raise(fourfold_game_offer_draw(game, player, &error), &error);
}

static PyObject *answer_draw(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_game *game;
    fourfold_player player;
    int accepts;
    if (!PyArg_ParseTuple(arguments, "O&ip", to_game, &game, &player, &accepts)) {
        return NULL;
    }
    fourfold_error error;
    return none_or_raise(fourfold_game_answer_draw(game, player, accepts, &error), &error);
}

static PyObject *draw_offers(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    fourfold_game *game;
    return to_game(capsule, &game) ? PyLong_FromSize_t(fourfold_game_draw_offers(game)) : NULL;
}

static PyObject *variant_and_rules(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    fourfold_game *game;
    if (!to_game(capsule, &game)) {
        return NULL;
    }
    const fourfold_position *position = fourfold_game_position(game);
    fourfold_state state = FOURFOLD_INIT(fourfold_state);
    fourfold_position_state(position, &state);
    return Py_BuildValue("sz", fourfold_variant_name(state.variant),
                         fourfold_position_rules(position));
}

static PyObject *choose_move(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_game *game;
    const char *bot;
    unsigned long long given_seed;
    if (!PyArg_ParseTuple(arguments, "O&sK;a bot's name must be a str", to_game, &game, &bot,
                          &given_seed)) {
        return NULL;
    }
    uint64_t seed = given_seed;
    fourfold_move move;
    fourfold_error error;
    if (fourfold_position_choose_move(fourfold_game_position(game), bot, &seed, &move, &error)) {
        return raise_error(&error);
    }
    char text[FOURFOLD_MAX_MOVE_TEXT];
    fourfold_move_coordinates(move, text, sizeof text);
    return PyUnicode_FromString(text);
}

PyMethodDef live_functions[] = {
    {"set_game_tag", set_game_tag, METH_VARARGS, NULL},
    {"clocks", clocks, METH_O, NULL},
    {"play_timed", play_timed, METH_VARARGS, NULL},
    {"offer_draw", offer_draw, METH_VARARGS, NULL},
    {"answer_draw", answer_draw, METH_VARARGS, NULL},
    {"draw_offers", draw_offers, METH_O, NULL},
    {"variant_and_rules", variant_and_rules, METH_O, NULL},
    {"choose_move", choose_move, METH_VARARGS, NULL},
    {0},
};
