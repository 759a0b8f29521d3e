/* Also run under ThreadSanitizer. */
#include "messy.h"

#include <pthread.h>

TEST(threads_chunks_and_reads_never_change_the_output)
{
    static const uint32_t threads[] = {1, 2, 7};
    static const size_t chunks[] = {1, 61, 4096, 0};
    static const size_t reads[] = {1, 13, 0};
    Random random = {1};
    const char *file = messy_file(&random, 150);
    Reading expected = read_games(file);
    const char *summary = reading_summary(expected);
    for (size_t i = 0; i < COUNT(threads) * COUNT(chunks) * COUNT(reads); i++) {
        Reading reading = read_games_with(
            file, (ReadingWay){.threads = threads[i % COUNT(threads)],
                               .chunk_bytes = chunks[i / COUNT(threads) % COUNT(chunks)],
                               .read_bytes = reads[i / COUNT(threads) / COUNT(chunks)]});
        assert_string_equal(reading_summary(reading), summary);
        for (size_t game = 0; game < reading.count; game++) {
            assert_string_equal(reading.games[game].written, expected.games[game].written);
        }
    }
}

static ptrdiff_t read_for_ever(void *context, char *into, size_t capacity)
{
    size_t *offset = context;
    for (size_t i = 0; i < capacity; i++) {
        into[i] = PGN_GAME[(*offset)++ % (sizeof PGN_GAME - 1)];
    }
    return (ptrdiff_t)capacity;
}

static void note_plies(void *context, fourfold_record *record, fourfold_buffer *output)
{
    (void)context;
    char plies = (char)fourfold_record_judge(record)->plies;
    fourfold_buffer_append(output, &plies, 1);
}

TEST(a_reader_can_be_freed_while_its_workers_are_busy)
{
    for (int batches = 0; batches < 6; batches++) {
        size_t offset = 0;
        fourfold_reader_options options = FOURFOLD_INIT(fourfold_reader_options);
        options.threads = 4;
        options.chunk_bytes = 4096;
        options.context = &offset;
        options.read = read_for_ever;
        options.visit = note_plies;
        fourfold_reader *reader = NULL;
        assert_int_equal(fourfold_reader_new(&options, &reader, NULL), FOURFOLD_OK);
        for (int i = 0; i < batches; i++) {
            const fourfold_buffer *batch = NULL;
            assert_int_equal(fourfold_reader_next(reader, &batch, NULL), FOURFOLD_OK);
            assert_int_equal(batch->data[0], 8);
        }
        fourfold_reader_free(reader);
        assert_true(offset < 16 << 20);
    }
}

typedef struct {
    const fourfold_game *game;
    uint64_t paths;
    fourfold_buffer text;
} Onlooker;

static void *look_on(void *context)
{
    Onlooker *onlooker = context;
    fourfold_perft_options options = FOURFOLD_INIT(fourfold_perft_options);
    options.threads = 2;
    options.hash_mib = 1;
    fourfold_position_perft(fourfold_game_position(onlooker->game), 4, &options, &onlooker->paths,
                            NULL);
    fourfold_game_claimable_by(onlooker->game, FOURFOLD_NO_MOVE);
    fourfold_game_save(onlooker->game, &onlooker->text);
    return NULL;
}

TEST(threads_may_share_a_game_through_const_pointers)
{
    const fourfold_game *game = game_after("start", "Nf3 Nf6 Ng1 Ng8");
    Onlooker onlookers[3];
    pthread_t threads[COUNT(onlookers)];
    for (size_t i = 0; i < COUNT(onlookers); i++) {
        onlookers[i] = (Onlooker){.game = game};
        assert_int_equal(pthread_create(&threads[i], NULL, look_on, &onlookers[i]), 0);
    }
    for (size_t i = 0; i < COUNT(onlookers); i++) {
        pthread_join(threads[i], NULL);
        assert_int_equal(onlookers[i].paths, 197281);
        assert_string_equal(take_text(&onlookers[i].text), saved(game));
    }
}
