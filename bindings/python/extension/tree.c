/* Reading, walking, reshaping and writing a game tree. */
#include "tree.h"

static const char tree_name[] = "fourfold.tree";

static int to_tree(PyObject *capsule, void *tree)
{
    fourfold_tree **out = tree;
    *out = PyCapsule_GetPointer(capsule, tree_name);
    return *out != NULL;
}

int to_node(PyObject *pair, void *node)
{
    NodeRef *out = node;
    if (!is_tuple(pair) || !PyArg_ParseTuple(pair, "O&I", to_tree, &out->tree, &out->id)) {
        return 0;
    }
    if (out->id != FOURFOLD_ROOT && !fourfold_tree_parent(out->tree, out->id)) {
        refuse(FOURFOLD_BAD_ARGUMENT, "this node has been deleted from its tree");
        return 0;
    }
    return 1;
}

static void destroy_tree(PyObject *capsule)
{
    fourfold_tree_free(PyCapsule_GetPointer(capsule, tree_name));
}

static PyObject *wrap_tree(fourfold_tree *tree)
{
    PyObject *capsule = PyCapsule_New(tree, tree_name, destroy_tree);
    if (!capsule) {
        fourfold_tree_free(tree);
    }
    return capsule;
}

static PyObject *parse_tree(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const char *text;
    Py_ssize_t length;
    fourfold_options options;
    if (!PyArg_ParseTuple(arguments, "s#O&:parse", &text, &length, to_options, &options)) {
        return NULL;
    }
    fourfold_tree *tree;
    fourfold_error error;
    PyThreadState *thread = PyEval_SaveThread();
    fourfold_status status = fourfold_tree_parse(text, (size_t)length, &options, &tree, &error);
    PyEval_RestoreThread(thread);
    return status ? raise_error(&error) : wrap_tree(tree);
}

static PyObject *game_tree(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    fourfold_game *game;
    fourfold_tree *tree;
    if (!to_game(capsule, &game)) {
        return NULL;
    }
    return fourfold_tree_from_game(game, &tree) ? PyErr_NoMemory() : wrap_tree(tree);
}

static PyObject *convert_tree(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_tree *tree, *converted;
    fourfold_board board;
    if (!PyArg_ParseTuple(arguments, "O&i", to_tree, &tree, &board)) {
        return NULL;
    }
    fourfold_error error;
    return fourfold_tree_convert(tree, board, &converted, &error) ? raise_error(&error)
                                                                  : wrap_tree(converted);
}

static PyObject *tree_width(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    fourfold_tree *tree;
    if (!to_tree(capsule, &tree)) {
        return NULL;
    }
    const fourfold_position *start = fourfold_tree_position(tree, FOURFOLD_ROOT);
    if (!start) {
        return PyErr_NoMemory();
    }
    fourfold_state state = FOURFOLD_INIT(fourfold_state);
    fourfold_position_state(start, &state);
    return PyLong_FromLong(state.board);
}

static PyObject *write_tree(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_tree *tree;
    int comments, nags, variations;
    if (!PyArg_ParseTuple(arguments, "O&ppp", to_tree, &tree, &comments, &nags, &variations)) {
        return NULL;
    }
    uint32_t flags = (comments ? 0 : FOURFOLD_WRITE_NO_COMMENTS) |
                     (nags ? 0 : FOURFOLD_WRITE_NO_NAGS) |
                     (variations ? 0 : FOURFOLD_WRITE_NO_VARIATIONS);
    fourfold_buffer text = {0};
    return take_text(fourfold_tree_write(tree, flags, &text), &text);
}

static PyObject *tree_tags(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    fourfold_tree *tree;
    PyObject *list = to_tree(capsule, &tree) ? PyList_New(0) : NULL;
    for (size_t i = 0; list && i < fourfold_tree_tag_count(tree); i++) {
        fourfold_tag tag = fourfold_tree_tag_at(tree, i);
        PyObject *name = PyUnicode_FromString(tag.name);
        PyObject *value = name ? PyUnicode_FromString(tag.value) : NULL;
        append_or_clear(&list, Py_BuildValue("NN", name, value));
    }
    return list;
}

static PyObject *set_tree_tag(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    fourfold_tree *tree;
    const char *name, *value;
    if (!PyArg_ParseTuple(arguments, "O&sz;a tag's name and value must be str", to_tree, &tree,
                          &name, &value)) {
        return NULL;
    }
    fourfold_error error;
    return none_or_raise(fourfold_tree_set_tag(tree, name, value, &error), &error);
}

static PyObject *node_links(PyObject *Py_UNUSED(module), PyObject *pair)
{
    NodeRef node;
    if (!to_node(pair, &node)) {
        return NULL;
    }
    return Py_BuildValue("III", fourfold_tree_parent(node.tree, node.id),
                         fourfold_tree_next(node.tree, node.id),
                         fourfold_tree_alternative(node.tree, node.id));
}

static PyObject *node_ply(PyObject *Py_UNUSED(module), PyObject *pair)
{
    NodeRef node;
    if (!to_node(pair, &node)) {
        return NULL;
    }
    char notation[FOURFOLD_MAX_TURN_TEXT], coordinates[FOURFOLD_MAX_TURN_TEXT] = "";
    PyOS_snprintf(notation, sizeof notation, "%s", fourfold_tree_notation(node.tree, node.id));
    if (node.id != FOURFOLD_ROOT) {
        fourfold_tree_coordinates(node.tree, node.id, coordinates, sizeof coordinates);
    }
    return Py_BuildValue("ssiI", notation, coordinates, fourfold_tree_player(node.tree, node.id),
                         fourfold_tree_move_number(node.tree, node.id));
}

static PyObject *node_fen(PyObject *Py_UNUSED(module), PyObject *pair)
{
    NodeRef node;
    if (!to_node(pair, &node)) {
        return NULL;
    }
    const fourfold_position *position = fourfold_tree_position(node.tree, node.id);
    size_t length = position ? fourfold_position_fen(position, 0, NULL, 0) : 0;
    fourfold_buffer text = {0};
    if (!position || !fourfold_buffer_reserve(&text, length + 1)) {
        return PyErr_NoMemory();
    }
    text.length = fourfold_position_fen(position, 0, text.data, length + 1);
    return take_text(FOURFOLD_OK, &text);
}

static PyObject *node_game(PyObject *Py_UNUSED(module), PyObject *pair)
{
    NodeRef node;
    if (!to_node(pair, &node)) {
        return NULL;
    }
    fourfold_game *game;
    fourfold_error error;
    return fourfold_tree_game(node.tree, node.id, &game, &error) ? raise_error(&error)
                                                                 : wrap_game(game);
}

static PyObject *add_move(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    NodeRef node;
    const char *move;
    if (!PyArg_ParseTuple(arguments, "O&s;a move must be a str", to_node, &node, &move)) {
        return NULL;
    }
    fourfold_node added;
    fourfold_error error;
    return fourfold_tree_add_move(node.tree, node.id, move, &added, &error)
               ? raise_error(&error)
               : PyLong_FromSize_t(added);
}

static PyObject *promote_node(PyObject *Py_UNUSED(module), PyObject *pair)
{
    NodeRef node;
    return to_node(pair, &node) ? none_or_refuse(fourfold_tree_promote(node.tree, node.id),
                                                 "the root cannot be promoted")
                                : NULL;
}

static PyObject *delete_node(PyObject *Py_UNUSED(module), PyObject *pair)
{
    NodeRef node;
    return to_node(pair, &node) ? none_or_refuse(fourfold_tree_delete(node.tree, node.id),
                                                 "the root cannot be deleted")
                                : NULL;
}

PyMethodDef tree_functions[] = {
    {"parse_tree", parse_tree, METH_VARARGS, NULL},
    {"game_tree", game_tree, METH_O, NULL},
    {"convert_tree", convert_tree, METH_VARARGS, NULL},
    {"tree_width", tree_width, METH_O, NULL},
    {"write_tree", write_tree, METH_VARARGS, NULL},
    {"tree_tags", tree_tags, METH_O, NULL},
    {"set_tree_tag", set_tree_tag, METH_VARARGS, NULL},
    {"node_links", node_links, METH_O, NULL},
    {"node_ply", node_ply, METH_O, NULL},
    {"node_fen", node_fen, METH_O, NULL},
    {"node_game", node_game, METH_O, NULL},
    {"add_move", add_move, METH_VARARGS, NULL},
    {"promote_node", promote_node, METH_O, NULL},
    {"delete_node", delete_node, METH_O, NULL},
    {0},
};
