/* The tokens of PGN4, and coordinates on the large board: text <-> MoveText14. */
#pragma once

#include "base/error.h"
#include "base/writer.h"
#include "model/move_text.h"

/* Fails with FOURFOLD_BAD_MOVE. */
fourfold_status ff_parse_turn14(Slice word, TurnText14 *turn, fourfold_error *error);
void ff_write_move14(Writer *writer, const MoveText14 *move);
void ff_write_turn14(Writer *writer, const TurnText14 *turn);

/* The kind whose letter PGN4 writes for a piece on the board: none for a pawn, and Q for D. */
static inline Kind written_kind(Kind kind)
{
    if (kind == PAWN) {
        return NO_KIND;
    }
    return kind == PROMOTED_QUEEN ? QUEEN : kind;
}

/* Coordinates give a promotion in lower case; the dragon bishop and the drawn wall keep their
 * capitals, as δ and x are taken.
 */
static inline uint32_t coordinate_letter(Kind kind)
{
    uint32_t letter = ff_kinds[kind].letter;
    return is_upper(letter) && kind != WALL_KIND ? letter + ('a' - 'A') : letter;
}
