/* The list of conditions, and how their values are read. To add one, give it a row here and a test
 * in one of the on_*.c files. The command's options and help follow, and scripts/python_types.py
 * writes Python's keywords. */
#include "filter/conditions.h"

#include <stdlib.h>
#include <string.h>

static fourfold_status refuse(const Request *request, const char *wanted)
{
    return ft_fail(request->error, FOURFOLD_BAD_ARGUMENT, "%s takes %s, not '%s'", request->name,
                   wanted, request->value);
}

static fourfold_status keep_text(const Request *request, Condition *condition)
{
    fourfold_buffer text = {0};
    bool kept = ft_set_utf8(&text, request->value) != NULL;
    condition->text = text.data;
    if (!kept) {
        return ft_fail_memory(request->error);
    }
    return *request->value ? FOURFOLD_OK : refuse(request, "some text");
}

static fourfold_status read_count(const Request *request, uint64_t *count)
{
    const char *text = request->value;
    if (!*text || text[strspn(text, "0123456789")] != '\0') {
        return refuse(request, "a whole number");
    }
    *count = strtoull(text, NULL, 10);
    return FOURFOLD_OK;
}

static fourfold_status read_bound(const Request *request, Condition *condition, Relation relation)
{
    uint64_t count = 0;
    fourfold_status status = read_count(request, &count);
    condition->bounds = fa_bounds((Span){(double)count, (double)count}, relation);
    return status;
}

static fourfold_status read_minimum(const Request *request, Condition *condition)
{
    return read_bound(request, condition, AT_LEAST);
}

static fourfold_status read_maximum(const Request *request, Condition *condition)
{
    return read_bound(request, condition, AT_MOST);
}

static fourfold_status read_tag(const Request *request, Condition *condition)
{
    fourfold_status status = keep_text(request, condition);
    return status == FOURFOLD_OK ? fa_read_tag_condition(request, condition) : status;
}

static fourfold_status read_tag_name(const Request *request, Condition *condition)
{
    fourfold_status status = keep_text(request, condition);
    condition->tag = condition->text;
    const char *sign = status == FOURFOLD_OK ? strpbrk(condition->text, " =<>!~") : NULL;
    return sign ? fa_refuse_at(request, condition, sign, "only a tag's name", "Annotator") : status;
}

static fourfold_status read_material(const Request *request, Condition *condition)
{
    fourfold_status status = keep_text(request, condition);
    return status == FOURFOLD_OK ? fa_read_material(request, condition) : status;
}

static fourfold_status read_pieces(const Request *request, Condition *condition)
{
    fourfold_status status = keep_text(request, condition);
    return status == FOURFOLD_OK ? fa_read_pieces(request, condition) : status;
}

static fourfold_status read_move(const Request *request, Condition *condition)
{
    fourfold_status status = keep_text(request, condition);
    return status == FOURFOLD_OK ? fa_read_pattern(request, condition, condition->text, 0, "=[NBR]")
                                 : status;
}

static fourfold_status read_claim(const Request *request, Condition *condition)
{
    bool any = strcmp(request->value, "any") == 0;
    if (any || strcmp(request->value, fourfold_ending_name(FOURFOLD_THREEFOLD_REPETITION)) == 0) {
        condition->code |= FOURFOLD_CLAIM_THREEFOLD;
    }
    if (any || strcmp(request->value, fourfold_ending_name(FOURFOLD_FIFTY_MOVE_RULE)) == 0) {
        condition->code |= FOURFOLD_CLAIM_FIFTY_MOVES;
    }
    return condition->code ? FOURFOLD_OK
                           : refuse(request, "threefold_repetition, fifty_move_rule or any");
}

static fourfold_status read_chance(const Request *request, Condition *condition)
{
    condition->letters = newlocale(LC_NUMERIC_MASK, "C", (locale_t)0);
    locale_t usual = uselocale(condition->letters);
    char *end = NULL;
    double chance = condition->bounds.last = strtod(request->value, &end);
    uselocale(usual);
    bool readable = end > request->value && !*end && chance >= 0 && chance <= 1;
    return readable ? FOURFOLD_OK : refuse(request, "a probability from 0 to 1, such as 0.01");
}

static fourfold_status read_player(const Request *request, Condition *condition)
{
    for (const char *at = request->value; *at && !condition->letters; at++) {
        if (*at & 0x80) { /* beyond ASCII */
            condition->letters = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
        }
    }
    return keep_text(request, condition);
}

static fourfold_status read_variant(const Request *request, Condition *condition)
{
    return fourfold_variant_parse(request->value, &condition->code, request->error);
}

static fourfold_status read_rule(const Request *request, Condition *condition)
{
    if (strchr(request->value, ' ')) {
        return refuse(request, "one token");
    }
    if (request->options && request->options->rules) {
        condition->finds_tag = NULL;
        condition->rules = strdup(request->options->rules);
        if (!condition->rules) {
            return ft_fail_memory(request->error);
        }
    }
    return keep_text(request, condition);
}

static fourfold_status read_ending(const Request *request, Condition *condition)
{
    for (; fourfold_ending_name(condition->code); condition->code++) {
        if (strcmp(request->value, fourfold_ending_name(condition->code)) == 0) {
            return FOURFOLD_OK;
        }
    }
    return refuse(request, "a status such as checkmate, stalemate, last_player or continue");
}

static fourfold_status read_position(const Request *request, Condition *condition)
{
    return fourfold_position_new(request->value, request->options, &condition->position,
                                 request->error);
}

static fourfold_status read_limit(const Request *request, Condition *condition)
{
    (void)condition;
    return read_count(request, &request->filter->limit);
}

static fourfold_status read_seed(const Request *request, Condition *condition)
{
    (void)condition;
    return read_count(request, &request->filter->seed);
}

static fourfold_status read_first_ply(const Request *request, Condition *condition)
{
    (void)condition;
    return read_count(request, &request->filter->first_ply);
}

static fourfold_status read_last_ply(const Request *request, Condition *condition)
{
    (void)condition;
    return read_count(request, &request->filter->last_ply);
}

static const char rating_tags[] = "WhiteElo, RedElo or the like";

static const ConditionKind kinds[] = {
    {{"tag", FOURFOLD_TAKES_TAG, "NAME=VALUE", "a tag's value, or any of several; also != >= <= ~"},
     read_tag,
     fa_tag_matches,
     .finds_tag = fa_has_tag},
    {{"has-tag", FOURFOLD_TAKES_TEXT, "NAME", "the game has this tag"},
     read_tag_name,
     fa_has_tag,
     .finds_tag = fa_has_tag},
    {{"player", FOURFOLD_TAKES_TEXT, "TEXT", "some player's name holds this text"},
     read_player,
     fa_has_player,
     .finds_tag = fa_has_any_player,
     .tag = "White, Red or the like"},
    {{"min-elo", FOURFOLD_TAKES_COUNT, "N", "every player is rated at least N"},
     read_minimum,
     fa_ratings_are_within,
     .finds_tag = fa_has_any_rating,
     .tag = rating_tags},
    {{"max-elo", FOURFOLD_TAKES_COUNT, "N", "every player is rated at most N"},
     read_maximum,
     fa_ratings_are_within,
     .finds_tag = fa_has_any_rating,
     .tag = rating_tags},
    {{"has-variant", FOURFOLD_TAKES_NAME, "VARIANT", "the game is of this variant"},
     read_variant,
     .test = fa_has_variant},
    {{"has-rule", FOURFOLD_TAKES_TEXT, "TOKEN", "RuleVariants has this token"},
     read_rule,
     fa_has_rule,
     .finds_tag = fa_has_tag,
     .tag = "RuleVariants"},
    {{"sample", FOURFOLD_TAKES_FRACTION, "P", "each game with probability P"},
     read_chance,
     .test = fa_is_sampled},
    {{"seed", FOURFOLD_TAKES_COUNT, "N", "draw another sample"}, .read = read_seed},
    {{"status", FOURFOLD_TAKES_NAME, "STATUS",
      "the game ends so: checkmate, stalemate, continue..."},
     read_ending,
     fa_has_ending,
     .flags = FILTER_JUDGES},
    {{"position", FOURFOLD_TAKES_TEXT, "POSITION", "the main line reaches this, by any move order"},
     read_position,
     .flags = FILTER_JUDGES,
     .on_position = fa_is_position},
    {{"material", FOURFOLD_TAKES_TEXT, "KRP*vKR",
      "it reaches this material; * any number, + one or more"},
     read_material,
     .flags = FILTER_JUDGES,
     .on_position = fa_has_material},
    {{"pieces", FOURFOLD_TAKES_TEXT, "PIECES", "it has these on their squares: 'Nd5 pd6', 'rNh7'"},
     read_pieces,
     .flags = FILTER_JUDGES,
     .on_position = fa_has_pieces},
    {{"move", FOURFOLD_TAKES_TEXT, "REGEX", "it has a move whose notation matches"},
     read_move,
     .flags = FILTER_JUDGES | FILTER_NEEDS_TREE,
     .on_ply = fa_move_matches},
    {{"claimable", FOURFOLD_TAKES_TEXT, "DRAW",
      "it allows threefold_repetition, fifty_move_rule or any"},
     read_claim,
     .flags = FILTER_JUDGES | FILTER_NEEDS_TREE,
     .on_ply = fa_is_claimable},
    {{"from-ply", FOURFOLD_TAKES_COUNT, "N", "search, and give rows for, only the plies from N on"},
     read_first_ply,
     .flags = FILTER_HAS_WINDOW},
    {{"to-ply", FOURFOLD_TAKES_COUNT, "N", "the same, up to ply N"},
     read_last_ply,
     .flags = FILTER_HAS_WINDOW},
    {{"min-plies", FOURFOLD_TAKES_COUNT, "N", "the main line has at least N plies"},
     read_minimum,
     fa_plies_are_within,
     .flags = FILTER_JUDGES},
    {{"max-plies", FOURFOLD_TAKES_COUNT, "N", "the main line has at most N plies"},
     read_maximum,
     fa_plies_are_within,
     .flags = FILTER_JUDGES},
    {{"valid", FOURFOLD_TAKES_NOTHING, NULL, "the game is accepted"}, .flags = FILTER_JUDGES},
    {{"dedupe", FOURFOLD_TAKES_NOTHING, NULL,
      "no earlier game is the same, or this copy adds notes"},
     .flags = FILTER_JUDGES | FILTER_NEEDS_TREE | FILTER_DEDUPES},
    {{"invert", FOURFOLD_TAKES_NOTHING, NULL,
      "choose the games for which the above do not all hold"},
     .flags = FILTER_INVERTS},
    {{"matching-plies", FOURFOLD_TAKES_NOTHING, NULL,
      "per move: only where the conditions on plies all hold"},
     .flags = FILTER_MATCHING_PLIES},
    {{"unique-positions", FOURFOLD_TAKES_NOTHING, NULL,
      "per move: only the first row of each position"},
     .flags = FILTER_UNIQUE_POSITIONS},
    {{"limit", FOURFOLD_TAKES_COUNT, "N", "stop after N chosen games"}, .read = read_limit},
};

_Static_assert(COUNT_OF(kinds) <= FOURFOLD_MAX_CONDITIONS, "raise FOURFOLD_MAX_CONDITIONS");

const fourfold_condition_info *fourfold_condition_at(size_t index)
{
    return index < COUNT_OF(kinds) ? &kinds[index].info : NULL;
}

const ConditionKind *fa_condition_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strcmp(name, kinds[i].info.name) == 0) {
            return &kinds[i];
        }
    }
    return NULL;
}
