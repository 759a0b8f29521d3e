#include "base/text.h"

#include "fourfold.h"

#include <stdio.h>

/* Windows-1252 differs from Latin-1 in 0x80-0x9F. */
static uint32_t from_windows_1252(uint32_t byte)
{
    static const uint_least16_t HIGH[] = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD"
                                         u"\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    return byte < 0xA0 ? HIGH[byte - 0x80] : byte;
}

const char *ff_decode(const char *at, const char *end, uint32_t *character)
{
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t lead = (unsigned char)*at;
    *character = lead;
    if (lead < 0x80) {
        return at + 1;
    }

    int length = 2 + (lead >= 0xE0) + (lead >= 0xF0);
    /* The first byte begins with a 1 for each byte; each later one gives six bits. */
    uint32_t value = lead & (0x7FU >> length);
    bool valid = lead >= 0xC2 && lead <= 0xF4 && end - at >= length;
    for (int i = 1; valid && i < length; i++) {
        valid = is_continuation(at[i]);
        value = value << 6 | ((unsigned char)at[i] & 0x3F);
    }
    if (!valid || value < SMALLEST[length] || !is_unicode(value)) {
        *character = from_windows_1252(lead);
        return at + 1;
    }
    *character = value;
    return at + length;
}

size_t ff_encode(uint32_t character, char *out)
{
    if (character < 0x80) {
        out[0] = (char)character;
        return 1;
    }
    size_t length = 2 + (size_t)(character >= 0x800) + (size_t)(character >= 0x10000);
    for (size_t i = length - 1; i > 0; i--, character >>= 6) {
        out[i] = (char)(0x80 | (character & 0x3F));
    }
    /* The shift leaves a 1 for each byte at the top of the first. */
    out[0] = (char)(0xF00U >> length | character);
    return length;
}

size_t fourfold_utf8_encode(uint32_t character, char out[4])
{
    return ff_encode(is_unicode(character) ? character : REPLACEMENT_CHARACTER, out);
}

bool fourfold_utf8_continues(char byte)
{
    return is_continuation(byte);
}

uint32_t ff_printable(uint32_t character)
{
    enum { CONTROL_PICTURES = 0x2400 };
    if (character < ' ') {
        return CONTROL_PICTURES + character;
    }
    return is_control(character) ? REPLACEMENT_CHARACTER : character;
}

bool ff_is_invisible(uint32_t character)
{
    static const uint32_t RANGES[][2] = {
        {0xAD, 0xAD},     {0x61C, 0x61C},     {0x180E, 0x180E},   {0x200B, 0x200B},
        {0x200E, 0x200F}, {0x2028, 0x202E},   {0x2060, 0x206F},   {0xFEFF, 0xFEFF},
        {0xFFF9, 0xFFFB}, {0x1BCA0, 0x1BCA3}, {0x1D173, 0x1D17A}, {0xE0000, 0xE007F},
    };
    for (size_t i = 0; i < sizeof RANGES / sizeof RANGES[0] && character >= RANGES[i][0]; i++) {
        if (character <= RANGES[i][1]) {
            return true;
        }
    }
    return false;
}

Escape ff_escape(uint32_t character)
{
    Escape escape;
    /* 0, 1 or 2, for \x, \u or \U with 2, 4 or 8 digits. */
    int size = (character > 0xFF) + (character > 0xFFFF);
    snprintf(escape.text, sizeof escape.text, "\\%c%0*x", "xuU"[size], 2 << size,
             (unsigned)character);
    return escape;
}

bool ff_is_space(uint32_t character)
{
    if (character < 0x80) {
        return character == ' ' || (character >= '\t' && character <= '\r') || character == 0x1A;
    }
    return character == 0xA0 || (character >= 0x2000 && character <= 0x200F) ||
           character == 0x2028 || character == 0x2029 || character == 0x202F ||
           character == 0x205F || character == 0x2060 || character == 0x3000 ||
           character == BYTE_ORDER_MARK;
}

static const char *skip_while(const char *at, const char *end, bool spaces, bool cross_lines)
{
    while (at < end) {
        uint32_t character;
        const char *next = ff_decode(at, end, &character);
        if (ff_is_space(character) != spaces || (!cross_lines && is_line_break(character))) {
            break;
        }
        at = next;
    }
    return at;
}

const char *ff_skip_spaces(const char *at, const char *end)
{
    return skip_while(at, end, true, true);
}

const char *ff_skip_blanks(const char *at, const char *end)
{
    return skip_while(at, end, true, false);
}

const char *ff_find_line_end(const char *at, const char *end)
{
    while (at < end && !is_line_break((unsigned char)*at)) {
        at++;
    }
    return at;
}

/* Where the character that ends at `end` begins. */
static const char *last_character(const char *begin, const char *end)
{
    uint32_t character;
    for (ptrdiff_t length = 2; length <= MAX_UTF8_BYTES && length <= end - begin; length++) {
        if (ff_decode(end - length, end, &character) == end) {
            return end - length;
        }
    }
    return end - 1;
}

static bool is_visible_ascii(char byte)
{
    return (unsigned char)byte - 0x21U < 0x5FU;
}

Slice ff_trim(Slice text)
{
    if (text.length > 2) {
        const char *first = text.data + (text.data[0] == ' ');
        const char *last = slice_end(text) - 1 - (slice_end(text)[-1] == ' ');
        if (is_visible_ascii(*first) && is_visible_ascii(*last)) {
            return slice_between(first, last + 1);
        }
    }
    const char *end = slice_end(text);
    const char *begin = ff_skip_spaces(text.data, end);
    while (end > begin) {
        const char *last = (unsigned char)end[-1] < 0x80 ? end - 1 : last_character(begin, end);
        if (ff_skip_spaces(last, end) != end) {
            break;
        }
        end = last;
    }
    return slice_between(begin, end);
}

Slice ff_next_word(Slice *rest)
{
    const char *end = slice_end(*rest);
    const char *begin = ff_skip_spaces(rest->data, end);
    const char *after = skip_while(begin, end, false, true);
    *rest = slice_between(after, end);
    return slice_between(begin, after);
}

static uint32_t folded(char byte)
{
    uint32_t c = (unsigned char)byte;
    return is_upper(c) ? c + ('a' - 'A') : c;
}

bool ff_equal_ignoring_case(Slice slice, const char *text)
{
    for (size_t i = 0; i < slice.length; i++) {
        if (!text[i] || folded(slice.data[i]) != folded(text[i])) {
            return false;
        }
    }
    return text[slice.length] == '\0';
}

bool ff_parse_number(Slice digits, uint64_t *value)
{
    *value = 0;
    for (size_t i = 0; i < digits.length; i++) {
        uint32_t digit = (unsigned char)digits.data[i];
        if (!is_digit(digit) || __builtin_mul_overflow(*value, 10U, value) ||
            __builtin_add_overflow(*value, digit - '0', value)) {
            return false;
        }
    }
    return digits.length > 0;
}
