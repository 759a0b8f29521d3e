/* JSON, written straight into the buffer of a batch. */
#include "table/quick_copy.h"

#include <string.h>

enum { LONGEST_ESCAPE = 6 };

static inline void put(fourfold_json *json, const char *text, size_t length, bool is_value)
{
    char *into = ft_reserve(json->out, length + 1);
    if (into) {
        size_t comma = is_value && json->comma;
        *into = ','; /* overwritten if none is due, which saves a branch */
        memcpy(into + comma, text, length);
        json->out->length += comma + length;
    }
    json->comma = true;
}

static char *escape(char *into, unsigned char character)
{
    static const char digits[] = "0123456789abcdef";
    static const char brief[] = {
        ['\t'] = 't', ['\n'] = 'n', ['\r'] = 'r', ['"'] = '"', ['\\'] = '\\'};
    *into++ = '\\';
    if (character < sizeof brief && brief[character]) {
        *into++ = brief[character];
        return into;
    }
    const char code[] = {'u', '0', '0', digits[character >> 4], digits[character & 15]};
    memcpy(into, code, sizeof code);
    return into + sizeof code;
}

/* The controls from U+007F to U+009F are escaped too, since terminals obey them. */
static char *copy_escaped(char *into, const char *text, size_t length)
{
    const unsigned char *at = (const unsigned char *)text;
    for (const unsigned char *end = at + length; at < end; at++) {
        if (*at == 0xC2 && end - at > 1 && at[1] < 0xA0) {
            into = escape(into, *++at);
        } else if (*at < ' ' || *at == '"' || *at == '\\' || *at == 0x7F) {
            into = escape(into, *at);
        } else {
            *into++ = (char)*at;
        }
    }
    return into;
}

/* A control character, a quote, a backslash, or anything beyond ASCII (negative here). */
static inline Bytes16 may_need_escape(Bytes16 bytes)
{
    return (bytes < ' ') | (bytes == '"') | (bytes == '\\') | (bytes == 0x7F);
}

static inline void put_string(fourfold_json *json, const char *text, size_t length, bool is_key)
{
    char *into = ft_reserve(json->out, LONGEST_ESCAPE * length + sizeof ",\"\":");
    if (into) {
        *into = ',';
        into += json->comma;
        *into++ = '"';
        into = copy_unless(may_need_escape, into, text, length) ? into + length
                                                                : copy_escaped(into, text, length);
        memcpy(into, (char[]){'"', ':'}, 2);
        json->out->length = (size_t)(into + 1 + is_key - json->out->data);
    }
    json->comma = !is_key;
}

static void write_null(fourfold_sink *sink)
{
    put((fourfold_json *)sink, "null", 4, true);
}

static void write_boolean(fourfold_sink *sink, bool value)
{
    put((fourfold_json *)sink, value ? "true" : "false", value ? 4 : 5, true);
}

static void write_integer(fourfold_sink *sink, int64_t value)
{
    fourfold_json *json = (fourfold_json *)sink;
    put(json, "", 0, true);
    ft_append_integer(json->out, value);
}

static void write_text(fourfold_sink *sink, const char *text, size_t length)
{
    put_string((fourfold_json *)sink, text, length, false);
}

static void write_key(fourfold_sink *sink, const char *name, size_t length)
{
    put_string((fourfold_json *)sink, name, length, true);
}

static void write_open(fourfold_sink *sink, char bracket)
{
    fourfold_json *json = (fourfold_json *)sink;
    put(json, &bracket, 1, true);
    json->comma = false;
    json->depth++;
}

static void write_close(fourfold_sink *sink, char bracket)
{
    fourfold_json *json = (fourfold_json *)sink;
    put(json, &bracket, 1, false);
    if (--json->depth == 0 && json->lines) {
        put(json, "\n", 1, false);
        json->comma = false;
    }
}

fourfold_json fourfold_json_sink(fourfold_buffer *out)
{
    return (fourfold_json){.sink = {write_null, write_boolean, write_integer, write_text, write_key,
                                    write_open, write_close},
                           .out = out};
}
