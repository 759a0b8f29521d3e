/* Horde: White has many pawns and no king. White wins by mate, and Black by taking every piece. */
#include "board8/variant_loops8.h"

static void validate(VariantPosition8 *position, Faults *faults)
{
    const Position8 *board = &position->board;
    if (board->kings & board->colour[WHITE]) {
        ADD_FAULT(faults, FOURFOLD_BAD_POSITION, "White has a king, but the horde has none");
    }
    if (ff_check_one_king8(board, BLACK, faults) && turn8(board) == WHITE &&
        checkers8(board, BLACK)) {
        ff_refuse_check8(BLACK, faults);
    }
    ff_check_back_ranks8(board->pawns & ~(board->colour[WHITE] & RANK_1), faults);
}

static Bitboard checkers(const VariantPosition8 *position)
{
    return turn8(&position->board) == BLACK ? checkers8(&position->board, BLACK) : 0;
}

ALWAYS_INLINE void add_white_moves(Sink8 *sink, const Position8 *board)
{
    Sides8 sides = sides_without_king(board, WHITE);
    add_piece_moves8(sink, board, sides, WHITE, all_movers(board, WHITE), ~(Bitboard)0);
    add_untested_en_passant(sink, board, WHITE);
    /* A double step from the first rank allows no en passant, so it is a plain move. */
    Bitboard single = (board->pawns & RANK_1) << 8 & ~sides.occupied;
    emit_pawns8(sink, single << 8 & ~sides.occupied, 16, PAWN, MOVE_NORMAL);
}

/* As usual, but with no enemy king to keep away from. */
ALWAYS_INLINE void add_black_moves(Sink8 *sink, const Position8 *board)
{
    OwnSide8 own_side;
    survey_own_side(&own_side, board, BLACK);
    Sides8 sides = sides_of(board, BLACK);
    Checks8 checks = find_checks8(board, sides, BLACK);
    add_king_moves8(sink, board, sides, BLACK, &own_side,
                    army_danger8(board, sides, BLACK, own_side.zone), checks.checkers);
    add_en_passant8(sink, board, sides, BLACK);
    add_restricted_moves8(sink, board, sides, BLACK, own_side.movers, checks, ~(Bitboard)0);
}

ALWAYS_INLINE void add_moves(Sink8 *sink, const VariantPosition8 *position, Colour us)
{
    if (us == WHITE) {
        add_white_moves(sink, &position->board);
    } else {
        add_black_moves(sink, &position->board);
    }
}

DEFINE_GENERATOR(add_moves)

static inline bool allows(const VariantPosition8 *before, Move move, const VariantPosition8 *after)
{
    (void)move;
    return turn8(&before->board) == WHITE || !is_in_check8(&after->board, BLACK);
}

static inline Outcome8 outcome(const VariantPosition8 *position)
{
    return won_if(!position->board.colour[WHITE], FOURFOLD_HORDE_CAPTURED, BLACK);
}

/* A side's pieces beside the king. Bishops are told apart by the colour of their squares. */
typedef struct {
    unsigned all, pawns, knights, rooks, queens;
    unsigned like_bishops, unlike_bishops; /* on `shade`, and off it */
} Force;

static Force force_of(const Position8 *board, Colour colour, Bitboard shade)
{
    Bitboard own = board->colour[colour] & ~board->kings;
    Bitboard bishops = own & pieces_of_kind(board, BISHOP);
    return (Force){count_bits(own),
                   count_bits(own & board->pawns),
                   count_bits(own & board->knights),
                   count_bits(own & pieces_of_kind(board, ROOK)),
                   count_bits(own & pieces_of_kind(board, QUEEN)),
                   count_bits(bishops & shade),
                   count_bits(bishops & ~shade)};
}

/* A small horde mates only if Black's own pieces hem the king in, and can neither take the checker
 * nor block it. These say whether Black has such pieces. */
static bool can_queen_mate(Force black)
{
    return black.pawns || black.rooks || black.like_bishops >= 2 || black.unlike_bishops >= 2;
}

static bool can_knight_mate(Force black)
{
    unsigned kinds = (black.pawns > 0) + (black.knights > 0) + (black.rooks > 0) +
                     (black.like_bishops || black.unlike_bishops);
    /* The three squares around a corner are two of one colour and one of the other. */
    unsigned most_bishops =
        black.like_bishops > black.unlike_bishops ? black.like_bishops : black.unlike_bishops;
    return black.all >= 3 && (kinds >= 2 || black.pawns >= 2 || black.knights >= 2) &&
           black.all - most_bishops >= 2;
}

static bool can_one_piece_mate(Force white, Force black)
{
    if (white.rooks) {
        return black.pawns >= 2 || (black.pawns > 0) + (black.knights > 0) + (black.rooks > 0) >= 2;
    }
    if (white.like_bishops) {
        return black.pawns + black.unlike_bishops >= 2;
    }
    return (!white.knights && can_queen_mate(black)) || (!white.queens && can_knight_mate(black));
}

/* Neither is a pawn or a queen. */
static bool can_two_pieces_mate(Force white, Force black)
{
    unsigned bishops = black.like_bishops + black.unlike_bishops;
    if (white.rooks) {
        return !white.like_bishops || black.all > black.like_bishops;
    }
    if (white.knights == 2) {
        return black.pawns || black.knights || bishops;
    }
    if (white.knights) {
        return black.pawns || black.unlike_bishops || black.all - black.like_bishops >= 2;
    }
    if (white.unlike_bishops) {
        return black.pawns || bishops || (black.knights && (black.rooks || black.queens));
    }
    return black.pawns + black.knights + black.unlike_bishops >= 2;
}

/* More than two bishops on one colour add nothing. */
static unsigned spare_bishops(unsigned count)
{
    return count > 2 ? count - 2 : 0;
}

static bool can_win(const VariantPosition8 *position, Colour colour)
{
    const Position8 *board = &position->board;
    if (colour == BLACK || !board->colour[WHITE]) {
        return colour == BLACK;
    }
    /* If White has a bishop, one is on this shade. */
    Bitboard shade = board->colour[WHITE] & pieces_of_kind(board, BISHOP) & DARK_SQUARES
                         ? DARK_SQUARES
                         : ~DARK_SQUARES;
    Force white = force_of(board, WHITE, shade);
    Force black = force_of(board, BLACK, shade);
    unsigned useful =
        white.all - spare_bishops(white.like_bishops) - spare_bishops(white.unlike_bishops);
    if (useful == 1) {
        return can_one_piece_mate(white, black);
    }
    if (useful > 3 || white.pawns || white.queens) {
        return true;
    }
    if (useful == 2) {
        return can_two_pieces_mate(white, black);
    }
    /* Of three pieces, only a knight with two bishops of one colour needs help. */
    return black.all || white.like_bishops < 2 || !white.knights;
}

static const Rules8 RULES = {
    .validate = validate,
    .legal_moves = legal_moves,
    .count_moves = count_moves,
    .allows = allows,
    .checkers = checkers,
    .outcome = outcome,
    .can_win = can_win,
    OWN_LOOPS,
};

const Variant VARIANT_NAMED(horde) = {
    .number = FOURFOLD_HORDE,
    .board = FOURFOLD_BOARD_8,
    .name = "horde",
    .title = "Horde",
    .start = "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1",
    .rules8 = &RULES,
};
