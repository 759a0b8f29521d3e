/* What a game keeps from one save to the next. */
#include "support.h"

#include <string.h>

#define NAMES "[White \"bot-1\"]\n[Black \"bot-2\"]\n[Annotator \"bot-3\"]\n"
#define ENDED "[Result \"1-0\"]\n[Termination \"Time forfeit\"]\n[PlyCount \"3\"]\n\n"
#define NOTED_MOVES "{start} 1. e4 $1 {a} (1. d4 {b} d5) e5 {c} 2. Nf3 {d}"
#define NOTED "{above}\n\n" NAMES ENDED NOTED_MOVES " 1-0\n"
#define NOTED4 PGN4_TAGS "\n1. h2-h3 {a} ( 1.. g2-g3 {b} ) .. b7-c7 {c} .. g13-g12 {d}\n"
#define RED_IS_MATED                                                                               \
    "7,yK,6/14/14/14/14/14/13,gK/14/14/14/14/x,x,x,1,bK,6,x,x,x/x,x,x,1,bQ,6,x,x,x/"               \
    "x,x,x,rK,7,x,x,x"
#define NO_FIELDS "R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0-"
#define BLUE_AND_GREEN (ONLY(FOURFOLD_BLUE) | ONLY(FOURFOLD_GREEN))

static char *formatted(const char *text)
{
    return written(new_tree(text), 0);
}

/* What is saved after the steps, which must restore the game and be saved the same again. */
static char *saved_after(const char *text, const char *steps)
{
    fourfold_game *game = loaded(text);
    play(game, steps);
    char *result = saved(game);
    fourfold_game *restored = loaded(result);
    assert_string_equal(described(fourfold_game_position(restored)),
                        described(fourfold_game_position(game)));
    assert_int_equal(fourfold_game_plies(restored), fourfold_game_plies(game));
    assert_string_equal(saved(restored), result);
    read_clean_game(result);
    return result;
}

static void assert_saved_as(const char *steps, const char *tags, const char *moves)
{
    assert_string_equal(saved_after(NOTED, steps),
                        formatted(printed("{above}\n\n" NAMES "%s\n%s", tags, moves)));
}

TEST(a_loaded_game_and_its_copy_keep_all_that_it_came_with)
{
    static const char *const texts[] = {NOTED, NOTED4, "1. e4 {a} 0-1", "f3 e5 g4 Qh4# *"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        fourfold_game *game = NULL;
        fourfold_game *copy = NULL;
        assert_int_equal(fourfold_game_load(texts[i], strlen(texts[i]), NULL, &game, NULL), 0);
        assert_int_equal(fourfold_game_copy(game, &copy), FOURFOLD_OK);
        assert_string_equal(saved(game), formatted(texts[i]));
        fourfold_game_free(game);
        assert_string_equal(saved(copy), formatted(texts[i]));
        fourfold_game_free(copy);
    }
    assert_string_equal(fourfold_tree_tag(fourfold_game_source(loaded(NOTED)), "White"), "bot-1");
    assert_null(fourfold_game_source(new_game("start")));
}

TEST(a_game_that_comes_back_to_its_end_is_saved_as_it_came)
{
    assert_string_equal(saved_after(NOTED, "undo undo e5 Nf3 Nc6 undo"), formatted(NOTED));
}

TEST(playing_on_keeps_the_notes_and_brings_the_tags_up_to_date)
{
    assert_saved_as("Nc6", "[PlyCount \"4\"]\n", NOTED_MOVES " Nc6 *");
    assert_saved_as("resign:white", "[PlyCount \"3\"]\n[Actions \"resign:white\"]\n",
                    NOTED_MOVES " 0-1");
}

TEST(plies_that_are_taken_back_become_a_variation)
{
    assert_saved_as("undo Bc4", "[PlyCount \"3\"]\n",
                    "{start} 1. e4 $1 {a} (1. d4 {b} d5) e5 {c} 2. Bc4 (2. Nf3 {d} {1-0}) *");
    assert_saved_as("undo", "[PlyCount \"2\"]\n",
                    "{start} 1. e4 $1 {a} (1. d4 {b} d5) e5 {c} (1... e5 2. Nf3 {d} {1-0}) *");
    assert_saved_as("undo undo undo d4 d5", "[PlyCount \"2\"]\n",
                    "{start} 1. d4 {b} (1. e4 $1 {a} e5 {c} 2. Nf3 {d} {1-0}) d5 *");
    assert_string_equal(saved_after(NOTED4, "undo"),
                        formatted(replaced(NOTED4, ".. g13-g12 {d}", "( b7-c7 .. g13-g12 {d} )")));
}

TEST(with_every_ply_taken_back_they_are_kept_as_comments)
{
    assert_saved_as("undo undo undo", "[PlyCount \"0\"]\n",
                    "{start} {1. e4 $1} {a} {(1. d4} {b} {1... d5) 1... e5} {c} {2. Nf3} {d} "
                    "{1-0} *");
    assert_contains(saved_after(NOTED4, "undo undo undo"), "g13-g12");
}

TEST(an_action_that_is_taken_back_leaves_the_tags)
{
    const char *text = "[Result \"0-1\"]\n[Actions \"resign\"]\n\n1. e4 {a} e5 0-1";
    assert_string_equal(saved_after(text, "undo"), formatted("1. e4 {a} e5 *"));
}

TEST(a_move_that_a_claim_names_is_saved_once)
{
    const char *text = "[Actions \"claim:Ng8\"]\n\n1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1";
    assert_contains(saved_after(text, ""), "4. Ng1 Ng8 1/2-1/2");
}

TEST(a_game_from_inside_a_tree_keeps_the_rest_of_it)
{
    fourfold_tree *tree = new_tree("1. e4 {a} (1. d4 {b}) *");
    fourfold_node d4 = fourfold_tree_alternative(tree, fourfold_tree_next(tree, FOURFOLD_ROOT));
    fourfold_game *game = NULL;
    assert_int_equal(fourfold_tree_game(tree, d4, &game, NULL), FOURFOLD_OK);
    assert_int_equal(fourfold_tree_delete(tree, d4), FOURFOLD_OK);
    assert_string_equal(saved(game), formatted("1. d4 {b} (1. e4 {a}) *"));
    fourfold_game_free(game);
}

TEST(random_play_over_a_loaded_game_loses_no_comment)
{
    static const char *const comments[] = {"a", "b", "c", "d"};
    Random random = {14};
    for (int trial = 0; trial < 40; trial++) {
        const char *text = trial % 2 ? NOTED : NOTED4;
        for (int round = 0; round < 4; round++) {
            fourfold_game *game = loaded(text);
            for (size_t steps = random_below(&random, 6); steps > 0; steps--) {
                if (random_below(&random, 3) && fourfold_game_plies(game)) {
                    play(game, "undo");
                } else {
                    fourfold_move move = random_move(&random, fourfold_game_position(game));
                    assert_int_equal(fourfold_game_play_move(game, move, NULL), FOURFOLD_OK);
                }
            }
            text = saved(game);
            assert_string_equal(read_clean_game(text)->fen, game_fen(game));
        }
        for (size_t i = 0; i < COUNT(comments); i++) {
            assert_contains(replaced(replaced(text, "{ ", "{"), " }", "}"),
                            printed("{%s}", comments[i]));
        }
        release_kept();
    }
}

static fourfold_game *restored_from(const fourfold_position *start)
{
    fourfold_game *game = NULL;
    assert_int_equal(fourfold_game_from_position(start, &game), FOURFOLD_OK);
    char *text = saved(game);
    fourfold_game_free(game);
    return loaded(text);
}

TEST(a_start_that_is_already_decided_keeps_its_winners)
{
    fourfold_game *mated = new_game_with(NO_FIELDS RED_IS_MATED, FOURFOLD_TEAMS, NULL);
    assert_ending(loaded(saved(mated)), FOURFOLD_CHECKMATE, BLUE_AND_GREEN);
    assert_ending(restored_from(fourfold_game_position(mated)), FOURFOLD_CHECKMATE, BLUE_AND_GREEN);

    fourfold_game *teams = new_game_with("4PC", FOURFOLD_TEAMS, NULL);
    play(teams, "h2h3 resign:yellow");
    assert_ending(restored_from(fourfold_game_position(teams)), FOURFOLD_GAME_OVER, BLUE_AND_GREEN);
    assert_ending(restored_from(fourfold_game_position(game_after("2PC", "h5h7 resign"))),
                  FOURFOLD_GAME_OVER, ONLY(FOURFOLD_RED));
    assert_ending(restored_from(fourfold_game_position(game_after("2PC", "h5h7 agree"))),
                  FOURFOLD_GAME_OVER, 0);
}

TEST(games_that_0_1_0_saved_open_whole)
{
    static const struct {
        const char *text;
        fourfold_ending ending;
        uint32_t winners;
    } games[] = {
        {"[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n"
         "[Black \"?\"]\n[Result \"1-0\"]\n[Actions \"resign:black\"]\n\n1. e4 e5 1-0\n\n",
         FOURFOLD_RESIGNATION, ONLY(FOURFOLD_WHITE)},
        {"[Variant \"FFA\"]\n[RuleVariants \"DeadKingWalking EnPassant PromoteTo=D\"]\n"
         "[StartFen4 \"4PC\"]\n[Actions \"resign:green\"]\n\n1. h2-h3\n\n",
         FOURFOLD_CONTINUE, 0},
        {"[Variant \"Teams\"]\n[RuleVariants \"EnPassant\"]\n[StartFen4 \"" NO_FIELDS
         "{'gameOver':'Checkmate. 0-1'}-" RED_IS_MATED "\"]\n[Result \"0-1\"]\n\n",
         FOURFOLD_GAME_OVER, BLUE_AND_GREEN},
    };
    for (size_t i = 0; i < COUNT(games); i++) {
        assert_ending(loaded(games[i].text), games[i].ending, games[i].winners);
        assert_string_equal(saved(loaded(games[i].text)), games[i].text);
    }
}
