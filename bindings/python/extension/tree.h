/* Trees reach Python as capsules, and nodes as pairs of a capsule and a number. */
#ifndef FOURFOLD_PYTHON_TREE_H
#define FOURFOLD_PYTHON_TREE_H

#include "binding.h"

typedef struct {
    fourfold_tree *tree;
    fourfold_node id;
} NodeRef;

/* A converter for "O&". It refuses a node that has been deleted. */
int to_node(PyObject *pair, void *node);

#endif
