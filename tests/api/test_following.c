/* Following a main line without a tree, and what searches ask of a position. */
#include "support.h"

#include <string.h>

enum { MOST_PLIES = 400 };

typedef struct {
    const char *rest;
    size_t stop_at;
    size_t count;
    uint64_t keys[MOST_PLIES];
    size_t pieces; /* a checksum of the last position's material */
    size_t plies;
    const char *result;
} Followed;

static ptrdiff_t read_rest(void *context, char *into, size_t capacity)
{
    Followed *followed = context;
    size_t count = strnlen(followed->rest, capacity);
    memcpy(into, followed->rest, count);
    followed->rest += count;
    return (ptrdiff_t)count;
}

static bool note_ply(void *context, const fourfold_ply *ply)
{
    Followed *followed = context;
    size_t pieces = 0;
    for (fourfold_player player = 0; player < 4; player++) {
        for (const char *letter = "KQRBNPD"; *letter; letter++) {
            pieces = 31 * pieces + fourfold_position_count(ply->position, player, (uint8_t)*letter);
        }
    }
    assert_true(!ply->same_material || pieces == followed->pieces);
    followed->pieces = pieces;
    followed->keys[ply->number] = fourfold_position_key(ply->position);
    followed->count = ply->number + 1;
    return ply->number < followed->stop_at;
}

static void follow_record(void *context, fourfold_record *record, fourfold_buffer *output)
{
    (void)output;
    Followed *followed = context;
    followed->plies = fourfold_record_follow(record, note_ply, followed)->plies;
    followed->result = fourfold_record_result(record);
}

static const Followed *follow(const char *text, size_t stop_at)
{
    Followed *followed = kept_bytes(sizeof *followed);
    *followed = (Followed){.rest = text, .stop_at = stop_at};
    fourfold_reader_options options = {.size = sizeof options,
                                       .threads = 1,
                                       .context = followed,
                                       .read = read_rest,
                                       .visit = follow_record};
    fourfold_reader *reader = NULL;
    assert_int_equal(fourfold_reader_new(&options, &reader, NULL), FOURFOLD_OK);
    const fourfold_buffer *batch = NULL;
    do {
        assert_int_equal(fourfold_reader_next(reader, &batch, NULL), FOURFOLD_OK);
    } while (batch);
    fourfold_reader_free(reader);
    return followed;
}

static void assert_follows_the_tree(const char *text)
{
    const Followed *followed = follow(text, SIZE_MAX);
    fourfold_tree *tree = new_tree(text);
    size_t count = 0;
    for (fourfold_node node = FOURFOLD_ROOT; node; node = fourfold_tree_next(tree, node)) {
        assert_int_equal(followed->keys[count++],
                         fourfold_position_key(fourfold_tree_position(tree, node)));
    }
    assert_int_equal(followed->count, count);
}

TEST(the_positions_of_random_games_are_those_of_their_trees)
{
    Random random = {21};
    for (int round = 0; round < 40; round++) {
        fourfold_game *game = new_game(round % 2 ? "4PC" : "start");
        for (int ply = 0; ply < 300 && !fourfold_game_is_over(game); ply++) {
            fourfold_move move = random_move(&random, fourfold_game_position(game));
            assert_int_equal(fourfold_game_play_move(game, move, NULL), FOURFOLD_OK);
        }
        assert_follows_the_tree(saved(game));
        release_kept();
    }
}

TEST(variations_are_not_shown)
{
    assert_follows_the_tree("1. e4 (1. d4 d5 (1... f5) 2. c4) 1... e5! {a} 2. Nf3 (2. f4) *");
}

TEST(judging_goes_on_when_the_visitor_has_seen_enough)
{
    const Followed *followed = follow(PGN_GAME, 2);
    assert_int_equal(followed->count, 3);
    assert_int_equal(followed->plies, 8);
}

TEST(the_result_comes_from_the_tag_or_else_the_token)
{
    assert_string_equal(follow("[Result \"0-1\"]\n1. e4 1-0", 0)->result, "0-1");
    assert_string_equal(follow("[Result \"*\"]\n1. e4 1/2-1/2", 0)->result, "1/2-1/2");
    assert_null(follow("1. e4 *", 0)->result);
}

static uint64_t key_after(const char *start, const char *steps)
{
    return fourfold_position_key(fourfold_game_position(game_after(start, steps)));
}

/* Users have stored these. If one changes, mend the code and not the number. */
TEST(keys_never_change)
{
    assert_int_equal(key_after("start", ""), 0xb69a54060e3f9d21U);
    assert_int_equal(key_after("start", "e4 a6 e5 d5"), 0x5505c9d5dc4e7089U);
    assert_int_equal(key_after("4PC", ""), 0x1a2b4513e8adc0eeU);
    assert_int_equal(key_after("4PC", "h2-h4 resign"), 0xe1f38f35ce7dd3feU);
}

TEST(keys_are_equal_where_repetition_is)
{
    assert_int_equal(key_after("start", "e4 e5 Nf3"), key_after("start", "Nf3 e5 e4"));
    assert_int_not_equal(key_after("start", "e4 a6 e5 d5"), key_after("start", "e4 d5 e5 a6"));
    assert_int_not_equal(key_after("start", "Nf3 Nf6 Rg1 Ng8 Rh1 Nf6"),
                         key_after("start", "Nf3 Nf6"));
    assert_int_equal(key_after("4PC", "e1f3 a5c6 e14f12 n5l6 f3e1 c6a5 f12e14 l6n5"),
                     key_after("4PC", ""));
}

TEST(a_move_names_what_it_captures)
{
    const fourfold_position *position =
        fourfold_game_position(game_after("r3k3/1P6/8/3pP3/8/8/8/4K2R w K d6 0 1", ""));
    assert_int_equal(fourfold_position_captured(position, move_named(position, "exd6")), 'P');
    assert_int_equal(fourfold_position_captured(position, move_named(position, "bxa8=Q")), 'R');
    assert_int_equal(fourfold_position_captured(position, move_named(position, "O-O")), 0);
    assert_int_equal(fourfold_position_captured(position, move_named(position, "e6")), 0);
}
