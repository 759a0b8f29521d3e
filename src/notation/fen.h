/* FEN, X-FEN, Shredder-FEN and EPD: text <-> Setup8. Errors carry an offset into the text. */
#pragma once

#include "model/setup.h"

enum {
    MOST_IN_POCKETS = 64,
    /* Holds any FEN with its NUL: a board of promoted pieces, full pockets and the other fields. */
    LONGEST_FEN = 8 * 17 + MOST_IN_POCKETS + 24 + 2 * MAX_DECIMAL_DIGITS
};

fourfold_status ff_parse_fen(Slice text, Setup8 *setup, fourfold_error *error);
void ff_write_fen(Writer *writer, const Setup8 *setup, bool shredder);
