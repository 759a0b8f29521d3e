/* What the parts of the extension share. Games and scans reach Python as capsules, which only the
 * typed layer sees; _core.pyi describes every function. */
#ifndef FOURFOLD_PYTHON_BINDING_H
#define FOURFOLD_PYTHON_BINDING_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <fourfold_archive.h>

/* Python 3.12's headers take no reference in these, which the older Pythons that we serve need. */
#undef Py_RETURN_NONE
#undef Py_RETURN_TRUE
#undef Py_RETURN_FALSE
#define Py_RETURN_NONE return Py_NewRef(Py_None)

extern PyMethodDef game_functions[];
extern PyMethodDef board_functions[];
extern PyMethodDef move_functions[];
extern PyMethodDef live_functions[];
extern PyMethodDef proof_functions[];
extern PyMethodDef setup_functions[];
extern PyMethodDef extras_functions[];
extern PyMethodDef tree_functions[];
extern PyMethodDef note_functions[];
extern PyMethodDef batch_functions[];
extern PyMethodDef file_functions[];
extern PyMethodDef scan_functions[];
extern PyMethodDef rewrite_functions[];
extern PyMethodDef row_functions[];
extern PyMethodDef list_functions[];

/* A new fourfold.Error. `file` may be NULL. */
PyObject *error_object(const fourfold_error *error, const char *file);
/* Raises the error, and returns NULL. */
PyObject *raise_error(const fourfold_error *error);
/* The same, for a call that gives only a status. */
PyObject *refuse(fourfold_status status, const char *message);
/* None for FOURFOLD_OK; otherwise as those two. */
PyObject *none_or_raise(fourfold_status status, const fourfold_error *error);
PyObject *none_or_refuse(fourfold_status status, const char *message);

/* The value at `*cursor` of a value log, which is moved past it. */
PyObject *object_from_log(const char **cursor);
/* The text in a buffer, which is freed. `status` is that of the call that filled it. */
PyObject *take_text(fourfold_status status, fourfold_buffer *buffer);
/* Appends and releases `item`, which may be NULL with an exception. On failure clears `*list`. */
void append_or_clear(PyObject **list, PyObject *item);

/* A capsule that owns the game. On failure the game is freed. */
PyObject *wrap_game(fourfold_game *game);

/* Whether the object is a tuple, as PyArg_ParseTuple needs; raises if not. */
bool is_tuple(PyObject *object);

/* Converters for PyArg_ParseTuple's "O&". */
int to_game(PyObject *capsule, void *game);
int to_setup(PyObject *capsule, void *setup);
/* From (variant, rules, piece_letters, strict). The strings stay the tuple's. */
int to_options(PyObject *tuple, void *options);

#endif
