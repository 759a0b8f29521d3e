#include "board14/view14.h"

#include "board14/attacks14.h"
#include "board14/castling14.h"
#include "board14/generate14.h"
#include "board14/pieces14.h"
#include "board14/reserves14.h"

/* A horse or a grasshopper also sees the empty squares that it must pass over. */
static void add_passed_squares(const Position14 *position, unsigned from, Bits *seen)
{
    Bits attacks;
    ff_attacks14(position, from, &attacks);
    Bits lines =
        straight_reach(from, &position->blocked) | diagonal_reach(from, &position->blocked);
    Position14 probe = *position;
    for (Walk walk = walk_over(lines & ~position->blocked & ~*seen); step_on(&walk);) {
        Bits others;
        probe.blocked = position->blocked | only(walk.square);
        ff_attacks14(&probe, from, &others);
        *seen |= any(attacks ^ others) ? only(walk.square) : NO_BITS;
    }
}

/* The piece's pattern counts, so a rule that forces another move takes no sight away. */
static void add_piece_sight(const Position14 *position, unsigned from, Bits *seen)
{
    Bits goals;
    ff_goals14(position, from, &goals);
    *seen |= only(from);
    if (!is_pawn_kind(cell_kind(position->cells[from]))) {
        *seen |= goals;
        if (contains(&position->traits[TRAIT_FAIRY], from)) {
            add_passed_squares(position, from, seen);
        }
        return;
    }
    for (Walk walk = walk_over(goals); step_on(&walk);) {
        Move move = ff_pattern_move14(position, from, walk.square);
        *seen |= move ? only(walk.square) : NO_BITS;
        for (Seat pusher = 0; pusher < SEATS && move_type(move) == MOVE_EN_PASSANT; pusher++) {
            if (position->skipped[pusher] == walk.square) {
                *seen |= only(position->pushed[pusher]);
            }
        }
    }
}

static void add_drop_squares(const Position14 *position, Seat seat, Bits *seen)
{
    /* Spells are slow to list. */
    Position14 relevant = *position;
    memset(relevant.reserves.spells, 0, sizeof relevant.reserves.spells);
    Move moves[FOURFOLD_MAX_MOVES];
    for (size_t i = ff_legal_moves14(&relevant, seat, moves); i-- > 0;) {
        *seen |= move_type(moves[i]) == MOVE_DROP ? only(move_to(moves[i])) : NO_BITS;
    }
}

static void add_seat_sight(const Position14 *position, Seat seat, Bits *seen)
{
    for (Walk walk = walk_over(position->army[seat]); step_on(&walk);) {
        add_piece_sight(position, walk.square, seen);
    }
    for (Direction direction = DOWNWARD; direction <= UPWARD; direction++) {
        Move move = ff_castling_move14(position, seat, direction);
        if (move && has_seat(position->moving, seat)) {
            *seen |= between14(move_from(move), position->castling_rook[seat][direction]) |
                     only(step_from(move_from(move), 2 * castling_step(seat, direction)));
        }
    }
    if (has_rule(position, RULE_DROPS | RULE_PLACING) && has_banked_pieces(position, seat)) {
        add_drop_squares(position, seat, seen);
    }
}

void ff_hidden_squares14(const Position14 *position, Seat seat, Bits *hidden)
{
    Bits seen = position->rules->walls | blockers14(position);
    for (unsigned team = team_of(position, seat); team; team &= team - 1) {
        add_seat_sight(position, lowest_bit(team), &seen);
    }
    *hidden = ~seen | position->rules->fog;
}

static void hide_rights(Position14 *view, Seat seat)
{
    view->castling_king[seat] = NO_SQUARE;
    view->castling_rook[seat][DOWNWARD] = view->castling_rook[seat][UPWARD] = NO_SQUARE;
    if (contains(&view->rules->fog, view->royal[seat])) {
        view->royal[seat] = NO_SQUARE;
    }
}

/* Whether a pawn of the seat's team could take the pusher's pawn en passant. */
static bool can_take_en_passant(const Position14 *position, Seat seat, Seat pusher)
{
    unsigned skipped = position->skipped[pusher];
    Bits team = position->army[seat] | position->army[position->rules->partner[seat]];
    for (Walk walk = walk_over(skipped == NO_SQUARE ? NO_BITS : team); step_on(&walk);) {
        if (move_type(ff_pattern_move14(position, walk.square, skipped)) == MOVE_EN_PASSANT) {
            return true;
        }
    }
    return false;
}

/* Of another player's reserves, only the fields that act on squares in sight are left. */
static void hide_reserves_of(Position14 *view, Seat seat)
{
    Reserves14 *reserves = &view->reserves;
    ff_empty_bank(view, seat);
    memset(reserves->spells[seat], 0, sizeof reserves->spells[seat]);
    for (unsigned life = 1; life <= LONGEST_FIELD; life++) {
        uint8_t *centre = &reserves->fields[seat][life - 1];
        if (*centre == NO_SQUARE) {
            continue;
        }
        bool is_freeze = field_spell(reserves, seat, life) == FREEZE;
        Bits covered = only(*centre) | (is_freeze ? ff_tables14.king[*centre] : NO_BITS);
        if (!intersect(covered, ~view->rules->walls)) {
            *centre = NO_SQUARE;
            reserves->jump_fields &= (uint16_t)~field_bit(seat, life);
        }
    }
}

static void hide_reserves(Position14 *view)
{
    for (unsigned seats = view->rules->veiled; seats; seats &= seats - 1) {
        hide_reserves_of(view, lowest_bit(seats));
    }
    memset(view->reserves.standing_checks, NO_SQUARE, sizeof view->reserves.standing_checks);
    for (Walk walk = walk_over(view->rules->fog); has_rule(view, RULE_DROPS) && step_on(&walk);) {
        ff_set_promoted_from(&view->reserves, walk.square, NO_KIND);
    }
}

void ff_view14(Position14 *view, Rules14 *rules, const Position14 *position, Seat seat)
{
    *rules = *position->rules;
    ff_hidden_squares14(position, seat, &rules->fog);
    rules->veiled |= (uint8_t)(ALL_SEATS & ~team_of(position, seat));
    rules->walls |= rules->fog;
    rules->bounties &= ~rules->fog;
    rules->traits |= RULE_BARE_KING_CAN_WIN; /* nobody can tell what material is left */

    copy_position14(view, position);
    view->rules = rules;
    for (Walk walk = walk_over(rules->fog); step_on(&walk);) {
        ff_lift14(view, walk.square);
    }
    view->blocked |= rules->fog;
    view->ownerless &= view->dead;
    /* These would tell whether a pawn has moved. */
    view->halfmove_clock = view->reversible_plies = 0;
    for (unsigned seats = rules->veiled; seats; seats &= seats - 1) {
        Seat other = lowest_bit(seats);
        hide_rights(view, other);
        if (!can_take_en_passant(position, seat, other)) {
            view->skipped[other] = view->pushed[other] = NO_SQUARE;
        }
    }
    if (has_rule(view, RULE_RESERVES)) {
        hide_reserves(view);
    }
}
