/* The calling thread's half of a scan: files, order, duplicates and the limit. */
#include "scan/scan.h"

#include "io/source.h"
#include "scan/range.h"
#include "scan/read_ahead.h"
#include "table/columns.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct fourfold_scan {
    Selection selection;
    size_t next_path;
    size_t next_stream;
    ReadAhead *ahead;  /* or NULL */
    uint64_t consumed; /* by the files that are closed */
    fourfold_input *input;
    fourfold_buffer file;
    fourfold_reader *reader;
    uint64_t offset;   /* in the current text, of the next byte to read */
    uint64_t word_end; /* of the last byte read that is not a space */
    uint64_t shift;    /* see RangeEntry */
    fourfold_error error;
    const fourfold_buffer *batch;
    size_t batch_at;
    bool in_rest; /* the last game was oversized, and handed back */
    bool stopped;
    uint64_t chosen;
    DigestSet seen;
};

static uint32_t count_threads(const fourfold_scan_options *options)
{
    long threads = options->threads ? (long)options->threads : sysconf(_SC_NPROCESSORS_ONLN);
    return threads > 0 ? (uint32_t)threads : 1;
}

/* Each thread holds a few batches, and all of them must fit the budget. */
static size_t choose_chunk_bytes(const fourfold_scan_options *options)
{
    enum { BUDGET = 4 << 20, SMALLEST = 2 << 10, LARGEST = 128 << 10 };
    if (options->chunk_bytes) {
        return options->chunk_bytes;
    }
    size_t share = BUDGET / count_threads(options) / ((size_t)options->growth + 1);
    return share < SMALLEST ? SMALLEST : ft_min(share, LARGEST);
}

fourfold_status fourfold_scan_new(const fourfold_scan_options *options, fourfold_scan **scan)
{
    static const fourfold_filter everything = {.limit = UINT64_MAX, .last_ply = UINT64_MAX};
    *scan = calloc(1, sizeof **scan);
    if (!*scan) {
        return FOURFOLD_NO_MEMORY;
    }
    Selection *selection = &(*scan)->selection;
    selection->options = *options;
    selection->filter = options->filter ? options->filter : &everything;
    if (selection->filter->flags & FILTER_UNIQUE_POSITIONS) {
        selection->options.threads = 1;
    }
    selection->options.chunk_bytes = choose_chunk_bytes(&selection->options);
    const fourfold_columns *columns = options->columns;
    selection->column_count = columns && columns->are_chosen ? columns->count : 0;
    selection->has_found_tag =
        calloc(selection->filter->count + selection->column_count + 1, sizeof(atomic_bool));
    if (!selection->has_found_tag) {
        free(*scan);
        *scan = NULL;
        return FOURFOLD_NO_MEMORY;
    }
    return FOURFOLD_OK;
}

static uint64_t shifted(const fourfold_scan *scan, uint64_t offset)
{
    return offset == UINT64_MAX ? offset : offset + scan->shift;
}

static ptrdiff_t read_text(void *context, char *into, size_t capacity)
{
    fourfold_scan *scan = context;
    ptrdiff_t count = fourfold_input_read(scan->input, into, capacity, &scan->error);
    if (scan->selection.options.range) {
        scan->selection.start = shifted(scan, fa_input_bounds(scan->input)->start);
        scan->selection.end = shifted(scan, fa_input_bounds(scan->input)->end);
    }
    if (count < 0) {
        atomic_store(&scan->selection.damage, scan->word_end);
        return count;
    }
    size_t words = (size_t)count;
    while (words > 0 && ft_is_space(into[words - 1])) {
        words--;
    }
    scan->word_end = words > 0 ? scan->offset + words : scan->word_end;
    scan->offset += (uint64_t)count;
    return count;
}

static bool shows_offsets(const fourfold_columns *columns)
{
    for (size_t i = 0; columns && i < fourfold_columns_count(columns); i++) {
        if (strcmp(fourfold_columns_name(columns, i), "offset") == 0) {
            return true;
        }
    }
    return false;
}

static fourfold_status enter_range(fourfold_scan *scan, fourfold_place *start)
{
    Selection *selection = &scan->selection;
    fourfold_range range = *selection->options.range;
    if (range.numbering == FOURFOLD_NUMBER_NOTHING && fa_input_is_framed(scan->input) &&
        shows_offsets(selection->options.columns)) {
        range.numbering = FOURFOLD_NUMBER_BY_READING;
    }
    RangeEntry entry;
    fourfold_status status = fa_range_enter(scan->input, &range, &entry, &scan->error);
    *start = entry.place;
    scan->shift = entry.shift;
    selection->frame = entry.frame;
    selection->numbered = start->offset == 0 || range.numbering != FOURFOLD_NUMBER_NOTHING;
    return status;
}

static fourfold_status begin_text(fourfold_scan *scan)
{
    Selection *selection = &scan->selection;
    fourfold_reader_options options = FOURFOLD_INIT(fourfold_reader_options);
    selection->numbered = true;
    selection->end = UINT64_MAX;
    fourfold_status status =
        selection->options.range ? enter_range(scan, &options.start) : FOURFOLD_OK;
    if (status != FOURFOLD_OK) {
        return status;
    }
    atomic_store(&selection->damage, UINT64_MAX);
    scan->offset = scan->word_end = options.start.offset;

    options.chunk_bytes = selection->options.chunk_bytes;
    options.threads = selection->options.threads;
    options.options = selection->options.options;
    options.context = scan;
    options.read = read_text;
    options.visit = fa_select_game;
    options.overflow = selection->options.wants_originals ? fa_select_rest : NULL;
    return fourfold_reader_new(&options, &scan->reader, &scan->error);
}

static void end_text(fourfold_scan *scan)
{
    fourfold_reader_free(scan->reader);
    scan->reader = NULL;
    scan->batch = NULL;
    scan->in_rest = false;
}

static void close_file(fourfold_scan *scan)
{
    scan->consumed = fourfold_scan_consumed(scan);
    fourfold_input_free(scan->input);
    scan->input = NULL;
}

static fourfold_status name_file(fourfold_scan *scan, const char *name)
{
    scan->selection.file = ft_set_utf8(&scan->file, name);
    return scan->selection.file ? FOURFOLD_OK : ft_fail_memory(&scan->error);
}

static fourfold_status open_file(fourfold_scan *scan, const char *path)
{
    const fourfold_scan_options *options = &scan->selection.options;
    const fourfold_stream *stream =
        scan->next_stream < options->stream_count ? &options->streams[scan->next_stream] : NULL;
    bool is_stream = stream && stream->index == scan->next_path - 1;
    scan->next_stream += is_stream;
    fourfold_input_options reading = {.encoding = options->encoding,
                                      .in_folder = options->paths->in_folder[scan->next_path - 1]};
    fourfold_status status =
        is_stream ? fa_input_open_stream(stream, &reading, &scan->input, &scan->error)
                  : fourfold_input_open(path, &reading, &scan->input, &scan->error);
    if (status == FOURFOLD_OK) {
        fa_input_watch(scan->input, options->keep_waiting, options->context);
        const fourfold_range *range = options->range;
        fa_input_plan(scan->input, count_threads(options),
                      range ? (Bounds){range->start, range->end} : (Bounds){0, UINT64_MAX});
    }
    return status;
}

/* Takes one step towards the next text. */
static fourfold_status advance(fourfold_scan *scan, bool *left_out)
{
    const fourfold_paths *paths = scan->selection.options.paths;
    if (!scan->input && scan->next_path == paths->count) {
        scan->stopped = true;
        return FOURFOLD_OK;
    }
    scan->next_path += !scan->input;
    const char *name = paths->names[scan->next_path - 1];
    fourfold_status status = name_file(scan, name);
    if (status == FOURFOLD_OK && !scan->input) {
        status = open_file(scan, name);
    }
    status = status == FOURFOLD_OK ? fourfold_input_next(scan->input, &name, &scan->error) : status;
    if (status == FOURFOLD_OK && name) {
        status = name_file(scan, name);
        const fourfold_error *reason = fourfold_input_left_out(scan->input);
        if (reason && status == FOURFOLD_OK) {
            *left_out = true;
            return ft_fail_as(&scan->error, reason);
        }
        status = status == FOURFOLD_OK ? begin_text(scan) : status;
    }
    if (!scan->reader) {
        close_file(scan);
    }
    return status;
}

static fourfold_status next_batch(fourfold_scan *scan)
{
    fourfold_error error;
    fourfold_status status = fourfold_reader_next(scan->reader, &scan->batch, &error);
    scan->batch_at = 0;
    if (status == FOURFOLD_OK && scan->batch && scan->batch->failed) {
        status = ft_fail_memory(&scan->error);
    } else if (status != FOURFOLD_OK && status != FOURFOLD_READ_FAILED) {
        scan->error = error;
    }
    if (status != FOURFOLD_OK || !scan->batch) {
        end_text(scan);
    }
    return status;
}

static void release(fourfold_scan *scan)
{
    end_text(scan);
    close_file(scan);
    fourfold_buffer_free(&scan->file);
}

/* Reads a plain file that fits in one batch, by a scan of its own. Any problem is left for the
 * calling thread to find again. */
static bool read_small_file(const void *context, size_t index, SmallFile *file)
{
    const Selection *selection = context;
    const char *path = selection->options.paths->names[index];
    struct stat info;
    if (strcmp(path, "-") == 0 || stat(path, &info) != 0 || !S_ISREG(info.st_mode) ||
        (uint64_t)info.st_size >= selection->options.chunk_bytes) {
        return false;
    }
    fourfold_scan scan = {.selection = {.options = selection->options,
                                        .filter = selection->filter,
                                        .column_count = selection->column_count,
                                        .has_found_tag = selection->has_found_tag},
                          .next_path = index};
    scan.selection.options.threads = 1;
    scan.selection.options.chunk_bytes = (size_t)info.st_size + 1;
    bool left_out = false;
    bool is_read = advance(&scan, &left_out) == FOURFOLD_OK && scan.reader &&
                   fa_input_is_plain(scan.input) && next_batch(&scan) == FOURFOLD_OK &&
                   scan.offset == (uint64_t)info.st_size && !fa_input_failure(scan.input);
    if (is_read && scan.batch) {
        fourfold_buffer_append(&file->batch, scan.batch->data, scan.batch->length);
    }
    file->bytes = scan.offset;
    file->has_game = scan.selection.has_read_game;
    release(&scan);
    return is_read && !file->batch.failed;
}

/* As `advance`, but a file that has been read ahead gives its batch at once. */
static fourfold_status advance_or_take(fourfold_scan *scan, bool *left_out)
{
    Selection *selection = &scan->selection;
    const fourfold_scan_options *options = &selection->options;
    const fourfold_paths *paths = options->paths;
    if (!scan->next_path && paths->count > 1 && count_threads(options) > 1 && !options->range &&
        !options->stream_count) {
        scan->ahead =
            fa_read_ahead_new(paths->count, count_threads(options), read_small_file, selection);
    }
    bool opens_file = !scan->input && scan->next_path < paths->count;
    const SmallFile *file = scan->ahead && opens_file ? fa_read_ahead_next(scan->ahead) : NULL;
    if (!file) {
        return advance(scan, left_out);
    }
    fourfold_status status = name_file(scan, paths->names[scan->next_path++]);
    scan->batch = status == FOURFOLD_OK ? &file->batch : NULL;
    scan->batch_at = 0;
    scan->consumed += file->bytes;
    selection->has_read_game = selection->has_read_game || file->has_game;
    return status;
}

/* Takes the next game of the batch, and says whether it is to be handed back. */
static fourfold_status take_game(fourfold_scan *scan, fourfold_scan_item *item,
                                 fourfold_scan_event *event)
{
    const fourfold_filter *filter = scan->selection.filter;
    GameHeader header;
    memcpy(&header, scan->batch->data + scan->batch_at, sizeof header);
    item->data = scan->batch->data + scan->batch_at + sizeof header;
    item->length = header.length;
    scan->batch_at += sizeof header + header.length;
    if (header.decision == DECISION_REST) {
        *event = scan->in_rest ? FOURFOLD_SCAN_REST : *event;
        return FOURFOLD_OK;
    }
    if (header.decision == DECISION_PAST_RANGE || scan->chosen == filter->limit) {
        end_text(scan);
        return FOURFOLD_OK;
    }
    bool chosen = header.decision == DECISION_CHOSEN;
    if (header.decision == DECISION_CHOSEN_IF_NEW) {
        if (fa_digest_set_add(&scan->seen, header.digest, &chosen) != FOURFOLD_OK) {
            scan->stopped = true;
            return ft_fail_memory(&scan->error);
        }
        chosen = filter->flags & FILTER_INVERTS ? !chosen : chosen;
    }
    scan->chosen += chosen;
    bool handed_back = chosen || header.decision == DECISION_REFUSED;
    scan->in_rest = handed_back && header.oversized && scan->selection.options.wants_originals;
    *event = handed_back ? FOURFOLD_SCAN_GAME : *event;
    return FOURFOLD_OK;
}

fourfold_scan_event fourfold_scan_next(fourfold_scan *scan, fourfold_scan_item *item)
{
    *item = (fourfold_scan_item){0};
    fourfold_scan_event event = FOURFOLD_SCAN_END;
    while (event == FOURFOLD_SCAN_END && !scan->stopped &&
           (scan->chosen < scan->selection.filter->limit || scan->in_rest)) {
        fourfold_status status = FOURFOLD_OK;
        if (!scan->batch) {
            status = scan->reader ? next_batch(scan) : advance_or_take(scan, &item->left_out);
        } else if (scan->batch_at < scan->batch->length) {
            status = take_game(scan, item, &event);
        } else {
            scan->batch = NULL;
            event = FOURFOLD_SCAN_PAUSE;
        }
        if (status != FOURFOLD_OK) {
            item->error = &scan->error;
            event = FOURFOLD_SCAN_PROBLEM;
        }
    }
    item->file = scan->selection.file ? scan->selection.file : "";
    return event;
}

static const char *sought_tag(const Selection *selection, size_t index)
{
    const fourfold_filter *filter = selection->filter;
    if (index >= filter->count) {
        return ft_chosen_tag(selection->options.columns, index - filter->count);
    }
    return filter->conditions[index].finds_tag ? filter->conditions[index].tag : NULL;
}

const char *fourfold_scan_missing_tag(const fourfold_scan *scan, size_t *cursor)
{
    const Selection *selection = &scan->selection;
    const fourfold_filter *filter = selection->filter;
    while (selection->has_read_game && scan->chosen < filter->limit &&
           *cursor < filter->count + selection->column_count) {
        size_t index = (*cursor)++;
        const char *tag = sought_tag(selection, index);
        if (tag && !selection->has_found_tag[index]) {
            return tag;
        }
    }
    return NULL;
}

uint64_t fourfold_scan_consumed(const fourfold_scan *scan)
{
    return scan->consumed + (scan->input ? fourfold_input_consumed(scan->input) : 0);
}

void fourfold_scan_free(fourfold_scan *scan)
{
    if (scan) {
        fa_read_ahead_free(scan->ahead);
        release(scan);
        fa_digest_set_free(&scan->seen);
        fa_digest_set_free(&scan->selection.positions);
        free((void *)scan->selection.has_found_tag);
        free(scan);
    }
}
