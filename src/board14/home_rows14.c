#include "board14/home_rows14.h"

HomeRow ff_home_row(Seat seat, unsigned rank, bool upward)
{
    int along = upward ? CORNER_WIDTH : LARGE_WIDTH - 1 - CORNER_WIDTH;
    int depth = seat < FOURFOLD_YELLOW ? (int)rank - 1 : LARGE_WIDTH - (int)rank;
    return (HomeRow){seat % 2 ? square_at(depth, along) : square_at(along, depth),
                     upward ? sideways14(seat) : -sideways14(seat)};
}

static bool is_ordinary(const Setup14 *start, Seat seat, HomeRow row)
{
    for (int i = 0; i < HOME_ROW_LENGTH; i++) {
        fourfold_piece piece = start->cells[(int)row.first + i * row.step];
        uint32_t letter = piece.letter == u'Δ' ? 'B' : piece.letter;
        if (letter != (uint32_t) "RNBQKBNR"[i] || piece.owner != (int)seat || piece.dead) {
            return false;
        }
    }
    return true;
}

static bool find_rows_on_rank(const Setup14 *start, unsigned rank, HomeRow rows[SEATS])
{
    for (Seat seat = 0; seat < SEATS; seat++) {
        bool upward = is_ordinary(start, seat, ff_home_row(seat, rank, true));
        rows[seat] = ff_home_row(seat, rank, upward);
        if (start->fields.dead[seat]) {
            rows[seat].first = NO_SQUARE;
        } else if (!is_ordinary(start, seat, rows[seat])) {
            return false;
        }
    }
    return true;
}

bool ff_find_ordinary_rows(const Setup14 *start, unsigned rank, HomeRow rows[SEATS])
{
    for (unsigned tried = 1; tried <= LARGE_WIDTH; tried++) {
        if ((!rank || tried == rank) && find_rows_on_rank(start, tried, rows)) {
            return true;
        }
    }
    return false;
}

void ff_fill_home_row(Setup14 *start, HomeRow row, const uint32_t letters[HOME_ROW_LENGTH])
{
    for (int i = 0; i < HOME_ROW_LENGTH && row.first != NO_SQUARE; i++) {
        start->cells[(int)row.first + i * row.step].letter = letters[i];
    }
}
