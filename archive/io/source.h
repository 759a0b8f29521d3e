/* Streams of bytes that stack: a file, then whatever must be undone to reach its text. */
#ifndef ARCHIVE_SOURCE_H
#define ARCHIVE_SOURCE_H

#include "common.h"

enum { SOURCE_AHEAD_BYTES = 64 << 10 };

typedef struct Source Source;
struct Source {
    /* Returns 0 only at the end or on failure. It may set `failure` and still return bytes. */
    size_t (*produce)(Source *source, char *into, size_t capacity);
    void (*release)(Source *source); /* what it holds beside its own memory */
    /* Optional: gives up the stream for a descriptor at its first byte that can seek, or -1. */
    int (*take_descriptor)(Source *source);
    Source *below;
    fourfold_error failure;
    uint64_t taken; /* by the source above */
    bool ended;
    char *ahead; /* produced and not yet taken */
    size_t ahead_length;
    char *store;
};

/* Allocates `size` zeroed bytes that begin with a source, or returns NULL. */
void *fa_source_new(size_t size, const Source *model);
/* Frees the sources from `top` down to `keep`, which stays and may be NULL. */
void fa_source_free(Source *top, const Source *keep);

/* Fills `ahead` to at least `count` bytes, unless the stream ends, and returns its length. */
size_t fa_source_peek(Source *source, size_t count);
void fa_source_skip(Source *source, size_t count);
/* Returns 0 at the end, and then `failure` says whether that end is the true one. */
size_t fa_source_read(Source *source, char *into, size_t capacity);
bool fa_source_begins_with(Source *source, const char *bytes, size_t length);

/* Ends the stream at once, without what is ahead. */
void fa_source_drop(Source *source);
/* Fails with the failure of the source below, if it has one, or else for being cut off. */
void fa_source_fail_short(Source *source, const char *format);
void fa_source_fail_damaged(Source *source, const char *format, const char *reason);

typedef struct Bounds {
    uint64_t start;
    uint64_t end;
} Bounds;

/* How to read a file of frames; see frames.h. */
typedef struct Framing {
    uint32_t threads;
    Bounds range; /* in the file's own bytes */
    /* Where the text of the first frames at or after those bytes begins; UINT64_MAX until that
     * frame is reached, which is before any of its text is given. */
    Bounds text;
} Framing;

/* Puts a decoder of frames on top. The framing must outlive it. False if memory ran out. */
bool fa_add_framed_decompression(Source **top, Framing *framing);
/* Each puts a source on top of `*top` if the content calls for one. False if memory ran out. */
bool fa_add_decompression(Source **top);
bool fa_add_decoding(Source **top, const char *encoding); /* or NULL, to go by the content */

/* Says what the text is, as "is a PNG picture", if it is not games; otherwise NULL. */
const char *fa_describe_other_content(Source *source, const fourfold_input_options *options);
/* The same, going only by the signatures of well-known files that are not plain text. */
const char *fa_known_binary(Source *source);
/* Whether the whole text is short, and is words with no tag and no square among them. */
bool fa_is_prose(Source *source);

/* The compressions that are left to libarchive, such as lz4. */
bool fa_is_rare_stream(Source *source);
bool fa_add_rare_stream(Source **top);

/* A zip, tar, 7z or RAR file. It gives the bytes of one member at a time. */
bool fa_is_container(Source *source);
fourfold_status fa_container_open(Source **top, fourfold_error *error);
/* Sets `*name` to that of the next member that is a file and not hidden, or to NULL. */
fourfold_status fa_container_next(Source *source, const char **name, fourfold_error *error);

/* As fourfold_input_open. The stream must outlive the input. */
fourfold_status fa_input_open_stream(const fourfold_stream *stream,
                                     const fourfold_input_options *options, fourfold_input **input,
                                     fourfold_error *error);
/* See `keep_waiting` in fourfold_scan_options. */
void fa_input_watch(fourfold_input *input, bool (*keep_waiting)(void *context), void *context);
/* Before the first text: how many threads may decode it, and which of the file's bytes count. */
void fa_input_plan(fourfold_input *input, uint32_t threads, Bounds range);
/* That range as offsets in the text. They change as a file of frames is read. */
const Bounds *fa_input_bounds(const fourfold_input *input);
/* Whether the input's current text is the file's own bytes, or just what its frames hold. */
bool fa_input_is_plain(const fourfold_input *input);
bool fa_input_is_framed(const fourfold_input *input);
/* Why the text has ended early, or NULL. */
const fourfold_error *fa_input_failure(const fourfold_input *input);
/* Of a regular file, or a stream that can seek; UINT64_MAX for any other. */
uint64_t fa_input_size(const fourfold_input *input);
bool fa_input_can_seek(const fourfold_input *input);
/* Moves within a plain or framed text that can seek. */
bool fa_input_seek(fourfold_input *input, uint64_t offset);
/* Makes a framed text begin anew, at offset 0, with the last frame that begins before this byte of
 * the file. Returns that frame's first byte. */
uint64_t fa_input_begin_at_frame(fourfold_input *input, uint64_t before);

#endif
