/* A condition on one tag: "Result=1-0", "Date>=2024.03", "ECO<=B99". */
#include "filter/filter.h"

#include <string.h>

/* Moves past leading spaces, and returns the length without the trailing ones. */
static size_t trim(const char **text, size_t length)
{
    for (; length > 0 && **text == ' '; length--) {
        ++*text;
    }
    while (length > 0 && (*text)[length - 1] == ' ') {
        length--;
    }
    return length;
}

static const char *cut_out(char *text, size_t length)
{
    const char *start = text;
    length = trim(&start, length);
    text[(size_t)(start - text) + length] = '\0';
    return start;
}

static bool measure(Scale scale, const char *text, fourfold_board board, Span *span)
{
    if (scale == SCALE_TIME_BASE) {
        return ft_read_time_base(text, board, span);
    }
    return scale == SCALE_DATE ? ft_read_date(text, span) : ft_read_number(text, span);
}

/* "2023.06" is a month for a tag that is named as a date, and a number for any other. Equality
 * goes by text unless the value is plainly a date or a rating, so Round=1.1 is not Round=1.10. */
static Scale choose_scale(const char *name, Relation relation, const char *value)
{
    Span span;
    bool is_number = ft_read_number(value, &span);
    bool is_date = !value[strspn(value, "0123456789./-")] && ft_read_date(value, &span);
    bool is_range = relation != EQUALS;
    if (strstr(name, "Date")) {
        return is_range || is_date ? SCALE_DATE : SCALE_TEXT;
    }
    if (ft_is_rating_tag(name)) {
        return is_range || is_number ? SCALE_NUMBER : SCALE_TEXT;
    }
    if (!is_range) {
        return SCALE_TEXT;
    }
    if (strcmp(name, "TimeControl") == 0) {
        return SCALE_TIME_BASE;
    }
    if (is_number) {
        return SCALE_NUMBER;
    }
    return is_date ? SCALE_DATE : SCALE_TEXT;
}

static const char *read_value(Condition *condition)
{
    static const char *const wanted[] = {[SCALE_TEXT] = "a value after >= and <=",
                                         [SCALE_NUMBER] = "a number after >= and <= for a rating",
                                         [SCALE_DATE] = "a date such as 2024.03.17 after >= and <=",
                                         [SCALE_TIME_BASE] =
                                             "seconds after >= and <= for TimeControl"};
    Scale scale = choose_scale(condition->tag, condition->relation, condition->value);
    Span span = {0};
    bool readable = scale == SCALE_TEXT ? *condition->value || condition->relation == EQUALS
                                        : measure(scale, condition->value, FOURFOLD_BOARD_8, &span);
    condition->scale = scale;
    condition->bounds = fa_bounds(span, condition->relation);
    return readable ? NULL : wanted[scale];
}

const char *fa_read_tag_condition(Condition *condition)
{
    static const char *const operators[] = {[EQUALS] = "=", [AT_LEAST] = ">=", [AT_MOST] = "<="};
    size_t name_length = strcspn(condition->text, "=<>!~");
    char *rest = condition->text + name_length;
    for (size_t i = 0; i < COUNT_OF(operators); i++) {
        size_t length = strlen(operators[i]);
        if (strncmp(rest, operators[i], length) == 0) {
            condition->relation = (Relation)i;
            condition->value = cut_out(rest + length, strlen(rest + length));
            condition->tag = cut_out(condition->text, name_length);
            break;
        }
    }
    if (condition->tag && *condition->tag) {
        return read_value(condition);
    }
    return *rest == '!' ? "NAME=VALUE, with --invert for the games that differ"
                        : "NAME=VALUE, NAME>=VALUE or NAME<=VALUE";
}

/* "?" and "" say that the value is not known, so they are in no range. */
static bool text_matches(const Condition *condition, const char *text)
{
    size_t length = trim(&text, strlen(text));
    int order = strncmp(text, condition->value, length);
    order = order == 0 && condition->value[length] ? -1 : order;
    if (condition->relation == EQUALS) {
        return order == 0;
    }
    bool known = strspn(text, "?:.") < length;
    return known && (condition->relation == AT_LEAST ? order >= 0 : order <= 0);
}

bool fa_tag_matches(const Condition *condition, fourfold_record *record)
{
    const char *text = fourfold_record_tag(record, condition->tag);
    if (!text) {
        return false;
    }
    if (condition->scale == SCALE_TEXT) {
        return text_matches(condition, text);
    }
    Span span;
    return measure(condition->scale, text, fourfold_record_board(record), &span) &&
           fa_is_within(span, condition->bounds);
}
