/* FEN4: text <-> Setup14. Errors carry an offset into the text. */
#pragma once

#include "model/setup.h"

#define FEN4_COLOURS "rbyg"

/* Whether the text is meant as a FEN4 rather than a FEN. */
bool ff_looks_like_fen4(Slice text);
/* On success the setup's extras are the caller's to release. */
fourfold_status ff_parse_fen4(Slice text, Setup14 *setup, fourfold_error *error);
void ff_write_fen4(Writer *writer, const Setup14 *setup);
/* In the spelling of 2021, as far as that can say the same. */
void ff_write_old_fen4(Writer *writer, const Setup14 *setup);

/* Whether a FEN4 could give this character as a piece's letter. */
static inline bool is_piece_letter(uint32_t character)
{
    return is_unicode(character) && !is_control(character) && !ff_is_space(character) &&
           character != ',' && character != '/';
}
