#include "table/tag_values.h"

#include <ctype.h>
#include <string.h>

static size_t read_digits(const char **text, double *number)
{
    const char *start = *text;
    for (*number = 0; ft_is_digit(**text); ++*text) {
        *number = 10 * *number + (**text - '0');
    }
    return (size_t)(*text - start);
}

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " ");
}

static bool read_decimal(const char **text, double *number)
{
    if (read_digits(text, number) == 0) {
        return false;
    }
    double scale = 1;
    if (**text == '.') {
        for (++*text; ft_is_digit(**text); ++*text) {
            *number = 10 * *number + (**text - '0');
            scale *= 10;
        }
    }
    *number /= scale;
    return true;
}

bool ft_read_number(const char *text, Span *span)
{
    text = skip_spaces(text);
    double sign = *text == '-' ? -1 : 1;
    text += *text == '-' || *text == '+';
    double number = 0;
    bool read = read_decimal(&text, &number);
    span->first = span->last = sign * number;
    return read && *skip_spaces(text) == '\0';
}

static bool ends_with(const char *text, const char *end)
{
    size_t length = strlen(text);
    return length >= strlen(end) && strcmp(text + length - strlen(end), end) == 0;
}

bool ft_is_rating_tag(const char *name)
{
    return ends_with(name, "Elo") || ends_with(name, "RatingDiff");
}

bool ft_read_rating(const char *text, int64_t *rating)
{
    const double exact = 0x1p52; /* below this, a double still holds halves */
    Span span;
    bool read = text && ft_read_number(text, &span) && span.first > -exact && span.first < exact;
    *rating = read ? (int64_t)(span.first + (span.first < 0 ? -0.5 : 0.5)) : 0;
    return read;
}

/* `prefix` is in lower case. */
static bool begins_in_any_case(const char *text, const char *prefix)
{
    for (; *prefix && tolower((unsigned char)*text) == *prefix; prefix++) {
        text++;
    }
    return *prefix == '\0';
}

/* In seconds, for the text that follows a time's number; 0 if it is not understood. */
static double unit_of(const char *text, fourfold_board board)
{
    static const struct {
        const char *prefix;
        double seconds;
    } units[] = {{"s", 1}, {"min", 60}, {"'", 60}, {"h", 3600}, {"day", 86400}};
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (begins_in_any_case(text, units[i].prefix)) {
            return units[i].seconds;
        }
    }
    if (*text && !strchr("+|:", *text)) {
        return 0;
    }
    return board == FOURFOLD_BOARD_14 ? 60 : 1;
}

bool ft_read_time_base(const char *text, fourfold_board board, Span *span)
{
    text = skip_spaces(text);
    size_t moves = strspn(text, "0123456789");
    text += text[moves] == '/' ? moves + 1 : *text == '*'; /* a period's moves, or a sandclock */
    double number = 0;
    double unit = read_decimal(&text, &number) ? unit_of(skip_spaces(text), board) : 0;
    span->first = span->last = number * unit;
    return unit > 0;
}

static bool to_milliseconds(double seconds, int64_t *milliseconds)
{
    const double most = 1e12;
    *milliseconds = seconds < most ? (int64_t)(1000 * seconds + 0.5) : 0;
    return seconds < most;
}

/* What a period adds for each move: "+2", "| 10", "+ 10 seconds", or as a delay "+15D". */
static bool read_bonus(const char *period, TimeControl *control)
{
    const char *at = period + strcspn(period, "+|:");
    if (*at != '+' && *at != '|') {
        return true;
    }
    at = skip_spaces(at + 1);
    double number = 0;
    if (!read_decimal(&at, &number)) {
        return false;
    }
    at = skip_spaces(at);
    double unit = unit_of(at, FOURFOLD_BOARD_8);
    bool is_delay = (unit == 0 && begins_in_any_case(at, "d")) || strstr(at, "delay");
    return to_milliseconds(unit > 0 ? number * unit : number,
                           is_delay ? &control->delay : &control->increment);
}

bool ft_read_time_control(fourfold_record *record, TimeControl *control)
{
    *control = (TimeControl){0};
    const char *text = fourfold_record_tag(record, "TimeControl");
    Span base;
    if (!text || !ft_read_time_base(text, fourfold_record_board(record), &base) ||
        !to_milliseconds(base.first, &control->base) || !read_bonus(text, control)) {
        return false;
    }
    while ((text = strchr(text, ':')) != NULL) {
        TimeControl later = {0};
        control->changes_increment |=
            !read_bonus(++text, &later) || later.increment != control->increment;
    }
    return true;
}

/* A month or day of 0 is not known. */
static bool make_date(double year, double month, double day, Span *span)
{
    bool exact = month > 0 && day > 0;
    span->first = 10000 * year + 100 * (month > 0 ? month : 1) + (exact ? day : 1);
    span->last = 10000 * year + 100 * (month > 0 ? month : 12) + (exact ? day : 31);
    return month <= 12 && day <= 31;
}

static bool read_site_date(const char *text, Span *span)
{
    static const char months[12][6] = {" Jan ", " Feb ", " Mar ", " Apr ", " May ", " Jun ",
                                       " Jul ", " Aug ", " Sep ", " Oct ", " Nov ", " Dec "};
    text += strcspn(text, " ");
    for (int month = 0; month < 12; month++) {
        if (strncmp(text, months[month], 5) == 0) {
            double day = 0;
            double year = 0;
            text += 5;
            read_digits(&text, &day);
            text = skip_spaces(text);
            return read_digits(&text, &year) == 4 && make_date(year, month + 1, day, span);
        }
    }
    return false;
}

bool ft_read_date(const char *text, Span *span)
{
    text = skip_spaces(text);
    if (!ft_is_digit(*text)) {
        return read_site_date(text, span);
    }
    double parts[3] = {0};
    if (read_digits(&text, &parts[0]) != 4) {
        return false;
    }
    for (int i = 1; i < 3 && (*text == '.' || *text == '-' || *text == '/'); i++) {
        size_t unknown = strspn(++text, "?");
        text += unknown;
        if (unknown == 0 && read_digits(&text, &parts[i]) == 0) {
            return false;
        }
    }
    bool whole = *text == '\0' || *text == ' ' || *text == 'T';
    return whole && make_date(parts[0], parts[1], parts[2], span);
}

bool ft_read_day(const char *text, uint32_t *day)
{
    static const uint8_t lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    Span span;
    if (!text || !ft_read_date(text, &span) || span.first < span.last) {
        return false;
    }
    *day = (uint32_t)span.first;
    uint32_t year = *day / 10000;
    uint32_t month = *day / 100 % 100;
    bool leaps = month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return year > 0 && *day % 100 <= (uint32_t)lengths[month - 1] + leaps;
}
