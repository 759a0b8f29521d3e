#include "select/measure.h"

#include <string.h>

static size_t read_digits(const char **text, double *number)
{
    const char *start = *text;
    for (*number = 0; fa_is_digit(**text); ++*text) {
        *number = 10 * *number + (**text - '0');
    }
    return (size_t)(*text - start);
}

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " ");
}

bool fa_read_number(const char *text, Span *span)
{
    text = skip_spaces(text);
    double sign = *text == '-' ? -1 : 1;
    text += *text == '-' || *text == '+';
    double number = 0;
    if (read_digits(&text, &number) == 0) {
        return false;
    }
    double scale = 1;
    if (*text == '.') {
        for (text++; fa_is_digit(*text); text++) {
            number = 10 * number + (*text - '0');
            scale *= 10;
        }
    }
    span->first = span->last = sign * number / scale;
    return *skip_spaces(text) == '\0';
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

bool fa_read_date(const char *text, Span *span)
{
    text = skip_spaces(text);
    if (!fa_is_digit(*text)) {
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
