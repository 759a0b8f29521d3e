#include "pgn/annotation.h"

#include "base/text.h"

enum { MOST_DIGITS = 12 };

static const char *read_whole(const char *at, int64_t *value)
{
    const char *begin = at;
    for (*value = 0; is_digit((unsigned char)*at) && at - begin < MOST_DIGITS; at++) {
        *value = 10 * *value + (*at - '0');
    }
    return at > begin && !is_digit((unsigned char)*at) ? at : NULL;
}

/* Reads any decimal places, rounded to a multiple of 1 / `scale`. */
static const char *read_fraction(const char *at, int64_t scale, int64_t *value)
{
    int64_t tenths = 0;
    if (*at == '.') {
        for (at++; is_digit((unsigned char)*at); at++, scale /= 10) {
            tenths += scale * (*at - '0');
        }
    }
    *value = (tenths + 5) / 10;
    return at;
}

static bool ends_argument(const char *at)
{
    return at && (*at == ']' || *at == ',' || ff_is_space((unsigned char)*at));
}

static void read_clock(const char *at, fourfold_annotation *annotation)
{
    int64_t seconds = 0;
    for (int parts = 0; parts < 3; parts++, at++) {
        int64_t part;
        if (!(at = read_whole(at, &part))) {
            return;
        }
        seconds = 60 * seconds + part;
        if (*at != ':') {
            break;
        }
    }
    int64_t milliseconds;
    if (at[-1] != ':' && ends_argument(read_fraction(at, 1000, &milliseconds))) {
        annotation->has_clock = true;
        annotation->clock = 1000 * seconds + milliseconds;
    }
}

static void read_evaluation(const char *at, fourfold_annotation *annotation)
{
    bool is_mate = *at == '#';
    at += is_mate;
    int64_t sign = *at == '-' ? -1 : 1;
    at += *at == '-' || *at == '+';
    int64_t whole;
    int64_t hundredths = 0;
    at = read_whole(at, &whole);
    if (!at || whole > INT32_MAX / 100 - 1 ||
        !ends_argument(is_mate ? at : read_fraction(at, 100, &hundredths))) {
        return;
    }
    annotation->has_mate = is_mate;
    annotation->has_eval = !is_mate;
    annotation->mate = is_mate ? (int32_t)(sign * whole) : 0;
    annotation->eval = is_mate ? 0 : (int32_t)(sign * (100 * whole + hundredths));
}

static const char *argument_of(const char *comment, const char *command)
{
    const char *at = strstr(comment, command);
    if (!at) {
        return NULL;
    }
    at += strlen(command);
    while (*at == ' ' || *at == '\n' || *at == '\t') {
        at++;
    }
    return at;
}

void ff_read_annotation(const char *comment, fourfold_annotation *annotation)
{
    const char *at = argument_of(comment, "[%clk");
    int64_t milliseconds;
    if (at) {
        read_clock(at, annotation);
    } else if ((at = argument_of(comment, "clock=")) != NULL && read_whole(at, &milliseconds)) {
        annotation->has_clock = true;
        annotation->clock = milliseconds;
    }
    if ((at = argument_of(comment, "[%eval")) != NULL) {
        read_evaluation(at, annotation);
    }
}
