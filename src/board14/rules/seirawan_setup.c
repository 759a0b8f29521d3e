/* SeirawanSetup: when a piece leaves one of its owner's gates, a banked piece may enter there. */
#include "board14/castling14.h"
#include "board14/make14.h"
#include "board14/steps14.h"

/* With P pieces about and G ways to gate, there are at most 60 (P + G) moves, and 392 spells. A few
 * ways fit in a list however full the board is. */
enum { MOST_PIECES_AND_WAYS = 128, WAYS_THAT_ALWAYS_FIT = 32 };

static bool is_gate_of(const Position14 *position, Seat seat, unsigned square)
{
    return ff_gate_owner(&position->reserves, square) == (int)seat;
}

ALWAYS_INLINE Bits gates_of(const Position14 *position, Seat seat)
{
    Bits gates = NO_BITS;
    for (Walk walk = walk_over(~position->rules->walls); step_on(&walk);) {
        gates |= is_gate_of(position, seat, walk.square) ? only(walk.square) : NO_BITS;
    }
    return gates;
}

static void close_if_run_out(Position14 *position, Seat seat)
{
    if (!has_banked_pieces(position, seat) || !any(gates_of(position, seat))) {
        ff_empty_bank(position, seat);
    }
}

/* A move has room for one new piece, so it cannot both promote and gate. */
static bool may_promote_from_gate(const Position14 *position, Seat seat)
{
    const Rules14 *rules = position->rules;
    Bits one_short = shifted(rules->promotion_rank[seat], -forward14(seat));
    Bits two_short = shifted(one_short, -forward14(seat)) & rules->base_rank[seat];
    for (Walk walk = walk_over(gates_of(position, seat) & (one_short | two_short));
         step_on(&walk);) {
        if (!contains(&position->army[seat], walk.square) ||
            is_pawn_kind(cell_kind(position->cells[walk.square]))) {
            return true;
        }
    }
    return false;
}

static void check_limits(const Position14 *position, Seat seat, Faults *faults)
{
    unsigned gates = count_squares(gates_of(position, seat));
    unsigned ways = 0;
    for (unsigned place = 0; place < MOST_BANK_KINDS; place++) {
        ways += position->reserves.bank[seat][place] ? gates : 0;
    }
    if (ways > WAYS_THAT_ALWAYS_FIT &&
        count_squares(live_pieces(position)) + gates + ways > MOST_PIECES_AND_WAYS) {
        ADD_FAULT(faults, FOURFOLD_LIMIT,
                  "%u gates are too many for %u kinds of piece in the bank: there could be more "
                  "than %d moves",
                  gates, ways / gates, FOURFOLD_MAX_MOVES);
    } else if (may_promote_from_gate(position, seat)) {
        ADD_FAULT(faults, FOURFOLD_LIMIT, "a gate from which a pawn could promote is not judged");
    }
}

/* A start that lists no gates has them on its home rows, and by default an E and an H to enter. */
static void stock(Position14 *position, Rules14 *rules, unsigned given, Faults *faults)
{
    for (Seat seat = 0; seat < SEATS; seat++) {
        Bits home = nth_rank(seat, rules->base_rank_number - 1) & position->army[seat];
        for (Walk walk = walk_over(home); !(given >> LABEL_GATES & 1) && step_on(&walk);) {
            ff_set_gate(&position->reserves, walk.square, (int)seat);
        }
        for (const char *letter = "EH";
             *letter && !(given >> LABEL_GATES & 1) && !(given >> LABEL_BANK & 1); letter++) {
            Kind kind = ff_kind_of_letter((uint32_t)*letter);
            ff_add_bank_kind(&rules->bank_kinds, kind);
            *in_bank(position, seat, kind) = 1;
        }
        close_if_run_out(position, seat);
        check_limits(position, seat, faults);
    }
}

/* The move, which is legal, with each banked piece entering behind it. */
static size_t add_entries(const Position14 *position, Move move, Gate gate, Move *moves,
                          size_t count)
{
    const BankKinds *kinds = &position->rules->bank_kinds;
    unsigned square = gate_square(with_gate(move, gate, NO_KIND));
    if (!is_gate_of(position, position->turn, square)) {
        return count;
    }
    Position14 after;
    ff_move_pieces14(&after, position, move);
    for (unsigned place = 0; place < kinds->count && !after.cells[square]; place++) {
        Move entry = with_gate(move, gate, kinds->kinds[place]);
        if (position->reserves.bank[position->turn][place] && ff_is_allowed14(position, entry)) {
            moves[count++] = entry;
        }
    }
    return count;
}

static size_t add_steps(const Position14 *position, Move *moves, size_t count)
{
    size_t plain = has_banked_pieces(position, position->turn) ? count : 0;
    for (size_t i = 0; i < plain; i++) {
        count = add_entries(position, moves[i], GATE_AT_FROM, moves, count);
        if (is_castling(moves[i])) {
            count = add_entries(position, castling_onto_rook(position, moves[i]), GATE_AT_TO, moves,
                                count);
        }
    }
    return count;
}

static const char *explain_step(const Position14 *position, Move step)
{
    if (!move_gate(step)) {
        return NULL;
    }
    if (!is_gate_of(position, position->turn, gate_square(step))) {
        return "that square is not one of the player's open gates";
    }
    Position14 after;
    ff_move_pieces14(&after, position, without_new_piece(step));
    if (after.cells[gate_square(step)]) {
        return "the gate must be empty after the move";
    }
    return ff_is_allowed14(position, without_new_piece(step)) || !ff_is_allowed14(position, step)
               ? NULL
               : "the move must be legal without the piece that enters";
}

static void after_step(Position14 *after, const Position14 *before, Move move)
{
    if (!is_board_move(move)) {
        return;
    }
    Seat mover = mover_of(before, move);
    Bits moved = only(move_from(move));
    if (is_castling(move)) {
        moved |= only(before->castling_rook[mover][castling_direction(move)]);
    }
    Bits captured = is_capture14(before, move) ? only(move_to(move)) : NO_BITS;
    for (Seat seat = 0; seat < SEATS; seat++) {
        Bits left = before->army[seat] & (~after->army[seat] | moved);
        for (Walk walk = walk_over(left | captured); step_on(&walk);) {
            if (is_gate_of(after, seat, walk.square)) {
                ff_set_gate(&after->reserves, walk.square, FOURFOLD_NOBODY);
                after->reversible_plies = 0;
                close_if_run_out(after, seat);
            }
        }
    }
}

const Rule ff_rule_seirawan_setup = {
    .token = "SeirawanSetup",
    .traits = RULE_GATES | RULE_RESERVES | RULE_TESTED_MOVES,
    .conflicts = RULE_DROPS | RULE_PLACING,
    .stock = stock,
    .add_steps = add_steps,
    .explain_step = explain_step,
    .after_step = after_step,
};
