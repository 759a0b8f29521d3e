#include "board14/elimination14.h"

#include "board14/attacks14.h"
#include "board14/draws14.h"
#include "board14/generate14.h"
#include "board14/variants/variants.h"

static void disarm(Position14 *position, const Bits *pieces)
{
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        position->traits[trait] &= ~*pieces;
    }
}

void ff_kill_pieces(Position14 *position, const Bits *pieces)
{
    Bits dying = *pieces;
    for (Walk walk = walk_over(dying); step_on(&walk);) {
        position->cells[walk.square] |= CELL_DEAD;
    }
    disarm(position, &dying);
    position->dead |= dying;
    position->ownerless &= ~dying;
    for (Seat seat = 0; seat < SEATS; seat++) {
        position->army[seat] &= ~dying;
        if (contains(&dying, position->pushed[seat])) {
            position->pushed[seat] = position->skipped[seat] = NO_SQUARE;
        }
    }
    position->reversible_plies = 0;
}

void ff_kill_army(Position14 *position, Seat seat)
{
    ff_kill_pieces(position, &position->army[seat]);
    position->royal[seat] = NO_SQUARE;
}

static bool has_army(const Position14 *position, Seat seat)
{
    return any(position->army[seat] & ~only(position->royal[seat]));
}

void ff_review_zombie(Position14 *position, Seat seat)
{
    if (!any(position->army[seat])) {
        ff_remove_seat(position, seat, FOURFOLD_PLAYER_DEAD);
    } else if (!has_army(position, seat) && !position->rules->settings.turns.dead_king_walking) {
        disarm(position, &position->army[seat]);
        position->moving &= (uint8_t)~seat_bit(seat);
    }
}

void ff_review_thinned_armies(Position14 *position, unsigned seats)
{
    for (Seat seat = 0; seat < SEATS && !is_over14(position); seat++) {
        if (!has_seat(seats & ~position->gone, seat)) {
            continue;
        }
        if (!is_active(position, seat)) {
            ff_review_zombie(position, seat);
        } else if (!any(position->army[seat]) && forces_captures(position)) {
            win_giveaway(position, seat);
        } else if (!any(position->army[seat])) {
            ff_put_out(position, seat, FOURFOLD_PLAYER_CAPTURED, NO_SEAT);
        }
    }
}

/* The fifty moves are each active player's, so one who leaves takes their own off the count. */
static void set_fate(Position14 *position, Seat seat, fourfold_fate fate)
{
    unsigned players = count_bits(position->active);
    if (is_active(position, seat)) {
        position->fate[seat] = (uint8_t)fate;
        if (players > 2 && !position->rules->teams) {
            position->halfmove_clock -= position->halfmove_clock / players;
        }
    }
    position->active &= (uint8_t)~seat_bit(seat);
    position->leaving[seat] = ACTION_NONE;
}

void ff_remove_seat(Position14 *position, Seat seat, fourfold_fate fate)
{
    set_fate(position, seat, fate);
    ff_kill_army(position, seat);
    position->moving &= (uint8_t)~seat_bit(seat);
    position->gone |= seat_bit(seat);
}

unsigned ff_leaders(const Position14 *position)
{
    unsigned leaders = 0;
    int32_t best = INT32_MIN;
    for (Seat seat = 0; seat < SEATS; seat++) {
        if (position->points[seat] > best) {
            leaders = 0;
        }
        if (position->points[seat] >= best) {
            best = position->points[seat];
            leaders |= seat_bit(seat);
        }
    }
    /* Between two players, level scores are a draw. */
    return position->rules->two_player && count_bits(leaders) > 1 ? 0 : leaders;
}

void ff_finish14(Position14 *position, fourfold_ending ending, unsigned winners)
{
    bool by_points =
        !position->rules->teams && !is_decided_by_mate(position) && ending != FOURFOLD_NO_MOVES;
    winners &= ~leavers_of(position);
    ff_dismiss_leavers(position);
    position->ending = (uint8_t)ending;
    position->winners = (uint8_t)(by_points ? ff_leaders(position) : winners);
}

void ff_finish_against(Position14 *position, Seat loser, fourfold_ending ending)
{
    unsigned side = position->rules->teams ? ALL_SEATS : position->active;
    ff_finish14(position, ending, side & ~team_of(position, loser));
}

void ff_put_out(Position14 *position, Seat seat, fourfold_fate fate, Seat by)
{
    if (by != NO_SEAT) {
        award(position, by, royal_value(position, seat));
    }
    bool is_mate = fate == FOURFOLD_PLAYER_CHECKMATED;
    bool ends_game =
        position->rules->teams || (has_two_sides(position) && is_active(position, seat));
    if (ends_game && is_mate) {
        set_fate(position, seat, fate);
    } else {
        if (by != NO_SEAT && is_mate) {
            ff_take_over_army(position, seat, by);
        }
        ff_remove_seat(position, seat, fate);
    }
    if (ends_game) {
        ff_finish_against(position, seat, is_mate ? FOURFOLD_CHECKMATE : FOURFOLD_KING_CAPTURED);
    }
}

int32_t ff_standing_kings_value(const Position14 *position)
{
    int32_t value = 0;
    for (Seat seat = 0; seat < SEATS; seat++) {
        if (!is_active(position, seat) && position->royal[seat] != NO_SQUARE) {
            value += royal_value(position, seat);
        }
    }
    return value;
}

static void pay_last_player(Position14 *position)
{
    if (position->active) {
        award(position, lowest_bit(position->active), ff_standing_kings_value(position));
    }
}

static void judge_last_team(Position14 *position)
{
    unsigned team = team_of(position, lowest_bit(position->active));
    if (!(position->moving & ~team)) {
        ff_finish14(position, FOURFOLD_LAST_PLAYER, team);
    }
}

void ff_judge_last_player(Position14 *position, bool just_left)
{
    if (is_over14(position)) {
        return;
    }
    if (position->rules->teams && position->active) {
        judge_last_team(position);
        return;
    }
    if (count_bits(position->active & ~leavers_of(position)) > 1) {
        return;
    }
    ff_dismiss_leavers(position);
    for (Seat seat = 0; seat < SEATS && position->active && !just_left; seat++) {
        if (!is_active(position, seat) && has_army(position, seat)) {
            return;
        }
    }
    pay_last_player(position);
    ff_finish14(position, FOURFOLD_LAST_PLAYER, position->active);
}

static fourfold_fate fate_of(Action action)
{
    return action == ACTION_FLAG ? FOURFOLD_PLAYER_FLAGGED : FOURFOLD_PLAYER_RESIGNED;
}

void ff_resign_army(Position14 *position, Seat seat, Action action)
{
    set_fate(position, seat, fate_of(action));
    Bits army = position->army[seat] & ~only(position->royal[seat]);
    ff_kill_pieces(position, &army);
    ff_review_zombie(position, seat);
}

void ff_dismiss_leavers(Position14 *position)
{
    for (Seat seat = 0; seat < SEATS; seat++) {
        if (position->leaving[seat]) {
            ff_resign_army(position, seat, (Action)position->leaving[seat]);
        }
    }
}

/* The active player who checks the seat; of several, the one who moved last. */
static Seat checking_player(const Position14 *position, Seat seat)
{
    Bits checkers = checkers14(position, seat);
    for (Seat back = SEATS - 1; back > 0; back--) {
        Seat other = (seat + back) % SEATS;
        if (is_active(position, other) && intersect(checkers, position->army[other])) {
            return other;
        }
    }
    return NO_SEAT;
}

/* A king that has no way out once its army has died is mated. A record may say so of one that
 * has, and then the mate is paid and the king walks on. Returns whether it was paid. */
static bool judge_resigned_king(Position14 *position, Seat seat, bool paid_as_mate)
{
    Seat checker = checking_player(position, seat);
    if (has_seat(position->moving, seat) && ff_is_checkmated14(position, seat)) {
        ff_put_out(position, seat, FOURFOLD_PLAYER_CHECKMATED, checker);
        return true;
    }
    if (!paid_as_mate || checker == NO_SEAT) {
        return false;
    }
    award(position, checker, royal_value(position, seat));
    position->worthless |= seat_bit(seat);
    return true;
}

static Marks resign(Position14 *position, Move ply)
{
    Seat seat = move_seat(ply);
    Action action = move_action(ply);
    Marks marks = {0, 0};
    if (count_bits(position->active & ~leavers_of(position) & ~seat_bit(seat)) < 2) {
        ff_dismiss_leavers(position);
    }
    if (!position->rules->teams && ff_is_resignation_a_draw(position, seat)) {
        ff_declare_draw14(position, FOURFOLD_INSUFFICIENT_MATERIAL, seat);
        set_fate(position, seat, fate_of(action));
    } else if (has_two_sides(position)) {
        set_fate(position, seat, fate_of(action));
        pay_last_player(position);
        ff_finish_against(position, seat,
                          action == ACTION_FLAG ? FOURFOLD_TIMEOUT : FOURFOLD_RESIGNATION);
    } else if (seat != position->turn && count_bits(position->active) > 2) {
        position->leaving[seat] = (uint8_t)action;
    } else {
        ff_resign_army(position, seat, action);
        marks.outs = judge_resigned_king(position, seat, ply & MOVE_PAID_AS_MATE);
        ff_judge_last_player(position, true);
    }
    return marks;
}

Marks ff_take_action14(Position14 *position, Move ply)
{
    Seat seat = move_seat(ply);
    unsigned were_active = position->active;
    Marks marks = {0, 0};
    switch (move_action(ply)) {
    case ACTION_RESIGN:
    case ACTION_FLAG:
        marks = resign(position, ply);
        break;
    case ACTION_MATED:
        ff_put_out(position, seat, FOURFOLD_PLAYER_CHECKMATED, checking_player(position, seat));
        break;
    case ACTION_STALEMATED:
        ff_judge_stalemate(position, seat);
        break;
    default:
        ff_declare_draw14(position, FOURFOLD_AGREEMENT, NO_SEAT);
        break;
    }
    ff_judge_last_player(position, position->active != were_active);
    bool keeps_turn = is_over14(position) && has_seat(position->moving, seat);
    if (seat == position->turn && !keeps_turn) {
        pass_turn(position);
    }
    return marks;
}
