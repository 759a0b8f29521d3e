#include "board14/rules14.h"

enum { FFA_PROMOTION_RANK = 8, TEAMS_PROMOTION_RANK = 11 };

/* The Nth rank from the seat's edge of the grid; nothing if there is none. */
static void set_rank(Bits *line, Seat seat, uint64_t number)
{
    *line = NO_BITS;
    if (number < 1 || number > LARGE_WIDTH) {
        return;
    }
    size_t index = (size_t)(forward14(seat) > 0 ? number - 1 : LARGE_WIDTH - number);
    *line = seat % 2 ? ff_tables14.file[index] : ff_tables14.rank[index];
}

/* The ranks, counted from a seat's edge, that have playable squares. */
typedef struct {
    unsigned near, far;
} Extent;

static Extent extent_for(const Rules14 *rules, Seat seat)
{
    Extent extent = {0, 0};
    for (unsigned number = 1; number <= LARGE_WIDTH; number++) {
        Bits rank;
        set_rank(&rank, seat, number);
        if (intersect(rank, ~rules->walls)) {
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
    return rules->teams ? TEAMS_PROMOTION_RANK : FFA_PROMOTION_RANK;
}

static void compile_pawns(Rules14 *rules, const Setup14 *setup)
{
    uint64_t base_rank = base_rank_of(&setup->extras);
    bool is_full_board = true;
    for (Seat seat = 0; seat < SEATS; seat++) {
        Extent extent = extent_for(rules, seat);
        unsigned rank = rules->settings.movement.promotion_rank;
        is_full_board &= extent.near == 1;
        set_rank(&rules->promotion_rank[seat], seat,
                 rank ? rank : usual_promotion_rank(rules, extent));
        set_rank(&rules->base_rank[seat], seat, base_rank);
    }

    uint8_t *promotions = rules->settings.movement.promotions;
    unsigned *count = &rules->settings.movement.promotion_count;
    if (*count) {
        return;
    }
    if (!rules->teams && is_full_board) {
        promotions[(*count)++] = PROMOTED_QUEEN;
        return;
    }
    for (Kind kind = QUEEN; kind >= KNIGHT; kind--) {
        promotions[(*count)++] = (uint8_t)kind;
    }
}

void ff_compile_rules14(Rules14 *rules, const Rules *settings, const Setup14 *setup)
{
    *rules = (Rules14){
        .settings = *settings,
        .walls = ~NO_BITS,
        .dead_prey = settings->capture.dead_wall ? NO_BITS : ~NO_BITS,
        .teams = settings->variant == FOURFOLD_TEAMS,
        .two_player = is_two_player(setup),
        .has_lives = settings->ending.lives > 0 || setup->extras.values.has_lives,
    };
    for (unsigned square = 0; square < GRID_CELLS; square++) {
        if (ff_is_playable(setup, square)) {
            rules->walls &= ~only(square);
        }
    }
    for (unsigned i = 0; i < settings->ending.hill_count; i++) {
        rules->hill |= only(settings->ending.hill[i]);
    }
    for (Seat seat = 0; seat < SEATS; seat++) {
        /* Each way to pair four seats is an exclusive or with Red's partner. */
        rules->partner[seat] = (uint8_t)(rules->teams ? seat ^ settings->turns.teammate : seat);
        if (setup->extras.values.zombie_immune[seat]) {
            rules->immune |= seat_bit(seat);
        }
    }
    compile_pawns(rules, setup);
}

bool ff_is_irregular(const Position14 *position)
{
    const Rules14 *rules = position->rules;
    const Rules *settings = &rules->settings;
    bool irregular = any(position->traits[TRAIT_FAIRY] | rules->hill) || rules->immune ||
                     rules->has_lives || rules->custom_castling ||
                     settings->legality.capture_the_king || settings->legality.giveaway;
    for (unsigned i = 0; i < settings->movement.promotion_count; i++) {
        irregular |= has_trait(settings->movement.promotions[i], TRAIT_FAIRY);
    }
    for (Seat seat = 0; seat < SEATS; seat++) {
        if (has_seat(position->gone, seat)) {
            continue;
        }
        bool is_zombie_army = !is_active(position, seat) && count_squares(position->army[seat]) > 1;
        irregular |= is_zombie_army || cell_kind(position->cells[position->royal[seat]]) != KING;
    }
    return irregular;
}
