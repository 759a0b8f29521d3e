/* UTF-16, UTF-32 or a named encoding to UTF-8. Windows-1252 is left to the core, which reads it
 * byte by byte. */
#include "io/source.h"

#include <errno.h>
#include <iconv.h>
#include <inttypes.h>
#include <string.h>

typedef struct Encoding {
    const char *name;
    const char *mark;
    size_t unit; /* 0 if it is not known */
} Encoding;

enum { UTF32_LITTLE, UTF32_BIG, UTF16_LITTLE, UTF16_BIG };

static const Encoding encodings[] = {
    [UTF32_LITTLE] = {"UTF-32LE", "\xFF\xFE\0\0", 4},
    [UTF32_BIG] = {"UTF-32BE", "\0\0\xFE\xFF", 4},
    [UTF16_LITTLE] = {"UTF-16LE", "\xFF\xFE", 2},
    [UTF16_BIG] = {"UTF-16BE", "\xFE\xFF", 2},
};

typedef struct Decoder {
    Source source;
    Encoding encoding;
    iconv_t converter;
    bool converts;
} Decoder;

static bool begins_as_ascii(Source *source)
{
    enum { GLANCE = 16 };
    size_t length = ft_min(fa_source_peek(source, GLANCE), GLANCE);
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)source->ahead[i];
        if ((byte < ' ' && !ft_is_space((char)byte)) || byte > '~') {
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
    size_t units = ft_min(fa_source_peek(source, SAMPLE), SAMPLE) / 2;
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

/* Half a surrogate pair becomes U+FFFD. Under a named encoding, the name is likely to be wrong. */
static size_t replace_unit(Decoder *decoder, char *into)
{
    static const char replacement[] = {'\xEF', '\xBF', '\xBD'};
    Source *source = &decoder->source;
    if (decoder->encoding.unit == 0) {
        ft_fail(&source->failure, FOURFOLD_WRONG_FORMAT,
                "byte %" PRIu64 " is no character of %s: is that the file's encoding?",
                source->below->taken, decoder->encoding.name);
        return 0;
    }
    fa_source_skip(source->below, decoder->encoding.unit);
    memcpy(into, replacement, sizeof replacement);
    return sizeof replacement;
}

static size_t produce(Source *source, char *into, size_t capacity)
{
    Decoder *decoder = (Decoder *)source;
    Source *below = source->below;
    char *out = into;
    /* A mark or half a character gives no text, and then more is needed. */
    for (size_t left = 0; out == into && fa_source_peek(below, left + 1) > left;) {
        char *in = below->ahead;
        left = below->ahead_length;
        bool invalid =
            iconv(decoder->converter, &in, &left, &out, &capacity) == (size_t)-1 && errno == EILSEQ;
        fa_source_skip(below, below->ahead_length - left);
        if (invalid && out == into) {
            return replace_unit(decoder, into);
        }
    }
    if (out == into && (below->ahead_length > 0 || below->failure.code != FOURFOLD_OK)) {
        fa_source_fail_short(source, decoder->encoding.name);
    } else if (out == into) {
        iconv(decoder->converter, NULL, NULL, &out, &capacity);
    }
    return (size_t)(out - into);
}

static void release(Source *source)
{
    Decoder *decoder = (Decoder *)source;
    if (decoder->converts) {
        iconv_close(decoder->converter);
    }
}

fourfold_status fourfold_encoding_check(const char *name, fourfold_error *error)
{
    iconv_t converter = iconv_open("UTF-8", name);
    bool opened = (intptr_t)converter != -1;
    if (opened) {
        iconv_close(converter);
    }
    return opened && *name ? FOURFOLD_OK
                           : ft_fail(error, FOURFOLD_BAD_ARGUMENT,
                                     "there is no encoding '%s' among those of 'iconv -l', such "
                                     "as windows-1251 and latin2",
                                     name);
}

bool fa_add_decoding(Source **top, const char *name)
{
    Encoding named = {.name = name};
    const Encoding *encoding = name ? &named : take_mark(*top);
    encoding = encoding ? encoding : guess_encoding(*top);
    if (!encoding) {
        return true;
    }
    Source model = {.produce = produce, .release = release, .below = *top};
    Decoder *decoder = fa_source_new(sizeof *decoder, &model);
    if (!decoder) {
        return false;
    }
    *top = &decoder->source;
    decoder->encoding = *encoding;
    decoder->converter = iconv_open("UTF-8", encoding->name);
    decoder->converts = (intptr_t)decoder->converter != -1;
    if (!decoder->converts) {
        decoder->source.ended = true;
        ft_fail(&decoder->source.failure, FOURFOLD_READ_FAILED,
                "cannot be read: this system's iconv does not know %s", encoding->name);
    }
    return true;
}
