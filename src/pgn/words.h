/* Small judgements about text that the splitter, the lexer and the header share. */
#pragma once

#include "base/text.h"
#include "model/tree.h"

/* Reads `1-0`, `0-1`, `1/2-1/2`, `1/2`, `½-½` or `*` as a whole token; NULL if none is at `at`. */
const char *ff_scan_result(const char *at, const char *end, Result *result);
/* What the value of a `Result` tag says; `Draw` too. */
Result ff_result_of_tag(Slice value);
const char *ff_result_text(Result result);

typedef enum { NOT_MOVES, UNNUMBERED_MOVES, MOVES_FROM_FIRST, MOVES_FROM_LATER } MovesStart;

/* Whether the text begins as moves do rather than as prose. It looks at most LOOKAHEAD bytes on. */
MovesStart ff_begins_with_moves(const char *at, const char *end);
enum { LOOKAHEAD = 64 };
/* The first word that begins as moves do, or NULL. */
const char *ff_find_move(Slice text);
/* Whether a move may end just before `at`, so that a result can follow with no space: `Nf31-0`. */
bool ff_may_end_move(const char *begin, const char *at);
