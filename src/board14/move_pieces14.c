/* What a move does to the board and to the rights to castle and to take en passant. */
#include "board14/castling14.h"
#include "board14/hooks14.h"
#include "board14/make14.h"
#include "board14/pieces14.h"

/* Copies the position, but for its reserves, with `cell` moved from one square to the other. */
ALWAYS_INLINE void copy_with_move(Position14 *restrict after, const Position14 *restrict before,
                                  unsigned from, unsigned to, Cell cell)
{
    Bits cleared = only(from) | only(to);
    copy_sets_without(after, before, cleared);
    after->blocked |= only(to);
    after->army[cell_seat(cell)] = (before->army[cell_seat(cell)] & ~cleared) | only(to);
    /* Most pieces have one trait or two, so the lowest and the highest are set without a branch. */
    unsigned traits = ff_kinds[cell_kind(cell)].traits;
    after->traits[lowest_bit(traits)] = (before->traits[lowest_bit(traits)] & ~cleared) | only(to);
    after->traits[highest_bit(traits)] =
        (before->traits[highest_bit(traits)] & ~cleared) | only(to);
    if (UNLIKELY(count_bits(traits) > 2)) {
        /* No piece has more than three: this is the middle one. */
        after->traits[lowest_bit(traits & (traits - 1))] |= only(to);
    }
    after->ownerless = before->ownerless;
#pragma GCC unroll 8
    for (size_t i = 0; i < sizeof after->cells; i += sizeof(Bits)) {
        *(Bits *)(after->cells + i) = *(const Bits *)(before->cells + i);
    }
    size_t rest = offsetof(Position14, rules);
    memcpy((char *)after + rest, (const char *)before + rest,
           offsetof(Position14, reserves) - rest);
    after->cells[from] = 0;
    after->cells[to] = cell;
}

void ff_take_royal14(Position14 *after, Seat owner, Seat taker, Taken *taken)
{
    taken->royals |= seat_bit(owner);
    run_before_army_dies(after, owner, FOURFOLD_PLAYER_CAPTURED, taker);
    ff_kill_army(after, owner);
    /* Its fields go before the taker's safety is judged. */
    if (UNLIKELY(has_rule(after, RULE_SPELLS)) && !has_two_sides(after)) {
        ff_forfeit_reserves(after, owner);
    }
}

ALWAYS_INLINE int32_t worth_of(const Position14 *before, Seat taker, Cell victim)
{
    int32_t points = ff_kinds[cell_kind(victim)].points;
    return UNLIKELY(has_rule(before, RULE_MOVE_HOOKS))
               ? run_value_capture(before, taker, cell_seat(victim), points)
               : points;
}

/* Records the capture of what stood on the square. */
static void take(Position14 *after, const Position14 *before, Seat taker, unsigned square,
                 Taken *taken)
{
    Cell victim = before->cells[square];
    Seat owner = cell_seat(victim);
    after->reversible_plies = 0;
    if (victim & CELL_DEAD) {
        taken->points += is_bounty(before, square) ? worth_of(before, taker, victim) : 0;
        return;
    }
    after->halfmove_clock = 0;
    taken->seats |= seat_bit(owner);
    if (before->pushed[owner] == square) {
        after->pushed[owner] = after->skipped[owner] = NO_SQUARE;
    }
    if (before->royal[owner] == square) {
        ff_take_royal14(after, owner, taker, taken);
    } else {
        taken->points += worth_of(before, taker, victim);
    }
}

static void take_en_passant(Position14 *after, const Position14 *before, Seat taker,
                            unsigned skipped, Taken *taken)
{
    for (Seat pusher = 0; pusher < SEATS; pusher++) {
        if (before->skipped[pusher] == skipped && can_be_taken_by(before, pusher, taker)) {
            ff_lift14(after, before->pushed[pusher]);
            take(after, before, taker, before->pushed[pusher], taken);
        }
    }
}

static NEVER_INLINE Taken capture(Position14 *after, const Position14 *before, Move move)
{
    Taken taken = {0, 0, 0};
    Seat taker = cell_seat(before->cells[move_from(move)]);
    if (UNLIKELY(move_type(move) == MOVE_EN_PASSANT)) {
        take_en_passant(after, before, taker, move_to(move), &taken);
    }
    if (before->cells[move_to(move)]) {
        take(after, before, taker, move_to(move), &taken);
    }
    return UNLIKELY(has_rule(before, RULE_MOVE_HOOKS)) && taken.seats
               ? run_after_capture(after, before, move, taken)
               : taken;
}

static void castle(Position14 *restrict after, const Position14 *restrict before, Move move)
{
    unsigned king = move_from(move);
    Seat seat = cell_seat(before->cells[king]);
    unsigned rook = before->castling_rook[seat][castling_direction(move)];
    int step = castling_step(seat, castling_direction(move));
    copy_position14(after, before);
    ff_lift14(after, king);
    ff_lift14(after, rook);
    ff_place14(after, step_from(king, 2 * step), before->cells[king]);
    ff_place14(after, step_from(king, step), before->cells[rook]);
    ff_forfeit_castling(after, king);
    after->royal[seat] = (uint8_t)step_from(king, 2 * step);
    after->pushed[seat] = after->skipped[seat] = NO_SQUARE;
    after->halfmove_clock += is_active(before, seat);
}

/* Compares both squares with all sixteen watched ones at once. */
ALWAYS_INLINE bool is_watched(const Position14 *position, unsigned from, unsigned to)
{
    typedef uint8_t Squares __attribute__((vector_size(sizeof position->watched)));
    Squares watched;
    memcpy(&watched, position->watched, sizeof watched);
    Squares hits = (Squares)((watched == (uint8_t)from) | (watched == (uint8_t)to));
    return load_word(&hits) | load_word((const char *)&hits + 8);
}

/* Whether a move that is not quiet takes a live piece, and nothing more follows from that. */
ALWAYS_INLINE bool is_plain_capture(const Position14 *before, Move move)
{
    unsigned to = move_to(move);
    Cell victim = before->cells[to];
    return move_type(move) == MOVE_NORMAL && !(victim & CELL_DEAD) &&
           before->royal[cell_seat(victim)] != to && before->pushed[cell_seat(victim)] != to &&
           !has_rule(before, RULE_MOVE_HOOKS);
}

ALWAYS_INLINE Taken move_on_board(Position14 *restrict after, const Position14 *restrict before,
                                  Move move)
{
    Taken taken = {0, 0, 0};
    if (UNLIKELY(is_castling(move))) {
        castle(after, before, move);
        return taken;
    }
    unsigned from = move_from(move);
    unsigned to = move_to(move);
    Cell mover = before->cells[from];
    Seat seat = cell_seat(mover);
    Kind promotion = move_kind(move);
    copy_with_move(after, before, from, to, promotion ? new_cell(promotion, seat) : mover);

    /* All ones, or none after a pawn's move: that resets both counts without a branch. */
    uint32_t kept = (uint32_t)is_pawn_kind(cell_kind(mover)) - 1;
    after->halfmove_clock = (before->halfmove_clock + is_active(before, seat)) & kept;
    after->reversible_plies = (before->reversible_plies + 1) & kept;
    bool gives_right =
        move_type(move) == MOVE_DOUBLE_STEP && !promotion && has_rule(before, RULE_EN_PASSANT);
    after->skipped[seat] = (uint8_t)(gives_right ? (from + to) / 2 : NO_SQUARE);
    after->pushed[seat] = (uint8_t)(gives_right ? to : NO_SQUARE);

    if (UNLIKELY(is_watched(before, from, to))) {
        /* All eight rooks are NO_SQUARE, or 0xFF, once nobody can castle. */
        if (load_word(before->castling_rook) != UINT64_MAX) {
            ff_forfeit_castling(after, from);
            ff_forfeit_castling(after, to);
        }
        if (before->royal[seat] == from) {
            after->royal[seat] = (uint8_t)to;
        }
    }
    if (LIKELY(move_type(move) <= MOVE_DOUBLE_STEP) && !before->cells[to]) {
        return taken;
    }
    if (LIKELY(is_plain_capture(before, move))) {
        Cell victim = before->cells[to];
        after->halfmove_clock = after->reversible_plies = 0;
        return (Taken){ff_kinds[cell_kind(victim)].points, 0, seat_bit(cell_seat(victim))};
    }
    if (UNLIKELY(move_type(move) == MOVE_SIDEWAYS)) {
        after->halfmove_clock = before->halfmove_clock + is_active(before, seat);
        after->reversible_plies = before->reversible_plies + 1;
        return taken;
    }
    return capture(after, before, move);
}

static NEVER_INLINE Taken take_step(Position14 *restrict after, const Position14 *restrict before,
                                    Move move)
{
    Taken taken = {0, 0, 0};
    if (is_board_move(move)) {
        /* A piece that enters by a gate, and a blocker, come afterwards. */
        bool is_plain = !move_gate(move) && move_kind(move) < KIND_COUNT;
        after->reserves = before->reserves;
        taken = move_on_board(after, before, is_plain ? move : without_new_piece(move));
    } else {
        *after = *before;
    }
    ff_finish_step14(after, before, move);
    return taken;
}

Taken ff_move_pieces14(Position14 *restrict after, const Position14 *restrict before, Move move)
{
    return UNLIKELY(has_rule(before, RULE_RESERVES)) ? take_step(after, before, move)
                                                     : move_on_board(after, before, move);
}
