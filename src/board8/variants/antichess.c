/* Antichess: captures are forced, the king is a piece like any other, and having no move wins. */
#include "board8/variant_loops8.h"
#include "model/names.h"

static void validate(VariantPosition8 *position, Faults *faults)
{
    Position8 *board = &position->board;
    board->castling = board->castles_onto_rook = 0;
    Colour mover = !turn8(board);
    if (!board->colour[mover]) {
        ADD_FAULT(faults, FOURFOLD_BAD_POSITION, "%s has moved last, but has no piece",
                  ff_player_title(FOURFOLD_BOARD_8, mover));
    }
    ff_check_back_ranks8(board->pawns, faults);
}

static Bitboard checkers(const VariantPosition8 *position)
{
    (void)position;
    return 0;
}

/* `allowed` holds none of our pieces. */
ALWAYS_INLINE void add_moves_onto(Sink8 *sink, const Position8 *board, Colour us, Bitboard allowed)
{
    Sides8 sides = sides_without_king(board, us);
    add_piece_moves8(sink, board, sides, us, all_movers(board, us), allowed);
    for (Bitboard kings = board->kings & sides.own; kings; kings &= kings - 1) {
        emit_targets8(sink, lowest_bit(kings), ff_tables8.king[lowest_bit(kings)] & allowed, KING);
    }
    int up = forward8(us);
    Bitboard promoting = board->pawns & sides.own & shift8(home_rank(!us), -up);
    for (; UNLIKELY(promoting); promoting &= promoting - 1) {
        unsigned from = lowest_bit(promoting);
        Bitboard goals = (shift8(bit(from), up) & ~sides.occupied) |
                         (ff_tables8.pawn_attacks[us][from] & sides.enemy);
        for (goals &= allowed; goals; goals &= goals - 1) {
            emit8(sink, new_move(from, lowest_bit(goals), KING, MOVE_PROMOTION));
        }
    }
}

ALWAYS_INLINE void add_captures(Sink8 *sink, const Position8 *board, Colour us)
{
    add_moves_onto(sink, board, us, board->colour[!us]);
    add_untested_en_passant(sink, board, us);
}

ALWAYS_INLINE void add_moves(Sink8 *sink, const VariantPosition8 *position, Colour us)
{
    add_captures(sink, &position->board, us);
    if (!sink->count) {
        add_moves_onto(sink, &position->board, us, ~occupied8(&position->board));
    }
}

DEFINE_GENERATOR(add_moves)

static inline bool allows(const VariantPosition8 *before, Move move, const VariantPosition8 *after)
{
    (void)move;
    if (captured(&before->board, &after->board)) {
        return true;
    }
    Sink8 captures = {.counting = true};
    add_captures(&captures, &before->board, turn8(&before->board));
    return !captures.count;
}

static Phrase explain(const VariantPosition8 *before, Move move, const VariantPosition8 *after)
{
    if (!allows(before, move, after)) {
        Move captures[MAX_MOVES8] = {0};
        legal_moves(before, captures);
        return ff_phrase("a capture is forced, and %s can take on %s",
                         ff_piece_on8(&before->board, move_from(captures[0])).text,
                         square_name(to_grid(move_to(captures[0]))).text);
    }
    if (after->board.pawns & (RANK_1 | RANK_8)) {
        return ff_phrase(
            "the pawn must promote to a king, queen, rook, bishop or knight, as in %s=K",
            square_name(to_grid(move_to(move))).text);
    }
    return (Phrase){""};
}

static Outcome8 outcome_without_moves(const VariantPosition8 *position)
{
    return (Outcome8){FOURFOLD_NO_MOVES, 1U << turn8(&position->board)};
}

/* Whether all of the colour's pieces could be taken. */
static bool can_win(const VariantPosition8 *position, Colour colour)
{
    const Position8 *board = &position->board;
    Bitboard own = board->colour[colour];
    Bitboard other = board->colour[!colour];
    if (!own || !other) {
        return !own;
    }
    if (occupied8(board) == pieces_of_kind(board, BISHOP)) {
        return (!(own & DARK_SQUARES) || other & DARK_SQUARES) &&
               (!(own & ~DARK_SQUARES) || other & ~DARK_SQUARES);
    }
    if (occupied8(board) == board->knights && count_bits(board->knights) == 2) {
        /* Knights change colour with each move, so only one of the two can ever take the other. */
        bool can_mover_take = !(own & DARK_SQUARES) != !(other & DARK_SQUARES);
        return can_mover_take != (turn8(board) == colour);
    }
    return true;
}

static const Rules8 RULES = {
    .validate = validate,
    .legal_moves = legal_moves,
    .count_moves = count_moves,
    .allows = allows,
    .explain = explain,
    .checkers = checkers,
    .outcome_without_moves = outcome_without_moves,
    .can_win = can_win,
    .has_no_royals = true,
    .aims_to_lose = true,
    OWN_LOOPS,
};

const Variant VARIANT_NAMED(antichess) = {
    .number = FOURFOLD_ANTICHESS,
    .board = FOURFOLD_BOARD_8,
    .name = "antichess",
    .title = "Antichess",
    .spellings = "anti",
    .start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1",
    .rules8 = &RULES,
};
