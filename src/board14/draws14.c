#include "board14/draws14.h"

#include "board14/elimination14.h"
#include "board14/make14.h"
#include "board14/variants/variants.h"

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
    return is_minor && !position->rules->has_lives ? 1 : ENOUGH_MATERIAL;
}

/* A bare king can still win by reaching the hill. */
static bool is_material_judged(const Position14 *position)
{
    return !position->rules->teams && !any(position->rules->hill);
}

ALWAYS_INLINE bool is_material_insufficient(const Position14 *position)
{
    /* Unless a zombie has an army, these can only be a player's. */
    if (!position->rules->irregular &&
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
    if (is_over14(position)) {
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
    if (position->halfmove_clock >= MOVES_TO_DRAW * count_bits(position->active)) {
        return FOURFOLD_FIFTY_MOVE_RULE;
    }
    return FOURFOLD_CONTINUE;
}

Move ff_refereed_ply14(const Position14 *position, uint32_t repetitions)
{
    Move ply = ff_forced_ply14(position);
    bool is_drawn =
        ply && move_action(ply) != ACTION_MATED && ff_automatic_draw14(position, repetitions);
    return is_drawn ? FOURFOLD_NO_MOVE : ply;
}

bool ff_is_resignation_a_draw(const Position14 *position, Seat seat)
{
    return is_material_judged(position) && count_bits(position->active) == 2 &&
           material_of(position, lowest_bit(position->active & ~seat_bit(seat))) < ENOUGH_MATERIAL;
}

static int32_t rounded_share(int32_t total, int32_t parts)
{
    return parts ? (2 * total + parts) / (2 * parts) : 0;
}

void ff_declare_draw14(Position14 *position, fourfold_ending ending, Seat leaver)
{
    ff_dismiss_leavers(position);
    int32_t players = (int32_t)count_bits(position->active);
    int32_t share = rounded_share(stake_of(position) * (players - 1), players);
    int32_t kings = rounded_share(ff_standing_kings_value(position), players - (leaver != NO_SEAT));
    for (Seat seat = 0; seat < SEATS; seat++) {
        award(position, seat, share + (seat == leaver ? 0 : kings));
    }
    ff_finish14(position, ending, 0);
}
