/* What each condition asks of a game. */
#include "filter/filter.h"
#include "filter/players.h"

#include <string.h>
#include <strings.h>
#include <wchar.h>
#include <wctype.h>

bool fa_has_tag(const Condition *condition, fourfold_record *record)
{
    return fourfold_record_tag(record, condition->tag) != NULL;
}

static bool has_seat_tag(fourfold_record *record, bool rating)
{
    for (size_t seat = 0; seat < SEAT_COUNT; seat++) {
        if (fourfold_record_tag(record,
                                rating ? fa_seat(seat).rating_tag : fa_seat(seat).name_tag)) {
            return true;
        }
    }
    return false;
}

bool fa_has_any_player(const Condition *condition, fourfold_record *record)
{
    (void)condition;
    return has_seat_tag(record, false);
}

bool fa_has_any_rating(const Condition *condition, fourfold_record *record)
{
    (void)condition;
    return has_seat_tag(record, true);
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
    for (size_t seat = 0; seat < SEAT_COUNT; seat++) {
        const char *name = fourfold_record_tag(record, fa_seat(seat).name_tag);
        if (name && holds_in_any_case(name, condition)) {
            return true;
        }
    }
    return false;
}

/* A seat is taken if it has a name or a rating, and a game has at least two players. */
bool fa_ratings_are_within(const Condition *condition, fourfold_record *record)
{
    size_t seats = fourfold_record_board(record) == FOURFOLD_BOARD_8 ? 2 : SEAT_COUNT;
    size_t players = 0;
    for (size_t seat = 0; seat < seats; seat++) {
        const char *rating = fourfold_record_tag(record, fa_seat(seat).rating_tag);
        if (rating || fourfold_record_tag(record, fa_seat(seat).name_tag)) {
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

bool fa_has_ending(const Condition *condition, fourfold_record *record)
{
    fourfold_state state = FOURFOLD_INIT(fourfold_state);
    fourfold_position_state(fourfold_record_judge(record)->position, &state);
    return state.ending == condition->code;
}

bool fa_plies_are_within(const Condition *condition, fourfold_record *record)
{
    double plies = (double)fourfold_record_judge(record)->plies;
    return plies >= condition->bounds.first && plies <= condition->bounds.last;
}

bool fa_reaches_position(const Condition *condition, fourfold_record *record)
{
    fourfold_tree *tree = fourfold_record_tree(record);
    for (fourfold_node node = FOURFOLD_ROOT; tree && node; node = fourfold_tree_next(tree, node)) {
        const fourfold_position *position = fourfold_tree_position(tree, node);
        if (position && fourfold_position_equal(position, condition->position)) {
            return true;
        }
    }
    return false;
}

bool fa_filter_holds(const fourfold_filter *filter, fourfold_record *record, bool on_moves)
{
    for (size_t i = 0; i < filter->count; i++) {
        const Condition *condition = &filter->conditions[i];
        if (condition->on_moves != on_moves) {
            continue;
        }
        if (condition->test(condition, record)) {
            while (filter->conditions[i].or_next) {
                i++;
            }
        } else if (!condition->or_next) {
            return false;
        }
    }
    return true;
}
