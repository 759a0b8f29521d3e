/* A range counts the file's own bytes, and the input says where it lies in the text. In a file of
 * frames that is known only once reading has come so far, and a seek backwards decodes anew. */
#include "scan/range.h"

#include "io/source.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { WINDOW_BYTES = 64 << 10, OVERLAP_BYTES = 4 << 10 };

/* Reads as much of the window at `offset` as the text holds. */
static fourfold_status read_window(fourfold_input *input, uint64_t offset, char *window,
                                   size_t *length, fourfold_error *error)
{
    size_t wanted = *length;
    ptrdiff_t count = fa_input_seek(input, offset) ? 1 : 0;
    *length = 0;
    while (count > 0 && *length < wanted) {
        count = fourfold_input_read(input, window + *length, wanted - *length, error);
        *length += count > 0 ? (size_t)count : 0;
    }
    return count < 0 ? FOURFOLD_READ_FAILED : FOURFOLD_OK;
}

/* The last place before `end` where a game is certain to begin; 0 if there is none. */
static fourfold_status find_plain_anchor(fourfold_input *input, uint64_t end, uint64_t *anchor,
                                         fourfold_error *error)
{
    char window[WINDOW_BYTES];
    while (end > WINDOW_BYTES) {
        uint64_t offset = end - WINDOW_BYTES;
        size_t length = WINDOW_BYTES;
        fourfold_status status = read_window(input, offset, window, &length, error);
        size_t found = fourfold_find_game_start(window, length);
        if (status != FOURFOLD_OK || found < length) {
            *anchor = offset + found;
            return status;
        }
        end = offset + OVERLAP_BYTES;
    }
    return FOURFOLD_OK;
}

/* The same, reading forwards up to the range. Damage shows when the games are read. */
static uint64_t find_anchor_in_lead(fourfold_input *input)
{
    char window[OVERLAP_BYTES + WINDOW_BYTES];
    uint64_t anchor = 0;
    size_t kept = 0;
    size_t length = WINDOW_BYTES;
    for (uint64_t at = 0; length == WINDOW_BYTES; at += length) {
        read_window(input, at, window + kept, &length, NULL);
        length = ft_min(length, fa_input_bounds(input)->start - at);
        size_t filled = kept + length;
        size_t found = fourfold_find_game_start(window, filled);
        anchor = found < filled ? at - kept + found : anchor;
        kept = ft_min(filled, OVERLAP_BYTES);
        memmove(window, window + filled - kept, kept);
    }
    return anchor;
}

/* In a file of frames, the text is made to begin with one early enough to hold an anchor. */
static fourfold_status find_anchor(fourfold_input *input, uint64_t start, uint64_t *anchor,
                                   uint64_t *frame, fourfold_error *error)
{
    start = start < fa_input_size(input) ? start : fa_input_size(input);
    *anchor = *frame = 0;
    if (!fa_input_is_framed(input)) {
        return find_plain_anchor(input, start, anchor, error);
    }
    for (uint64_t before = start; before > 0 && *anchor == 0;) {
        *frame = fa_input_begin_at_frame(input, before);
        *anchor = *frame > 0 ? find_anchor_in_lead(input) : 0;
        before = *frame - ft_min(*frame, start - *frame);
        if (*anchor == 0 && before == 0 && *frame > 0) {
            before = 1;
        }
    }
    return FOURFOLD_OK;
}

/* A CRLF counts where its CR stands. */
static void count_lines(fourfold_input *input, Bounds bounds, fourfold_extent *extent)
{
    char window[1 + WINDOW_BYTES] = {0};
    size_t length = 1;
    if (bounds.start > 0) {
        read_window(input, bounds.start - 1, window, &length, NULL);
    }
    for (uint64_t at = bounds.start; at < bounds.end && length > 0; at += length) {
        length = ft_min(bounds.end - at, WINDOW_BYTES);
        read_window(input, at, window + 1, &length, NULL);
        uint32_t count = 0;
        for (size_t i = 0; i < length; i++) {
            count += (window[i + 1] == '\r') | ((window[i + 1] == '\n') & (window[i] != '\r'));
        }
        window[0] = window[length];
        extent->lines += count;
        extent->bytes += length;
    }
}

typedef struct Count {
    fourfold_input *input;
    fourfold_error error;
    const Bounds *bounds;
    uint64_t games;
    bool passed;
} Count;

static ptrdiff_t read_for_count(void *context, char *into, size_t capacity)
{
    Count *count = context;
    return fourfold_input_read(count->input, into, capacity, &count->error);
}

static void count_game(void *context, fourfold_record *record, fourfold_buffer *output)
{
    (void)output;
    Count *count = context;
    uint64_t offset = fourfold_record_place(record).offset;
    count->passed = offset >= count->bounds->end;
    count->games += offset >= count->bounds->start && !count->passed;
}

/* Damaged data only ends the count: it is reported when the games are read. */
static fourfold_status measure(fourfold_input *input, uint64_t anchor, const Bounds *bounds,
                               fourfold_extent *extent, fourfold_error *error)
{
    Count count = {.input = input, .bounds = bounds};
    fourfold_reader_options options = FOURFOLD_INIT(fourfold_reader_options);
    options.threads = 1;
    options.chunk_bytes = WINDOW_BYTES;
    options.start = (fourfold_place){.index = 1, .offset = anchor, .line = 1, .column = 1};
    options.context = &count;
    options.read = read_for_count;
    options.visit = count_game;
    fa_input_seek(input, anchor);

    fourfold_reader *reader = NULL;
    fourfold_status status = fourfold_reader_new(&options, &reader, NULL);
    for (bool more = true; status == FOURFOLD_OK && more;) {
        const fourfold_buffer *batch = NULL;
        status = fourfold_reader_next(reader, &batch, NULL);
        more = batch && !count.passed;
    }
    fourfold_reader_free(reader);
    *extent = (fourfold_extent){.games = count.games};
    if (status == FOURFOLD_NO_MEMORY) {
        return ft_fail_memory(error);
    }
    if (status != FOURFOLD_OK && count.error.code != FOURFOLD_TRUNCATED) {
        return ft_fail_as(error, &count.error);
    }
    if (bounds->start < bounds->end) {
        count_lines(input, *bounds, extent);
    }
    const fourfold_error *failure = fa_input_failure(input);
    return failure && failure->code != FOURFOLD_TRUNCATED ? ft_fail_as(error, failure)
                                                          : FOURFOLD_OK;
}

static fourfold_status refuse_unless_divisible(const fourfold_input *input, fourfold_error *error)
{
    if (fa_input_is_plain(input) || fa_input_is_framed(input)) {
        return FOURFOLD_OK;
    }
    return ft_fail(error, FOURFOLD_BAD_ARGUMENT,
                   "a range of bytes needs a file that is neither compressed nor UTF-16, nor read "
                   "in a named encoding; only a .zst from pzstd can be divided too");
}

fourfold_status fa_range_enter(fourfold_input *input, const fourfold_range *range,
                               RangeEntry *entry, fourfold_error *error)
{
    *entry = (RangeEntry){0};
    fourfold_status status = refuse_unless_divisible(input, error);
    if (status != FOURFOLD_OK || range->numbering == FOURFOLD_NUMBER_BY_READING ||
        !fa_input_can_seek(input)) {
        return status;
    }
    uint64_t anchor = 0;
    status = find_anchor(input, range->start, &anchor, &entry->frame, error);
    entry->place = (fourfold_place){.index = 1, .offset = anchor, .line = 1, .column = 1};
    if (status == FOURFOLD_OK && anchor > 0 && range->numbering == FOURFOLD_NUMBER_AS_GIVEN) {
        fourfold_extent lead = {0};
        status =
            measure(input, anchor, &(Bounds){anchor, fa_input_bounds(input)->start}, &lead, error);
        entry->place.index += range->before.games - lead.games;
        entry->place.line += range->before.lines - lead.lines;
        entry->shift = entry->frame ? range->before.bytes - lead.bytes - anchor : 0;
        entry->place.offset += entry->shift;
        entry->frame = 0;
    }
    fa_input_seek(input, anchor);
    return status;
}

static fourfold_status open_divisible(const char *path, const fourfold_stream *stream, Bounds range,
                                      fourfold_input **input, fourfold_error *error)
{
    struct stat info;
    if (stream ? !stream->seek
               : strcmp(path, "-") == 0 || (stat(path, &info) == 0 && !S_ISREG(info.st_mode))) {
        return ft_fail(error, FOURFOLD_BAD_ARGUMENT, "only a regular file can be measured");
    }
    fourfold_status status = stream ? fa_input_open_stream(stream, NULL, input, error)
                                    : fourfold_input_open(path, NULL, input, error);
    if (status != FOURFOLD_OK) {
        return status;
    }
    const char *name = NULL;
    fa_input_plan(*input, 1, range);
    status = fourfold_input_next(*input, &name, error);
    return status == FOURFOLD_OK ? refuse_unless_divisible(*input, error) : status;
}

bool fourfold_range_possible(const char *path, const fourfold_stream *stream)
{
    fourfold_input *input = NULL;
    char byte = 0;
    bool possible = open_divisible(path, stream, (Bounds){0}, &input, NULL) == FOURFOLD_OK &&
                    fourfold_input_read(input, &byte, 1, NULL) >= 0;
    fourfold_input_free(input);
    return possible;
}

fourfold_status fourfold_range_measure(const char *path, const fourfold_stream *stream,
                                       const fourfold_range *range, fourfold_extent *extent,
                                       fourfold_error *error)
{
    fourfold_input *input = NULL;
    uint64_t anchor = 0;
    uint64_t frame = 0;
    fourfold_status status =
        open_divisible(path, stream, (Bounds){range->start, range->end}, &input, error);
    if (status == FOURFOLD_OK) {
        status = find_anchor(input, range->start, &anchor, &frame, error);
    }
    if (status == FOURFOLD_OK) {
        status = measure(input, anchor, fa_input_bounds(input), extent, error);
    }
    fourfold_input_free(input);
    return status;
}
