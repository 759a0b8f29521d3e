/* How RuleVariants is read. */
#include "scene.h"

TEST(case_and_spacing_do_not_matter)
{
    fourfold_game *game = SCENE("rPf2 bPe4 rRk5 dPk6", .rules = "  enpassant   DEADWALL ");
    assert_illegal(game, "k5k6");
    assert_legal(after(game, "f2f4"), "e4f3");
}

TEST(tokens_about_the_display_change_nothing)
{
    const char *rules = "Anonymous SemiAnonymous SelfPartner Blindfold Ghostboard SpectatorChat "
                        "Diplomacy PiecesFaceCenter Semi-Anonymous";
    const fourfold_game *game = after(SCENE(BLUE_MATED_BY_E9E4, .rules = rules), "e9e4");
    assert_fen(game, game_fen(after(SCENE(BLUE_MATED_BY_E9E4, .rules = ""), "e9e4")));
}

TEST(each_variant_has_its_usual_tokens)
{
    assert_contains(saved(new_game("4PC")), "\"DeadKingWalking EnPassant PromoteTo=D\"");
    assert_contains(saved(new_game_with("4PC", FOURFOLD_TEAMS, NULL)), "\"EnPassant\"");
    assert_contains(saved(new_game("2PC")), "\"EnPassant Play4Mate\"");
    assert_contains(saved(new_game("chaturaji")),
                    "\"CaptureTheKing EnPassant PointsForMate=3 PromoteTo=R\"");
}

TEST(options_stand_in_for_a_missing_tag_and_never_override_one)
{
    fourfold_options options = FOURFOLD_INIT(fourfold_options);
    options.rules = "PointsForMate=7";
    const char *tagged = SCENE_PGN4("1. Re9-e4+#", BLUE_MATED_BY_E9E4, .rules = "EnPassant");
    const char *untagged = replaced(tagged, "[RuleVariants \"EnPassant\"]\n", "");
    Reading reading =
        read_games_with(printed("%s\n%s", tagged, untagged), (ReadingWay){.options = &options});
    assert_int_equal(reading.games[0].state.points[FOURFOLD_RED], 20);
    assert_int_equal(reading.games[1].state.points[FOURFOLD_RED], 7);
}
