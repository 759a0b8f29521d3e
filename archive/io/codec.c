#include "io/codec.h"

#include <bzlib.h>
#include <lzma.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

struct Coder {
    const Codec *codec;
    bool packing;
    union {
        ZSTD_CCtx *zstd_compressor;
        ZSTD_DCtx *zstd_uncompressor;
        z_stream gzip;
        bz_stream bzip2;
        lzma_stream xz;
    };
};

static void advance(Flow *flow, size_t in_left, size_t out_left)
{
    flow->in += flow->in_left - in_left;
    flow->out += flow->out_left - out_left;
    flow->in_left = in_left;
    flow->out_left = out_left;
}

static Step fail(Flow *flow, bool out_of_memory, const char *damage)
{
    flow->damage = out_of_memory ? NULL : damage;
    return STEP_FAILED;
}

/* Files from pzstd begin with a frame that is to be skipped. */
static bool zstd_recognise(const unsigned char *first)
{
    return memcmp(first, "\x28\xB5\x2F\xFD", 4) == 0 ||
           ((first[0] & 0xF0) == 0x50 && memcmp(first + 1, "\x2A\x4D\x18", 3) == 0);
}

static bool zstd_start(Coder *coder)
{
    if (coder->packing) {
        coder->zstd_compressor = ZSTD_createCCtx();
        return coder->zstd_compressor && !ZSTD_isError(ZSTD_CCtx_setParameter(
                                             coder->zstd_compressor, ZSTD_c_checksumFlag, 1));
    }
    coder->zstd_uncompressor = ZSTD_createDCtx();
    int widest = ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound;
    return coder->zstd_uncompressor && !ZSTD_isError(ZSTD_DCtx_setParameter(
                                           coder->zstd_uncompressor, ZSTD_d_windowLogMax, widest));
}

/* A call that fails does not say what it wrote first. So one call hands out a block, and another
 * decodes the next, and no text is lost to damage that comes after it. */
static size_t zstd_unpack(ZSTD_DCtx *context, ZSTD_outBuffer *out, ZSTD_inBuffer *in)
{
    size_t result = ZSTD_decompressStream(context, out, &(ZSTD_inBuffer){in->src, 0, 0});
    if (out->pos > 0 || result == 0 || ZSTD_isError(result)) {
        return result;
    }
    return ZSTD_decompressStream(context, &(ZSTD_outBuffer){out->dst, 0, 0}, in);
}

static Step zstd_step(Coder *coder, Flow *flow)
{
    ZSTD_inBuffer in = {flow->in, flow->in_left, 0};
    ZSTD_outBuffer out = {flow->out, flow->out_left, 0};
    ZSTD_EndDirective action = flow->last ? ZSTD_e_end : ZSTD_e_continue;
    size_t result = coder->packing ? ZSTD_compressStream2(coder->zstd_compressor, &out, &in, action)
                                   : zstd_unpack(coder->zstd_uncompressor, &out, &in);
    advance(flow, in.size - in.pos, out.size - out.pos);
    if (ZSTD_isError(result)) {
        return fail(flow, ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation,
                    ZSTD_getErrorName(result));
    }
    return result == 0 && (flow->last || !coder->packing) ? STEP_END : STEP_MORE;
}

static void zstd_stop(Coder *coder)
{
    if (coder->packing) {
        ZSTD_freeCCtx(coder->zstd_compressor);
    } else {
        ZSTD_freeDCtx(coder->zstd_uncompressor);
    }
}

static bool gzip_recognise(const unsigned char *first)
{
    return memcmp(first, "\x1F\x8B", 2) == 0;
}

static bool gzip_start(Coder *coder)
{
    enum { WITH_GZIP_HEADER = MAX_WBITS + 16, MEMORY_LEVEL = 8 };
    return Z_OK == (coder->packing
                        ? deflateInit2(&coder->gzip, Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                                       WITH_GZIP_HEADER, MEMORY_LEVEL, Z_DEFAULT_STRATEGY)
                        : inflateInit2(&coder->gzip, WITH_GZIP_HEADER));
}

static Step gzip_step(Coder *coder, Flow *flow)
{
    z_stream *stream = &coder->gzip;
    stream->next_in = (const Bytef *)flow->in;
    stream->avail_in = (uInt)flow->in_left;
    stream->next_out = (Bytef *)flow->out;
    stream->avail_out = (uInt)flow->out_left;
    int action = flow->last ? Z_FINISH : Z_NO_FLUSH;
    int result = coder->packing ? deflate(stream, action) : inflate(stream, Z_NO_FLUSH);
    advance(flow, stream->avail_in, stream->avail_out);
    if (result == Z_OK || result == Z_BUF_ERROR) {
        return STEP_MORE;
    }
    const char *damage = stream->msg ? stream->msg : "it does not decode";
    return result == Z_STREAM_END ? STEP_END : fail(flow, result == Z_MEM_ERROR, damage);
}

static void gzip_stop(Coder *coder)
{
    (coder->packing ? deflateEnd : inflateEnd)(&coder->gzip);
}

static bool bzip2_recognise(const unsigned char *first)
{
    return memcmp(first, "BZh", 3) == 0 && first[3] >= '1' && first[3] <= '9';
}

static bool bzip2_start(Coder *coder)
{
    return BZ_OK == (coder->packing ? BZ2_bzCompressInit(&coder->bzip2, 9, 0, 0)
                                    : BZ2_bzDecompressInit(&coder->bzip2, 0, 0));
}

static Step bzip2_step(Coder *coder, Flow *flow)
{
    bz_stream *stream = &coder->bzip2;
    stream->next_in = (char *)flow->in;
    stream->avail_in = (unsigned)flow->in_left;
    stream->next_out = flow->out;
    stream->avail_out = (unsigned)flow->out_left;
    int action = flow->last ? BZ_FINISH : BZ_RUN;
    int result = coder->packing ? BZ2_bzCompress(stream, action) : BZ2_bzDecompress(stream);
    advance(flow, stream->avail_in, stream->avail_out);
    if (result < 0) {
        return fail(flow, result == BZ_MEM_ERROR, "a block fails its check");
    }
    return result == BZ_STREAM_END ? STEP_END : STEP_MORE;
}

static void bzip2_stop(Coder *coder)
{
    (coder->packing ? BZ2_bzCompressEnd : BZ2_bzDecompressEnd)(&coder->bzip2);
}

static bool xz_recognise(const unsigned char *first)
{
    return memcmp(first, "\3757zXZ\0", 6) == 0;
}

static bool xz_start(Coder *coder)
{
    enum { PRESET = 3 }; /* needs 32 MiB; the usual 6 needs 94 */
    return LZMA_OK == (coder->packing ? lzma_easy_encoder(&coder->xz, PRESET, LZMA_CHECK_CRC64)
                                      : lzma_stream_decoder(&coder->xz, UINT64_MAX, 0));
}

static Step xz_step(Coder *coder, Flow *flow)
{
    lzma_stream *stream = &coder->xz;
    stream->next_in = (const uint8_t *)flow->in;
    stream->avail_in = flow->in_left;
    stream->next_out = (uint8_t *)flow->out;
    stream->avail_out = flow->out_left;
    lzma_ret result = lzma_code(stream, flow->last ? LZMA_FINISH : LZMA_RUN);
    advance(flow, stream->avail_in, stream->avail_out);
    if (result == LZMA_OK || result == LZMA_BUF_ERROR) {
        return STEP_MORE;
    }
    return result == LZMA_STREAM_END ? STEP_END
                                     : fail(flow, result == LZMA_MEM_ERROR, "it does not decode");
}

static void xz_stop(Coder *coder)
{
    lzma_end(&coder->xz);
}

static const Codec codecs[] = {
    {"zstd", ".zst", zstd_recognise, zstd_start, zstd_step, zstd_stop},
    {"gzip", ".gz", gzip_recognise, gzip_start, gzip_step, gzip_stop},
    {"bzip2", ".bz2", bzip2_recognise, bzip2_start, bzip2_step, bzip2_stop},
    {"xz", ".xz", xz_recognise, xz_start, xz_step, xz_stop},
};

bool fa_may_begin_stream(char byte)
{
    return (byte & 0xF0) == 0x50 || (byte && strchr("\x28\x1F\xFD"
                                                    "B",
                                                    byte));
}

const Codec *fa_codec_of_content(const char *first, size_t length)
{
    unsigned char magic[CODEC_MAGIC_BYTES] = {0};
    memcpy(magic, first, ft_min(length, sizeof magic));
    for (size_t i = 0; i < COUNT_OF(codecs); i++) {
        if (codecs[i].recognise(magic)) {
            return &codecs[i];
        }
    }
    return NULL;
}

bool fa_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

const Codec *fa_codec_of_path(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(codecs); i++) {
        if (fa_has_extension(path, codecs[i].extension)) {
            return &codecs[i];
        }
    }
    return NULL;
}

Coder *fa_coder_new(const Codec *codec, bool packing)
{
    Coder *coder = calloc(1, sizeof *coder);
    if (!coder) {
        return NULL;
    }
    coder->codec = codec;
    coder->packing = packing;
    if (!codec->start(coder)) {
        fa_coder_free(coder);
        return NULL;
    }
    return coder;
}

Step fa_coder_step(Coder *coder, Flow *flow)
{
    return coder->codec->step(coder, flow);
}

void fa_coder_free(Coder *coder)
{
    if (coder) {
        coder->codec->stop(coder);
        free(coder);
    }
}
