#include "stream/chunker.h"

enum {
    /* The most that is looked at to cut one game: the limit, and room for what stands around it. */
    MAX_VIEW = FOURFOLD_MAX_GAME_BYTES + (1 << 20),
    /* Enough to judge a tag, and what stands before it, at the edge of an overflow. */
    OVERLAP = 4096
};

static bool read_up_to(Chunker *chunker, Buffer *input, size_t size)
{
    if (size > input->length && !fourfold_buffer_reserve(input, size - input->length)) {
        return false;
    }
    while (input->length < size && !chunker->at_end) {
        ptrdiff_t count =
            chunker->read(chunker->context, input->data + input->length, size - input->length);
        chunker->at_end = count <= 0;
        chunker->read_failed = count < 0;
        input->length += count > 0 ? (size_t)count : 0;
    }
    return true;
}

/* Moves a cut back so that it parts neither a character nor CR and LF. */
static size_t clean_cut(Slice text, size_t offset)
{
    for (int i = 1; i < MAX_UTF8_BYTES && offset && is_continuation(text.data[offset]); i++) {
        offset--;
    }
    return offset - (offset && text.data[offset - 1] == '\r');
}

/* Each of these returns how many bytes it has put in the chunk; 0 if it needs more. */
static size_t cut_overflow(Chunker *chunker, Chunk *chunk, Slice text)
{
    const char *header = ff_find_next_header(text);
    size_t length = text.length;
    if (header) {
        Slice rest = ff_trim(slice_between(text.data, header));
        length = rest.length ? (size_t)(slice_end(rest) - text.data) : (size_t)(header - text.data);
    } else if (!chunker->at_end) {
        length = text.length > 2 * (size_t)OVERLAP ? clean_cut(text, text.length - OVERLAP) : 0;
    }
    chunker->in_overflow = !header;
    GameText game = {.type = TEXT_OVERFLOW, .text = {text.data, length}};
    if (length) {
        buffer_add(&chunk->games, &game, sizeof game);
    }
    ff_advance_by_lines(chunker->kernel, &chunker->place, game.text, slice_end(text));
    return length;
}

static size_t cut_game(Chunker *chunker, Chunk *chunk, Slice text)
{
    bool is_last = chunker->at_end && text.length <= MAX_VIEW;
    bool is_whole_view = text.length > MAX_VIEW;
    text.length = is_whole_view ? MAX_VIEW : text.length;
    GameSpan span;
    Split split = chunker->kernel->split_game(text, is_last, &span);
    if (split == SPLIT_NEEDS_MORE && !is_whole_view) {
        return 0;
    }
    if (split == SPLIT_NOTHING_LEFT || span.start == text.length) {
        size_t length = is_last ? text.length : clean_cut(text, text.length - 1);
        ff_advance_by_lines(chunker->kernel, &chunker->place, (Slice){text.data, length},
                            slice_end(text));
        return length;
    }
    if (split == SPLIT_NEEDS_MORE) {
        size_t end = span.start + FOURFOLD_MAX_GAME_BYTES + (size_t)2 * MAX_UTF8_BYTES;
        span.doubt = 0;
        span.end = span.next = clean_cut(text, end < text.length ? end : text.length - 1);
        chunker->in_overflow = true;
    }
    uint64_t last_line = chunker->place.line;
    GameText game = ff_game_text_of(chunker->kernel, text, span, &chunker->place);
    game.adjoins_tagged = chunker->last_had_tags && !span.has_tags && !span.is_all_tags &&
                          game.place.line == last_line + 1;
    chunker->last_had_tags = span.has_tags;
    if (chunker->in_overflow) {
        game.type = TEXT_OVERSIZED;
    } else if (chunker->read_failed && is_last && span.next == text.length && !span.is_closed) {
        game.type = TEXT_CUT_OFF;
    }
    buffer_add(&chunk->games, &game, sizeof game);
    return span.next;
}

static size_t cut_games(Chunker *chunker, Chunk *chunk)
{
    size_t used = 0;
    for (size_t length = 1; length && used < chunk->input.length; used += length) {
        Slice text = {chunk->input.data + used, chunk->input.length - used};
        length = chunker->in_overflow ? cut_overflow(chunker, chunk, text)
                                      : cut_game(chunker, chunk, text);
    }
    return used;
}

bool ff_fill_chunk(Chunker *chunker, Chunk *chunk)
{
    Buffer *input = &chunk->input;
    buffer_clear(input);
    buffer_clear(&chunk->games);
    buffer_add(input, chunker->carried.data, chunker->carried.length);
    buffer_clear(&chunker->carried);

    size_t used = 0;
    while (!chunk->games.length && !chunk->games.failed &&
           !(chunker->at_end && used == input->length)) {
        if (used) {
            memmove(input->data, input->data + used, input->length - used);
        }
        input->length -= used;
        /* Doubling keeps the time linear when a game is cut again from its start. */
        size_t size = input->length +
                      (input->length > chunker->chunk_bytes ? input->length : chunker->chunk_bytes);
        if (!read_up_to(chunker, input, size <= MAX_VIEW ? size : (size_t)MAX_VIEW + 1)) {
            return false;
        }
        used = cut_games(chunker, chunk);
    }
    if (used < input->length) {
        buffer_add(&chunker->carried, input->data + used, input->length - used);
    }
    return !input->failed && !chunk->games.failed && !chunker->carried.failed;
}
