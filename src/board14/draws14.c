#include "board14/draws14.h"

#include "board14/elimination14.h"
#include "board14/reserves14.h"

enum { ENOUGH_MATERIAL = 2 };

/* 0 for a bare king, 1 with one minor piece, and otherwise ENOUGH_MATERIAL. */
static unsigned material_of(const Position14 *position, Seat seat)
{
    unsigned king = position->royal[seat];
    Bits others = position->army[seat] & ~only(king);
    if (cell_kind(position->cells[king]) != KING || count_squares(others) > 1) {
        return ENOUGH_MATERIAL;
    }
    Kind kind = cell_kind(position->cells[first_square(others)]);
    if (kind == NO_KIND) {
        return 0;
    }
    bool is_minor = kind == KNIGHT || kind == BISHOP;
    /* A dead piece that cannot be taken is a wall, against which a minor piece can mate. */
    bool can_win = position->rules->minor_piece_can_win ||
                   intersect(position->dead, ~position->rules->dead_prey) ||
                   any(blockers14(position));
    return is_minor && !can_win ? 1 : ENOUGH_MATERIAL;
}

static bool is_material_judged(const Position14 *position)
{
    return !has_rule(position, RULE_PARTNERS | RULE_BARE_KING_CAN_WIN) &&
           !(UNLIKELY(has_rule(position, RULE_RESERVES)) && ff_has_reserves_left(position));
}

ALWAYS_INLINE bool is_material_insufficient(const Position14 *position)
{
    /* Unless a zombie has an army, these can only be a player's. */
    if (!has_rule(position, RULE_TESTED_MOVES) &&
        any(position->traits[TRAIT_PAWN] | position->traits[TRAIT_STRAIGHT])) {
        return false;
    }
    unsigned material = 0;
    for (Seat seat = 0; seat < SEATS; seat++) {
        material += is_active(position, seat) ? material_of(position, seat) : 0;
    }
    bool two_alone =
        count_bits(position->active) == 2 && (position->active | position->gone) == ALL_SEATS;
    return material == 0 || (material == 1 && two_alone);
}

static NEVER_INLINE bool is_insufficient_without_leavers(const Position14 *position)
{
    Position14 rest = *position;
    ff_dismiss_leavers(&rest);
    return is_material_insufficient(&rest);
}

fourfold_ending ff_automatic_draw14(const Position14 *position, uint32_t repetitions)
{
    if (is_over14(position) || is_mid_turn(position)) {
        return FOURFOLD_CONTINUE;
    }
    if (is_material_judged(position) &&
        (UNLIKELY(has_leavers(position)) ? is_insufficient_without_leavers(position)
                                         : is_material_insufficient(position))) {
        return FOURFOLD_INSUFFICIENT_MATERIAL;
    }
    if (repetitions >= 3) {
        return FOURFOLD_THREEFOLD_REPETITION;
    }
    if (position->halfmove_clock >= MOVES_TO_DRAW * count_bits(position->active) &&
        !has_rule(position, RULE_DROPS)) {
        return FOURFOLD_FIFTY_MOVE_RULE;
    }
    return FOURFOLD_CONTINUE;
}

bool ff_is_resignation_a_draw(const Position14 *position, Seat seat)
{
    return is_material_judged(position) && count_bits(position->active) == 2 &&
           material_of(position, lowest_bit(position->active & ~seat_bit(seat))) < ENOUGH_MATERIAL;
}
