/* Racing Kings: no move may give check, and the first king on the eighth rank wins. */
#include "board8/variant_loops8.h"
#include "model/names.h"

static void validate(VariantPosition8 *position, Faults *faults)
{
    Position8 *board = &position->board;
    board->castling = board->castles_onto_rook = 0;
    for (Colour colour = WHITE; colour <= BLACK; colour++) {
        if (ff_check_one_king8(board, colour, faults) && checkers8(board, colour)) {
            ADD_FAULT(faults, FOURFOLD_BAD_POSITION, "%s is in check, which no move may give",
                      ff_player_title(FOURFOLD_BOARD_8, colour));
        }
    }
    if (board->pawns) {
        ADD_FAULT(faults, FOURFOLD_BAD_POSITION, "there is a pawn on %s, but the race has none",
                  square_name(to_grid(lowest_bit(board->pawns))).text);
    }
}

/* The usual moves, less those that give check. */
static size_t legal_moves(const VariantPosition8 *position, Move *moves)
{
    const Position8 *board = &position->board;
    Colour us = turn8(board);
    unsigned king = king_square(board, !us);
    Bitboard occupied = occupied8(board);
    Bitboard diagonal = diagonal_attacks(king, occupied);
    Bitboard straight = straight_attacks(king, occupied);
    const Bitboard checks_from[] = {[KNIGHT] = ff_tables8.knight[king],
                                    [BISHOP] = diagonal,
                                    [ROOK] = straight,
                                    [QUEEN] = diagonal | straight,
                                    [KING] = 0};
    /* The pieces that are first on a line from that king may uncover a slider behind them. */
    Bitboard screens = (diagonal | straight) & board->colour[us];
    size_t usual = ff_legal_moves8(board, moves);
    size_t count = 0;
    for (size_t i = 0; i < usual; i++) {
        Move move = moves[i];
        Bitboard from = bit(move_from(move));
        Bitboard to = bit(move_to(move));
        Bitboard checks = checks_from[move_kind(move)] & to;
        if (UNLIKELY(screens & from)) {
            checks |= attackers8(board, king, us, (occupied ^ from) | to) & ~from;
        }
        moves[count] = move;
        count += !checks;
    }
    return count;
}

static size_t count_moves(const VariantPosition8 *position)
{
    Move moves[MAX_MOVES8];
    return legal_moves(position, moves);
}

static inline bool allows(const VariantPosition8 *before, Move move, const VariantPosition8 *after)
{
    (void)before;
    (void)move;
    return !is_in_check8(&after->board, WHITE) && !is_in_check8(&after->board, BLACK);
}

static Phrase explain(const VariantPosition8 *before, Move move, const VariantPosition8 *after)
{
    (void)move;
    Colour us = turn8(&before->board);
    bool only_gives_check = is_in_check8(&after->board, !us) && !is_in_check8(&after->board, us);
    return only_gives_check ? (Phrase){"no move may give check"} : (Phrase){""};
}

static bool can_black_follow(const Position8 *board)
{
    Sides8 sides = sides_of(board, BLACK);
    Bitboard steps = ff_tables8.king[sides.king] & RANK_8 & ~sides.own;
    return steps & ~danger8(board, sides, BLACK, zone_of(steps));
}

/* White has moved first, so Black has one move to draw level. */
static inline Outcome8 outcome(const VariantPosition8 *position)
{
    const Position8 *board = &position->board;
    Bitboard home = board->kings & RANK_8;
    if (has_several(home)) {
        return (Outcome8){FOURFOLD_RACE, 0};
    }
    Colour first = home & board->colour[WHITE] ? WHITE : BLACK;
    return won_if(home && (first == BLACK || turn8(board) == WHITE || !can_black_follow(board)),
                  FOURFOLD_RACE, first);
}

static const Rules8 RULES = {
    .validate = validate,
    .legal_moves = legal_moves,
    .count_moves = count_moves,
    .allows = allows,
    .explain = explain,
    .outcome = outcome,
    .can_win = can_always_win,
    .goal = RANK_8,
    OWN_LOOPS,
};

const Variant VARIANT_NAMED(racing_kings) = {
    .number = FOURFOLD_RACING_KINGS,
    .board = FOURFOLD_BOARD_8,
    .name = "racingkings",
    .title = "Racing Kings",
    .start = "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1",
    .rules8 = &RULES,
};
