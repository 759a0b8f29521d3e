/* Compressed streams, any number of them joined end to end. */
#include "io/codec.h"
#include "io/frames.h"

typedef struct Uncompressor {
    Source source;
    const Codec *codec;
    Coder *coder;     /* NULL between streams */
    Framing *framing; /* or NULL */
    Bytes decoded;    /* what is left of a frame that another thread decoded */
    uint64_t produced;
} Uncompressor;

static const Codec *next_codec(Source *source)
{
    size_t length = fa_source_peek(source, CODEC_MAGIC_BYTES);
    return fa_codec_of_content(source->ahead, length);
}

/* False at the end. Zeros may pad a stream, as xz and tape archives allow. */
static bool begin_stream(Uncompressor *uncompressor)
{
    Source *source = &uncompressor->source;
    Source *below = source->below;
    while (fa_source_begins_with(below, "", 1)) {
        fa_source_skip(below, 1);
    }
    const Codec *codec = next_codec(below);
    if (codec) {
        uncompressor->codec = codec;
        uncompressor->coder = fa_coder_new(codec, false);
        if (!uncompressor->coder) {
            ft_fail_memory(&source->failure);
        }
    } else if (below->ahead_length >= CODEC_MAGIC_BYTES ||
               (below->ahead_length > 0 && !fa_may_begin_stream(below->ahead[0]))) {
        fa_source_fail_damaged(source, uncompressor->codec->name, "what follows is not compressed");
    } else if (below->ahead_length > 0 || below->failure.code != FOURFOLD_OK) {
        fa_source_fail_short(source, uncompressor->codec->name);
    }
    return uncompressor->coder != NULL;
}

/* False once nothing more can be had. */
static bool step(Uncompressor *uncompressor, Flow *flow)
{
    Source *source = &uncompressor->source;
    Source *below = source->below;
    size_t offered = below->ahead_length;
    size_t room = flow->out_left;
    flow->in = below->ahead;
    flow->in_left = offered;
    Step result = fa_coder_step(uncompressor->coder, flow);
    fa_source_skip(below, offered - flow->in_left);

    bool stalled = flow->in_left == 0 && flow->out_left == room && offered == 0;
    if (result == STEP_END) {
        fa_coder_free(uncompressor->coder);
        uncompressor->coder = NULL;
    } else if (result == STEP_FAILED && flow->damage) {
        fa_source_fail_damaged(source, uncompressor->codec->name, flow->damage);
    } else if (result == STEP_FAILED) {
        ft_fail_memory(&source->failure);
    } else if (stalled && fa_source_peek(below, 1) == 0) {
        fa_source_fail_short(source, uncompressor->codec->name);
    }
    return source->failure.code == FOURFOLD_OK;
}

static void note_frame(Uncompressor *uncompressor, uint64_t offset)
{
    Framing *framing = uncompressor->framing;
    if (offset >= framing->range.start && framing->text.start == UINT64_MAX) {
        framing->text.start = uncompressor->produced;
    }
    if (offset >= framing->range.end && framing->text.end == UINT64_MAX) {
        framing->text.end = uncompressor->produced;
    }
}

/* Between streams: whether the next is a frame whose text is now in `decoded`. */
static bool take_frame(Uncompressor *uncompressor)
{
    Source *below = uncompressor->source.below;
    uint64_t offset = below->taken;
    bool taken = fa_take_decoded_frame(below, &uncompressor->decoded);
    if (taken || fa_is_at_frame(below)) {
        note_frame(uncompressor, offset);
    }
    return taken;
}

/* False once nothing more can be had. */
static bool advance(Uncompressor *uncompressor, Flow *flow)
{
    Bytes *decoded = &uncompressor->decoded;
    if (decoded->length > 0) {
        size_t count = ft_min(decoded->length, flow->out_left);
        memcpy(flow->out, decoded->data, count);
        flow->out += count;
        *decoded = (Bytes){decoded->data + count, decoded->length - count};
        return true;
    }
    if (!uncompressor->coder && uncompressor->framing && take_frame(uncompressor)) {
        return true;
    }
    return (uncompressor->coder || begin_stream(uncompressor)) && step(uncompressor, flow);
}

static size_t produce(Source *source, char *into, size_t capacity)
{
    Uncompressor *uncompressor = (Uncompressor *)source;
    Flow flow = {.out_left = ft_min(capacity, CODEC_MAX_STEP_BYTES)};
    flow.out = into;
    while (flow.out == into && advance(uncompressor, &flow)) {
    }
    uncompressor->produced += (uint64_t)(flow.out - into);
    return (size_t)(flow.out - into);
}

static void release(Source *source)
{
    fa_coder_free(((Uncompressor *)source)->coder);
}

static bool add_uncompressor(Source **top, const Codec *codec, Framing *framing)
{
    Source model = {.produce = produce, .release = release, .below = *top};
    Uncompressor *uncompressor = fa_source_new(sizeof *uncompressor, &model);
    if (uncompressor) {
        uncompressor->codec = codec;
        uncompressor->framing = framing;
        *top = &uncompressor->source;
    }
    return uncompressor != NULL;
}

bool fa_add_framed_decompression(Source **top, Framing *framing)
{
    return (framing->threads < 2 ||
            fa_add_frames_ahead(top, framing->threads, framing->range.end)) &&
           add_uncompressor(top, fa_codec_of_path(".zst"), framing);
}

bool fa_add_decompression(Source **top)
{
    enum { MAX_LAYERS = 3 }; /* a browser may compress a download once more */
    for (int layer = 0; layer < MAX_LAYERS; layer++) {
        const Codec *codec = next_codec(*top);
        if (!codec && fa_is_rare_stream(*top)) {
            if (!fa_add_rare_stream(top)) {
                return false;
            }
            continue;
        }
        if (!codec) {
            break;
        }
        if (!add_uncompressor(top, codec, NULL)) {
            return false;
        }
    }
    return true;
}
