/* What is written beside a ply: comments, NAGs, the clock, the score and arrows. */
#include "tree.h"

/* Arrows pass as bytes: from, to and colour for each. */
_Static_assert(sizeof(fourfold_arrow) == 3, "an arrow has no padding");

static PyObject *comment(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    NodeRef node;
    int before;
    if (!PyArg_ParseTuple(arguments, "O&p", to_node, &node, &before)) {
        return NULL;
    }
    fourfold_buffer text = {0};
    return take_text(fourfold_tree_comment_text(node.tree, node.id, before, &text), &text);
}

static PyObject *raw_comments(PyObject *Py_UNUSED(module), PyObject *pair)
{
    NodeRef node;
    PyObject *list = to_node(pair, &node) ? PyList_New(0) : NULL;
    if (!list) {
        return NULL;
    }
    size_t count = fourfold_tree_comments(node.tree, node.id, false, NULL, 0);
    const char **texts = (const char **)PyMem_Calloc(count, sizeof *texts);
    if (!texts) {
        Py_DECREF(list);
        return PyErr_NoMemory();
    }
    fourfold_tree_comments(node.tree, node.id, false, texts, count);
    for (size_t i = 0; list && i < count; i++) {
        append_or_clear(&list, PyUnicode_FromString(texts[i]));
    }
    PyMem_Free((void *)texts);
    return list;
}

static PyObject *set_comment(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    NodeRef node;
    int before;
    const char *text;
    if (!PyArg_ParseTuple(arguments, "O&pz;a comment must be a str", to_node, &node, &before,
                          &text)) {
        return NULL;
    }
    fourfold_status status = (before ? fourfold_tree_set_comment_before
                                     : fourfold_tree_set_comment)(node.tree, node.id, text);
    return none_or_refuse(status, "nothing comes before the root");
}

static PyObject *nags(PyObject *Py_UNUSED(module), PyObject *pair)
{
    NodeRef node;
    if (!to_node(pair, &node)) {
        return NULL;
    }
    size_t count = fourfold_tree_nags(node.tree, node.id, NULL, 0);
    PyObject *bytes = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)count);
    if (bytes) {
        fourfold_tree_nags(node.tree, node.id, (uint8_t *)PyBytes_AsString(bytes), count);
    }
    return bytes;
}

static PyObject *set_nags(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    NodeRef node;
    const uint8_t *bytes;
    Py_ssize_t count;
    if (!PyArg_ParseTuple(arguments, "O&y#", to_node, &node, &bytes, &count)) {
        return NULL;
    }
    return none_or_refuse(fourfold_tree_set_nags(node.tree, node.id, bytes, (size_t)count), "");
}

static PyObject *number_or_none(bool is_known, int64_t number)
{
    return is_known ? PyLong_FromLongLong(number) : Py_NewRef(Py_None);
}

static PyObject *annotation(PyObject *Py_UNUSED(module), PyObject *pair)
{
    NodeRef node;
    if (!to_node(pair, &node)) {
        return NULL;
    }
    fourfold_annotation found = FOURFOLD_INIT(fourfold_annotation);
    fourfold_tree_annotation(node.tree, node.id, &found);
    return Py_BuildValue("NNN", number_or_none(found.has_clock, found.clock),
                         number_or_none(found.has_eval, found.eval),
                         number_or_none(found.has_mate, found.mate));
}

static PyObject *set_annotation(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    NodeRef node;
    int has_clock, has_eval, has_mate;
    long long clock;
    fourfold_annotation wanted = FOURFOLD_INIT(fourfold_annotation);
    if (!PyArg_ParseTuple(arguments, "O&(pL)(pi)(pi)", to_node, &node, &has_clock, &clock,
                          &has_eval, &wanted.eval, &has_mate, &wanted.mate)) {
        return NULL;
    }
    wanted.has_clock = has_clock;
    wanted.has_eval = has_eval;
    wanted.has_mate = has_mate;
    wanted.clock = clock;
    return none_or_refuse(fourfold_tree_set_annotation(node.tree, node.id, &wanted),
                          "the clock or the score is out of range");
}

static PyObject *arrows(PyObject *Py_UNUSED(module), PyObject *pair)
{
    NodeRef node;
    if (!to_node(pair, &node)) {
        return NULL;
    }
    size_t count = fourfold_tree_arrows(node.tree, node.id, NULL, 0);
    PyObject *bytes = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)(count * sizeof(fourfold_arrow)));
    if (bytes) {
        fourfold_tree_arrows(node.tree, node.id, (fourfold_arrow *)PyBytes_AsString(bytes), count);
    }
    return bytes;
}

static PyObject *set_arrows(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    NodeRef node;
    const fourfold_arrow *given;
    Py_ssize_t size;
    if (!PyArg_ParseTuple(arguments, "O&y#", to_node, &node, &given, &size)) {
        return NULL;
    }
    size_t count = (size_t)size / sizeof *given;
    return none_or_refuse(fourfold_tree_set_arrows(node.tree, node.id, given, count),
                          "an arrow needs a colour and two squares of the board");
}

PyMethodDef note_functions[] = {
    {"comment", comment, METH_VARARGS, NULL},
    {"raw_comments", raw_comments, METH_O, NULL},
    {"set_comment", set_comment, METH_VARARGS, NULL},
    {"nags", nags, METH_O, NULL},
    {"set_nags", set_nags, METH_VARARGS, NULL},
    {"annotation", annotation, METH_O, NULL},
    {"set_annotation", set_annotation, METH_VARARGS, NULL},
    {"arrows", arrows, METH_O, NULL},
    {"set_arrows", set_arrows, METH_VARARGS, NULL},
    {0},
};
