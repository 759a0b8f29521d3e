#include "bot/search.h"

#include "board14/generate14.h"
#include "board8/engine8.h"
#include "model/exchange.h"

#include <stdlib.h>

enum { WON = 1 << 28, MATERIAL_WEIGHT = 12 };

bool ff_is_capture(const fourfold_position *position, Move move)
{
    return is_small(position) ? is_capture8(&position->small.board, move)
                              : is_capture14(&position->large, move);
}

/* The king's steps to the nearest square of `goal`, on an empty board. */
static int32_t steps_to(Bitboard goal, unsigned king)
{
    int nearest = 8;
    for (; goal; goal &= goal - 1) {
        int files = abs((int)(king % 8) - (int)(lowest_bit(goal) % 8));
        int ranks = abs((int)(king / 8) - (int)(lowest_bit(goal) / 8));
        int steps = files > ranks ? files : ranks;
        nearest = steps < nearest ? steps : nearest;
    }
    return nearest;
}

static int32_t evaluate8(const VariantPosition8 *whole, Colour us)
{
    const Position8 *position = &whole->board;
    const Reserves8 *reserves = &whole->reserves;
    int32_t balance = 0;
    for (Kind kind = PAWN; kind < KING; kind++) {
        Bitboard pieces = pieces_of_kind(position, kind);
        balance += material8(kind) * ((int32_t)count_bits(pieces & position->colour[us]) -
                                      (int32_t)count_bits(pieces & position->colour[!us]) +
                                      reserves->pockets[us][kind] - reserves->pockets[!us][kind]);
    }
    balance += 3 * (reserves->checks_given[us] - reserves->checks_given[!us]);
    if (HAS_OWN(whole->rules, goal)) {
        balance += 2 * (steps_to(whole->rules->goal, king_square(position, !us)) -
                        steps_to(whole->rules->goal, king_square(position, us)));
    }
    return MATERIAL_WEIGHT * (HAS_OWN(whole->rules, aims_to_lose) ? -balance : balance);
}

/* A seat's own side counts in full, and its opponents by their average. */
static int32_t evaluate14(const Position14 *position, Seat us)
{
    if (is_over14(position) && position->winners) {
        return has_seat(position->winners, us) ? WON : -WON;
    }
    if (has_seat(position->gone, us)) {
        return -WON;
    }
    enum { ROYAL_VALUE = 20 };
    int32_t balance = 0;
    for (Seat seat = 0; seat < SEATS; seat++) {
        int32_t worth = has_rule(position, RULE_LIVES) ? 3 * (position->lives[seat] % 1000) : 0;
        for (Walk walk = walk_over(position->army[seat]); step_on(&walk);) {
            Kind kind = cell_kind(position->cells[walk.square]);
            worth += walk.square == position->royal[seat] ? ROYAL_VALUE : material14(kind);
        }
        bool is_ally = has_seat(team_of(position, us), seat);
        bool two_sides = has_rule(position, RULE_PARTNERS) || position->rules->two_player;
        balance += is_ally ? MATERIAL_WEIGHT * worth
                           : -(two_sides ? MATERIAL_WEIGHT : MATERIAL_WEIGHT / 3) * worth;
    }
    return has_rule(position, RULE_AIM_TO_LOSE) ? -balance : balance;
}

static int32_t evaluate(const fourfold_position *position, unsigned us)
{
    return is_small(position) ? evaluate8(&position->small, us) : evaluate14(&position->large, us);
}

/* Opponents on the large board are asked as if each were the next to move. */
static size_t hand_turn_to(fourfold_position *position, unsigned seat, Move *moves)
{
    if (!is_small(position)) {
        if (!has_seat(position->large.moving, seat)) {
            return 0;
        }
        position->large.turn = (uint8_t)seat;
        /* Spells and ducks' moves are too many to look ahead at. */
        position->large.reserves.stage = TURN_BEGINS;
        memset(position->large.reserves.spells, 0, sizeof position->large.reserves.spells);
    }
    return fourfold_position_legal_moves(position, moves, FOURFOLD_MAX_MOVES);
}

/* The value to `us` when `seat` has no move. */
static int32_t value_when_stuck(const fourfold_position *position, unsigned seat, unsigned us)
{
    if (is_small(position)) {
        uint32_t winners = position->kernel->outcome8(&position->small).winners;
        return WON * ((int32_t)(winners >> us & 1) - (int32_t)(winners >> !us & 1));
    }
    if (!is_over14(&position->large) && ff_is_checkmated14(&position->large, seat)) {
        return seat == us ? -WON : WON;
    }
    return evaluate(position, us);
}

static int32_t after_best_capture(fourfold_position *position, unsigned us, int32_t ceiling)
{
    Move moves[FOURFOLD_MAX_MOVES];
    size_t count = hand_turn_to(position, us, moves);
    if (count == 0) {
        return value_when_stuck(position, us, us);
    }
    int32_t standing = evaluate(position, us);
    int32_t best = standing;
    for (size_t i = 0; i < count && best < ceiling; i++) {
        if (!ff_is_capture(position, moves[i])) {
            continue;
        }
        fourfold_position after;
        borrow_position(&after, position);
        ff_apply_ply(&after, moves[i]);
        /* The search ends here, so a capture that may be answered counts for a little less. */
        int32_t value = evaluate(&after, us) - 1;
        best = value > best ? value : best;
    }
    return best;
}

static int32_t after_best_reply(fourfold_position *position, unsigned seat, unsigned us,
                                int32_t floor, int32_t worst)
{
    Move moves[FOURFOLD_MAX_MOVES];
    size_t count = hand_turn_to(position, seat, moves);
    if (count == 0) {
        return value_when_stuck(position, seat, us);
    }
    for (size_t i = 0; i < count && worst >= floor; i++) {
        fourfold_position after;
        borrow_position(&after, position);
        ff_apply_ply(&after, moves[i]);
        int32_t value = after_best_capture(&after, us, worst);
        worst = value < worst ? value : worst;
    }
    return worst;
}

int32_t ff_value_of_move(const fourfold_position *position, Move move, int32_t floor)
{
    unsigned us = turn_of(position);
    fourfold_position after;
    borrow_position(&after, position);
    fourfold_position_make(&after, move, NULL);
    if (is_small(position)) {
        return after_best_reply(&after, !us, us, floor, WON);
    }

    int32_t worst = WON;
    unsigned opponents = after.large.moving & ~team_of(&after.large, us);
    if (is_over14(&after.large) || !opponents) {
        return evaluate(&after, us);
    }
    for (; opponents && worst >= floor; opponents &= opponents - 1) {
        int32_t value = after_best_reply(&after, lowest_bit(opponents), us, floor, worst);
        worst = value < worst ? value : worst;
    }
    return worst;
}
