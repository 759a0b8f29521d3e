#include "io/frames.h"

#include <pthread.h>
#include <stdlib.h>
#include <zstd.h>

/* pzstd -19 makes frames of 32 MiB. One thread cuts the text into games, and more decoders than
 * these would only wait for it. */
enum { MAX_FRAME_BYTES = 64 << 20, MAX_DECODERS = 16 };

typedef struct Frame {
    fourfold_buffer packed; /* with its head */
    char *text;             /* has room for MAX_FRAME_BYTES, of which only a part is touched */
    size_t length;
    bool is_decoded;
    bool has_thread;
    pthread_t thread;
    ZSTD_DCtx *decoder;
} Frame;

typedef struct FramesAhead {
    Source source;
    uint64_t end;
    Frame ring[MAX_DECODERS + 1];
    size_t capacity;
    size_t first;
    size_t count;
    size_t given; /* bytes of the first frame */
} FramesAhead;

static void *decode(void *context)
{
    Frame *frame = context;
    frame->text = frame->text ? frame->text : malloc(MAX_FRAME_BYTES);
    frame->decoder = frame->decoder ? frame->decoder : ZSTD_createDCtx();
    if (frame->text && frame->decoder) {
        frame->length = ZSTD_decompressDCtx(frame->decoder, frame->text, MAX_FRAME_BYTES,
                                            frame->packed.data, frame->packed.length);
        frame->is_decoded = !ZSTD_isError(frame->length);
    }
    return NULL;
}

static void wait_for(Frame *frame)
{
    if (frame->has_thread) {
        pthread_join(frame->thread, NULL);
        frame->has_thread = false;
    }
}

/* False, with nothing taken, unless a frame of a usable size comes next. */
static bool begin_frame(Frame *frame, Source *below)
{
    if (!fa_is_at_frame(below)) {
        return false;
    }
    const unsigned char *head = (const unsigned char *)below->ahead;
    size_t size = head[8] | (size_t)head[9] << 8 | (size_t)head[10] << 16 | (size_t)head[11] << 24;
    fourfold_buffer *packed = &frame->packed;
    packed->length = 0;
    if (size > MAX_FRAME_BYTES || !fourfold_buffer_reserve(packed, FRAME_HEAD_BYTES + size)) {
        return false;
    }
    size += FRAME_HEAD_BYTES;
    for (size_t count = 1; count > 0 && packed->length < size; packed->length += count) {
        count = fa_source_read(below, packed->data + packed->length, size - packed->length);
    }
    frame->is_decoded = false;
    frame->has_thread =
        packed->length == size && pthread_create(&frame->thread, NULL, decode, frame) == 0;
    return true;
}

/* The frame that the next byte is in; NULL if it is in none. */
static Frame *current_frame(FramesAhead *ahead)
{
    Source *below = ahead->source.below;
    if (ahead->count > 0 && ahead->given == ahead->ring[ahead->first].packed.length) {
        wait_for(&ahead->ring[ahead->first]);
        ahead->first = (ahead->first + 1) % ahead->capacity;
        ahead->count--;
        ahead->given = 0;
    }
    while (ahead->count < ahead->capacity && below->taken < ahead->end &&
           begin_frame(&ahead->ring[(ahead->first + ahead->count) % ahead->capacity], below)) {
        ahead->count++;
    }
    return ahead->count > 0 ? &ahead->ring[ahead->first] : NULL;
}

static size_t produce(Source *source, char *into, size_t capacity)
{
    FramesAhead *ahead = (FramesAhead *)source;
    const Frame *frame = current_frame(ahead);
    if (!frame) {
        size_t count = fa_source_read(source->below, into, capacity);
        source->failure = count > 0 ? source->failure : source->below->failure;
        return count;
    }
    size_t count = ft_min(capacity, frame->packed.length - ahead->given);
    memcpy(into, frame->packed.data + ahead->given, count);
    ahead->given += count;
    return count;
}

bool fa_take_decoded_frame(Source *source, Bytes *text)
{
    FramesAhead *ahead = (FramesAhead *)source;
    Frame *frame =
        source->produce == produce && source->ahead_length == 0 ? current_frame(ahead) : NULL;
    if (!frame || ahead->given > 0) {
        return false;
    }
    wait_for(frame);
    if (frame->is_decoded) {
        *text = (Bytes){frame->text, frame->length};
        ahead->given = frame->packed.length;
        source->taken += frame->packed.length;
    }
    return frame->is_decoded;
}

static void release(Source *source)
{
    FramesAhead *ahead = (FramesAhead *)source;
    for (Frame *frame = ahead->ring; frame < ahead->ring + ahead->capacity; frame++) {
        wait_for(frame);
        fourfold_buffer_free(&frame->packed);
        free(frame->text);
        ZSTD_freeDCtx(frame->decoder);
    }
}

bool fa_add_frames_ahead(Source **top, uint32_t threads, uint64_t end)
{
    Source model = {.produce = produce, .release = release, .below = *top, .taken = (*top)->taken};
    FramesAhead *ahead = fa_source_new(sizeof *ahead, &model);
    if (ahead) {
        ahead->end = end;
        ahead->capacity = ft_min(threads, MAX_DECODERS) + 1;
        *top = &ahead->source;
    }
    return ahead != NULL;
}
