#include "draw/escape.h"

enum { ELLIPSIS = 0x2026 };

void ff_add_escaped(Buffer *out, uint32_t character, Charset charset)
{
    bool forbidden_in_xml = character == 0xFFFE || character == 0xFFFF;
    if (is_control(character) || ff_is_invisible(character)) {
        buffer_add_text(out, " ");
    } else if (forbidden_in_xml || (charset == CHARSET_ASCII && character >= 0x80)) {
        buffer_add_text(out, "?");
    } else if (charset == CHARSET_XML && character < 0x80 &&
               strchr("<>&\"", (int)character) != NULL) {
        ff_buffer_add_format(out, "&#%d;", (int)character);
    } else {
        buffer_add_character(out, character);
    }
}

void ff_add_label(Buffer *out, const char *text, size_t limit, Charset charset)
{
    const char *end = text + strlen(text);
    for (size_t count = 1; text < end; count++) {
        uint32_t character;
        text = ff_decode(text, end, &character);
        if (count == limit && text < end) {
            buffer_add_character(out, charset == CHARSET_ASCII ? '~' : ELLIPSIS);
            break;
        }
        ff_add_escaped(out, character, charset);
    }
}
