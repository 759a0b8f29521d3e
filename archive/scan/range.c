#include "scan/range.h"

#include "io/source.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { WINDOW_BYTES = 64 << 10, OVERLAP_BYTES = 4 << 10 };

/* Reads as much of the window at `offset` as the file holds. */
static fourfold_status read_window(fourfold_input *input, uint64_t offset, char *window,
                                   size_t *length, fourfold_error *error)
{
    size_t wanted = *length;
    ptrdiff_t count = fa_input_seek(input, offset) ? 1 : 0;
    for (*length = 0; count > 0 && *length<wanted; *length += count> 0 ? (size_t)count : 0) {
        count = fourfold_input_read(input, window + *length, wanted - *length, error);
    }
    return count < 0 ? FOURFOLD_READ_FAILED : FOURFOLD_OK;
}

/* The last place before `end` where a game is certain to begin; 0 if there is none. */
static fourfold_status find_anchor(fourfold_input *input, uint64_t end, uint64_t *anchor,
                                   fourfold_error *error)
{
    char window[WINDOW_BYTES];
    *anchor = 0;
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

/* A CRLF counts where its CR stands. */
static fourfold_status count_lines(fourfold_input *input, uint64_t start, uint64_t end,
                                   uint64_t *lines, fourfold_error *error)
{
    char window[1 + WINDOW_BYTES] = {0};
    *lines = 0;
    while (start < end) {
        size_t before = start > 0;
        size_t length = before + ft_min(end - start, WINDOW_BYTES);
        fourfold_status status =
            read_window(input, start - before, window + 1 - before, &length, error);
        if (status != FOURFOLD_OK || length <= before) {
            return status;
        }
        length -= before;
        uint32_t count = 0;
        for (size_t i = 0; i < length; i++) {
            count += (window[i + 1] == '\r') | ((window[i + 1] == '\n') & (window[i] != '\r'));
        }
        *lines += count;
        start += length;
    }
    return FOURFOLD_OK;
}

typedef struct Count {
    fourfold_input *input;
    fourfold_error *error;
    uint64_t start;
    uint64_t end;
    uint64_t games;
    bool passed;
} Count;

static ptrdiff_t read_for_count(void *context, char *into, size_t capacity)
{
    Count *count = context;
    return fourfold_input_read(count->input, into, capacity, count->error);
}

static void count_game(void *context, fourfold_record *record, fourfold_buffer *output)
{
    (void)output;
    Count *count = context;
    uint64_t offset = fourfold_record_place(record).offset;
    count->passed = offset >= count->end;
    count->games += offset >= count->start && !count->passed;
}

static fourfold_status measure(fourfold_input *input, uint64_t anchor, uint64_t start, uint64_t end,
                               fourfold_extent *extent, fourfold_error *error)
{
    Count count = {.input = input, .error = error, .start = start, .end = end};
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
    extent->games = count.games;
    if (status == FOURFOLD_NO_MEMORY) {
        return ft_fail_memory(error);
    }
    return status == FOURFOLD_OK ? count_lines(input, start, end, &extent->lines, error) : status;
}

static fourfold_status refuse_unless_plain(const fourfold_input *input, fourfold_error *error)
{
    if (fa_input_is_plain(input)) {
        return FOURFOLD_OK;
    }
    return ft_fail(error, FOURFOLD_BAD_ARGUMENT,
                   "a range of bytes needs a file that is neither compressed nor UTF-16, nor read "
                   "in a named encoding");
}

/* No game begins past the end of a file, and the search for an anchor need not start there. */
static uint64_t within_file(const fourfold_input *input, uint64_t offset)
{
    uint64_t size = fa_input_size(input);
    return offset < size ? offset : size;
}

fourfold_status fa_range_enter(fourfold_input *input, const fourfold_range *range,
                               fourfold_place *start, fourfold_error *error)
{
    *start = (fourfold_place){0};
    fourfold_status status = refuse_unless_plain(input, error);
    if (status != FOURFOLD_OK || range->numbering == FOURFOLD_NUMBER_BY_READING ||
        !fa_input_seek(input, 0)) {
        return status;
    }
    uint64_t anchor = 0;
    status = find_anchor(input, within_file(input, range->start), &anchor, error);
    *start = (fourfold_place){.index = 1, .offset = anchor, .line = 1, .column = 1};
    if (status == FOURFOLD_OK && anchor > 0 && range->numbering == FOURFOLD_NUMBER_AS_GIVEN) {
        fourfold_extent lead = {0};
        status = measure(input, anchor, anchor, range->start, &lead, error);
        start->index += range->before.games - lead.games;
        start->line += range->before.lines - lead.lines;
    }
    fa_input_seek(input, anchor);
    return status;
}

static fourfold_status open_seekable(const char *path, fourfold_input **input,
                                     fourfold_error *error)
{
    struct stat info;
    if (strcmp(path, "-") == 0 || (stat(path, &info) == 0 && !S_ISREG(info.st_mode))) {
        return ft_fail(error, FOURFOLD_BAD_ARGUMENT, "only a regular file can be measured");
    }
    const char *name = NULL;
    fourfold_status status = fourfold_input_open(path, NULL, input, error);
    status = status == FOURFOLD_OK ? fourfold_input_next(*input, &name, error) : status;
    return status == FOURFOLD_OK ? refuse_unless_plain(*input, error) : status;
}

bool fourfold_range_possible(const char *path)
{
    fourfold_input *input = NULL;
    char byte = 0;
    bool possible = open_seekable(path, &input, NULL) == FOURFOLD_OK &&
                    fourfold_input_read(input, &byte, 1, NULL) >= 0;
    fourfold_input_free(input);
    return possible;
}

fourfold_status fourfold_range_measure(const char *path, uint64_t start, uint64_t end,
                                       fourfold_extent *extent, fourfold_error *error)
{
    fourfold_input *input = NULL;
    uint64_t anchor = 0;
    fourfold_status status = open_seekable(path, &input, error);
    if (status == FOURFOLD_OK) {
        status = find_anchor(input, within_file(input, start), &anchor, error);
    }
    if (status == FOURFOLD_OK) {
        status = measure(input, anchor, start, end, extent, error);
    }
    fourfold_input_free(input);
    return status;
}
