/* Chess960=N: every seat gets one Scharnagl row. Each further 960 names a rank to lay it on. */
#include "board14/home_rows14.h"

enum { ROWS = 960, LAST_RANK = 9, OLD_SMALL_BOARD = 10000, SMALL_HOME_RANK = CORNER_WIDTH + 1 };

static bool parse(Slice text, RuleValue *value)
{
    uint64_t number;
    if (!ff_parse_number(text, &number)) {
        return false;
    }
    if (number > OLD_SMALL_BOARD && number <= OLD_SMALL_BOARD + ROWS) {
        number -= OLD_SMALL_BOARD - ROWS * SMALL_HOME_RANK;
    }
    value->number = (int32_t)number;
    return number >= 1 && number <= (uint64_t)ROWS * (LAST_RANK + 1);
}

/* Red's and Blue's rows run upwards, and Yellow's and Green's downwards; but Black's mirrors
 * White's. */
static void arrange(Setup14 *start, const RuleValue *value, StartForm form)
{
    unsigned rank = (unsigned)(value->number - 1) / ROWS;
    HomeRow rows[SEATS];
    if (form < (rank ? START_BY_NAME : START_USUAL_FOR_FOUR) ||
        !ff_find_ordinary_rows(start, rank ? rank : 1, rows)) {
        return;
    }
    uint8_t kinds[HOME_ROW_LENGTH];
    uint32_t letters[HOME_ROW_LENGTH];
    ff_scharnagl_row((unsigned)(value->number - 1) % ROWS, kinds);
    for (int i = 0; i < HOME_ROW_LENGTH; i++) {
        letters[i] = ff_kinds[kinds[i]].letter;
    }
    for (Seat seat = 0; seat < SEATS; seat++) {
        bool upward = seat < FOURFOLD_YELLOW || is_two_player(start);
        if (rows[seat].first != NO_SQUARE) {
            ff_fill_home_row(start, ff_home_row(seat, rank ? rank : 1, upward), letters);
        }
    }
}

const Rule ff_rule_chess960 = {
    .token = "Chess960",
    .takes = "a number from 1 to 9600, or from 10001 to 10960",
    .parse = parse,
    .arrange = arrange,
};
