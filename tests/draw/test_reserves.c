/* Banks, gates, the duck and spells in both drawings. */
#include "drawings.h"
#include "scene.h"

#include <string.h>

static fourfold_game *duel(const char *rules, const char *steps)
{
    return after(new_game_with("2PC", FOURFOLD_FFA, rules), steps);
}

static void assert_drawn(const fourfold_game *game, const char *in_text, const char *in_svg)
{
    assert_contains(text_of(game, drawing_of(game)), in_text);
    assert_contains(strstr(svg_of(game, drawing_of(game)), "</defs>"), in_svg);
}

TEST(gates_and_banks)
{
    fourfold_game *game = duel("SeirawanSetup", "Nj4-i6&@rH-j4");
    assert_drawn(game, "_rB_[rH]_rR_", "#ff-gate\" class=\"ff-white\" x=\"700\" y=\"700\"");
    assert_drawn(game, "White   bank [E]\nBlack   bank [HE]", "ff-pocket");
    assert_lacks(svg_of(game, drawing_of(game)), "class=\"ff-white\" x=\"600\" y=\"700\"");
}

TEST(a_bank_of_greek_pawns_for_four_players)
{
    fourfold_game *game =
        SCENE("rRe5", .rules = "Crazyhouse", .extras = "'bank':('','bδx12','','')");
    assert_drawn(game, "bank [dddddddddddd]", ">12</text>");
}

TEST(fields_and_the_spells_that_are_left)
{
    fourfold_game *game = duel("Spell=2+3", "freeze@k11&d5d6 jump@e5");
    assert_drawn(game, "{yN}{yR}", "#ff-frozen\" class=\"ff-neutral\" x=\"600\" y=\"100\"");
    assert_drawn(game, "(rP)", "#ff-jumped\" class=\"ff-neutral\" x=\"100\" y=\"600\"");
    assert_drawn(game, "Fields: White's freeze@k11 for 2 rounds, Black's jump@e5 for 2 rounds",
                 ">4 freezes (wait 3), 2 jumps<");
    assert_drawn(game, "Black   5 freezes, 1 jump (wait 3)", "Black to move after the spell");
}

TEST(the_duck_and_the_points_to_spend)
{
    assert_drawn(duel("DuckChess", "g5g7Θ-g9 h10h8"), "Black to move the duck", "#ff-Θ");
    fourfold_game *game = duel("Setup=12", "R@d6");
    assert_drawn(game, "White   bank [QRBNP]  7 to spend", "Black to place a piece");
}
