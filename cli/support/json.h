/* Short names for writing to a sink. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include <fourfold_archive.h>
#include <string.h>

static inline void put_key(fourfold_sink *sink, const char *name)
{
    sink->key(sink, name, strlen(name));
}

static inline void put_text(fourfold_sink *sink, const char *text)
{
    sink->text(sink, text, strlen(text));
}

static inline void put_text_field(fourfold_sink *sink, const char *name, const char *text)
{
    put_key(sink, name);
    put_text(sink, text);
}

static inline void put_integer_field(fourfold_sink *sink, const char *name, int64_t value)
{
    put_key(sink, name);
    sink->integer(sink, value);
}

static inline void open_field(fourfold_sink *sink, const char *name, char bracket)
{
    put_key(sink, name);
    sink->open(sink, bracket);
}

#endif
