/* The state of the search for one game's end, and the questions that all its rules ask. */
#pragma once

#include "pgn/split/game_start.h"
#include "pgn/split/line_start.h"
#include "pgn/words.h"

typedef struct {
    const char *begin, *end;
    /* The furthest byte that a decision has rested on, less LOOKAHEAD. If that is near the end of
     * the text at hand, more text could change the decision. */
    const char *horizon;
    const char *doubt;      /* a move inside a comment that may have lost its `}`; or NULL */
    const char *first_line; /* how far the game's first line is known to go; NULL with no tags */
    uint32_t tags;          /* a bit for each TagId that the game has */
    bool is_closed;         /* the game ends with a result token */
    bool saw_prose;
} Splitter;

/* Moves the horizon up to `at`, and returns `at`. */
ALWAYS_INLINE const char *looked_at(Splitter *splitter, const char *at)
{
    splitter->horizon = at > splitter->horizon ? at : splitter->horizon;
    return at;
}

ALWAYS_INLINE const char *skip_spaces(Splitter *splitter, const char *at)
{
    const char *end = splitter->end;
    while (at < end && (*at == '\n' || *at == '\r' || *at == ' ')) {
        at++;
    }
    uint32_t next = peek(at, end);
    return looked_at(splitter, next > ' ' && next < 0x80 ? at : ff_skip_spaces(at, end));
}

ALWAYS_INLINE TagShape tag_at(Splitter *splitter, const char *at, TagText *tag)
{
    TagShape shape = scan_tag(at, splitter->end, tag);
    looked_at(splitter, tag->horizon);
    return shape;
}

static inline bool is_sure_start(Splitter *splitter, const char *at)
{
    TagText tag;
    bool found = ff_is_sure_start(splitter->begin, at, splitter->end, &tag);
    looked_at(splitter, tag.horizon);
    return found;
}

static inline bool begins_line(const Splitter *splitter, const char *at)
{
    return at == splitter->begin || is_line_break((unsigned char)at[-1]);
}

/* Outside a header, a tag needs its opening quote, or a line that cannot be prose in brackets. */
ALWAYS_INLINE bool begins_header(Splitter *splitter, const char *at)
{
    TagText tag;
    TagShape shape = tag_at(splitter, at, &tag);
    if (shape == NOT_A_TAG || tag.quoted) {
        return shape != NOT_A_TAG;
    }
    bool is_cut = shape == UNCLOSED_TAG && (!tag.value.length || tag.end == splitter->end);
    return begins_line(splitter, at) && (tag.id != OTHER_TAG || shape == GARBLED_TAG || is_cut);
}

/* `1.` and a move; not `1...` or `1. ...`, which number Black's reply. */
static inline bool is_first_move(const char *at, const char *end)
{
    if (!starts_with(at, end, "1.")) {
        return false;
    }
    uint32_t next = peek(at + 2 + (peek(at + 2, end) == ' '), end);
    return is_lower(next) || is_upper(next);
}

/* The result at `at`, if its line ends there or goes on with another game's first move. */
static inline Result lone_result(const Splitter *splitter, const char *at)
{
    Result result;
    const char *end = splitter->end - at > LOOKAHEAD ? at + LOOKAHEAD : splitter->end;
    if (!(at = ff_scan_result(at, end, &result))) {
        return NO_RESULT;
    }
    at = ff_skip_blanks(at, end);
    return at == ff_find_line_end(at, end) || is_first_move(at, end) ? result : NO_RESULT;
}
