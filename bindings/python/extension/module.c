#include "binding.h"

static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "fourfold._core",
                                        .m_size = -1};

PyMODINIT_FUNC PyInit__core(void)
{
    PyMethodDef *tables[] = {game_functions,    board_functions, move_functions,   live_functions,
                             proof_functions,   setup_functions, extras_functions, tree_functions,
                             note_functions,    batch_functions, file_functions,   scan_functions,
                             rewrite_functions, row_functions,   list_functions,   NULL};
    PyObject *module = PyModule_Create(&definition);
    bool failed = !module || PyModule_AddStringConstant(module, "version", fourfold_version()) < 0;
    for (PyMethodDef **table = tables; *table && !failed; table++) {
        failed = PyModule_AddFunctions(module, *table) < 0;
    }
    if (failed) {
        Py_CLEAR(module);
    }
    return module;
}
