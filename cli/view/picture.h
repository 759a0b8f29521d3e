/* One position of a game as SVG, with the players' names and the move that led to it. */
#ifndef CLI_VIEW_PICTURE_H
#define CLI_VIEW_PICTURE_H

#include "support/inputs.h"

fourfold_status append_picture(fourfold_buffer *out, const Input *input, fourfold_node node,
                               fourfold_player seat);

#endif
