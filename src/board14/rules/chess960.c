/* Chess960=N: one Scharnagl row for all four, Red and Blue upwards, Yellow and Green downwards. */
#include "board14/rules14.h"

static void arrange(Setup14 *start, const RuleValue *value)
{
    enum { FIRST = CORNER_WIDTH, LAST = LARGE_WIDTH - 1 - CORNER_WIDTH, EDGE = LARGE_WIDTH - 1 };
    uint8_t row[8];
    ff_scharnagl_row((unsigned)value->number - 1, row);
    for (int i = 0; i < 8; i++) {
        uint32_t letter = ff_kinds[row[i]].letter;
        start->cells[square_at(FIRST + i, 0)].letter = letter;
        start->cells[square_at(0, FIRST + i)].letter = letter;
        start->cells[square_at(LAST - i, EDGE)].letter = letter;
        start->cells[square_at(EDGE, LAST - i)].letter = letter;
    }
}

const Rule ff_rule_chess960 = {
    .token = "Chess960",
    .takes = "a number from 1 to 960",
    .least = 1,
    .most = 960,
    .arrange = arrange,
};
