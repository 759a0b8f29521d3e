/* Between written moves and legal ones, on the small board. */
#pragma once

#include "board8/position8.h"
#include "notation/san.h"

/* Finds the one legal move, or the null move, that the word names. */
fourfold_status ff_read_move8(const Position8 *position, Slice word, const PieceLetters *letters,
                              Move *move, fourfold_error *error);
/* FOURFOLD_NO_MOVE if it is not legal. */
Move ff_legal_castling8(const Position8 *position, bool kingside);
/* Takes any bits, and does not list the legal moves. */
bool ff_is_legal8(const Position8 *position, Move move);
/* Why no legal move fits the text, in a player's words. `ending` is the position's. */
Phrase ff_explain8(const Position8 *position, fourfold_ending ending, const MoveText8 *text);
/* The move that the text names if no king matters, without its promotion; or FOURFOLD_NO_MOVE. */
Move ff_intended_move8(const Position8 *position, const MoveText8 *text);
/* For such a move that is sound in all but its promotion. */
Phrase ff_explain_promotion8(Move move);
/* "the knight on f3". */
Phrase ff_piece_on8(const Position8 *position, unsigned square);
/* Writes SAN, and returns its length. `after` is what the move leads to. */
size_t ff_notate8(const Position8 *before, Move move, const Position8 *after,
                  char out[FOURFOLD_MAX_MOVE_TEXT]);

/* The squares that the text allows its piece to start from. */
static inline Bitboard named_origins(const MoveText8 *text)
{
    Bitboard origins = ~(Bitboard)0;
    if (text->from_file != NOT_GIVEN) {
        origins &= FILE_A << text->from_file;
    }
    if (text->from_rank != NOT_GIVEN) {
        origins &= RANK_1 << 8 * text->from_rank;
    }
    return origins;
}

/* With no letter, both coordinates name whichever piece stands there, and anything less a pawn. */
static inline Kind named_kind(const Position8 *position, const MoveText8 *text)
{
    Bitboard origins = named_origins(text);
    if (text->piece) {
        return text->piece;
    }
    Kind standing = has_several(origins) ? NO_KIND : kind_on(position, lowest_bit(origins));
    return standing ? standing : PAWN;
}

/* The pieces of either colour that the text may mean. A pawn with no file given stays on its own,
 * unless it captures. */
static inline Bitboard named_pieces(const Position8 *position, const MoveText8 *text)
{
    Kind kind = named_kind(position, text);
    Bitboard pieces = named_origins(text) & pieces_of_kind(position, kind);
    if (kind == PAWN && text->from_file == NOT_GIVEN) {
        pieces &= text->captures ? ~(FILE_A << text->to % 8) : FILE_A << text->to % 8;
    }
    return pieces;
}
