/* A rule or piece that is not judged is refused by name, and never judged by other rules. */
#include "scene.h"

static void assert_unsupported(const char *token, const char *name)
{
    assert_unplayable((Scene){"rRe5", .rules = printed("EnPassant %s", token)},
                      FOURFOLD_UNSUPPORTED_RULE, name);
}

TEST(the_sites_other_rules)
{
    const char *tokens[] = {"Crazywan", "Spell=1", "Spell=5+3", "Setup=39,11"};
    for (size_t i = 0; i < COUNT(tokens); i++) {
        assert_unsupported(tokens[i], tokens[i]);
    }
}

TEST(unknown_tokens_and_values)
{
    const char *tokens[] = {"Teleport",
                            "EnPassants",
                            "EnPassant=no",
                            "Prom=",
                            "Prom=x",
                            "Prom=0",
                            "Prom",
                            "PromoteTo=",
                            "PromoteTo=7",
                            "PointsForMate=-1",
                            "PointsForMate=99999999999999999999",
                            "0-check",
                            "-check",
                            "KotH=z9",
                            "KotH=",
                            "OppX=",
                            "Teammate=0",
                            "Teammate=4",
                            "Stalemate=maybe",
                            "Chess960=0",
                            "Chess960=9601",
                            "Chess960=10961",
                            "ParadigmChess30=451",
                            "3-5-check",
                            "3-5-0-5-check",
                            "1-2-3-4-5-check"};
    for (size_t i = 0; i < COUNT(tokens); i++) {
        assert_unsupported(tokens[i], tokens[i]);
    }
}

TEST(unknown_pieces)
{
    assert_unplayable((Scene){.pieces = "rЖe5"}, FOURFOLD_UNSUPPORTED_RULE, "Ж");
}

TEST(such_a_game_keeps_its_tags_and_text)
{
    const char *moves[] = {"1. O-O&@rE-h4", "1. @rN-f6", "1. g5-g7Θd8-g9", "1. jump@g5&Be7xKh4#"};
    for (size_t i = 0; i < COUNT(moves); i++) {
        const Judged *game = read_game(SCENE_PGN4(moves[i], "rRe5", .rules = "Crazywan"));
        assert_error(&game->error, FOURFOLD_UNSUPPORTED_RULE, "Crazywan");
        assert_contains(game->tags, "Variant=FFA");
        assert_contains(game->text, moves[i]);
    }
}
