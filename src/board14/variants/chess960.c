/* Chess960=N: one Scharnagl row for all four, Red and Blue upwards, Yellow and Green downwards. */
#include "board14/variants/variants.h"

void ff_shuffle_home_rows(Setup14 *setup, unsigned number)
{
    enum { FIRST = CORNER_WIDTH, LAST = LARGE_WIDTH - 1 - CORNER_WIDTH, EDGE = LARGE_WIDTH - 1 };
    uint8_t row[8];
    ff_scharnagl_row(number - 1, row);
    for (int i = 0; i < 8; i++) {
        uint32_t letter = ff_kinds[row[i]].letter;
        setup->cells[square_at(FIRST + i, 0)].letter = letter;
        setup->cells[square_at(0, FIRST + i)].letter = letter;
        setup->cells[square_at(LAST - i, EDGE)].letter = letter;
        setup->cells[square_at(EDGE, LAST - i)].letter = letter;
    }
}
