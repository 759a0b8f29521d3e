/* What must hold at every ply of random games. */
#include "support.h"

enum { GAMES = 12, PLIES = 200 };

static void over_random_games(uint64_t seed, void (*check)(fourfold_game *, Random *))
{
    Random random = {seed};
    for (int number = 0; number < GAMES; number++) {
        fourfold_game *game =
            new_game(number % 2 ? "start" : printed("960:%zu", random_below(&random, 960)));
        for (int ply = 0; ply < PLIES && !fourfold_game_is_over(game); ply++) {
            check(game, &random);
            fourfold_move move = random_move(&random, fourfold_game_position(game));
            assert_int_equal(fourfold_game_play_move(game, move, NULL), FOURFOLD_OK);
        }
        release_kept();
    }
}

static void check_make_and_undo(fourfold_game *game, Random *random)
{
    enum { DEPTH = 6 };
    const fourfold_position *original = fourfold_game_position(game);
    fourfold_position *position = new_position("start");
    fourfold_position_assign(position, original);
    fourfold_undo undos[DEPTH];
    int depth = 0;
    for (fourfold_move move = random_move(random, position); move && depth < DEPTH;
         move = random_move(random, position)) {
        fourfold_position_make(position, move, &undos[depth++]);
    }
    while (depth > 0) {
        fourfold_position_undo(position, &undos[--depth]);
    }
    assert_string_equal(described(position), described(original));
    assert_true(fourfold_position_equal(position, original));
    assert_int_equal(fourfold_position_hash(position), fourfold_position_hash(original));
}

TEST(make_then_undo_restores_everything)
{
    over_random_games(1, check_make_and_undo);
}

static void check_notation(fourfold_game *game, Random *random)
{
    (void)random;
    const fourfold_position *position = fourfold_game_position(game);
    fourfold_move moves[FOURFOLD_MAX_MOVES];
    size_t count = fourfold_position_legal_moves(position, moves, COUNT(moves));
    for (size_t i = 0; i < count; i++) {
        char text[FOURFOLD_MAX_MOVE_TEXT];
        fourfold_position_notation(position, moves[i], text, sizeof text);
        assert_int_equal(move_named(position, text), moves[i]);
        fourfold_move_coordinates(moves[i], text, sizeof text);
        assert_int_equal(move_named(position, text), moves[i]);
    }
}

TEST(every_move_is_read_as_it_is_written)
{
    over_random_games(2, check_notation);
}

static void check_fen(fourfold_game *game, Random *random)
{
    const fourfold_position *position = fourfold_game_position(game);
    uint32_t flags = (uint32_t)random_below(random, 4);
    const char *fen = position_fen(position, flags);
    const fourfold_position *read =
        fourfold_game_position(new_game_with(fen, game_state(game).variant, NULL));
    assert_string_equal(position_fen(read, flags), fen);
    assert_true(fourfold_position_equal(read, position));
    assert_int_equal(fourfold_position_hash(read), fourfold_position_hash(position));
}

TEST(every_form_of_fen_restores_the_position)
{
    over_random_games(3, check_fen);
}

static void check_saving(fourfold_game *game, Random *random)
{
    static const char *const actions[] = {"resign", "flag:black", "agree", "undo"};
    if (random_below(random, 12) > 0 || fourfold_game_plies(game) == 0) {
        return;
    }
    const char *before = described(fourfold_game_position(game));
    const char *text = saved(game);
    size_t action = random_below(random, COUNT(actions));
    fourfold_game *restored = loaded(text);
    assert_string_equal(described(fourfold_game_position(restored)), before);

    play(restored, actions[action]);
    assert_string_equal(described(fourfold_game_position(loaded(saved(restored)))),
                        described(fourfold_game_position(restored)));
    assert_string_equal(read_clean_game(saved(restored))->fen, game_fen(restored));
}

TEST(saving_keeps_the_history_and_the_ending)
{
    over_random_games(4, check_saving);
}
