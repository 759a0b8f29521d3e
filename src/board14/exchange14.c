/* The value of an exchange, found by playing it, so that pins and the game's rules count. The
 * mover's team is one side, and all the other seats are the other, whatever the order of turns. */
#include "board14/attacks14.h"
#include "board14/engine14.h"
#include "board14/make14.h"
#include "model/exchange.h"

ALWAYS_INLINE int32_t material_on(const Position14 *position, Bits squares)
{
    int32_t total = 0;
    for (Walk walk = walk_over(squares); step_on(&walk);) {
        total += material14(cell_kind(position->cells[walk.square]));
    }
    return total;
}

ALWAYS_INLINE Bits armies_of(const Position14 *position, unsigned seats)
{
    Bits pieces = NO_BITS;
    for (; seats; seats &= seats - 1) {
        pieces |= position->army[lowest_bit(seats)];
    }
    return pieces;
}

/* The live material that a move has gained for `side`. With a royal, its whole army is lost. */
static int32_t gain_of(const Position14 *after, const Position14 *before, Move move, unsigned side)
{
    Bits own = armies_of(after, side);
    Bits taken = armies_of(before, ALL_SEATS ^ side) & ~armies_of(after, ALL_SEATS ^ side);
    Bits lost = armies_of(before, side) & (~own | only(move_to(move))) & ~only(move_from(move));
    return material_on(before, taken) - material_on(before, lost) +
           material_on(after, own & only(move_to(move))) - material14(moved_kind14(before, move));
}

/* The least valuable attacker, then the one on the lowest square. Royals come last. */
static unsigned least_attacker(const Position14 *position, const Bits *attackers)
{
    unsigned best = NO_SQUARE;
    int32_t least = INT32_MAX;
    for (Walk walk = begin_walk(attackers); step_on(&walk);) {
        Cell cell = position->cells[walk.square];
        int32_t value = position->royal[cell_seat(cell)] == walk.square
                            ? INT32_MAX - 1
                            : material14(cell_kind(cell));
        if (value < least) {
            least = value;
            best = walk.square;
        }
    }
    return best;
}

static Kind best_promotion(const Rules14 *rules)
{
    Kind best = NO_KIND;
    for (unsigned i = 0; i < rules->promotion_count; i++) {
        best = material14(rules->promotions[i]) > material14(best) ? rules->promotions[i] : best;
    }
    return best;
}

static Move recapture(const Position14 *position, unsigned square, unsigned side)
{
    if (!contains(&position->army[cell_seat(position->cells[square])], square)) {
        return FOURFOLD_NO_MOVE;
    }
    Bits pieces = armies_of(position, side & position->moving);
    Bits attackers;
    ff_attackers14(position, square, &pieces, &attackers);
    while (any(attackers)) {
        unsigned from = least_attacker(position, &attackers);
        Move move = ff_pattern_move14(position, from, square);
        if (move && must_promote(position, from, square)) {
            move = with_promotion(move, best_promotion(position->rules));
        }
        if (move && ff_is_allowed14(position, move)) {
            return move;
        }
        attackers &= ~only(from);
    }
    return FOURFOLD_NO_MOVE;
}

int32_t ff_exchange14(const Position14 *position, Move move)
{
    if (is_castling(move) || move_type(move) > MOVE_DROP) {
        return 0;
    }
    int32_t gains[MAX_EXCHANGE];
    Position14 line[2];
    unsigned square = move_to(move);
    unsigned side = team_of(position, position->turn);
    size_t count = 0;
    while (move) {
        Position14 *after = &line[count % 2];
        Taken taken = ff_move_pieces14(after, position, move);
        gains[count++] = gain_of(after, position, move, side);
        position = after;
        side ^= ALL_SEATS;
        bool is_over = taken.royals && has_two_sides(position);
        move = is_over ? FOURFOLD_NO_MOVE : recapture(position, square, side);
    }
    return exchange_value(gains, count);
}
