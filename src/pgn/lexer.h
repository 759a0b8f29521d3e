/* The tokens of one game's moves, in PGN and in PGN4. Move numbers, dots and commas are passed
 * over. */
#pragma once

#include "base/text.h"
#include "model/tree.h"

typedef enum {
    TOKEN_END,
    TOKEN_WORD, /* whatever is nothing else: it has to be a move */
    TOKEN_COMMENT,
    TOKEN_NAG,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_RESULT,
    TOKEN_UNCLOSED_COMMENT
} TokenType;

typedef struct {
    TokenType type;
    Slice text;     /* of a comment, what is inside it */
    unsigned value; /* the NAG, or the Result */
} Token;

typedef struct {
    const char *begin, *at, *end;
    const char *header_end; /* tags before this, among comments, are passed over */
    bool is_pgn4;
} Lexer;

Token ff_next_token(Lexer *lexer);
/* Reads the comment that opens at `at` with `{`, `;` or `%`, and returns what follows it. */
const char *ff_scan_comment(const char *at, const char *end, Token *token);

static inline bool opens_comment(const char *begin, const char *at)
{
    return *at == '{' || *at == ';' ||
           (*at == '%' && (at == begin || is_line_break((unsigned char)at[-1])));
}
