#include "board8/resolve8.h"

#include "board8/generate8.h"

static Kind promotion_of(Move move)
{
    return move_type(move) == MOVE_PROMOTION ? move_kind(move) : NO_KIND;
}

static bool is_kingside(Move castling)
{
    return move_to(castling) > move_from(castling);
}

/* Coordinates give castling as the king's two steps, or as its move onto the rook. */
static bool names_castling(const Position8 *position, const MoveText8 *text, Move castling)
{
    Colour us = turn8(position);
    unsigned king = move_from(castling);
    unsigned goal = castled_king(us, is_kingside(castling));
    bool is_far_goal = text->to == goal && goal != king && !(ff_tables8.king[king] & bit(goal));
    return !text->promotion &&
           (is_far_goal || bit(text->to) == castling_rook(position, us, is_kingside(castling)));
}

/* The moves of these pieces onto the square, whether or not they leave the king safe. */
static size_t moves_onto(const Position8 *position, Bitboard origins, Kind kind, unsigned to,
                         Move *moves)
{
    Colour us = turn8(position);
    Sides8 sides = sides_of(position, us);
    Sink8 sink = {.counting = false};
    sink.moves = moves;
    if (kind == PAWN) {
        add_pawn_moves8(&sink, sides, us, origins, bit(to));
        if (to == position->en_passant) {
            add_en_passant8(&sink, position, sides, us);
        }
    } else if (!(sides.own & bit(to))) {
        origins = unobstructed(origins & ff_tables8.origins[us][kind][to], to, sides.occupied);
        for (; origins; origins &= origins - 1) {
            emit8(&sink, new_move(lowest_bit(origins), to, kind, MOVE_NORMAL));
        }
    }
    return sink.count;
}

/* Works back from the target square, so the cost does not grow with the number of legal moves. */
static size_t find_matches(const Position8 *position, const MoveText8 *text, Move matches[2])
{
    enum { MOST_ONTO_A_SQUARE = 8 };
    Colour us = turn8(position);
    Kind kind = named_kind(position, text);
    Bitboard origins = named_origins(text) & pieces_of_kind(position, kind) & position->colour[us];
    if (kind == PAWN && text->from_file == NOT_GIVEN) {
        origins &= text->captures ? ~(FILE_A << text->to % 8) : FILE_A << text->to % 8;
    }

    Move moves[MOST_ONTO_A_SQUARE];
    size_t count = moves_onto(position, origins, kind, text->to, moves);
    size_t found = 0;
    for (size_t i = 0; i < count && found < 2; i++) {
        Position8 after;
        make8(&after, position, moves[i], us);
        if (origins & bit(move_from(moves[i])) && promotion_of(moves[i]) == text->promotion &&
            !is_in_check8(&after, us)) {
            matches[found++] = moves[i];
        }
    }
    bool names_king_square = kind == KING && named_origins(text) == origins;
    for (int kingside = 0; names_king_square && kingside < 2; kingside++) {
        Move castling = ff_legal_castling8(position, kingside);
        if (castling && found < 2 && names_castling(position, text, castling)) {
            matches[found++] = castling;
        }
    }
    return found;
}

Move ff_legal_castling8(const Position8 *position, bool kingside)
{
    Colour us = turn8(position);
    Bitboard rook = castling_rook(position, us, kingside);
    Move move = FOURFOLD_NO_MOVE;
    if (rook && !is_in_check8(position, us)) {
        Sides8 sides = sides_of(position, us);
        Castle8 castle = castle_with(us, sides.king, lowest_bit(rook));
        add_castling8(&(Sink8){.moves = &move}, position, sides, us, &castle,
                      danger8(position, sides, us, zone_of(castle.path)));
    }
    return move;
}

bool ff_is_legal8(const Position8 *position, Move move)
{
    unsigned from = move_from(move);
    if (from >= 64 || move_to(move) >= 64) {
        return false;
    }
    if (is_castling(move)) {
        return ff_legal_castling8(position, is_kingside(move)) == move;
    }
    MoveText8 text = {.promotion = promotion_of(move),
                      .from_file = (int)(from % 8),
                      .from_rank = (int)(from / 8),
                      .to = move_to(move)};
    Move matches[2];
    return find_matches(position, &text, matches) && matches[0] == move;
}

fourfold_status ff_read_move8(const Position8 *position, Slice word, const PieceLetters *letters,
                              Move *move, fourfold_error *error)
{
    MoveText8 text;
    fourfold_status status = ff_parse_san(word, letters, &text, error);
    if (status) {
        return status;
    }
    Move matches[2] = {new_move(0, 0, NO_KIND, MOVE_NULL)};
    size_t found = 0;
    if (text.is_null) {
        found = !checkers8(position, turn8(position));
    } else if (text.castling != NO_WING) {
        found = (matches[0] = ff_legal_castling8(position, text.castling == KINGSIDE)) !=
                FOURFOLD_NO_MOVE;
    } else {
        found = find_matches(position, &text, matches);
    }

    if (found == 0) {
        return FAIL(error, FOURFOLD_ILLEGAL_MOVE, "%s is illegal: %s", ff_quote(word).text,
                    ff_explain8(position, &text).text);
    }
    if (found > 1) {
        return FAIL(error, FOURFOLD_AMBIGUOUS_MOVE,
                    "%s is ambiguous: the %ss on %s and %s can both go to %s", ff_quote(word).text,
                    ff_kinds[named_kind(position, &text)].name,
                    square_name(to_grid(move_from(matches[0]))).text,
                    square_name(to_grid(move_from(matches[1]))).text,
                    square_name(to_grid(text.to)).text);
    }
    *move = matches[0];
    return FOURFOLD_OK;
}

/* The other pieces of the same kind that could legally go to the same square. */
ALWAYS_INLINE Bitboard find_rivals(const Position8 *position, Move move, bool is_pawn)
{
    Colour us = turn8(position);
    Kind kind = move_kind(move);
    unsigned to = move_to(move);
    Bitboard rivals = ff_tables8.origins[us][kind][to] & pieces_of_kind(position, kind) &
                      position->colour[us] & ~bit(move_from(move)) & ((Bitboard)is_pawn - 1);
    for (Bitboard left = rivals; UNLIKELY(left); left &= left - 1) {
        Position8 after;
        make8(&after, position, new_move(lowest_bit(left), to, kind, MOVE_NORMAL), us);
        if (ff_tables8.between[lowest_bit(left)][to] & occupied8(position) ||
            checkers8(&after, us)) {
            rivals ^= left & -left;
        }
    }
    return rivals;
}

ALWAYS_INLINE void name_origin(const Position8 *position, Move move, MoveText8 *text)
{
    unsigned from = move_from(move);
    bool is_pawn = text->piece == PAWN;
    Bitboard rivals = find_rivals(position, move, is_pawn);
    bool shares_file = rivals & FILE_A << from % 8;
    bool needs_file = (is_pawn & text->captures) |
                      ((rivals != 0) & (!shares_file | ((rivals & RANK_1 << (from & 56)) != 0)));
    text->from_file = (int)(from % 8) | ((int)needs_file - 1);
    text->from_rank = (int)(from / 8) | ((int)shares_file - 1);
}

size_t ff_notate8(const Position8 *before, Move move, const Position8 *after,
                  char out[FOURFOLD_MAX_MOVE_TEXT])
{
    MoveText8 text = {.piece = promotion_of(move) ? PAWN : move_kind(move),
                      .promotion = promotion_of(move),
                      .from_file = NOT_GIVEN,
                      .from_rank = NOT_GIVEN,
                      .to = move_to(move),
                      .castling = NO_WING,
                      .is_null = move_type(move) == MOVE_NULL,
                      .captures = after->colour[turn8(after)] != before->colour[turn8(after)],
                      .checks = is_in_check8(after, turn8(after))};
    text.mates = text.checks && !ff_can_move8(after);
    if (UNLIKELY(is_castling(move))) {
        text.castling = is_kingside(move) ? KINGSIDE : QUEENSIDE;
    } else if (!text.is_null) {
        name_origin(before, move, &text);
    }
    return write_san(out, &text);
}
