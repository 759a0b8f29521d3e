/* Reading a stream in chunks of whole games, and counting where each game is. */
#pragma once

#include "cpu/kernel.h"

typedef enum {
    PIECE_GAME,
    PIECE_NOT_GAME,  /* a stream that holds nothing but prose */
    PIECE_CUT_OFF,   /* the stream failed within it */
    PIECE_OVERSIZED, /* the beginning of a game beyond the limit */
    PIECE_OVERFLOW   /* more of that game */
} PieceType;

typedef struct {
    PieceType type;
    Slice preamble, text, epilogue;
    size_t doubt;        /* as in GameSpan */
    bool is_open_ended;  /* the stream ends in its moves, with no result token or line break */
    bool adjoins_tagged; /* it has no tags, and begins on the line after a game that has */
    fourfold_place place;
    const char *readable_end; /* memory beyond the game that may be loaded, though not used */
} Piece;

typedef struct {
    Buffer input;
    Buffer pieces; /* of Piece, pointing into `input` */
} Chunk;

typedef struct {
    const Kernel *kernel;
    ptrdiff_t (*read)(void *context, char *into, size_t capacity);
    void *context;
    size_t chunk_bytes;
    fourfold_place place; /* of the first byte not yet in a piece; the index of the next game */
    Buffer carried;       /* what was read beyond the last whole game */
    bool last_had_tags;
    bool at_end, read_failed, in_overflow;
} Chunker;

/* Fills the chunk with at least one piece, unless the stream is used up. False without memory. */
bool ff_fill_chunk(Chunker *chunker, Chunk *chunk);

static inline bool is_used_up(const Chunker *chunker)
{
    return chunker->at_end && chunker->carried.length == 0;
}

/* The piece for a span that the splitter found at the start of `text`. Moves `place` past it. */
Piece ff_piece_of(const Kernel *kernel, Slice text, GameSpan span, fourfold_place *place);
