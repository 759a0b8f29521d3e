/* Atomic: a capture blows up both pieces, and all but the pawns around them. */
#include "board8/variant_loops8.h"

ALWAYS_INLINE Bitboard blast(const Position8 *board, unsigned centre)
{
    return bit(centre) | (ff_tables8.king[centre] & ~board->pawns);
}

/* What would attack our king on the square, if only `occupied` were left. A piece that took a king
 * beside its own would blow up both, so kings that touch are safe. */
ALWAYS_INLINE Bitboard threats(const Position8 *board, Colour us, unsigned king, Bitboard occupied)
{
    Bitboard enemy_king = board->kings & board->colour[!us] & occupied;
    if (!enemy_king || ff_tables8.king[king] & enemy_king) {
        return 0;
    }
    return attackers8(board, king, !us, occupied) & occupied;
}

ALWAYS_INLINE Bitboard checkers_of(const Position8 *board, Colour colour)
{
    return board->kings & board->colour[colour]
               ? threats(board, colour, king_square(board, colour), occupied8(board))
               : 0;
}

static Bitboard checkers(const VariantPosition8 *position)
{
    return checkers_of(&position->board, turn8(&position->board));
}

/* The side to move may have lost its king. */
static void validate(VariantPosition8 *position, Faults *faults)
{
    const Position8 *board = &position->board;
    Colour us = turn8(board);
    if (board->kings & board->colour[us]) {
        ff_check_one_king8(board, us, faults);
    }
    if (ff_check_one_king8(board, !us, faults) && checkers_of(board, !us)) {
        ff_refuse_check8(!us, faults);
    }
    ff_check_back_ranks8(board->pawns, faults);
}

/* An explosion opens lines that no pin describes, so each capture is tested. */
ALWAYS_INLINE void add_captures(Sink8 *sink, const Position8 *board, Sides8 sides, Colour us)
{
    Move moves[MAX_MOVES8];
    Sink8 captures = {.moves = moves};
    add_piece_moves8(&captures, board, sides, us, all_movers(board, us),
                     sides.enemy & ~ff_tables8.king[sides.king]);
    if (!(ff_tables8.king[sides.king] & bit(board->en_passant))) {
        add_untested_en_passant(&captures, board, us);
    }
    for (size_t i = 0; i < captures.count; i++) {
        unsigned to = move_to(moves[i]);
        Bitboard gone = blast(board, to) | bit(move_from(moves[i])) |
                        bit(move_type(moves[i]) == MOVE_EN_PASSANT ? to ^ 8 : to);
        if (!threats(board, us, sides.king, sides.occupied & ~gone)) {
            emit8(sink, moves[i]);
        }
    }
}

/* The king is not in check. */
ALWAYS_INLINE void add_castling(Sink8 *sink, const Position8 *board, Sides8 sides, Colour us,
                                unsigned rook)
{
    Castle8 castle = castle_with(us, sides.king, rook);
    if (castle.needed & sides.occupied) {
        return;
    }
    unsigned goal = castled_king(us, rook > sides.king);
    Bitboard others = sides.occupied ^ bit(sides.king);
    Bitboard danger =
        threats(board, us, goal, (others ^ castle.rook) | bit(castled_rook(us, rook > sides.king)));
    for (Bitboard crossed = castle.path & ~bit(goal); crossed; crossed &= crossed - 1) {
        danger |= threats(board, us, lowest_bit(crossed), others);
    }
    if (!danger) {
        emit8(sink, castling_move(board, us, sides.king, rook));
    }
}

ALWAYS_INLINE void add_moves(Sink8 *sink, const VariantPosition8 *position, Colour us)
{
    const Position8 *board = &position->board;
    Sides8 sides = sides_of(board, us);
    Bitboard beside = ff_tables8.king[sides.king];
    Checks8 checks = beside & board->kings ? (Checks8){0, 0} : find_checks8(board, sides, us);
    add_captures(sink, board, sides, us);
    add_restricted_moves8(sink, board, sides, us, all_movers(board, us), checks, ~sides.occupied);
    for (Bitboard steps = beside & ~sides.occupied; steps; steps &= steps - 1) {
        if (!threats(board, us, lowest_bit(steps), sides.occupied ^ bit(sides.king))) {
            emit8(sink, new_move(sides.king, lowest_bit(steps), KING, MOVE_NORMAL));
        }
    }
    for (Bitboard rooks = board->castling & sides.own; rooks && !checks.checkers;
         rooks &= rooks - 1) {
        if (!(ff_tables8.between[sides.king][lowest_bit(rooks)] & sides.occupied)) {
            add_castling(sink, board, sides, us, lowest_bit(rooks));
        }
    }
}

DEFINE_GENERATOR(add_moves)

static inline void play(VariantPosition8 *after, const VariantPosition8 *before, Move move)
{
    Position8 *board = &after->board;
    make8(board, &before->board, move, turn8(&before->board));
    if (captured(&before->board, board)) {
        replace_pieces(board, board, blast(board, move_to(move)), 0, WHITE, NO_KIND);
        Colour them = turn8(board);
        if (!(board->kings & board->colour[them])) {
            board->castling &= ~board->colour[them];
        }
    }
}

static inline bool allows(const VariantPosition8 *before, Move move, const VariantPosition8 *after)
{
    (void)move;
    Colour us = turn8(&before->board);
    return after->board.kings & after->board.colour[us] && !checkers_of(&after->board, us);
}

static Phrase explain(const VariantPosition8 *before, Move move, const VariantPosition8 *after)
{
    Colour us = turn8(&before->board);
    if (!(after->board.kings & after->board.colour[us])) {
        return ff_phrase("%sthat would blow up your own king",
                         move_kind(move) == KING ? "a king cannot capture: " : "");
    }
    Bitboard attackers = checkers_of(&after->board, us);
    if (!attackers) {
        return (Phrase){""};
    }
    Bitboard standing = move_kind(move) == KING ? 0 : attackers & checkers(before);
    return ff_phrase("the king %s in check from %s", standing ? "is" : "would be",
                     ff_piece_on8(&after->board, lowest_bit(standing ? standing : attackers)).text);
}

static inline Outcome8 outcome(const VariantPosition8 *position)
{
    return won_if(!has_several(position->board.kings), FOURFOLD_KING_EXPLODED,
                  !turn8(&position->board));
}

static bool can_win(const VariantPosition8 *position, Colour colour)
{
    const Position8 *board = &position->board;
    Bitboard own = board->colour[colour] & ~board->kings;
    Bitboard other = board->colour[!colour] & ~board->kings;
    if (!(board->kings & board->colour[!colour]) || !own) {
        return !(board->kings & board->colour[!colour]);
    }
    if (other) {
        /* Any piece may be blown up beside its king, but by no bishop of the other colour. */
        bool are_apart = !((own & DARK_SQUARES) | (other & ~DARK_SQUARES)) ||
                         !((own & ~DARK_SQUARES) | (other & DARK_SQUARES));
        return (own | other) != pieces_of_kind(board, BISHOP) || !are_apart;
    }
    /* A bare king has to be mated. */
    if (own & (board->pawns | pieces_of_kind(board, QUEEN))) {
        return true;
    }
    return count_bits(own) > (own == board->knights ? 2 : 1);
}

static const Rules8 RULES = {
    .validate = validate,
    .legal_moves = legal_moves,
    .count_moves = count_moves,
    .allows = allows,
    .explain = explain,
    .play = play,
    .checkers = checkers,
    .outcome = outcome,
    .can_win = can_win,
    OWN_LOOPS,
};

const Variant VARIANT_NAMED(atomic) = {
    .number = FOURFOLD_ATOMIC,
    .board = FOURFOLD_BOARD_8,
    .name = "atomic",
    .title = "Atomic",
    .start = USUAL_START8,
    .rules8 = &RULES,
};
