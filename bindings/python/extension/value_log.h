/* A value log records values as plain bytes. Workers write these logs without the interpreter's
 * lock, and the calling thread turns them into Arrow arrays or Python objects. */
#ifndef FOURFOLD_PYTHON_VALUE_LOG_H
#define FOURFOLD_PYTHON_VALUE_LOG_H

#include <fourfold_table.h>

typedef enum {
    TOKEN_NULL,
    TOKEN_FALSE,
    TOKEN_TRUE,
    TOKEN_INTEGER,
    TOKEN_TEXT,
    TOKEN_KEY,
    TOKEN_LIST,
    TOKEN_OBJECT,
    TOKEN_END /* of a list or an object */
} TokenKind;

typedef struct {
    TokenKind kind;
    int64_t number; /* an integer's value, or the length of a text or key */
    const char *text;
} Token;

typedef struct {
    fourfold_sink sink;
    fourfold_buffer *log;
    uint32_t depth;
    bool column_names; /* record the keys of the outermost object too */
} Recorder;

Recorder value_log_recorder(fourfold_buffer *log, bool column_names);

/* Reads the token at `*cursor`, and moves past it. */
Token value_log_read(const char **cursor);
/* Moves past the next token if it is of this kind. */
bool value_log_accept(const char **cursor, TokenKind kind);
/* Gives the whole value at `*cursor` to a sink, and moves past it. */
void value_log_replay(const char **cursor, fourfold_sink *sink);

#endif
