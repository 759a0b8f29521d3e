/* The tag `RuleVariants`: from text to a list of rules. */
#include "board14/rules14.h"

#define RULE(name) extern const Rule ff_rule_##name;
#include "board14/rules/list.h"
#undef RULE

static const Rule *const RULES[] = {
#define RULE(name) &ff_rule_##name,
#include "board14/rules/list.h"
#undef RULE
};

_Static_assert(COUNT_OF(RULES) <= MAX_RULES, "a game can have every rule");

/* A token taken apart. `value.data` is NULL if it has none. */
typedef struct {
    Slice name, value;
} TokenParts;

/* `Prom=8` has its value behind, and `3-check` in front. */
static TokenParts take_apart(Slice token)
{
    const char *end = slice_end(token);
    const char *equals = memchr(token.data, '=', token.length);
    if (equals) {
        return (TokenParts){slice_between(token.data, equals), slice_between(equals + 1, end)};
    }
    for (const char *at = end - 1; is_digit(peek(token.data, end)) && at > token.data; at--) {
        if (*at == '-') {
            return (TokenParts){slice_between(at, end), slice_between(token.data, at)};
        }
    }
    return (TokenParts){token, {NULL, 0}};
}

/* The rule's spelling of the name; empty if it has none. */
static Phrase spelling_of(const Rule *rule, Slice name)
{
    for (const char *at = rule->token; *at; at += *at == ' ') {
        Slice word = {at, strcspn(at, " ")};
        if (word.length == name.length && (*at | ' ') == (*name.data | ' ') &&
            ff_equal_ignoring_case(name, ff_quote(word).text)) {
            return ff_quote(word);
        }
        at += word.length;
    }
    return (Phrase){""};
}

static bool parse_value(const Rule *rule, Slice text, RuleValue *value)
{
    memset(value, 0, sizeof *value);
    if (!text.data && rule->usual_value) {
        text = slice_of(rule->usual_value);
    }
    if (!text.data || !rule->takes) {
        return !text.data && !rule->takes;
    }
    if (rule->parse) {
        return rule->parse(text, value);
    }
    uint64_t number;
    if (!ff_parse_number(text, &number) || number < (uint64_t)rule->least ||
        number > (uint64_t)rule->most) {
        return false;
    }
    value->number = (int32_t)number;
    return true;
}

/* Fills the rule's own place in `places`, so that the last of two tokens counts. */
static fourfold_status parse_token(Slice token, GivenRule *places, fourfold_error *error)
{
    TokenParts parts = take_apart(token);
    for (size_t i = 0; i < COUNT_OF(RULES); i++) {
        Phrase name = spelling_of(RULES[i], parts.name);
        if (!name.text[0]) {
            continue;
        }
        places[i].rule = RULES[i];
        if (parse_value(RULES[i], parts.value, &places[i].value)) {
            return FOURFOLD_OK;
        }
        if (RULES[i]->takes) {
            return FAIL(error, FOURFOLD_UNSUPPORTED_RULE, "the rule %s is not judged: %s takes %s",
                        ff_quote(token).text,
                        ff_phrase(name.text[0] == '-' ? "N%s" : "%s=", name.text).text,
                        RULES[i]->takes);
        }
    }
    return FAIL(error, FOURFOLD_UNSUPPORTED_RULE, "the rule %s is not one that is judged",
                ff_quote(token).text);
}

Phrase ff_rule_name(const Rule *rule)
{
    Slice spellings = slice_of(rule->token);
    return ff_phrase("%s%s", rule->token[0] == '-' ? "N" : "",
                     ff_quote(ff_next_word(&spellings)).text);
}

Phrase ff_name_of_rule_with(const Rules14 *rules, uint32_t traits)
{
    const GivenRule *given = rules->list.given;
    while (given->rule && !(given->rule->traits & traits)) {
        given++;
    }
    return given->rule ? ff_rule_name(given->rule) : ff_phrase("these rules");
}

static fourfold_status check_combination(const RuleList *list, fourfold_error *error)
{
    for (const GivenRule *one = list->given; one->rule; one++) {
        for (const GivenRule *other = list->given; other->rule; other++) {
            if (one != other && one->rule->conflicts & other->rule->traits) {
                return FAIL(error, FOURFOLD_UNSUPPORTED_RULE,
                            "the rules %s and %s cannot be combined", ff_rule_name(one->rule).text,
                            ff_rule_name(other->rule).text);
            }
        }
    }
    return FOURFOLD_OK;
}

fourfold_status ff_parse_rules(Slice tokens, const Setup14 *setup, RuleList *list,
                               fourfold_error *error)
{
    GivenRule places[COUNT_OF(RULES)] = {{0}};
    for (Slice token = ff_next_word(&tokens); token.length; token = ff_next_word(&tokens)) {
        fourfold_status status = parse_token(token, places, error);
        if (status) {
            return status;
        }
    }
    GivenRule *next = list->given;
    for (size_t i = 0; i < COUNT_OF(RULES); i++) {
        if (places[i].rule || (setup && RULES[i]->is_implied && RULES[i]->is_implied(setup))) {
            *next++ = (GivenRule){RULES[i], places[i].value};
        }
    }
    next->rule = NULL;
    return check_combination(list, error);
}
