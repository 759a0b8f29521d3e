/* From a setup to a position that the rest may trust. */
#include "board14/castling14.h"
#include "board14/elimination14.h"
#include "board14/endings14.h"
#include "board14/hooks14.h"
#include "board14/pieces14.h"
#include "board14/reserves14.h"
#include "board14/scoring14.h"
#include "board14/setup14.h"
#include "model/names.h"
#include "notation/extras_reserves.h"

static const char *title(Seat seat)
{
    return ff_player_title(FOURFOLD_BOARD_14, seat);
}

static bool pawns_make_walls(const Rules14 *rules)
{
    return memchr(rules->promotions, WALL_KIND, rules->promotion_count) ||
           memchr(rules->promotions, UNDRAWN_WALL_KIND, rules->promotion_count);
}

static void place_piece(Position14 *position, unsigned square, fourfold_piece piece, Faults *faults)
{
    Kind kind = ff_kind_of_letter(piece.letter);
    if (piece.letter == DUCK && !contains(&position->rules->walls, square)) {
        ff_place_blocker14(position, square, DUCK_KIND);
    } else if (is_fixed_wall(piece) && has_rule(position, RULE_RESERVES) &&
               is_on_board(square, FOURFOLD_BOARD_14) && pawns_make_walls(position->rules)) {
        /* FEN4 does not tell which walls were pawns, so all must look alike. */
        ff_place_blocker14(position, square, ff_promotion_of_letter(piece.letter));
    } else if (!is_piece(piece)) {
        return;
    } else if (kind == NO_KIND) {
        ADD_FAULT(faults, FOURFOLD_UNSUPPORTED_RULE, "the piece %s on %s is not one that is judged",
                  ff_quote_character(piece.letter).text, square_name(square).text);
    } else if (contains(&position->rules->walls, square)) {
        ADD_FAULT(faults, FOURFOLD_BAD_POSITION, "the %s on %s stands outside the playing area",
                  ff_kinds[kind].name, square_name(square).text);
    } else if (piece.owner == FOURFOLD_NOBODY) {
        ff_place14(position, square, new_cell(kind, 0) | CELL_DEAD);
        position->ownerless |= only(square);
    } else {
        ff_place14(position, square,
                   new_cell(kind, (Seat)piece.owner) | (piece.dead ? CELL_DEAD : 0));
    }
}

static unsigned find_royal(const Position14 *position, Seat seat, unsigned named, Faults *faults)
{
    if (named != NO_SQUARE) {
        if (contains(&position->army[seat], named)) {
            return named;
        }
        ADD_FAULT(faults, FOURFOLD_BAD_POSITION, "%s's royal is %s, but %s has no live piece there",
                  title(seat), square_name(named).text, title(seat));
        return NO_SQUARE;
    }
    unsigned king = NO_SQUARE;
    for (Walk walk = walk_over(position->army[seat]); step_on(&walk);) {
        if (cell_kind(position->cells[walk.square]) != KING) {
            continue;
        }
        if (king != NO_SQUARE) {
            ADD_FAULT(faults, FOURFOLD_BAD_POSITION,
                      "%s has several kings, and the extra 'royal' does not say which counts",
                      title(seat));
            break;
        }
        king = walk.square;
    }
    return king;
}

static fourfold_fate declared_fate(const fourfold_extras *extras, Seat seat)
{
    if (extras->resigned[seat]) {
        return FOURFOLD_PLAYER_RESIGNED;
    }
    if (extras->flagged[seat]) {
        return FOURFOLD_PLAYER_FLAGGED;
    }
    return extras->stalemated[seat] ? FOURFOLD_PLAYER_STALEMATED : FOURFOLD_PLAYER_ACTIVE;
}

static void seat_player(Position14 *position, const Setup14 *setup, Seat seat, Faults *faults)
{
    const fourfold_extras *extras = &setup->extras.values;
    bool finished = extras->game_over[0];
    fourfold_fate fate = declared_fate(extras, seat);
    /* A player who has lost the last piece is not dead until their S has been written. */
    if (fate == FOURFOLD_PLAYER_STALEMATED && !has_pieces(position, seat) &&
        !setup->fields.dead[seat] && !finished) {
        return;
    }
    position->fate[seat] = (uint8_t)fate;
    if (fate != FOURFOLD_PLAYER_ACTIVE) {
        position->active &= (uint8_t)~seat_bit(seat);
    }
    if (fate != FOURFOLD_PLAYER_ACTIVE && !finished) {
        ff_forfeit_reserves(position, seat);
    }

    bool has_left = extras->stalemated[seat] || !has_pieces(position, seat);
    if (setup->fields.dead[seat] || (has_left && !finished)) {
        ff_remove_seat(position, seat, FOURFOLD_PLAYER_DEAD);
        return;
    }
    if (!has_rule(position, RULE_NO_ROYALS)) {
        position->royal[seat] = (uint8_t)find_royal(position, seat, extras->royal[seat], faults);
    }
    if (!is_active(position, seat) && !finished) {
        ff_review_zombie(position, seat);
    }
}

static int32_t checked_counter(uint64_t value, const char *name, Faults *faults)
{
    if (value <= MAX_COUNTER) {
        return (int32_t)value;
    }
    ADD_FAULT(faults, FOURFOLD_LIMIT, "%s is beyond %d", name, MAX_COUNTER);
    return 0;
}

static void set_counters(Position14 *position, const Setup14 *setup, Faults *faults)
{
    const fourfold_extras *extras = &setup->extras.values;
    position->halfmove_clock =
        (uint32_t)checked_counter(setup->fields.halfmove_clock, "the count of plies", faults);
    for (Seat seat = 0; seat < SEATS; seat++) {
        position->points[seat] = checked_counter(setup->fields.points[seat], "a score", faults);
        position->lives[seat] =
            extras->has_lives ? checked_counter(extras->lives[seat], "a number of lives", faults)
                              : position->rules->lives[seat];
    }
}

/* A right whose pawn has been taken or has died is over, though a FEN4 may still list it. */
static void grant_en_passant(Position14 *position, const fourfold_extras *extras, Seat seat,
                             Faults *faults)
{
    unsigned skipped = extras->en_passant_target[seat];
    unsigned pushed = extras->en_passant_pawn[seat];
    if (!has_rule(position, RULE_EN_PASSANT) || !contains(&position->army[seat], pushed) ||
        !is_pawn_kind(cell_kind(position->cells[pushed]))) {
        return;
    }
    int step = (int)pushed - (int)skipped - forward14(seat);
    if (step != 0 && step != sideways14(seat) && step != -sideways14(seat)) {
        ADD_FAULT(faults, FOURFOLD_BAD_POSITION, "%s's pawn on %s cannot have skipped %s",
                  title(seat), square_name(pushed).text, square_name(skipped).text);
        return;
    }
    position->skipped[seat] = (uint8_t)skipped;
    position->pushed[seat] = (uint8_t)pushed;
}

/* With a hyphen, or with the en dash that stands for it in the older spelling. */
static bool states_score(const char *message, const char *first, const char *second)
{
    return strstr(message, ff_phrase("%s-%s", first, second).text) ||
           strstr(message, ff_phrase("%s\xE2\x80\x93%s", first, second).text);
}

/* Between two sides a closing message ends in the result, which outranks the points. */
static unsigned declared_winners(const Position14 *position, const char *message)
{
    unsigned first_side = team_of(position, FOURFOLD_RED);
    if (has_two_sides(position) && states_score(message, "1", "0")) {
        return first_side;
    }
    if (has_two_sides(position) && states_score(message, "0", "1")) {
        return has_rule(position, RULE_PARTNERS) ? ALL_SEATS & ~first_side
                                                 : seat_bit(FOURFOLD_YELLOW);
    }
    bool is_drawn = has_two_sides(position) && states_score(message, "1/2", "1/2");
    return has_rule(position, RULE_PARTNERS) || is_drawn ? 0 : ff_leaders(position);
}

static void judge_start(Position14 *position, const Setup14 *setup, Faults *faults)
{
    if (setup->extras.values.game_over[0]) {
        position->ending = FOURFOLD_GAME_OVER;
        position->winners = (uint8_t)declared_winners(position, setup->extras.values.game_over);
        return;
    }
    unsigned first_team = team_of(position, FOURFOLD_RED);
    if (!position->active) {
        ADD_FAULT(faults, FOURFOLD_BAD_POSITION, "no player is active and has a live piece");
    } else if (has_rule(position, RULE_PARTNERS) &&
               !((position->moving & first_team) && (position->moving & ~first_team))) {
        ADD_FAULT(faults, FOURFOLD_BAD_POSITION, "only one team has pieces that can move");
    }
    if (has_rule(position, RULE_RESERVES)) {
        run_before_checks(position, &(Marks){0, 0});
    }
    ff_judge_last_player(position, false);
    if (!has_seat(position->moving, position->turn)) {
        hand_on_turn(position);
    }
}

static void stock_reserves(Position14 *position, Rules14 *rules, const Extras *extras,
                           Faults *faults)
{
    Reserves14 *reserves = &position->reserves;
    ff_reserves_init(reserves);
    reserves->timed = position->turn;
    unsigned given =
        ff_read_reserves(extras, ff_reserve_labels(rules), &rules->bank_kinds, reserves, faults);
    if (is_mid_turn(position) &&
        !has_rule(position, reserves->stage == DUCK_IS_DUE ? RULE_DUCK : RULE_SPELLS)) {
        ADD_FAULT(faults, FOURFOLD_BAD_POSITION, "the extra 'nextStep' does not fit these rules");
    }
    if (!is_mid_turn(position)) {
        ff_begin_turn(position, position->turn);
    }
    for (const GivenRule *one = rules->list.given; one->rule && !faults->count; one++) {
        if (one->rule->stock) {
            one->rule->stock(position, rules, given, faults);
        }
    }
}

/* Whether the fast generator would miss something, in the position or in any that can follow. */
static bool has_unusual_pieces(const Position14 *position)
{
    const Rules14 *rules = position->rules;
    bool unusual = any(position->traits[TRAIT_FAIRY]) || rules->immune || rules->custom_castling;
    for (unsigned i = 0; i < rules->promotion_count; i++) {
        unusual |= has_trait(rules->promotions[i], TRAIT_FAIRY);
    }
    for (Seat seat = 0; seat < SEATS; seat++) {
        if (has_seat(position->gone, seat)) {
            continue;
        }
        bool is_zombie_army = !is_active(position, seat) && count_squares(position->army[seat]) > 1;
        unusual |= is_zombie_army || cell_kind(position->cells[position->royal[seat]]) != KING;
    }
    return unusual;
}

bool ff_position14_from_setup(Position14 *position, Rules14 *rules, const Setup14 *setup,
                              const Variant *variant, Faults *faults)
{
    ff_compile_rules14(rules, variant, setup);
    memset(position, 0, sizeof *position);
    memset(position->watched, NO_SQUARE, sizeof position->watched);
    memset(position->skipped, NO_SQUARE, sizeof position->skipped);
    memset(position->pushed, NO_SQUARE, sizeof position->pushed);
    position->rules = rules;
    position->blocked = rules->walls;
    position->active = position->moving = position->maybe_in_check = ALL_SEATS;
    position->turn = (uint8_t)setup->fields.turn;

    for (unsigned square = 0; square < GRID_CELLS; square++) {
        if (setup->cells[square].letter) {
            place_piece(position, square, setup->cells[square], faults);
        }
    }
    if (has_rule(position, RULE_RESERVES)) {
        stock_reserves(position, rules, &setup->extras, faults);
    }
    if (faults->count) {
        return false;
    }
    for (Seat seat = 0; seat < SEATS; seat++) {
        seat_player(position, setup, seat, faults);
        grant_en_passant(position, &setup->extras.values, seat, faults);
    }
    set_counters(position, setup, faults);
    ff_grant_castling(position, rules, &setup->fields);
    if (has_unusual_pieces(position)) {
        rules->traits |= RULE_TESTED_MOVES;
    }
    judge_start(position, setup, faults);
    return faults->count == 0;
}
