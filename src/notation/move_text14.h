/* The tokens of PGN4, and coordinates on the large board: text <-> MoveText14. */
#pragma once

#include "base/error.h"
#include "base/writer.h"
#include "model/move_text.h"

/* Fails with FOURFOLD_BAD_MOVE, or FOURFOLD_UNSUPPORTED_RULE for another variant's move. */
fourfold_status ff_parse_move14(Slice word, MoveText14 *move, fourfold_error *error);
void ff_write_move14(Writer *writer, const MoveText14 *move);

/* The kind whose letter PGN4 writes for a piece on the board: none for a pawn, and Q for D. */
static inline Kind written_kind(Kind kind)
{
    if (kind == PAWN) {
        return NO_KIND;
    }
    return kind == PROMOTED_QUEEN ? QUEEN : kind;
}

/* Coordinates give a promotion in lower case; the dragon bishop keeps its capital, as δ is taken.
 */
static inline uint32_t coordinate_letter(Kind kind)
{
    uint32_t letter = ff_kinds[kind].letter;
    return is_upper(letter) ? letter + ('a' - 'A') : letter;
}
