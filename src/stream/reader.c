/* The reader: a ring of workers, each with a record that it shows to the visitor. */
#include "base/sized.h"
#include "cpu/probe.h"
#include "record/record.h"
#include "stream/ring.h"

#include <stdlib.h>

enum { MAX_CHUNK_BYTES = 8 << 20 };

struct fourfold_reader {
    fourfold_reader_options settings;
    Buffer strings;           /* of the options */
    fourfold_record *records; /* one for each thread */
    unsigned record_count;
    Ring ring;
    bool has_ring;
};

static void visit_chunk(void *context, unsigned worker, const Chunk *chunk, Buffer *output)
{
    fourfold_reader *reader = context;
    const fourfold_reader_options *settings = &reader->settings;
    fourfold_record *record = &reader->records[worker];
    const GameText *games = (const GameText *)(const void *)chunk->games.data;
    for (size_t i = 0; i < chunk->games.length / sizeof *games; i++) {
        if (games[i].type != TEXT_OVERFLOW) {
            ff_record_load(record, &games[i]);
            settings->visit(settings->context, record, output);
            /* The visitor may have seen a tag that is not all there, or missed a position. */
            output->failed |=
                record->header.tags.failed || record->strings.failed || record->tree.seek_failed;
        } else if (settings->overflow) {
            settings->overflow(settings->context, games[i].text.data, games[i].text.length, output);
        }
    }
}

static bool keep_strings(Buffer *strings, fourfold_options *options)
{
    const char **texts[] = {&options->rules, &options->piece_letters};
    size_t offsets[COUNT_OF(texts)];
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        offsets[i] = strings->length;
        if (*texts[i]) {
            buffer_add(strings, *texts[i], strlen(*texts[i]) + 1);
        }
    }
    for (size_t i = 0; i < COUNT_OF(texts) && !strings->failed; i++) {
        *texts[i] = *texts[i] ? strings->data + offsets[i] : NULL;
    }
    return !strings->failed;
}

static fourfold_status start_reader(fourfold_reader *reader, fourfold_error *error)
{
    const fourfold_reader_options *settings = &reader->settings;
    unsigned threads = settings->threads ? settings->threads : ff_cpu_count();
    threads = threads < MAX_THREADS ? threads : MAX_THREADS;
    fourfold_options options = FOURFOLD_INIT(fourfold_options);
    if (READ_OPTIONS(&options, settings->options, error)) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    reader->records = calloc(threads, sizeof *reader->records);
    if (!reader->records || !keep_strings(&reader->strings, &options)) {
        return FAIL_NO_MEMORY(error);
    }
    for (; reader->record_count < threads; reader->record_count++) {
        fourfold_status status =
            ff_record_init(&reader->records[reader->record_count], &options, error);
        if (status) {
            return status;
        }
    }

    Chunker chunker = {.kernel = reader->records->kernel,
                       .read = settings->read,
                       .context = settings->context,
                       .chunk_bytes = settings->chunk_bytes < MAX_CHUNK_BYTES
                                          ? settings->chunk_bytes
                                          : MAX_CHUNK_BYTES,
                       .place = settings->start};
    chunker.place.index += !chunker.place.index;
    chunker.place.line += !chunker.place.line;
    chunker.place.column += !chunker.place.column;
    reader->has_ring = true;
    return ff_ring_init(&reader->ring, chunker, threads, visit_chunk, reader)
               ? FOURFOLD_OK
               : FAIL_NO_MEMORY(error);
}

fourfold_status fourfold_reader_new(const fourfold_reader_options *options,
                                    fourfold_reader **reader, fourfold_error *error)
{
    fourfold_reader_options settings = FOURFOLD_INIT(fourfold_reader_options);
    if (READ_OPTIONS(&settings, options, error)) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    if (!settings.read || !settings.visit) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT, "a reader needs `read` and `visit`");
    }
    fourfold_reader *made = calloc(1, sizeof *made);
    if (!made) {
        return FAIL_NO_MEMORY(error);
    }
    made->settings = settings;
    fourfold_status status = start_reader(made, error);
    if (status) {
        fourfold_reader_free(made);
    } else {
        *reader = made;
    }
    return status;
}

fourfold_status fourfold_reader_next(fourfold_reader *reader, const fourfold_buffer **batch,
                                     fourfold_error *error)
{
    const Buffer *output = ff_ring_next(&reader->ring);
    *batch = output && !output->failed ? output : NULL;
    if (output ? output->failed : reader->ring.out_of_memory) {
        return FAIL_NO_MEMORY(error);
    }
    const Chunker *chunker = &reader->ring.chunker;
    if (output || !chunker->read_failed) {
        return FOURFOLD_OK;
    }
    ff_report(error, FOURFOLD_READ_FAILED, 0, "the input could not be read to its end");
    ff_locate(error, slice_of(""), chunker->place);
    return FOURFOLD_READ_FAILED;
}

void fourfold_reader_free(fourfold_reader *reader)
{
    if (!reader) {
        return;
    }
    if (reader->has_ring) {
        ff_ring_release(&reader->ring);
    }
    for (unsigned i = 0; i < reader->record_count; i++) {
        ff_record_release(&reader->records[i]);
    }
    free(reader->records);
    fourfold_buffer_free(&reader->strings);
    free(reader);
}
