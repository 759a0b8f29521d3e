/* A game is the text ahead of it, its tags and its moves. The six rules for where it ends are
 * numbered as in docs/reading-files.md, and are in split/: 1 to 3 in moves.c, 4 in tags.c, 5 in
 * comments.c and 6 in game_start.c. */
#include "pgn/splitter.h"

#include "pgn/split/comments.h"
#include "pgn/split/moves.h"
#include "pgn/split/tags.h"

enum { MAX_EPILOGUE_BYTES = 64 << 10 };

static const char *skip_prose_line(Splitter *splitter, const char *at)
{
    splitter->saw_prose = true;
    while ((at = find_any(at + 1, splitter->end, '[', '[', '\n', '\r')) < splitter->end &&
           *at == '[') {
        if (begins_header(splitter, at)) {
            break;
        }
    }
    return looked_at(splitter, at);
}

/* Returns where the next game starts, or the end. Comments just ahead of moves belong to them. */
static const char *skip_preamble(Splitter *splitter, const char *at)
{
    const char *first_comment = NULL;
    while ((at = skip_spaces(splitter, at)) < splitter->end && !begins_header(splitter, at)) {
        if (begins_comment(splitter, at)) {
            bool closed;
            first_comment = first_comment ? first_comment : at;
            at = skip_comment(splitter, at, &closed);
            if (!closed) {
                return first_comment;
            }
        } else if (ff_begins_with_moves(at, splitter->end) || lone_result(splitter, at)) {
            return first_comment ? first_comment : at;
        } else {
            first_comment = NULL;
            at = skip_prose_line(splitter, at);
        }
    }
    return at;
}

/* Whether only a little prose and comment lies between `at` and the end of the text. */
static bool is_epilogue(Splitter *splitter, const char *at)
{
    at = skip_spaces(splitter, at);
    if (LIKELY(peek(at, splitter->end) == '[' && begins_header(splitter, at))) {
        return false;
    }
    Splitter ahead = *splitter;
    ahead.first_line = NULL;
    if (ahead.end - at > MAX_EPILOGUE_BYTES) {
        ahead.end = at + MAX_EPILOGUE_BYTES;
    }
    bool found_nothing = skip_preamble(&ahead, at) == splitter->end;
    looked_at(splitter, ahead.horizon);
    return found_nothing;
}

static const char *trim_end(const char *begin, const char *end)
{
    Slice trimmed = ff_trim(slice_between(begin, end));
    return slice_end(trimmed);
}

Split ff_split_game(Slice text, bool is_last, GameSpan *span)
{
    Splitter splitter = {.begin = text.data, .end = slice_end(text), .horizon = text.data};
    const char *start = skip_preamble(&splitter, text.data);
    bool is_not_game = start == splitter.end;
    if (is_not_game) {
        start = ff_skip_spaces(text.data, splitter.end);
    }
    *span = (GameSpan){.start = (size_t)(start - text.data), .is_not_game = is_not_game};
    if (is_not_game && (!is_last || !splitter.saw_prose)) {
        return is_last ? SPLIT_NOTHING_LEFT : SPLIT_NEEDS_MORE;
    }

    bool ended = true;
    splitter.doubt = NULL;
    splitter.first_line = peek(start, splitter.end) == '[' ? start : NULL;
    const char *end = is_not_game ? splitter.end : ff_skip_tags(&splitter, start, &ended);
    if (!ended) {
        end = ff_skip_moves(&splitter, end);
    }
    if (!splitter.is_closed) {
        end = trim_end(start, end);
    }
    span->end = (size_t)(end - text.data);
    span->next = is_epilogue(&splitter, end) ? text.length : span->end;
    span->is_closed = splitter.is_closed;
    span->has_tags = splitter.tags;
    span->is_all_tags = ended && !is_not_game;
    span->doubt = splitter.doubt && splitter.doubt < end ? (size_t)(splitter.doubt - start) : 0;
    return is_last || splitter.end - splitter.horizon > LOOKAHEAD ? SPLIT_GAME : SPLIT_NEEDS_MORE;
}

bool ff_is_all_tags(Slice game)
{
    Splitter splitter = {.begin = game.data, .end = slice_end(game), .horizon = game.data};
    bool ended;
    ff_skip_tags(&splitter, game.data, &ended);
    return ended;
}
