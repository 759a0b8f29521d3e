#include "pgn/time_control.h"

#include "base/text.h"

enum { SECOND = 1000, MINUTE = 60 * SECOND, LARGEST_NUMBER = 9999999 };

static bool accept_word(const char **at, const char *word)
{
    const char *begin = *at + strspn(*at, " ");
    Slice found = {begin, strnlen(begin, strlen(word))};
    if (!ff_equal_ignoring_case(found, word)) {
        return false;
    }
    *at = slice_end(found);
    return true;
}

/* Reads `15` or `0.25`, in thousandths. */
static bool read_amount(const char **at, int64_t *thousandths)
{
    const char *digit = *at + strspn(*at, " ");
    if (!is_digit((unsigned char)*digit)) {
        return false;
    }
    int64_t whole = 0;
    for (; is_digit((unsigned char)*digit) && whole <= LARGEST_NUMBER; digit++) {
        whole = 10 * whole + (*digit - '0');
    }
    *thousandths = 1000 * whole;
    if (*digit == '.') {
        digit++;
        for (int64_t place = 100; is_digit((unsigned char)*digit); digit++, place /= 10) {
            *thousandths += place * (*digit - '0');
        }
    }
    *at = digit;
    return whole <= LARGEST_NUMBER;
}

static bool read_period(const char **at, int64_t unit, Period *period)
{
    int64_t amount;
    *period = (Period){0};
    if (!read_amount(at, &amount)) {
        return false;
    }
    if (accept_word(at, "/")) {
        period->turns = (uint32_t)(amount / 1000);
        if (!amount || amount % 1000 || !read_amount(at, &amount)) {
            return false;
        }
    }
    period->base = amount * (accept_word(at, "min") ? MINUTE : unit) / 1000;
    if (accept_word(at, "+") || accept_word(at, "|")) {
        if (!read_amount(at, &amount)) {
            return false;
        }
        bool is_delay = accept_word(at, "delay") || accept_word(at, "D");
        *(is_delay ? &period->delay : &period->increment) = amount;
    }
    return period->base || period->increment || period->delay;
}

bool ff_read_time_control(const char *text, fourfold_board board, TimeControl *control)
{
    control->count = 0;
    const Period *last;
    do {
        if (control->count == MOST_PERIODS ||
            !read_period(&text, board == FOURFOLD_BOARD_8 ? SECOND : MINUTE,
                         &control->periods[control->count])) {
            return false;
        }
        last = &control->periods[control->count++];
    } while (last->turns && accept_word(&text, ":"));
    return !text[strspn(text, " ")];
}
