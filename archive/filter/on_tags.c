/* The conditions that need only a game's tags. */
#include "filter/filter.h"

#include <string.h>
#include <strings.h>
#include <wchar.h>
#include <wctype.h>

bool fa_has_tag(const Condition *condition, fourfold_record *record)
{
    return fourfold_record_tag(record, condition->tag) != NULL;
}

static bool has_seat_tag(const Condition *condition, fourfold_record *record, bool rating)
{
    for (size_t seat = 0; seat < PLAYER_COUNT; seat++) {
        if (fourfold_record_tag(record, rating ? condition->players[seat].rating
                                               : condition->players[seat].name)) {
            return true;
        }
    }
    return false;
}

bool fa_has_any_player(const Condition *condition, fourfold_record *record)
{
    return has_seat_tag(condition, record, false);
}

bool fa_has_any_rating(const Condition *condition, fourfold_record *record)
{
    return has_seat_tag(condition, record, true);
}

/* Moves past one character of valid UTF-8, and returns it as a capital. */
static wint_t take_capital(const char **text)
{
    wchar_t letter = 0;
    size_t length = mbrtowc(&letter, *text, strnlen(*text, 4), &(mbstate_t){0});
    *text += length <= 4 ? length : 1;
    return towupper((wint_t)letter);
}

static bool begins_in_any_case(const char *text, const char *start)
{
    bool same = true;
    while (same && *start) {
        same = *text && take_capital(&text) == take_capital(&start);
    }
    return same;
}

static bool holds_in_any_case(const char *name, const Condition *condition)
{
    if (!condition->letters) {
        return strcasestr(name, condition->text) != NULL;
    }
    locale_t usual = uselocale(condition->letters);
    while (*name && !begins_in_any_case(name, condition->text)) {
        take_capital(&name);
    }
    uselocale(usual);
    return *name != '\0';
}

bool fa_has_player(const Condition *condition, fourfold_record *record)
{
    for (size_t seat = 0; seat < PLAYER_COUNT; seat++) {
        const char *name = fourfold_record_tag(record, condition->players[seat].name);
        if (name && holds_in_any_case(name, condition)) {
            return true;
        }
    }
    return false;
}

/* A seat is taken if it has a name or a rating, and a game has at least two players. */
bool fa_ratings_are_within(const Condition *condition, fourfold_record *record)
{
    size_t seats = fourfold_record_board(record) == FOURFOLD_BOARD_8 ? 2 : PLAYER_COUNT;
    size_t players = 0;
    for (size_t seat = 0; seat < seats; seat++) {
        const char *rating = fourfold_record_tag(record, condition->players[seat].rating);
        if (rating || fourfold_record_tag(record, condition->players[seat].name)) {
            Span span;
            if (!rating || !ft_read_number(rating, &span) ||
                !fa_is_within(span, condition->bounds)) {
                return false;
            }
            players++;
        }
    }
    return players >= 2;
}

bool fa_has_variant(const Condition *condition, fourfold_record *record)
{
    return fourfold_record_variant(record) == condition->code;
}

/* "PromoteTo" finds "PromoteTo=D" too. */
bool fa_has_rule(const Condition *condition, fourfold_record *record)
{
    static const char spaces[] = " \t\r\n";
    const char *rules = fourfold_record_tag(record, "RuleVariants");
    if (!rules && fourfold_record_board(record) == FOURFOLD_BOARD_14) {
        rules = condition->rules;
    }
    size_t length = strlen(condition->text);
    while (rules && *rules) {
        rules += strspn(rules, spaces);
        size_t span = strcspn(rules, spaces);
        if (strncasecmp(rules, condition->text, length) == 0 &&
            (span == length || rules[length] == '=')) {
            return true;
        }
        rules += span;
    }
    return false;
}
