/* From a list of rules and a board to traits and masks. */
#include "board14/rules14.h"

#include "model/centre_squares.h"

enum { USUAL_MATE_POINTS = 20, PROMOTION_RANK_ALONE = 8, PROMOTION_RANK_WITH_PARTNERS = 11 };

/* The ranks, counted from a seat's edge, that have playable squares. */
typedef struct {
    unsigned near, far;
} Extent;

static Extent extent_for(const Rules14 *rules, Seat seat)
{
    Extent extent = {0, 0};
    for (unsigned number = 1; number <= LARGE_WIDTH; number++) {
        if (intersect(nth_rank(seat, number), ~rules->walls)) {
            extent = (Extent){extent.near ? extent.near : number, number};
        }
    }
    return extent;
}

/* On a board no deeper than 8x8, pawns promote at the far edge. */
static unsigned usual_promotion_rank(const Rules14 *rules, Extent extent)
{
    if (extent.far - extent.near < 8) {
        return extent.far;
    }
    return rules->traits & RULE_PARTNERS ? PROMOTION_RANK_WITH_PARTNERS : PROMOTION_RANK_ALONE;
}

/* Pawns double-step from the base rank, and from the one behind it. */
static void set_usual_pawns(Rules14 *rules, const Setup14 *setup)
{
    bool is_full_board = true;
    uint64_t base = rules->base_rank_number = base_rank_of(&setup->extras);
    for (Seat seat = 0; seat < SEATS; seat++) {
        Extent extent = extent_for(rules, seat);
        is_full_board &= extent.near == 1;
        rules->promotion_rank[seat] = nth_rank(seat, usual_promotion_rank(rules, extent));
        rules->base_rank[seat] = nth_rank(seat, base) | nth_rank(seat, base - 1);
    }
    if (is_full_board && !(rules->traits & RULE_PARTNERS)) {
        rules->promotions[rules->promotion_count++] = PROMOTED_QUEEN;
        /* Typed and old records, which have no token at all, mean D by `=Q`. */
        if (!rules->list.given[0].rule) {
            return;
        }
    }
    for (Kind kind = QUEEN; kind >= KNIGHT; kind--) {
        rules->promotions[rules->promotion_count++] = (uint8_t)kind;
    }
}

/* Whether a wall other than the board's cut-off corners stands among the playable squares. */
static bool has_inner_wall(const Rules14 *rules, const Setup14 *setup)
{
    Extent ranks = extent_for(rules, FOURFOLD_RED);
    Extent files = extent_for(rules, FOURFOLD_BLUE);
    for (Walk walk = walk_over(rules->walls); step_on(&walk);) {
        unsigned rank = (unsigned)rank_of(walk.square) + 1;
        unsigned file = (unsigned)file_of(walk.square) + 1;
        if (rank >= ranks.near && rank <= ranks.far && file >= files.near && file <= files.far &&
            (setup->extras.no_corners || !is_corner(walk.square))) {
            return true;
        }
    }
    return false;
}

static void find_bounties(Rules14 *rules, const Setup14 *setup)
{
    for (Seat seat = 0; seat < SEATS; seat++) {
        rules->absent |= setup->fields.dead[seat] ? seat_bit(seat) : 0;
    }
    for (unsigned square = 0; rules->absent && square < GRID_CELLS; square++) {
        fourfold_piece piece = setup->cells[square];
        if (is_piece(piece) && !piece.dead && has_seat(rules->absent, (Seat)piece.owner)) {
            rules->bounties |= only(square);
        }
    }
}

/* The game as it is with no token. */
static void set_usual_rules(Rules14 *rules, const Variant *variant, const Setup14 *setup)
{
    memset(rules, 0, offsetof(Rules14, list));
    rules->variant = variant->number;
    rules->traits = variant->traits;
    rules->two_player = is_two_player(setup);
    rules->mate_points = USUAL_MATE_POINTS;
    rules->walls = rules->dead_prey = ~NO_BITS;
    for (unsigned square = 0; square < GRID_CELLS; square++) {
        if (ff_is_playable(setup, square)) {
            rules->walls &= ~only(square);
        }
    }
    for (Seat seat = 0; seat < SEATS; seat++) {
        rules->partner[seat] =
            (uint8_t)(rules->traits & RULE_PARTNERS ? opposite_seat(seat) : seat);
        uint32_t letter = setup->extras.castle_with[seat];
        rules->castling_piece[seat] = (uint8_t)(letter ? ff_kind_of_letter(letter) : ROOK);
        if (setup->extras.values.zombie_immune[seat]) {
            rules->immune |= seat_bit(seat);
        }
    }
    rules->minor_piece_can_win = has_inner_wall(rules, setup);
    find_bounties(rules, setup);
    set_usual_pawns(rules, setup);
}

void ff_arrange_start(const RuleList *list, Setup14 *start, StartForm form)
{
    for (const GivenRule *given = list->given; given->rule; given++) {
        if (given->rule->arrange) {
            given->rule->arrange(start, &given->value, form);
        }
    }
}

void ff_compile_rules14(Rules14 *rules, const Variant *variant, const Setup14 *setup)
{
    set_usual_rules(rules, variant, setup);
    for (const GivenRule *given = rules->list.given; given->rule; given++) {
        const Rule *rule = given->rule;
        rules->traits |= rule->traits;
        if (rule->limit_attackers || rule->after_capture || rule->refuse_move) {
            rules->traits |= RULE_LEGALITY_HOOKS;
        }
        if (rule->value_capture || rule->after_capture || rule->refuse_move || rule->after_check ||
            rule->after_mates || rule->after_move) {
            rules->traits |= RULE_MOVE_HOOKS;
        }
        if (rule->compile) {
            rule->compile(rules, &given->value);
        }
    }
}

static bool has_ordinary_pawns(const Rules14 *rules, unsigned colour)
{
    enum { HOME_RANK = CORNER_WIDTH + 1, LAST_RANK = CORNER_WIDTH + 8 };
    Seat seat = seat_of_colour(colour);
    Bits base_rank = rules->base_rank[seat] & ~nth_rank(seat, HOME_RANK);
    return !any(base_rank ^ nth_rank(seat, HOME_RANK + 1)) &&
           !any(rules->promotion_rank[seat] ^ nth_rank(seat, LAST_RANK));
}

bool ff_is_ordinary_chess(const Rules14 *rules)
{
    /* These bear on scores and on players who have left, and a two-player game has neither. */
    uint32_t harmless = RULE_WALKING_KINGS | RULE_NO_POINTS_FOR_PLAY | RULE_NO_SCORE |
                        RULE_PARTNERS | RULE_MOVE_HOOKS;
    bool promotes_as_usual = rules->promotion_count == 4;
    for (unsigned i = 0; i < rules->promotion_count; i++) {
        promotes_as_usual &= rules->promotions[i] >= KNIGHT && rules->promotions[i] <= QUEEN;
    }
    return (rules->traits & ~harmless) == RULE_EN_PASSANT && promotes_as_usual &&
           has_ordinary_pawns(rules, FOURFOLD_WHITE) && has_ordinary_pawns(rules, FOURFOLD_BLACK) &&
           (rules->stalemate == STALEMATE_USUAL || rules->stalemate == STALEMATE_DRAWS);
}
