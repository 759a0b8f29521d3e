/* Text made safe to show on a terminal. */
#include "base/buffer.h"

void fourfold_buffer_append_visible(fourfold_buffer *buffer, const char *text, size_t length,
                                    bool keep_layout)
{
    for (size_t at = 0; at < length;) {
        uint32_t character;
        at = (size_t)(ff_decode(text + at, text + length, &character) - text);
        if (keep_layout && (character == '\t' || is_line_break(character))) {
            /* A lone CR would let the next line overwrite this one. */
            bool is_lone = character == '\r' && peek(text + at, text + length) != '\n';
            buffer_add_character(buffer, is_lone ? '\n' : character);
        } else if (is_control(character) || ff_is_invisible(character)) {
            Escape escape = ff_escape(character);
            buffer_add(buffer, escape.text, strlen(escape.text));
        } else {
            buffer_add_character(buffer, character);
        }
    }
}
