/* SAN, long algebraic notation and coordinates: text <-> MoveText8. */
#pragma once

#include "base/error.h"
#include "base/writer.h"
#include "model/move_text.h"

/* The letter of each kind from KNIGHT to KING, in the language being read. */
typedef struct {
    uint32_t of[KING + 1];
} PieceLetters;

/* From king, queen, rook, bishop and knight, such as "KDTLS"; NULL for English. */
fourfold_status ff_parse_piece_letters(const char *text, PieceLetters *letters,
                                       fourfold_error *error);
/* Fails with FOURFOLD_BAD_MOVE. Every character must have a meaning. */
fourfold_status ff_parse_san(Slice word, const PieceLetters *letters, MoveText8 *move,
                             fourfold_error *error);

/* Returns the length. Each character is stored, and kept only if it belongs, to spare branches. */
ALWAYS_INLINE size_t write_san(char out[FOURFOLD_MAX_MOVE_TEXT], const MoveText8 *move)
{
    char *at = out;
#define PUT_IF(condition, character) (*at = (char)(character), at += (condition))
    if (UNLIKELY(move->is_null || move->castling != NO_WING)) {
        memcpy(at, move->is_null ? "--   " : "O-O-O", sizeof "O-O-O");
        at += move->is_null ? 2 : 3 + 2 * (move->castling == QUEENSIDE);
    } else {
        PUT_IF(move->piece != PAWN || move->is_drop, ff_kinds[move->piece].letter);
        PUT_IF(move->from_file != NOT_GIVEN, 'a' + move->from_file);
        PUT_IF(move->from_rank != NOT_GIVEN, '1' + move->from_rank);
        PUT_IF(move->captures || move->is_drop, move->is_drop ? '@' : 'x');
        PUT_IF(true, 'a' + move->to % 8);
        PUT_IF(true, '1' + move->to / 8);
    }
    if (UNLIKELY(move->promotion)) {
        PUT_IF(true, '=');
        PUT_IF(true, ff_kinds[move->promotion].letter);
    }
    PUT_IF(move->checks, move->mates ? '#' : '+');
#undef PUT_IF
    *at = '\0';
    return (size_t)(at - out);
}

/* Reads `O-O` or `O-O-O`, with zeros or any dash, and returns what follows it. */
const char *ff_scan_castling(const char *at, const char *end, Wing *wing);
