/* UTF-16 and UTF-32 to UTF-8. Windows-1252 is left to the core, which reads it byte by byte. */
#include "io/source.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

enum { UTF32_LITTLE, UTF32_BIG, UTF16_LITTLE, UTF16_BIG };

static const Encoding encodings[] = {
    [UTF32_LITTLE] = {"UTF-32LE", "\xFF\xFE\0\0", 4, false},
    [UTF32_BIG] = {"UTF-32BE", "\0\0\xFE\xFF", 4, true},
    [UTF16_LITTLE] = {"UTF-16LE", "\xFF\xFE", 2, false},
    [UTF16_BIG] = {"UTF-16BE", "\xFE\xFF", 2, true},
};

typedef struct Decoder {
    Source source;
    Decoding *decoding;
    iconv_t converter;
    bool converts;
} Decoder;

static bool begins_as_ascii(Source *source)
{
    enum { GLANCE = 16 };
    size_t length = fa_min(fa_source_peek(source, GLANCE), GLANCE);
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)source->ahead[i];
        if ((byte < ' ' && !fa_is_space((char)byte)) || byte > '~') {
            return false;
        }
    }
    return true;
}

/* Chess notation is ASCII, so UTF-16 with no mark shows as zeros in every other byte. */
static const Encoding *guess_encoding(Source *source)
{
    enum { SAMPLE = 512 };
    if (begins_as_ascii(source)) {
        return NULL;
    }
    size_t units = fa_min(fa_source_peek(source, SAMPLE), SAMPLE) / 2;
    size_t little = 0;
    size_t big = 0;
    for (const char *unit = source->ahead; unit < source->ahead + 2 * units; unit += 2) {
        little += unit[0] != 0 && unit[1] == 0;
        big += unit[0] == 0 && unit[1] != 0;
    }
    if (little > units / 4 && little > 4 * big) {
        return &encodings[UTF16_LITTLE];
    }
    return big > units / 4 && big > 4 * little ? &encodings[UTF16_BIG] : NULL;
}

static const Encoding *take_mark(Source *source)
{
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        if (fa_source_begins_with(source, encodings[i].mark, encodings[i].unit)) {
            fa_source_skip(source, encodings[i].unit);
            return &encodings[i];
        }
    }
    return NULL;
}

static size_t replace_unit(Decoder *decoder, char *into)
{
    static const char replacement[] = {'\xEF', '\xBF', '\xBD'};
    Source *source = &decoder->source;
    Decoding *decoding = decoder->decoding;
    if (decoding->keeps_replaced) {
        Replaced replaced = {.offset = source->taken + source->ahead_length};
        memcpy(replaced.bytes, source->below->ahead, decoding->encoding->unit);
        fourfold_buffer_append(&decoding->replaced, &replaced, sizeof replaced);
    }
    if (decoding->replaced.failed) {
        fa_fail_memory(&source->failure);
        return 0;
    }
    fa_source_skip(source->below, decoding->encoding->unit);
    memcpy(into, replacement, sizeof replacement);
    return sizeof replacement;
}

static size_t produce(Source *source, char *into, size_t capacity)
{
    enum { LONGEST_CHARACTER = 4 };
    Decoder *decoder = (Decoder *)source;
    Source *below = source->below;
    size_t offered = fa_source_peek(below, LONGEST_CHARACTER);
    char *in = below->ahead;
    size_t in_left = offered;
    char *out = into;
    bool invalid =
        iconv(decoder->converter, &in, &in_left, &out, &capacity) == (size_t)-1 && errno == EILSEQ;
    fa_source_skip(below, offered - in_left);
    if (out > into) {
        return (size_t)(out - into);
    }
    if (invalid) {
        return replace_unit(decoder, into);
    }
    if (offered > 0 || below->failure.code != FOURFOLD_OK) {
        fa_source_fail_short(source, decoder->decoding->encoding->name);
    }
    return 0;
}

static void release(Source *source)
{
    Decoder *decoder = (Decoder *)source;
    if (decoder->converts) {
        iconv_close(decoder->converter);
    }
}

bool fa_add_decoding(Source **top, Decoding *decoding)
{
    const Encoding *marked = take_mark(*top);
    const Encoding *encoding = marked ? marked : guess_encoding(*top);
    fourfold_buffer_free(&decoding->replaced);
    *decoding = (Decoding){encoding, marked != NULL, .keeps_replaced = decoding->keeps_replaced};
    if (!encoding) {
        return true;
    }
    Source model = {.produce = produce, .release = release, .below = *top};
    Decoder *decoder = fa_source_new(sizeof *decoder, &model);
    if (!decoder) {
        return false;
    }
    *top = &decoder->source;
    decoder->decoding = decoding;
    decoder->converter = iconv_open("UTF-8", encoding->name);
    decoder->converts = (intptr_t)decoder->converter != -1;
    if (!decoder->converts) {
        decoder->source.ended = true;
        fa_fail(&decoder->source.failure, FOURFOLD_READ_FAILED,
                "cannot be read: this system's iconv does not know %s", encoding->name);
    }
    return true;
}
