#include "base/error.h"

#include "base/writer.h"

#include <stdarg.h>
#include <stdio.h>

/* Copies whole characters, and ends with "..." if some are left out. */
static void copy_printable(char *out, size_t capacity, Slice text)
{
    Writer writer = writer_into(out, capacity);
    for (const char *at = text.data, *end = slice_end(text); at < end;) {
        uint32_t character;
        at = ff_decode(at, end, &character);
        bool invisible = ff_is_invisible(character);
        size_t room = invisible ? sizeof(Escape) : MAX_UTF8_BYTES;
        if (writer.length + room + sizeof "..." > capacity) {
            put_text(&writer, "...");
            break;
        }
        if (invisible) {
            put_text(&writer, ff_escape(character).text);
        } else {
            put_character(&writer, ff_printable(character));
        }
    }
    finish_writing(&writer);
}

static void format_printable(char *out, size_t capacity, const char *format, va_list arguments)
{
    char text[512];
    if (vsnprintf(text, sizeof text, format, arguments) < 0) {
        text[0] = '\0';
    }
    copy_printable(out, capacity, slice_of(text));
}

void ff_report(fourfold_error *error, fourfold_status code, uint64_t offset, const char *format,
               ...)
{
    if (!error) {
        return;
    }
    /* The old message may be one of the arguments. */
    fourfold_error report = {.code = code, .offset = offset};
    va_list arguments;
    va_start(arguments, format);
    format_printable(report.message, sizeof report.message, format, arguments);
    va_end(arguments);
    *error = report;
}

Phrase ff_phrase(const char *format, ...)
{
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    format_printable(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

Phrase ff_quote(Slice text)
{
    enum { QUOTED_BYTES = 48 };
    Phrase phrase;
    copy_printable(phrase.text, QUOTED_BYTES, text);
    return phrase;
}

Phrase ff_quote_character(uint32_t character)
{
    char bytes[MAX_UTF8_BYTES];
    return ff_quote((Slice){bytes, ff_encode(character, bytes)});
}

void ff_advance(fourfold_place *place, Slice text)
{
    place->offset += text.length;
    for (const char *at = text.data, *end = slice_end(text); at < end;) {
        if (is_line_break((unsigned char)*at)) {
            at = skip_line_break(at, end);
            place->line++;
            place->column = 1;
        } else {
            uint32_t character;
            at = ff_decode(at, end, &character);
            place->column += character != BYTE_ORDER_MARK;
        }
    }
}

void ff_locate(fourfold_error *error, Slice text, fourfold_place start)
{
    if (!error || error->code == FOURFOLD_NO_MEMORY || error->code == FOURFOLD_BAD_ARGUMENT) {
        return;
    }
    if (error->offset < text.length) {
        text.length = (size_t)error->offset;
    }
    ff_advance(&start, text);
    error->offset = start.offset;
    error->line = start.line;
    error->column = start.column;
}

void ff_locate_in(fourfold_error *error, Slice text)
{
    ff_locate(error, text, (fourfold_place){.line = 1, .column = 1});
}
