/* PromoteTo=LETTERS: the pieces that a pawn may become; X and x are walls, and Θ is a duck. */
#include "board14/rules14.h"

static bool parse(Slice letters, RuleValue *value)
{
    for (const char *at = letters.data, *end = slice_end(letters); at < end;) {
        uint32_t letter;
        at = ff_decode(at, end, &letter);
        Kind kind = ff_promotion_of_letter(letter);
        if (kind == NO_KIND) {
            return false;
        }
        if (!memchr(value->pieces.kinds, (int)kind, value->pieces.count)) {
            value->pieces.kinds[value->pieces.count++] = (uint8_t)kind;
        }
    }
    return value->pieces.count > 0;
}

static void compile(Rules14 *rules, const RuleValue *value)
{
    memcpy(rules->promotions, value->pieces.kinds, value->pieces.count);
    rules->promotion_count = value->pieces.count;
    for (unsigned i = 0; i < rules->promotion_count; i++) {
        rules->traits |= rules->promotions[i] >= KIND_COUNT ? RULE_RESERVES | RULE_TESTED_MOVES : 0;
    }
}

const Rule ff_rule_promote_to = {
    .token = "PromoteTo",
    .takes = "the letters of pieces that are judged",
    .parse = parse,
    .compile = compile,
};
