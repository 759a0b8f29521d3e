/* Evaluations and clocks, as programs other than lichess write them. */
#include "support.h"

/* What the comments of the last ply say. */
static const char *said(const char *text)
{
    const fourfold_tree *tree = new_tree(text);
    fourfold_node node = FOURFOLD_ROOT;
    while (fourfold_tree_next(tree, node)) {
        node = fourfold_tree_next(tree, node);
    }
    fourfold_annotation found = FOURFOLD_INIT(fourfold_annotation);
    fourfold_tree_annotation(tree, node, &found);
    return printed("%s%s%s", found.has_eval ? printed("%d", found.eval) : "",
                   found.has_mate ? printed("#%d", found.mate) : "",
                   found.has_clock ? printed("%lld ms", (long long)found.clock) : "");
}

TEST(each_form_has_its_value)
{
    static const char *const forms[][2] = {
        {"[%eval 31,22]", "31"},
        {"[%eval -148,0]", "-148"},
        {"[%eval -1.00,2]", "-100"},
        {"[%eval 0.21/15]", "21"},
        {"[%eval .5]", "50"},
        {"[%eval -.5]", "-50"},
        {"[%eval .]", ""},
        {"[%eval -32766,1]", "#-1"},
        {"[%eval 32760,30]", "#7"},
        {"[%eval 29999,30]", "29999"},
        {"[%eval -#1,30]", "#-1"},
        {"[%eval #3,30]", "#3"},
        {"[%eval #1.5]", ""},
        {"+0.31/14 0.5s", "-31"},
        {" -1.20/9 ", "120"},
        {"0.00/40 1s, Draw by adjudication", "0"},
        {"-M4/20 0.1s", "#2"},
        {"+M3/77 3.0s", "#-2"},
        {"+M1/127 0.009s, Black mates", "#-1"},
        {"+0.31/14 [%eval 0.5]", "50"},
        {"[%eval 0.5]} {+0.31/14", "50"},
        {"book", ""},
        {"1.5/2 so far", ""},
        {"0/3 so far", ""},
        {"1/2-1/2", ""},
        {"+0.5/move", ""},
        {"overclock=4500", ""},
        {"overclock=4500 clock=12", "12 ms"},
        {"clock=12abc", ""},
    };
    for (size_t i = 0; i < COUNT(forms); i++) {
        assert_string_equal(said(printed("1. e4 e5 {%s} *", forms[i][0])), forms[i][1]);
    }
}

TEST(an_engine_scores_for_the_mover)
{
    assert_string_equal(said("1. e4 {+0.31/14 0.5s} *"), "31");
    assert_string_equal(said("[Variant \"Teams\"]\n\n1. h2-h3 .. b7-c7 {+0.31/14}"), "-31");
    assert_string_equal(said("[Variant \"Teams\"]\n\n1. h2-h3 .. b7-c7 .. g13-g12 {+0.31/14}"),
                        "31");
    assert_string_equal(said("[Variant \"FFA\"]\n\n1. h2-h3 {+0.31/14}"), "");
}
