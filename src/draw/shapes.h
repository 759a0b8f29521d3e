/* The look of the SVG: colours and piece shapes, on squares 100 units wide.
 *
 * The viewer page draws with the same <defs>, so the ids and classes here are its vocabulary too:
 * `ff-K` and the like for pieces, `ff-red` and the like for armies. */
#pragma once

#include "draw/diagram.h"

/* Appends the <defs> element, which is the same for every drawing. */
void ff_define_shapes(Buffer *out);
/* Appends a piece on the square whose top left corner is at x, y. */
void ff_place_shape(Buffer *out, const Cell *cell, int x, int y);
