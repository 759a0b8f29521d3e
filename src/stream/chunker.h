/* Reading a stream in chunks of whole games, and counting where each game is. */
#pragma once

#include "record/game_text.h"

typedef struct {
    Buffer input;
    Buffer games; /* of GameText, pointing into `input` */
} Chunk;

typedef struct {
    const Kernel *kernel;
    ptrdiff_t (*read)(void *context, char *into, size_t capacity);
    void *context;
    size_t chunk_bytes;
    fourfold_place place; /* of the first byte not yet in the chunk; the index of the next game */
    Buffer carried;       /* what was read beyond the last whole game */
    bool last_had_tags;
    bool at_end, read_failed, in_overflow;
} Chunker;

/* Fills the chunk with at least one game, unless the stream is used up. False without memory. */
bool ff_fill_chunk(Chunker *chunker, Chunk *chunk);

static inline bool is_used_up(const Chunker *chunker)
{
    return chunker->at_end && chunker->carried.length == 0;
}
