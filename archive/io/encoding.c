#include "io/encoding.h"

#include <string.h>

static const Replaced *replaced_at(const Decoding *decoding, size_t index)
{
    const Replaced *all = (const Replaced *)(const void *)decoding->replaced.data;
    return index < decoding->replaced.length / sizeof *all ? all + index : NULL;
}

void fa_decoding_pass(Decoding *decoding, uint64_t offset)
{
    const Replaced *next;
    while ((next = replaced_at(decoding, decoding->passed)) && next->offset < offset) {
        decoding->passed++;
    }
    fourfold_buffer *replaced = &decoding->replaced;
    size_t spent = decoding->passed * sizeof(Replaced);
    if (replaced->data && spent > replaced->length / 2) {
        replaced->length -= spent;
        memmove(replaced->data, replaced->data + spent, replaced->length);
        decoding->passed = 0;
    }
}

static void put_unit(const Encoding *encoding, uint32_t unit, fourfold_buffer *out)
{
    char *into = fa_reserve(out, encoding->unit);
    for (size_t i = 0; into && i < encoding->unit; i++) {
        into[encoding->big_endian ? encoding->unit - 1 - i : i] = (char)(unit >> 8 * i);
        out->length++;
    }
}

static void put_character(const Encoding *encoding, uint32_t character, fourfold_buffer *out)
{
    if (encoding->unit == 2 && character > 0xFFFF) {
        put_unit(encoding, 0xD800 + ((character - 0x10000) >> 10), out);
        character = 0xDC00 + (character & 0x3FF);
    }
    put_unit(encoding, character, out);
}

void fa_decoding_restore(const Decoding *decoding, uint64_t offset, const char *text, size_t length,
                         fourfold_buffer *out)
{
    if (!decoding->encoding) {
        fourfold_buffer_append(out, text, length);
        return;
    }
    size_t index = decoding->passed;
    for (size_t at = 0; at < length;) {
        uint64_t place = offset + at;
        uint32_t character = (unsigned char)text[at++];
        unsigned following = (character >= 0xC0) + (character >= 0xE0) + (character >= 0xF0);
        character &= following ? 0x3FU >> following : 0x7F;
        for (; following > 0 && at < length; following--) {
            character = character << 6 | (text[at++] & 0x3F);
        }
        const Replaced *replaced = character == 0xFFFD ? replaced_at(decoding, index) : NULL;
        if (replaced && replaced->offset == place) {
            fourfold_buffer_append(out, replaced->bytes, decoding->encoding->unit);
            index++;
        } else {
            put_character(decoding->encoding, character, out);
        }
    }
}
