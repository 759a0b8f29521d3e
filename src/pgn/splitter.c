#include "pgn/splitter.h"

#include "pgn/comment_end.h"
#include "pgn/openers.h"
#include "pgn/words.h"

enum { MAX_EPILOGUE_BYTES = 64 << 10, MAX_LOST_NAME_BYTES = 40 };

typedef struct {
    const char *begin, *end;
    const char *horizon; /* the furthest byte that a decision has rested on, less LOOKAHEAD */
    const char *doubt;
    TagLayout layout;
    bool is_closed, saw_prose, has_fen;
} Splitter;

ALWAYS_INLINE const char *reach(Splitter *splitter, const char *at)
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
    return reach(splitter, next > ' ' && next < 0x80 ? at : ff_skip_spaces(at, end));
}

ALWAYS_INLINE TagShape tag_at(Splitter *splitter, const char *at, TagText *tag)
{
    TagShape shape = scan_tag(at, splitter->end, tag);
    reach(splitter, tag->horizon);
    return shape;
}

static bool is_opener(Splitter *splitter, const char *at)
{
    TagText tag;
    bool found = ff_is_opener(splitter->begin, at, splitter->end, &tag);
    reach(splitter, tag.horizon);
    return found;
}

static bool begins_line(const Splitter *splitter, const char *at)
{
    return at == splitter->begin || is_line_break((unsigned char)at[-1]);
}

/* Outside a header, a tag needs its quote, or a known name, or to be cut off by the end. */
ALWAYS_INLINE bool begins_header(Splitter *splitter, const char *at)
{
    TagText tag;
    TagShape shape = tag_at(splitter, at, &tag);
    if (shape == NOT_A_TAG || tag.quoted) {
        return shape != NOT_A_TAG;
    }
    return begins_line(splitter, at) &&
           (tag.id != OTHER_TAG || (shape == BROKEN_TAG && tag.end == splitter->end));
}

ALWAYS_INLINE bool begins_comment(const Splitter *splitter, const char *at)
{
    uint32_t first = peek(at, splitter->end);
    return first == '{' || first == ';' || (first == '%' && begins_line(splitter, at));
}

static NEVER_INLINE const char *skip_odd_comment(Splitter *splitter, const char *at, bool *closed)
{
    CommentEnd found =
        ff_find_comment_end(slice_between(splitter->begin, splitter->end), at, splitter->layout);
    reach(splitter, found.horizon);
    splitter->doubt = splitter->doubt ? splitter->doubt : found.doubt;
    *closed = found.is_closed;
    return found.end;
}

/* Returns what follows the comment. One that is never closed stops before the next game. */
ALWAYS_INLINE const char *skip_comment(Splitter *splitter, const char *comment, bool *closed)
{
    const char *end = splitter->end;
    *closed = true;
    if (UNLIKELY(*comment != '{')) {
        return reach(splitter, ff_find_line_end(comment, end));
    }
    for (const char *at = comment; (at = find_any(at + 1, end, '}', '{', '\n', '\r')) < end;) {
        if (LIKELY(*at == '}')) {
            return at + 1;
        }
        const char *line = at + 1 + (starts_with(at + 1, end, "\xEF\xBB\xBF") ? 3 : 0);
        if (*at == '{' || peek(line, end) == '[') {
            break;
        }
    }
    return skip_odd_comment(splitter, comment, closed);
}

static const char *skip_prose_line(Splitter *splitter, const char *at)
{
    splitter->saw_prose = true;
    while ((at = find_any(at + 1, splitter->end, '[', '[', '\n', '\r')) < splitter->end &&
           *at == '[') {
        if (begins_header(splitter, at)) {
            break;
        }
    }
    return reach(splitter, at);
}

static bool is_lone_result(const Splitter *splitter, const char *at)
{
    Result result;
    const char *end = splitter->end - at > LOOKAHEAD ? at + LOOKAHEAD : splitter->end;
    at = ff_scan_result(at, end, &result);
    return at && ff_skip_blanks(at, end) == ff_find_line_end(at, end);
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
        } else if (ff_begins_with_moves(at, splitter->end) || is_lone_result(splitter, at)) {
            return first_comment ? first_comment : at;
        } else {
            first_comment = NULL;
            at = skip_prose_line(splitter, at);
        }
    }
    return at;
}

static TagLayout layout_of(const Splitter *splitter, const char *last_tag)
{
    return !last_tag || begins_line(splitter, last_tag) ? TAGS_ON_LINES : TAGS_INLINE;
}

/* Returns where the moves begin. If `*ended`, the game has none, and ends there. */
static const char *skip_header(Splitter *splitter, const char *at, bool *ended)
{
    TagScanner scanner = tag_scanner();
    uint32_t seen = 0;
    Slice first_name = {0};
    const char *last_tag = NULL;
    bool interrupted = false;
    for (*ended = true;;) {
        TagText tag;
        TagShape shape = WHOLE_TAG;
        if (LIKELY(scan_next_plain_tag(&scanner, at, splitter->end, &tag))) {
            at = tag.name.data - 1;
        } else if ((at = skip_spaces(splitter, at)) == splitter->end) {
            return at;
        } else if (begins_comment(splitter, at)) {
            splitter->layout = layout_of(splitter, last_tag);
            at = skip_comment(splitter, at, &interrupted);
            if (!interrupted) {
                return at;
            }
            continue;
        } else {
            TagText unusual;
            shape = is_digit((unsigned char)*at) ? NOT_A_TAG : tag_at(splitter, at, &unusual);
            if (shape == NOT_A_TAG) {
                *ended = false;
                splitter->layout = seen ? layout_of(splitter, last_tag) : TAGS_ABSENT;
                splitter->has_fen = seen >> TAG_FEN & 1;
                return at;
            }
            tag = unusual;
        }
        bool repeated =
            tag.id == OTHER_TAG ? slice_equal(tag.name, first_name) && seen : seen >> tag.id & 1;
        if (UNLIKELY(repeated) || (UNLIKELY(interrupted) && is_opener(splitter, at))) {
            return reach(splitter, at);
        }
        if (!seen) {
            first_name = tag.name;
        }
        seen |= 1U << tag.id;
        interrupted = shape == BROKEN_TAG;
        last_tag = at;
        at = tag.end;
    }
}

/* Decides whether a result token that ends at `at` ends the game, and then returns where; a
 * comment that follows with no blank line between is still the game's. Otherwise NULL. */
static const char *end_at_result(Splitter *splitter, const char *at)
{
    for (;;) {
        const char *next = skip_spaces(splitter, at);
        if (next == splitter->end || *next == '[') {
            return at;
        }
        const char *before;
        unsigned line_breaks = ff_line_breaks_before(at, next, &before);
        if (!begins_comment(splitter, next)) {
            MovesStart moves = ff_begins_with_moves(next, splitter->end);
            bool goes_on =
                *next == ')' || moves == MOVES_FROM_LATER || is_lone_result(splitter, next) ||
                (!line_breaks && moves != MOVES_FROM_FIRST && !begins_header(splitter, next));
            return goes_on ? NULL : at;
        }
        if (line_breaks == 2) {
            return at;
        }
        bool closed;
        at = skip_comment(splitter, next, &closed);
        if (!closed) {
            return at;
        }
    }
}

/* `at` is a byte that a result token might hold. Returns the end of that token, or NULL. */
static const char *result_around(const Splitter *splitter, const char *at)
{
    if (*at != '*' && at > splitter->begin && is_digit((unsigned char)at[-1])) {
        at--;
    }
    uint32_t previous = at > splitter->begin && *at != '*' ? (unsigned char)at[-1] : ' ';
    Result result;
    bool is_inside_word = is_digit(previous) || is_lower(previous) || is_upper(previous) ||
                          previous == '-' || previous == '$';
    return is_inside_word ? NULL : ff_scan_result(at, splitter->end, &result);
}

/* `quote` might belong to the first tag of a game that has lost its `[`. Returns that, or NULL. */
static const char *lost_header_before(Splitter *splitter, const char *moves, const char *quote)
{
    const char *line = quote;
    while (line > moves && quote - line < MAX_LOST_NAME_BYTES &&
           !is_line_break((unsigned char)line[-1])) {
        line--;
    }
    if (line == moves || !begins_line(splitter, line)) {
        return NULL;
    }
    line = ff_skip_blanks(line, quote);
    return begins_header(splitter, line) ? line : NULL;
}

/* The next byte that could begin a header, a comment or a blank line, or be part of a result.
 * Comments in braces are passed over in bulk, unless they hold a line break or another brace. */
ALWAYS_INLINE const char *find_landmark(const char *at, const char *end)
{
    uint64_t in_comment = 0;
    for (; at < end; at += BLOCK_BYTES) {
        bool is_whole = end - at > BLOCK_BYTES;
        Block block = load_block(at, LIKELY(is_whole) ? at + BLOCK_BYTES : end);
        Block next = load_block(at + 1, LIKELY(is_whole) ? at + 1 + BLOCK_BYTES : end);
        uint64_t opens = block_mask(block == '{');
        uint64_t closes = block_mask(block == '}');
        uint64_t breaks = block_mask(is_between(block, '\n', '\r'));
        uint64_t marks = block_mask(
            block | (block == '[') | (block == ';') | (block == '%') | ((block | 8) == '*') |
            (block == '/') | ((block == '-') & ((next | 1) == '1')) |
            ((block == '\n') & (next <= ' ')) | ((block == '\r') & (next == '\r')));
        /* Subtracting borrows from each opening brace up to its closing one. */
        uint64_t inside = closes - opens - in_comment;
        uint64_t found = ((opens | marks) & ~inside) | ((closes | breaks) & inside);
        if (found || !is_whole) {
            unsigned first = found ? lowest_bit(found) : (unsigned)(end - at);
            in_comment = (inside << 1 | in_comment) >> first & 1;
            at += first;
            break;
        }
        in_comment = inside >> 63;
    }
    while (in_comment) {
        in_comment = *--at != '{';
    }
    return at;
}

/* How far the search for the end of a game's moves has come. */
typedef struct {
    const char *moves, *at;
    bool counts_variations; /* which is slower, and needed only where another game may begin */
    size_t depth;
} MovesWalk;

/* Whether another game begins at `at`, after one with tags: there is a blank line, and a move `1.`
 * on the first four ranks, which cannot be a reply from the usual start that is misnumbered. */
static bool begins_bare_game(const Splitter *splitter, const char *moves, const char *at)
{
    const char *before;
    if (!ff_numbers_first_move(at, splitter->end) || splitter->has_fen ||
        ff_line_breaks_before(moves, at, &before) < 2) {
        return false;
    }
    const char *rank = at + strlen("1.");
    while (rank < splitter->end && rank - at < LOOKAHEAD / 8 && !is_digit((unsigned char)*rank)) {
        rank++;
    }
    return peek(rank, splitter->end) - '1' < 4 &&
           ff_begins_with_moves(moves, splitter->end) != NOT_MOVES;
}

/* Each of these returns where the game ends; or NULL, having moved the walk. */
static const char *pass_line_break(Splitter *splitter, MovesWalk *walk)
{
    const char *line_break = walk->at;
    walk->at = skip_spaces(splitter, line_break);
    if (splitter->layout != TAGS_ABSENT && !begins_bare_game(splitter, walk->moves, walk->at)) {
        return NULL;
    }
    if (walk->counts_variations) {
        return line_break;
    }
    *walk = (MovesWalk){walk->moves, walk->moves, true, 0};
    return NULL;
}

ALWAYS_INLINE const char *pass_landmark(Splitter *splitter, MovesWalk *walk)
{
    const char *at = walk->at++;
    if (begins_comment(splitter, at)) {
        bool closed;
        walk->at = skip_comment(splitter, at, &closed);
        return LIKELY(closed) ? NULL : walk->at;
    }
    if (*at == '"') {
        return lost_header_before(splitter, walk->moves, at);
    }
    if (*at == '[') {
        return begins_header(splitter, at) ? at : NULL;
    }
    const char *result_end = result_around(splitter, at);
    if (!result_end) {
        return NULL;
    }
    walk->at = result_end;
    const char *game_end = end_at_result(splitter, result_end);
    splitter->is_closed = game_end != NULL;
    return game_end;
}

static const char *skip_moves(Splitter *splitter, const char *moves)
{
    const char *end = splitter->end;
    MovesWalk walk = {moves, moves, splitter->layout == TAGS_ABSENT, 0};
    while ((walk.at = UNLIKELY(walk.counts_variations)
                          ? ff_skip_plain_moves(walk.at, end, &walk.depth)
                          : find_landmark(walk.at, end)) < end) {
        const char *game_end = is_line_break((unsigned char)*walk.at)
                                   ? pass_line_break(splitter, &walk)
                                   : pass_landmark(splitter, &walk);
        if (game_end) {
            return game_end;
        }
    }
    return reach(splitter, end);
}

/* Whether only a little prose and comment lies between `at` and the end of the text. */
static bool is_epilogue(Splitter *splitter, const char *at)
{
    at = skip_spaces(splitter, at);
    if (LIKELY(peek(at, splitter->end) == '[' && begins_header(splitter, at))) {
        return false;
    }
    Splitter ahead = *splitter;
    ahead.layout = TAGS_ON_LINES;
    if (ahead.end - at > MAX_EPILOGUE_BYTES) {
        ahead.end = at + MAX_EPILOGUE_BYTES;
    }
    bool found_nothing = skip_preamble(&ahead, at) == splitter->end;
    reach(splitter, ahead.horizon);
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
    const char *end = is_not_game ? splitter.end : skip_header(&splitter, start, &ended);
    if (!ended) {
        end = skip_moves(&splitter, end);
    }
    if (!splitter.is_closed) {
        end = trim_end(start, end);
    }
    span->end = (size_t)(end - text.data);
    span->next = is_epilogue(&splitter, end) ? text.length : span->end;
    span->is_closed = splitter.is_closed;
    span->doubt = splitter.doubt ? (size_t)(splitter.doubt - start) : 0;
    return is_last || splitter.end - splitter.horizon > LOOKAHEAD ? SPLIT_GAME : SPLIT_NEEDS_MORE;
}

uint64_t ff_count_lines(Slice text)
{
    const char *at = text.data;
    const char *end = slice_end(text);
    uint64_t lines = 0;
    for (;; at += BLOCK_BYTES) {
        bool is_whole = end - at > BLOCK_BYTES;
        if (!is_whole && end - at < BLOCK_BYTES / 4) {
            break;
        }
        Block block = load_block(at, LIKELY(is_whole) ? at + BLOCK_BYTES : end);
        Block next = load_block(at + 1, LIKELY(is_whole) ? at + 1 + BLOCK_BYTES : end);
        lines += count_bits(block_mask((block == '\n') | ((block == '\r') & (next != '\n'))));
        if (!is_whole) {
            return lines;
        }
    }
    for (; at < end; at++) {
        lines += *at == '\n' || (*at == '\r' && peek(at + 1, end) != '\n');
    }
    return lines;
}
