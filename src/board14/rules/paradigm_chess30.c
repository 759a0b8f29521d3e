/* ParadigmChess30=N: dragon bishops replace the bishops, and the five pieces other than rooks and
 * king stand in one of 30 orders. Each further 30 names a rank to lay them on. */
#include "board14/home_rows14.h"

enum { ORDERS = 30, SHUFFLED = 5, DRAGON_BISHOP = u'Δ' };

/* The orders are alphabetical, with Δ before N before Q: so count up in base 3, and keep the
 * numbers that have two Δ, two N and one Q. */
static void find_order(unsigned order, uint32_t row[HOME_ROW_LENGTH])
{
    static const uint32_t LETTERS[] = {DRAGON_BISHOP, 'N', 'Q'};
    static const int PLACES[SHUFFLED] = {1, 2, 3, 5, 6};
    for (unsigned number = 0, found = 0; found <= order; number++) {
        unsigned counts[COUNT_OF(LETTERS)] = {0};
        for (unsigned i = SHUFFLED, rest = number; i-- > 0; rest /= 3) {
            row[PLACES[i]] = LETTERS[rest % 3];
            counts[rest % 3]++;
        }
        found += counts[0] == 2 && counts[1] == 2;
    }
}

static void arrange(Setup14 *start, const RuleValue *value, StartForm form)
{
    (void)form;
    HomeRow rows[SEATS];
    if (!ff_find_ordinary_rows(start, (unsigned)(value->number - 1) / ORDERS, rows)) {
        return;
    }
    uint32_t row[HOME_ROW_LENGTH] = {[0] = 'R', [4] = 'K', [7] = 'R'};
    find_order((unsigned)(value->number - 1) % ORDERS, row);
    for (Seat seat = 0; seat < SEATS; seat++) {
        ff_fill_home_row(start, rows[seat], row);
    }
}

static void compile(Rules14 *rules, const RuleValue *value)
{
    (void)value;
    const uint8_t kinds[] = {QUEEN, ROOK, KNIGHT, (uint8_t)ff_kind_of_letter(DRAGON_BISHOP)};
    memcpy(rules->promotions, kinds, sizeof kinds);
    rules->promotion_count = COUNT_OF(kinds);
}

const Rule ff_rule_paradigm_chess30 = {
    .token = "ParadigmChess30",
    .takes = "a number from 1 to 450",
    .least = 1,
    .most = ORDERS * (LARGE_WIDTH + 1),
    .arrange = arrange,
    .compile = compile,
};
