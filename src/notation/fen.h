/* FEN, X-FEN, Shredder-FEN and EPD: text <-> Setup8. Errors carry an offset into the text. */
#pragma once

#include "model/setup.h"

fourfold_status ff_parse_fen(Slice text, Setup8 *setup, fourfold_error *error);
void ff_write_fen(Writer *writer, const Setup8 *setup, bool shredder);
