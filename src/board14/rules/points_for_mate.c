/* PointsForMate=N: what a mate, a royal and a stalemate are worth. */
#include "board14/rules14.h"

static void compile(Rules14 *rules, const RuleValue *value)
{
    rules->mate_points = value->number;
}

const Rule ff_rule_points_for_mate = {
    .token = "PointsForMate",
    .takes = "a number up to 1000000",
    .most = 1000000,
    .compile = compile,
};
