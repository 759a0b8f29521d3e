/* Setup=N: before anything moves, the players take turns to place pieces worth up to N points. */
#include "board14/attacks14.h"
#include "board14/endings14.h"
#include "board14/steps14.h"

extern const Rule ff_rule_setup;

enum { SMALL_BOARD_SQUARES = 100, SMALL_BOARD_BISHOP = 3 };

static unsigned price_of(const Position14 *position, Kind kind)
{
    Bits board = ~position->rules->walls | position->rules->fog;
    if (kind == BISHOP && count_squares(board) < SMALL_BOARD_SQUARES) {
        return SMALL_BOARD_BISHOP;
    }
    return kind == KING ? 0 : (unsigned)ff_kinds[kind].points;
}

/* Without the extras, everyone has N points and the ordinary pieces to choose from. */
static void stock(Position14 *position, Rules14 *rules, unsigned given, Faults *faults)
{
    (void)faults;
    static const Kind MENU[] = {PAWN, BISHOP, KNIGHT, ROOK, QUEEN, KING};
    Reserves14 *reserves = &position->reserves;
    for (Seat seat = 0; seat < SEATS; seat++) {
        if (has_seat(reserves->placed, seat)) {
            continue;
        }
        if (!(given >> LABEL_BUDGET & 1)) {
            reserves->budget[seat] = (uint16_t)rule_value(rules, &ff_rule_setup)->number;
        }
        for (size_t i = 0; i < COUNT_OF(MENU) && !(given >> LABEL_BANK & 1); i++) {
            ff_add_bank_kind(&rules->bank_kinds, MENU[i]);
            *in_bank(position, seat, MENU[i]) = 1;
        }
        for (unsigned place = 0; place < MOST_BANK_KINDS; place++) {
            reserves->bank[seat][place] = reserves->bank[seat][place] > 0;
        }
    }
}

ALWAYS_INLINE Bits placing_area(const Position14 *position, Seat seat, Kind kind)
{
    uint64_t base = position->rules->base_rank_number;
    base = base ? base : USUAL_BASE_RANK;
    Bits area;
    ff_drop_ranks14(position->rules, seat, kind, is_pawn_kind(kind) ? base : 1, base + 1, &area);
    return area;
}

static bool can_afford(const Position14 *position, Seat seat, Kind kind)
{
    return count_in_bank(position, seat, kind) &&
           price_of(position, kind) <= position->reserves.budget[seat];
}

static size_t add_steps(const Position14 *position, Move *moves, size_t count)
{
    Seat seat = position->turn;
    if (!placing_seats(position)) {
        return count;
    }
    for (Kind kind = PAWN; kind < KIND_COUNT && has_seat(placing_seats(position), seat); kind++) {
        if (can_afford(position, seat, kind)) {
            Bits area = placing_area(position, seat, kind);
            count = ff_add_drops14(position, kind, &area, moves, count);
        }
    }
    if (!has_seat(placing_seats(position), seat) && ff_is_allowed14(position, new_pass14())) {
        moves[count++] = new_pass14();
    }
    return count;
}

static const char *explain_step(const Position14 *position, Move step)
{
    Seat seat = position->turn;
    if (!placing_seats(position)) {
        bool is_late = move_type(step) == MOVE_DROP && !has_rule(position, RULE_DROPS);
        return is_late ? "all pieces have been placed" : NULL;
    }
    if (!has_seat(placing_seats(position), seat)) {
        return move_type(step) == MOVE_PASS ? NULL
                                            : "a player who has finished placing must pass with P";
    }
    if (move_type(step) != MOVE_DROP) {
        return "a piece must be placed: nothing else is played until all have finished";
    }
    Kind kind = move_kind(step);
    if (count_in_bank(position, seat, kind) && !can_afford(position, seat, kind)) {
        return "that piece costs more than the points that are left";
    }
    if (intersect(placing_area(position, seat, kind), only(move_to(step)))) {
        return NULL;
    }
    return is_pawn_kind(kind) ? "a pawn is placed on its base rank or the next"
                              : "a piece is placed at most one rank past the pawns' base rank";
}

static void after_step(Position14 *after, const Position14 *before, Move move)
{
    if (move_type(move) == MOVE_DROP && placing_seats(before)) {
        after->reserves.budget[before->turn] -= (uint16_t)price_of(before, move_kind(move));
        after->reversible_plies = after->halfmove_clock = 0;
    }
}

/* Whether the seat has a piece that it can pay for, and a square for it; for a king, a safe one. */
static bool can_place(const Position14 *position, Seat seat)
{
    for (Kind kind = PAWN; kind < KIND_COUNT; kind++) {
        if (kind != KING && can_afford(position, seat, kind) &&
            any(placing_area(position, seat, kind) & ~position->blocked)) {
            return true;
        }
    }
    Position14 as_if = *position;
    as_if.turn = (uint8_t)seat;
    Bits area = placing_area(position, seat, KING);
    Move drops[FOURFOLD_MAX_SQUARES];
    return can_afford(position, seat, KING) && ff_add_drops14(&as_if, KING, &area, drops, 0);
}

static void put_out_for_lack_of_king(Position14 *position, Seat seat)
{
    ff_put_out(position, seat, FOURFOLD_PLAYER_CAPTURED, NO_SEAT);
    if (is_over14(position) && !has_rule(position, RULE_PARTNERS)) {
        position->winners = position->active;
    }
}

/* Those who can place nothing more are finished. */
static void before_checks(Position14 *position, Marks *marks)
{
    memset(position->castling_rook, NO_SQUARE, sizeof position->castling_rook);
    memset(position->castling_king, NO_SQUARE, sizeof position->castling_king);
    for (Seat seat = 0; seat < SEATS && !is_over14(position); seat++) {
        if (!has_seat(placing_seats(position), seat)) {
            continue;
        }
        if (position->royal[seat] != NO_SQUARE && count_in_bank(position, seat, KING)) {
            *in_bank(position, seat, KING) = 0;
        }
        if (can_place(position, seat)) {
            continue;
        }
        bool lacks_king = count_in_bank(position, seat, KING);
        ff_empty_bank(position, seat);
        position->reserves.placed |= seat_bit(seat);
        if (lacks_king) {
            put_out_for_lack_of_king(position, seat);
            marks->outs++;
        }
    }
}

const Rule ff_rule_setup = {
    .token = "Setup",
    .traits = RULE_PLACING | RULE_RESERVES | RULE_TESTED_MOVES,
    .takes = "one number of points, from 0 to 65535",
    .most = MOST_BUDGET,
    .stock = stock,
    .add_steps = add_steps,
    .explain_step = explain_step,
    .after_step = after_step,
    .before_checks = before_checks,
};
