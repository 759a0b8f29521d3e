#include "board8/resolve8.h"

#include "board8/endings8.h"
#include "board8/generate8.h"
#include "board8/match8.h"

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
    Bitboard origins = named_pieces(position, text) & position->colour[us];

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
        Bitboard danger = 0;
        for (Bitboard left = castle.path; left; left &= left - 1) {
            unsigned square = lowest_bit(left);
            danger |= (Bitboard)is_attacked8(position, square, us, sides.enemy, sides.occupied)
                      << square;
        }
        add_castling8(&(Sink8){.moves = &move}, position, sides, us, &castle, danger);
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
    } else if (!text.is_drop) {
        found = find_matches(position, &text, matches);
    }

    if (found == 0) {
        return refuse_illegal(word, ff_explain8(position, ff_ending_on_board8(position), &text),
                              error);
    }
    if (found > 1) {
        return refuse_ambiguous(position, word, &text, matches, error);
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
    /* The last mask is empty for a pawn, whose file always tells it apart. */
    Bitboard rivals = ff_tables8.origins[us][kind][to] & pieces_of_kind(position, kind) &
                      position->colour[us] & ~bit(move_from(move)) & ((Bitboard)is_pawn - 1);
    for (Bitboard left = rivals; UNLIKELY(left); left &= left - 1) {
        Position8 after;
        make8(&after, position, new_move(lowest_bit(left), to, kind, MOVE_NORMAL), us);
        if (ff_tables8.between[lowest_bit(left)][to] & occupied8(position) ||
            is_in_check8(&after, us)) {
            rivals ^= bit(lowest_bit(left));
        }
    }
    return rivals;
}

size_t ff_notate8(const Position8 *before, Move move, const Position8 *after,
                  char out[FOURFOLD_MAX_MOVE_TEXT])
{
    MoveText8 text = describe_move(before, move, after);
    text.checks = is_in_check8(after, turn8(after));
    text.mates = text.checks && !ff_can_move8(after);
    if (LIKELY(!is_castling(move)) && !text.is_null) {
        name_origin(move, find_rivals(before, move, text.piece == PAWN), &text);
    }
    return write_san(out, &text);
}
