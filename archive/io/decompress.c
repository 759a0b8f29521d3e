/* Compressed streams, any number of them joined end to end. */
#include "io/codec.h"
#include "io/source.h"

typedef struct Uncompressor {
    Source source;
    const Codec *codec;
    Coder *coder; /* NULL between streams */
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

static size_t produce(Source *source, char *into, size_t capacity)
{
    Uncompressor *uncompressor = (Uncompressor *)source;
    Flow flow = {.out_left = ft_min(capacity, CODEC_MAX_STEP_BYTES)};
    flow.out = into;
    while (flow.out == into && (uncompressor->coder || begin_stream(uncompressor)) &&
           step(uncompressor, &flow)) {
    }
    return (size_t)(flow.out - into);
}

static void release(Source *source)
{
    fa_coder_free(((Uncompressor *)source)->coder);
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
        Source model = {.produce = produce, .release = release, .below = *top};
        Uncompressor *uncompressor = fa_source_new(sizeof *uncompressor, &model);
        if (!uncompressor) {
            return false;
        }
        uncompressor->codec = codec;
        *top = &uncompressor->source;
    }
    return true;
}
