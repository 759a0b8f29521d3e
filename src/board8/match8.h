/* The steps of reading and writing SAN that are the same under any rules. */
#pragma once

#include "board8/attacks8.h"
#include "board8/make8.h"
#include "board8/resolve8.h"

static inline Kind promotion_of(Move move)
{
    return move_type(move) == MOVE_PROMOTION ? move_kind(move) : NO_KIND;
}

static inline bool is_kingside(Move castling)
{
    return move_to(castling) > move_from(castling);
}

/* Coordinates give castling as the king's two steps, or as its move onto the rook. */
static inline bool names_castling(const Position8 *position, const MoveText8 *text, Move castling)
{
    Colour us = turn8(position);
    unsigned king = move_from(castling);
    unsigned goal = castled_king(us, is_kingside(castling));
    bool is_far_goal = text->to == goal && goal != king && !(ff_tables8.king[king] & bit(goal));
    return !text->promotion &&
           (is_far_goal || bit(text->to) == castling_rook(position, us, is_kingside(castling)));
}

static inline fourfold_status refuse_illegal(Slice word, Phrase reason, fourfold_error *error)
{
    return FAIL(error, FOURFOLD_ILLEGAL_MOVE, "%s is illegal: %s", ff_quote(word).text,
                reason.text);
}

static inline fourfold_status refuse_ambiguous(const Position8 *position, Slice word,
                                               const MoveText8 *text, const Move matches[2],
                                               fourfold_error *error)
{
    return FAIL(
        error, FOURFOLD_AMBIGUOUS_MOVE, "%s is ambiguous: the %ss on %s and %s can both go to %s",
        ff_quote(word).text, ff_kinds[named_kind(position, text)].name,
        square_name(to_grid(move_from(matches[0]))).text,
        square_name(to_grid(move_from(matches[1]))).text, square_name(to_grid(text->to)).text);
}

/* All of a move's SAN but its origin and its check mark. */
ALWAYS_INLINE MoveText8 describe_move(const Position8 *before, Move move, const Position8 *after)
{
    MoveText8 text = {.piece = promotion_of(move) ? PAWN : move_kind(move),
                      .promotion = promotion_of(move),
                      .from_file = NOT_GIVEN,
                      .from_rank = NOT_GIVEN,
                      .to = move_to(move),
                      .castling = NO_WING,
                      .is_null = move_type(move) == MOVE_NULL,
                      .captures = after->colour[turn8(after)] != before->colour[turn8(after)]};
    if (UNLIKELY(is_castling(move))) {
        text.castling = is_kingside(move) ? KINGSIDE : QUEENSIDE;
    }
    return text;
}

/* Gives as much of the origin as tells the piece from its rivals for the square. */
ALWAYS_INLINE void name_origin(Move move, Bitboard rivals, MoveText8 *text)
{
    unsigned from = move_from(move);
    bool shares_file = rivals & FILE_A << from % 8;
    bool needs_file = ((text->piece == PAWN) & text->captures) |
                      ((rivals != 0) & (!shares_file | ((rivals & RANK_1 << (from & 56)) != 0)));
    /* False less one is all ones, which makes the coordinate NOT_GIVEN with no branch. */
    text->from_file = (int)(from % 8) | ((int)needs_file - 1);
    text->from_rank = (int)(from / 8) | ((int)shares_file - 1);
}
