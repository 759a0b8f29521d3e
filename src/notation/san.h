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
void ff_write_san(Writer *writer, const MoveText8 *move);

/* Reads `O-O` or `O-O-O`, with zeros or any dash, and returns what follows it. */
const char *ff_scan_castling(const char *at, const char *end, Wing *wing);
