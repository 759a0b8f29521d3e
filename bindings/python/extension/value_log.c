#include "value_log.h"

#include <string.h>

static void record_kind(fourfold_sink *sink, TokenKind kind)
{
    char byte = (char)kind;
    fourfold_buffer_append(((Recorder *)sink)->log, &byte, 1);
}

static void record_token(fourfold_sink *sink, Token token, size_t text_length)
{
    fourfold_buffer *log = ((Recorder *)sink)->log;
    size_t head = 1 + sizeof token.number;
    char *out = fourfold_buffer_reserve(log, head + text_length);
    if (!out) {
        return;
    }
    out[0] = (char)token.kind;
    memcpy(out + 1, &token.number, sizeof token.number);
    if (text_length) {
        memcpy(out + head, token.text, text_length);
    }
    log->length += head + text_length;
}

static void record_null(fourfold_sink *sink)
{
    record_kind(sink, TOKEN_NULL);
}

static void record_boolean(fourfold_sink *sink, bool value)
{
    record_kind(sink, value ? TOKEN_TRUE : TOKEN_FALSE);
}

static void record_integer(fourfold_sink *sink, int64_t value)
{
    record_token(sink, (Token){TOKEN_INTEGER, value, NULL}, 0);
}

static void record_text(fourfold_sink *sink, const char *text, size_t length)
{
    record_token(sink, (Token){TOKEN_TEXT, (int64_t)length, text}, length);
}

static void record_key(fourfold_sink *sink, const char *name, size_t length)
{
    const Recorder *recorder = (const Recorder *)sink;
    if (recorder->column_names || recorder->depth > 1) {
        record_token(sink, (Token){TOKEN_KEY, (int64_t)length, name}, length);
    }
}

static void record_open(fourfold_sink *sink, char bracket)
{
    ((Recorder *)sink)->depth++;
    record_kind(sink, bracket == '[' ? TOKEN_LIST : TOKEN_OBJECT);
}

static void record_close(fourfold_sink *sink, char bracket)
{
    (void)bracket;
    ((Recorder *)sink)->depth--;
    record_kind(sink, TOKEN_END);
}

Recorder value_log_recorder(fourfold_buffer *log, bool column_names)
{
    fourfold_sink sink = {record_null, record_boolean, record_integer, record_text,
                          record_key,  record_open,    record_close};
    return (Recorder){.sink = sink, .log = log, .column_names = column_names};
}

Token value_log_read(const char **cursor)
{
    Token token = {.kind = (TokenKind)(**cursor)};
    ++*cursor;
    bool has_text = token.kind == TOKEN_TEXT || token.kind == TOKEN_KEY;
    if (has_text || token.kind == TOKEN_INTEGER) {
        memcpy(&token.number, *cursor, sizeof token.number);
        token.text = *cursor + sizeof token.number;
        *cursor = token.text + (has_text ? token.number : 0);
    }
    return token;
}

bool value_log_accept(const char **cursor, TokenKind kind)
{
    if (**cursor != (char)kind) {
        return false;
    }
    value_log_read(cursor);
    return true;
}

static void replay_members(const char **cursor, fourfold_sink *sink, const char brackets[2])
{
    sink->open(sink, brackets[0]);
    while (!value_log_accept(cursor, TOKEN_END)) {
        value_log_replay(cursor, sink);
    }
    sink->close(sink, brackets[1]);
}

void value_log_replay(const char **cursor, fourfold_sink *sink)
{
    Token token = value_log_read(cursor);
    switch (token.kind) {
    case TOKEN_FALSE:
    case TOKEN_TRUE:
        sink->boolean(sink, token.kind == TOKEN_TRUE);
        break;
    case TOKEN_INTEGER:
        sink->integer(sink, token.number);
        break;
    case TOKEN_TEXT:
        sink->text(sink, token.text, (size_t)token.number);
        break;
    case TOKEN_KEY:
        sink->key(sink, token.text, (size_t)token.number);
        break;
    case TOKEN_LIST:
        replay_members(cursor, sink, "[]");
        break;
    case TOKEN_OBJECT:
        replay_members(cursor, sink, "{}");
        break;
    default:
        sink->null(sink);
    }
}
