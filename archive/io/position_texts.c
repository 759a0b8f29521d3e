/* Files of FEN and FEN4, cut into one text for each position. */
#include "common.h"

#include <stdlib.h>
#include <string.h>

enum { KEPT_BYTES = FOURFOLD_MAX_POSITION_BYTES + 8, BLOCK_BYTES = 64 << 10 };

struct fourfold_position_texts {
    fourfold_input *input;
    fourfold_error failure;
    bool ended;
    bool after_return;
    bool line_waits; /* it was read, and belongs to the next position */
    uint64_t line_number;
    fourfold_buffer line;
    fourfold_buffer text;
    size_t at;
    size_t length;
    char block[BLOCK_BYTES];
};

fourfold_status fourfold_position_texts_new(fourfold_input *input, fourfold_position_texts **texts)
{
    *texts = calloc(1, sizeof **texts);
    if (!*texts) {
        return FOURFOLD_NO_MEMORY;
    }
    (*texts)->input = input;
    return FOURFOLD_OK;
}

static bool fill(fourfold_position_texts *texts)
{
    if (texts->at == texts->length && !texts->ended) {
        ptrdiff_t count =
            fourfold_input_read(texts->input, texts->block, BLOCK_BYTES, &texts->failure);
        texts->ended = count <= 0;
        texts->at = 0;
        texts->length = texts->ended ? 0 : (size_t)count;
    }
    return texts->at < texts->length;
}

static size_t span_of_line(const char *text, size_t length)
{
    const char *feed = memchr(text, '\n', ft_min(length, 4096));
    size_t span = feed ? (size_t)(feed - text) : ft_min(length, 4096);
    const char *carriage_return = memchr(text, '\r', span);
    return carriage_return ? (size_t)(carriage_return - text) : span;
}

/* False at the end. A line that damage has cut is not given. */
static bool read_raw_line(fourfold_position_texts *texts)
{
    fourfold_buffer *line = &texts->line;
    line->length = 0;
    if (texts->after_return && fill(texts) && texts->block[texts->at] == '\n') {
        texts->at++;
    }
    texts->line_number++;
    while (fill(texts)) {
        const char *start = texts->block + texts->at;
        size_t span = span_of_line(start, texts->length - texts->at);
        fourfold_buffer_append(line, start, ft_min(span, KEPT_BYTES - line->length));
        texts->at += span;
        if (texts->at < texts->length && (start[span] == '\n' || start[span] == '\r')) {
            texts->after_return = start[span] == '\r';
            texts->at++;
            return true;
        }
    }
    return line->length > 0 && texts->failure.code == FOURFOLD_OK;
}

/* Finds the next line that is not blank, without its byte-order mark or closing spaces. */
static bool read_line(fourfold_position_texts *texts)
{
    enum { DOS_END_OF_FILE = 0x1A };
    fourfold_buffer *line = &texts->line;
    while (!texts->line_waits && read_raw_line(texts)) {
        bool cut = line->length == KEPT_BYTES;
        if (line->length >= 3 && memcmp(line->data, "\xEF\xBB\xBF", 3) == 0) {
            line->length -= 3;
            memmove(line->data, line->data + 3, line->length);
        }
        while (!cut && line->length > 0 &&
               (ft_is_space(line->data[line->length - 1]) ||
                line->data[line->length - 1] == DOS_END_OF_FILE)) {
            line->length--;
        }
        texts->line_waits = line->length > 0;
    }
    return texts->line_waits;
}

static bool opens_fen4(const fourfold_buffer *line)
{
    size_t at = 0;
    while (at < line->length && (ft_is_space(line->data[at]) || line->data[at] == '"')) {
        at++;
    }
    return line->length > at + 3 && line->data[at + 1] == '-' && ft_is_digit(line->data[at + 2]) &&
           line->data[at + 3] == ',';
}

static bool is_fen(const fourfold_buffer *line)
{
    return memmem(line->data, line->length, " w ", 3) || memmem(line->data, line->length, " b ", 3);
}

/* A FEN4 may break after its last '-' and after any '/'. One that stops short ends where the
 * next position begins. */
static bool continues(fourfold_position_texts *texts, char last)
{
    return (last == '-' || last == '/') && read_line(texts) && !opens_fen4(&texts->line) &&
           !is_fen(&texts->line);
}

fourfold_status fourfold_position_texts_next(fourfold_position_texts *texts,
                                             fourfold_position_text *next, fourfold_error *error)
{
    *next = (fourfold_position_text){0};
    if (!read_line(texts)) {
        return texts->line.failed ? ft_fail_memory(error) : ft_fail_as(error, &texts->failure);
    }
    fourfold_buffer *text = &texts->text;
    const fourfold_buffer *line = &texts->line;
    bool fen4 = opens_fen4(line);
    uint64_t first_line = texts->line_number;
    uint64_t reached = first_line;
    text->length = 0;
    do {
        for (; reached < texts->line_number && text->length < KEPT_BYTES; reached++) {
            fourfold_buffer_append(text, "\n", 1);
        }
        if (text->length < KEPT_BYTES) {
            fourfold_buffer_append_utf8(text, line->data, line->length);
        }
        texts->line_waits = false;
    } while (fen4 && continues(texts, line->data[line->length - 1]));
    if (text->failed) {
        return ft_fail_memory(error);
    }
    *next = (fourfold_position_text){text->data, text->length, first_line};
    return FOURFOLD_OK;
}

void fourfold_position_texts_free(fourfold_position_texts *texts)
{
    if (texts) {
        fourfold_buffer_free(&texts->line);
        fourfold_buffer_free(&texts->text);
        free(texts);
    }
}
