#include "pgn/annotation.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_DIGITS = 12 };
/* ChessBase writes a mate in N as CHESSBASE_MATE - N centipawns. */
enum { CHESSBASE_MATE = 32767, LONGEST_MATE = 767 };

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

/* `1:02:03.5`, in milliseconds. */
static void read_time(const char *at, bool *has_time, int64_t *time)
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
        *has_time = true;
        *time = 1000 * seconds + milliseconds;
    }
}

static bool accept(const char **at, char c)
{
    bool found = **at == c;
    *at += found;
    return found;
}

/* 1 or -1, or 0 if none is written. */
static int read_sign(const char **at)
{
    return accept(at, '-') ? -1 : accept(at, '+');
}

/* Reads `1`, `0.31` or `.5`. */
static const char *read_pawns(const char *at, int64_t *centipawns)
{
    int64_t whole = 0;
    if ((*at != '.' || !is_digit((unsigned char)at[1])) && !(at = read_whole(at, &whole))) {
        return NULL;
    }
    at = read_fraction(at, 100, centipawns);
    *centipawns += 100 * whole;
    return at;
}

static void set_score(fourfold_annotation *annotation, bool is_mate, int64_t score)
{
    if (score >= -INT32_MAX && score <= INT32_MAX) {
        annotation->has_mate = is_mate;
        annotation->has_eval = !is_mate;
        annotation->mate = is_mate ? (int32_t)score : 0;
        annotation->eval = is_mate ? 0 : (int32_t)score;
    }
}

/* The argument of `[%eval]`, which a depth may follow after a comma or a slash. */
static void read_evaluation(const char *at, fourfold_annotation *annotation)
{
    bool is_mate = accept(&at, '#');
    int sign = read_sign(&at) < 0 ? -1 : 1;
    is_mate = is_mate || accept(&at, '#');
    int64_t score;
    const char *end = read_whole(at, &score);
    bool is_chessbase = !is_mate && end && *end == ',';
    if (is_chessbase && score <= CHESSBASE_MATE && score >= CHESSBASE_MATE - LONGEST_MATE) {
        is_mate = true;
        score = CHESSBASE_MATE - score;
    } else if (!is_chessbase && !is_mate) {
        end = read_pawns(at, &score);
    }
    if (end && (*end == '/' || ends_argument(end))) {
        set_score(annotation, is_mate, sign * score);
    }
}

static bool ends_word(const char *at)
{
    return at && (!*at || *at == ';' || ends_argument(at));
}

/* ` 0.70s`, as it follows an engine's score and depth. */
static void read_engine_time(const char *at, fourfold_annotation *annotation)
{
    int64_t seconds;
    int64_t milliseconds;
    at = read_whole(at + strspn(at, " \t\r\n"), &seconds);
    at = at ? read_fraction(at, 1000, &milliseconds) : NULL;
    if (at && *at == 's' && ends_word(at + 1) && !annotation->has_elapsed) {
        annotation->has_elapsed = true;
        annotation->elapsed = 1000 * seconds + milliseconds;
    }
}

/* `+0.31/14` or `-M4/20`, as an engine match begins a comment. Only a level score has no sign, so
 * prose such as "1.5/2 so far" is none. */
static void read_engine_score(const char *at, int mover_sign, fourfold_annotation *annotation)
{
    at += strspn(at, " \t\r\n");
    int sign = read_sign(&at);
    bool is_mate = accept(&at, 'M');
    int64_t score = 0;
    int64_t depth;
    const char *end = is_mate ? read_whole(at, &score) : read_pawns(at, &score);
    const char *rest = end && *end == '/' ? read_whole(end + 1, &depth) : NULL;
    if (!ends_word(rest) || (!sign && score) || !(is_mate || memchr(at, '.', (size_t)(end - at)))) {
        return;
    }
    if (mover_sign && !annotation->has_eval && !annotation->has_mate) {
        set_score(annotation, is_mate, (is_mate ? (score + 1) / 2 : score) * sign * mover_sign);
    }
    read_engine_time(rest, annotation);
}

/* PGN4's `clock=59250`, as a word of its own. */
static void read_milliseconds(const char *comment, fourfold_annotation *annotation)
{
    static const char KEY[] = "clock=";
    for (const char *at = comment; (at = strstr(at, KEY)) != NULL; at++) {
        const char *digits = at + strlen(KEY);
        int64_t milliseconds;
        if ((at == comment || ends_word(at - 1)) &&
            ends_word(read_whole(digits + strspn(digits, " "), &milliseconds))) {
            annotation->has_clock = true;
            annotation->clock = milliseconds;
            return;
        }
    }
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

void ff_read_annotation(const char *comment, int mover_sign, fourfold_annotation *annotation)
{
    const char *at = argument_of(comment, "[%clk");
    if (at) {
        read_time(at, &annotation->has_clock, &annotation->clock);
    } else {
        read_milliseconds(comment, annotation);
    }
    if ((at = argument_of(comment, "[%eval")) != NULL) {
        read_evaluation(at, annotation);
    }
    if ((at = argument_of(comment, "[%emt")) != NULL) {
        read_time(at, &annotation->has_elapsed, &annotation->elapsed);
    }
    read_engine_score(comment, mover_sign, annotation);
}

Phrase ff_clock_command(fourfold_board board, int64_t milliseconds)
{
    if (board == FOURFOLD_BOARD_14) {
        return ff_phrase("clock=%" PRId64, milliseconds);
    }
    Phrase fraction = ff_phrase(".%03d", (int)(milliseconds % 1000));
    int length = (int)strlen(fraction.text);
    while (length && strchr(".0", fraction.text[length - 1])) {
        length--;
    }
    int seconds = (int)(milliseconds / 1000);
    return ff_phrase("[%%clk %d:%02d:%02d%.*s]", seconds / 3600, seconds / 60 % 60, seconds % 60,
                     length, fraction.text);
}

Phrase ff_score_command(const fourfold_annotation *annotation)
{
    if (annotation->has_mate) {
        return ff_phrase("[%%eval #%d]", (int)annotation->mate);
    }
    if (!annotation->has_eval) {
        return (Phrase){""};
    }
    int size = abs(annotation->eval);
    return ff_phrase("[%%eval %s%d.%02d]", annotation->eval < 0 ? "-" : "", size / 100, size % 100);
}
