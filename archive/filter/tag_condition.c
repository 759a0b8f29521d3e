/* A condition on one tag: "Result=1-0", "Date>=2024.03", "ECO<=B99", "Event~open". */
#include "filter/conditions.h"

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

static fourfold_status read_value(const Request *request, Condition *condition)
{
    static const char *const wanted[][2] = {
        [SCALE_TEXT] = {"a value after >= and <=", "ECO>=B20"},
        [SCALE_NUMBER] = {"a number after >= and <= for a rating", "WhiteElo>=2400"},
        [SCALE_DATE] = {"a date after >= and <=", "Date>=2024.03.17"},
        [SCALE_TIME_BASE] = {"seconds after >= and <= for TimeControl", "TimeControl>=180"}};
    const char *value = condition->value;
    if (condition->relation == MATCHES) {
        return fa_read_pattern(request, condition, value, REG_ICASE, "Opening~^(french|caro)");
    }
    Relation relation = condition->relation == DIFFERS ? EQUALS : condition->relation;
    Scale scale = choose_scale(condition->tag, relation, value);
    Span span = {0};
    bool readable = scale == SCALE_TEXT ? *value || relation == EQUALS
                                        : measure(scale, value, FOURFOLD_BOARD_8, &span);
    condition->scale = scale;
    condition->bounds = fa_bounds(span, relation);
    return readable ? FOURFOLD_OK
                    : fa_refuse_at(request, condition, value, wanted[scale][0], wanted[scale][1]);
}

/* "==1-0" and "=>2400" would ask for a value that no game has. */
static bool is_mistyped_operator(const char *text)
{
    if (text[0] != '=' || !text[1]) {
        return false;
    }
    const char *after = text + 2 + strspn(text + 2, " ");
    return text[1] == '=' ? *after != '\0' : strchr("<>", text[1]) && ft_is_digit(*after);
}

fourfold_status fa_read_tag_condition(const Request *request, Condition *condition)
{
    static const char *const operators[] = {
        [EQUALS] = "=", [AT_LEAST] = ">=", [AT_MOST] = "<=", [DIFFERS] = "!=", [MATCHES] = "~"};
    char *text = condition->text;
    size_t name_length = strcspn(text, "=<>!~");
    char *rest = text + name_length;
    if (strspn(text, " ") == name_length) {
        return fa_refuse_at(request, condition, rest, "a tag's name", "Result=1-0");
    }
    for (size_t i = 0; i < COUNT_OF(operators) && !is_mistyped_operator(rest); i++) {
        size_t length = strlen(operators[i]);
        if (strncmp(rest, operators[i], length) == 0) {
            condition->relation = (Relation)i;
            condition->value = cut_out(rest + length, strlen(rest + length));
            condition->tag = cut_out(text, name_length);
            return read_value(request, condition);
        }
    }
    return fa_refuse_at(request, condition, rest, "one of =, !=, >=, <= and ~", "Result=1-0");
}

/* "?" and "" say that the value is not known, so they are in no range. */
static bool text_matches(const Condition *condition, const char *text)
{
    size_t length = trim(&text, strlen(text));
    int order = strncmp(text, condition->value, length);
    order = order == 0 && condition->value[length] ? -1 : order;
    if (condition->relation == EQUALS || condition->relation == DIFFERS) {
        return order == 0;
    }
    bool known = strspn(text, "?:.") < length;
    return known && (condition->relation == AT_LEAST ? order >= 0 : order <= 0);
}

static bool compares(const Condition *condition, fourfold_record *record)
{
    const char *text = fourfold_record_tag(record, condition->tag);
    if (!text) {
        return false;
    }
    if (condition->pattern) {
        return fa_pattern_matches(condition, text);
    }
    if (condition->scale == SCALE_TEXT) {
        return text_matches(condition, text);
    }
    Span span;
    return measure(condition->scale, text, fourfold_record_board(record), &span) &&
           fa_is_within(span, condition->bounds);
}

/* `!=` holds just where `=` does not, and so also for a game without the tag. */
bool fa_tag_matches(const Condition *condition, fourfold_record *record)
{
    return compares(condition, record) != (condition->relation == DIFFERS);
}
