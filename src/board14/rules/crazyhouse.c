/* Crazyhouse: a captured piece enters the captor's bank, a promoted one as the pawn that it was,
 * and may be dropped on an empty square in place of a move. */
#include "board14/castling14.h"
#include "board14/steps14.h"

/* What the live piece on the square would be in a bank. */
static Kind banked_kind(const Position14 *position, unsigned square)
{
    Kind pawn = ff_promoted_from(&position->reserves, square);
    return pawn ? pawn : cell_kind(position->cells[square]);
}

/* Gives a place in the banks to every kind that may come there, in the order of the kinds. */
static void stock(Position14 *position, Rules14 *rules, unsigned given, Faults *faults)
{
    (void)given;
    Reserves14 *reserves = &position->reserves;
    unsigned totals[KIND_COUNT] = {0};
    Bits live = live_pieces(position);
    for (unsigned square = 0; square < GRID_CELLS; square++) {
        if (contains(&live, square)) {
            totals[banked_kind(position, square)]++;
        } else if (ff_promoted_from(reserves, square)) {
            ff_set_promoted_from(reserves, square, NO_KIND);
        }
    }
    BankKinds kinds = {{0}, 0};
    uint8_t bank[SEATS][MOST_BANK_KINDS] = {{0}};
    for (Kind kind = PAWN; kind < KIND_COUNT; kind++) {
        for (Seat seat = 0; seat < SEATS; seat++) {
            totals[kind] += count_in_bank(position, seat, kind);
        }
        if (totals[kind] > MOST_IN_BANK || (totals[kind] && !ff_add_bank_kind(&kinds, kind))) {
            ADD_FAULT(faults, FOURFOLD_LIMIT,
                      "Crazyhouse is judged with at most %d kinds of piece, and %d of each",
                      MOST_BANK_KINDS, MOST_IN_BANK);
            return;
        }
        for (Seat seat = 0; seat < SEATS && totals[kind]; seat++) {
            bank[seat][kinds.count - 1] = (uint8_t)count_in_bank(position, seat, kind);
        }
    }
    memcpy(reserves->bank, bank, sizeof bank);
    rules->bank_kinds = kinds;
}

ALWAYS_INLINE Bits drop_area(const Position14 *position, Kind kind)
{
    Bits area = ~NO_BITS;
    if (is_pawn_kind(kind)) {
        ff_drop_ranks14(position->rules, position->turn, kind, position->rules->base_rank_number,
                        LARGE_WIDTH, &area);
    }
    return area;
}

static size_t add_steps(const Position14 *position, Move *moves, size_t count)
{
    const BankKinds *kinds = &position->rules->bank_kinds;
    bool may_drop = may_do_without_moving(position, moves, count);
    for (unsigned place = 0; may_drop && place < kinds->count; place++) {
        if (position->reserves.bank[position->turn][place]) {
            Bits area = drop_area(position, kinds->kinds[place]);
            count = ff_add_drops14(position, kinds->kinds[place], &area, moves, count);
        }
    }
    return count;
}

static const char *explain_step(const Position14 *position, Move step)
{
    bool is_misplaced = move_type(step) == MOVE_DROP &&
                        !intersect(drop_area(position, move_kind(step)), only(move_to(step)));
    return is_misplaced ? "a pawn is dropped from its base rank to the rank before promotion"
                        : NULL;
}

static void bank_victim(Position14 *after, const Position14 *before, Seat taker, unsigned square)
{
    Seat owner = cell_seat(before->cells[square]);
    if (contains(&before->army[owner], square) && before->royal[owner] != square &&
        is_active(before, taker)) {
        ++*in_bank(after, taker, banked_kind(before, square));
    }
}

static void bank_victims(Position14 *after, const Position14 *before, Move move)
{
    Seat taker = mover_of(before, move);
    bank_victim(after, before, taker, move_to(move));
    for (Seat pusher = 0; pusher < SEATS && move_type(move) == MOVE_EN_PASSANT; pusher++) {
        if (before->skipped[pusher] == move_to(move) && !after->cells[before->pushed[pusher]]) {
            bank_victim(after, before, taker, before->pushed[pusher]);
        }
    }
}

static void follow_promoted_pieces(Position14 *after, const Position14 *before, Move move)
{
    Seat seat = mover_of(before, move);
    unsigned from = move_from(move);
    Kind former =
        move_kind(move) ? banked_kind(before, from) : ff_promoted_from(&before->reserves, from);
    if (is_castling(move)) {
        int step = castling_step(seat, castling_direction(move));
        unsigned rook = before->castling_rook[seat][castling_direction(move)];
        ff_set_promoted_from(&after->reserves, step_from(from, 2 * step), former);
        ff_set_promoted_from(&after->reserves, step_from(from, step),
                             ff_promoted_from(&before->reserves, rook));
    } else {
        ff_set_promoted_from(&after->reserves, move_to(move), former);
    }
    for (Walk walk = walk_over((live_pieces(before) | only(move_to(move))) & ~live_pieces(after));
         step_on(&walk);) {
        ff_set_promoted_from(&after->reserves, walk.square, NO_KIND);
    }
}

static void after_step(Position14 *after, const Position14 *before, Move move)
{
    if (!is_board_move(move)) {
        return;
    }
    if (is_capture14(before, move)) {
        bank_victims(after, before, move);
    }
    follow_promoted_pieces(after, before, move);
    /* Whatever is taken can come back. */
    after->reversible_plies = before->reversible_plies + 1;
}

const Rule ff_rule_crazyhouse = {
    .token = "Crazyhouse",
    .traits = RULE_DROPS | RULE_RESERVES | RULE_TESTED_MOVES | RULE_BARE_KING_CAN_WIN,
    .conflicts = RULE_BLASTS,
    .stock = stock,
    .add_steps = add_steps,
    .explain_step = explain_step,
    .after_step = after_step,
};
