/* A zombie is a seat that the server moves. */
#include "scene.h"

#define IMMUNE BLUE_RESIGNED ",'zombieImmune':(false,true,false,false)"

/* Blue can take a pawn or a queen, give check, or push a pawn. */
#define CHOICES "bRe5 rPe4 rQk5 bNh10 bPb10 yKg14 "

static fourfold_game *zombie_to_move(const char *pieces, const char *type)
{
    return SCENE(pieces, .turn = 'B',
                 .extras = printed(BLUE_RESIGNED ",'zombieType':('','%s','','')", type));
}

/* Every move that the zombie chooses over many seeds. */
static char *choices(const char *pieces, const char *type)
{
    const fourfold_position *position = fourfold_game_position(zombie_to_move(pieces, type));
    fourfold_move chosen[FOURFOLD_MAX_MOVES];
    size_t count = 0;
    uint64_t seed = 7;
    for (int i = 0; i < 200; i++) {
        assert_int_equal(fourfold_position_choose_move(position, NULL, &seed, &chosen[count], NULL),
                         FOURFOLD_OK);
        size_t first = 0;
        while (chosen[first] != chosen[count]) {
            first++;
        }
        count += first == count;
    }
    return move_list(chosen, count);
}

TEST(an_army_moves_with_or_without_dead_king_walking)
{
    fourfold_game *game = after(SCENE("rRe5 bNd9", .extras = BLUE_RESIGNED, .rules = ""), "e5e6");
    assert_turn(game, FOURFOLD_BLUE);
    assert_legal(game, "d9f10 a7a8");
}

TEST(it_scores_nothing_but_its_pieces_score_when_taken)
{
    assert_points(after(SCENE("rRe5 bNe9", .extras = BLUE_RESIGNED), "e5e9"), 3, 0, 0, 0);
    assert_points(after(SCENE("rRe5 rPk2 bNd7", .extras = BLUE_RESIGNED), "h1h2 d7e5"), 0, 0, 0, 0);
}

TEST(a_lone_player_plays_on_until_the_armies_are_gone)
{
    fourfold_game *game = SCENE("rRe5 bNe9", .dead = YELLOW | GREEN, .extras = BLUE_RESIGNED);
    assert_ending(game, FOURFOLD_CONTINUE, 0);
    assert_ending(after(game, "e5e9"), FOURFOLD_LAST_PLAYER, RED);
    assert_points(game, 23, 0, 0, 0);
}

TEST(it_gives_check)
{
    assert_int_equal(game_state(SCENE("rRe5 bRh9", .extras = BLUE_RESIGNED)).in_check, RED);
}

TEST(an_immune_one_cannot_be_taken_checked_or_mated)
{
    assert_illegal(SCENE("rRe5 bNe9 rRa10", .extras = IMMUNE), "e5e9 a10a7");
    fourfold_game *game = SCENE(BLUE_MATED_BY_E9E4, .extras = IMMUNE);
    assert_notation(game, "e9e4", "Re9-e4");
    assert_points(after(game, "e9e4"), 0, 0, 0, 0);
    assert_legal(game, "a4b4 a4a5");
}

TEST(rando_chooses_any_move_and_so_does_an_unknown_type)
{
    const char *types[] = {"rando", "", "sleeper"};
    for (size_t i = 0; i < COUNT(types); i++) {
        assert_string_equal(choices("rRe5 bPb10", types[i]),
                            "a7a6 a7a8 a7b6 a7b7 a7b8 b10c10 b10d10");
    }
    assert_contains(game_fen(after(zombie_to_move("rRe5", "sleeper"), "zombie")), "'sleeper'");
}

TEST(muncher_checker_and_pusher_have_their_preferences)
{
    assert_string_equal(choices(CHOICES, "muncher"), "e5e4 e5k5");
    assert_string_equal(choices(CHOICES, "checker"), "e5e14 e5e8 e5g5 e5h5");
    assert_string_equal(choices(CHOICES, "pusher"), "b10c10 b10d10");
}

TEST(without_a_preferred_move_any_will_do)
{
    const char *types[] = {"muncher", "checker", "pusher"};
    for (size_t i = 0; i < COUNT(types); i++) {
        assert_string_equal(choices("rRe5", types[i]), "a7a6 a7a8 a7b6 a7b7 a7b8");
    }
}

TEST(comfuter_takes_the_best_and_patzer_does_not)
{
    assert_string_equal(choices(CHOICES, "comfuter"), "e5k5");
    assert_string_equal(choices(CHOICES, "muncher_comfuter"), "e5k5");
    assert_lacks(choices(CHOICES, "patzer"), "e5k5");
}

TEST(comfuter_looks_at_the_reply)
{
    assert_string_equal(choices("bQe5 yRe9 yPf10 yNj5", "muncher_comfuter"), "e5j5");
}

TEST(the_engine_chooses_within_the_preference)
{
    assert_lacks(choices(CHOICES, "checker_comfuter"), "e5k5");
    assert_string_equal(choices("bPe9 yNf10 bRe5 rQk5", "pusher_comfuter"), "e9f10");
}

TEST(ranter_is_comfuter_half_the_time)
{
    const fourfold_position *position = fourfold_game_position(zombie_to_move(CHOICES, "ranter"));
    uint64_t seed = 3;
    int best = 0;
    for (int i = 0; i < 200; i++) {
        fourfold_move move = FOURFOLD_NO_MOVE;
        fourfold_position_choose_move(position, NULL, &seed, &move, NULL);
        best += move == move_named(position, "e5k5");
    }
    assert_in_range(best, 75, 130);
}

TEST(a_seed_gives_the_same_move_again)
{
    const char *first = game_fen(after(zombie_to_move(CHOICES, "rando"), "zombie"));
    assert_fen(after(zombie_to_move(CHOICES, "rando"), "zombie"), first);
}

TEST(the_step_is_for_zombies_only)
{
    assert_refused(SCENE("rRe5"), "zombie", FOURFOLD_ILLEGAL_MOVE, "Red");
}

TEST(replay_checks_only_that_its_moves_are_legal)
{
    read_clean_game(SCENE_PGN4("1. .. Ka7-a8", CHOICES, .turn = 'B',
                               .extras = BLUE_RESIGNED ",'zombieType':('','muncher','','')"));
}

TEST(an_unknown_type_is_told_every_listed_one)
{
    const fourfold_position *start = new_position("start");
    fourfold_move move;
    fourfold_error error;
    assert_int_equal(fourfold_position_choose_move(start, "shy", &(uint64_t){0}, &move, &error),
                     FOURFOLD_BAD_ARGUMENT);
    assert_string_equal(fourfold_zombie_name(0), "rando");
    for (size_t i = 0; fourfold_zombie_name(i) != NULL; i++) {
        const char *type = fourfold_zombie_name(i);
        assert_contains(error.message, type);
        assert_int_equal(fourfold_position_choose_move(start, type, &(uint64_t){0}, &move, NULL),
                         FOURFOLD_OK);
    }
}
