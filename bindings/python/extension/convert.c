/* Between the libraries' values and Python's. */
#include "binding.h"
#include "value_log.h"

PyObject *error_object(const fourfold_error *error, const char *file)
{
    PyObject *module = PyImport_ImportModule("fourfold._errors");
    if (!module) {
        return NULL;
    }
    PyObject *object = PyObject_CallMethod(
        module, "Error", "ssKKz", fourfold_status_name(error->code), error->message,
        (unsigned long long)error->line, (unsigned long long)error->column, file);
    Py_DECREF(module);
    return object;
}

PyObject *raise_error(const fourfold_error *error)
{
    if (error->code == FOURFOLD_NO_MEMORY) {
        return PyErr_NoMemory();
    }
    PyObject *object = error_object(error, NULL);
    if (object) {
        PyErr_SetObject((PyObject *)Py_TYPE(object), object);
        Py_DECREF(object);
    }
    return NULL;
}

PyObject *refuse(fourfold_status status, const char *message)
{
    fourfold_error error = {.code = status};
    PyOS_snprintf(error.message, sizeof error.message, "%s", message);
    return raise_error(&error);
}

PyObject *none_or_raise(fourfold_status status, const fourfold_error *error)
{
    return status ? raise_error(error) : Py_NewRef(Py_None);
}

PyObject *none_or_refuse(fourfold_status status, const char *message)
{
    return status ? refuse(status, message) : Py_NewRef(Py_None);
}

PyObject *take_text(fourfold_status status, fourfold_buffer *buffer)
{
    PyObject *text = NULL;
    if (status == FOURFOLD_OK) {
        text = PyUnicode_FromStringAndSize(buffer->data, (Py_ssize_t)buffer->length);
    } else {
        refuse(status, "this cannot be written");
    }
    fourfold_buffer_free(buffer);
    return text;
}

void append_or_clear(PyObject **list, PyObject *item)
{
    if (!item || PyList_Append(*list, item) < 0) {
        Py_CLEAR(*list);
    }
    Py_XDECREF(item);
}

static PyObject *list_from_log(const char **cursor)
{
    PyObject *list = PyList_New(0);
    while (list && !value_log_accept(cursor, TOKEN_END)) {
        append_or_clear(&list, object_from_log(cursor));
    }
    return list;
}

static PyObject *dict_from_log(const char **cursor)
{
    PyObject *dict = PyDict_New();
    while (dict && !value_log_accept(cursor, TOKEN_END)) {
        PyObject *key = object_from_log(cursor);
        PyObject *value = key ? object_from_log(cursor) : NULL;
        if (!value || PyDict_SetItem(dict, key, value) < 0) {
            Py_CLEAR(dict);
        }
        Py_XDECREF(key);
        Py_XDECREF(value);
    }
    return dict;
}

PyObject *object_from_log(const char **cursor)
{
    Token token = value_log_read(cursor);
    switch (token.kind) {
    case TOKEN_FALSE:
    case TOKEN_TRUE:
        return PyBool_FromLong(token.kind == TOKEN_TRUE);
    case TOKEN_INTEGER:
        return PyLong_FromLongLong(token.number);
    case TOKEN_TEXT:
    case TOKEN_KEY:
        return PyUnicode_FromStringAndSize(token.text, (Py_ssize_t)token.number);
    case TOKEN_LIST:
        return list_from_log(cursor);
    case TOKEN_OBJECT:
        return dict_from_log(cursor);
    default:
        Py_RETURN_NONE;
    }
}

static const char game_name[] = "fourfold.game";

int to_game(PyObject *capsule, void *game)
{
    fourfold_game **out = game;
    *out = PyCapsule_GetPointer(capsule, game_name);
    return *out != NULL;
}

static void destroy_game(PyObject *capsule)
{
    fourfold_game_free(PyCapsule_GetPointer(capsule, game_name));
}

PyObject *wrap_game(fourfold_game *game)
{
    PyObject *capsule = PyCapsule_New(game, game_name, destroy_game);
    if (!capsule) {
        fourfold_game_free(game);
    }
    return capsule;
}

bool is_tuple(PyObject *object)
{
    if (!PyTuple_Check(object)) {
        PyErr_SetString(PyExc_TypeError, "a tuple is needed");
        return false;
    }
    return true;
}

int to_options(PyObject *tuple, void *options)
{
    fourfold_options *out = options;
    *out = (fourfold_options)FOURFOLD_INIT(fourfold_options);
    const char *variant;
    int strict;
    if (!is_tuple(tuple) ||
        !PyArg_ParseTuple(tuple, "zzzp;variant, rules and piece_letters must be str or None",
                          &variant, &out->rules, &out->piece_letters, &strict)) {
        return 0;
    }
    out->strict = strict;
    fourfold_error error;
    if (variant && fourfold_variant_parse(variant, &out->variant, &error) != FOURFOLD_OK) {
        raise_error(&error);
        return 0;
    }
    return 1;
}
