#include "pgn/splitter.h"

#include "pgn/openers.h"
#include "pgn/words.h"

enum { MAX_EPILOGUE_BYTES = 64 << 10, MAX_QUOTED_BYTES = 64 << 10, MAX_LOST_NAME_BYTES = 40 };

typedef struct {
    const char *begin, *end;
    const char *horizon; /* the furthest byte that a decision has rested on, less LOOKAHEAD */
    const char *doubt;
    const char *first_line; /* how far the game's is known to go; NULL outside a game with tags */
    uint32_t tags;          /* a bit for each TagId that the game has */
    bool is_closed, saw_prose;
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

ALWAYS_INLINE bool begins_comment(const Splitter *splitter, const char *at)
{
    uint32_t first = peek(at, splitter->end);
    return first == '{' || first == ';' || (first == '%' && begins_line(splitter, at));
}

static bool is_on_first_line(Splitter *splitter, const char *at)
{
    if (splitter->first_line && splitter->first_line < at) {
        splitter->first_line = ff_find_line_end(splitter->first_line, at);
    }
    return splitter->first_line && splitter->first_line >= at;
}

/* Whether the tag at `at` has a line to itself or comes just before one that has, as when a cut
 * left no line break before the next game. A game that is all on one line has no such clue. */
static bool begins_tag_lines(Splitter *splitter, const char *at)
{
    enum { MAX_TAG_BYTES = 256 };
    TagText tag;
    const char *end = splitter->end - at > MAX_TAG_BYTES ? at + MAX_TAG_BYTES : splitter->end;
    TagShape shape = ff_scan_any_tag(at, end, &tag);
    reach(splitter, tag.horizon);
    if (shape != WHOLE_TAG || !tag.quoted) {
        return false;
    }
    if (is_on_first_line(splitter, at)) {
        return true;
    }
    const char *next = skip_spaces(splitter, tag.end);
    const char *before;
    bool precedes_tag = peek(next, splitter->end) == '[';
    if (ff_opens_line(splitter->begin, at)) {
        return precedes_tag || ff_tag_id(tag.name) != OTHER_TAG ||
               ff_line_breaks_before(tag.end, next, &before);
    }
    return precedes_tag && ff_opens_line(splitter->begin, next);
}

/* Tags in a comment are a quotation if the next brace closes it, and otherwise the next game. The
 * limit keeps a file with no more braces from being read whole. */
static NEVER_INLINE const char *skip_odd_comment(Splitter *splitter, const char *comment,
                                                 bool *closed)
{
    const char *end = splitter->end;
    const char *at = comment;
    const char *tags = NULL;
    const char *last_open = comment;
    while ((at = reach(splitter, find_any(at + 1, end, '}', '{', '[', '['))) < end && *at != '}' &&
           !(*at == '{' ? tags != NULL : is_opener(splitter, at))) {
        if (*at == '{') {
            last_open = at;
        } else if (!tags && begins_tag_lines(splitter, at)) {
            tags = at;
            end = end - at > MAX_QUOTED_BYTES ? at + MAX_QUOTED_BYTES : end;
        }
    }
    *closed = peek(at, end) == '}';
    if (!*closed) {
        ff_line_breaks_before(comment, tags ? tags : at, &at);
        return at;
    }
    if (!splitter->doubt) {
        splitter->doubt = ff_find_move(slice_between(comment + 1, last_open + 1));
    }
    return at + 1;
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

/* The result at `at`, if its line ends there or goes on with another game's first move. */
static Result lone_result(const Splitter *splitter, const char *at)
{
    Result result;
    const char *end = splitter->end - at > LOOKAHEAD ? at + LOOKAHEAD : splitter->end;
    if (!(at = ff_scan_result(at, end, &result))) {
        return NO_RESULT;
    }
    at = ff_skip_blanks(at, end);
    return at == ff_find_line_end(at, end) || ff_numbers_first_move(at, end) ? result : NO_RESULT;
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

/* How far the search for the end of a game's tags has come. */
typedef struct {
    Slice first_name;
    const char *again;    /* a repeated tag at which the next game may have begun */
    uint32_t tags_before; /* those that came before it */
    const char *cut;      /* the end of the latest tag that is not whole */
    bool follows_non_tag; /* a comment or a broken tag came last */
} HeaderWalk;

/* Returns where the next game's tags begin, if the tag at `at` shows that they have; or NULL. One
 * tag that stands twice shows nothing. */
static NEVER_INLINE const char *find_next_tags(Splitter *splitter, HeaderWalk *walk, const char *at,
                                               Slice name, TagId id)
{
    bool is_first =
        id == OTHER_TAG ? slice_equal(name, walk->first_name) : id == ff_tag_id(walk->first_name);
    const char *before;
    bool is_apart = ff_line_breaks_before(splitter->begin, at, &before) == 2 || before == walk->cut;
    if ((is_first && is_apart) || (at == walk->cut && id <= TAG_VARIANT) ||
        (walk->follows_non_tag && is_opener(splitter, at))) {
        return at;
    }
    uint32_t bit = id == OTHER_TAG ? 0 : 1U << id;
    if (!is_first && walk->tags_before & bit) {
        return walk->again;
    }
    if (is_first || (is_apart && splitter->tags & bit)) {
        walk->again = at;
        walk->tags_before = splitter->tags & ~bit;
    }
    return NULL;
}

/* Returns the tag after a result token in the midst of a game's tags, or else `at`: no blank line
 * is on either side, and that tag is not one that begins a game. */
static NEVER_INLINE const char *skip_stray_result(Splitter *splitter, const HeaderWalk *walk,
                                                  const char *at)
{
    Result result;
    bool is_move_number = peek(at + 1, splitter->end) == '.';
    const char *after = is_move_number ? NULL : ff_scan_result(at, splitter->end, &result);
    const char *before;
    if (!after || !splitter->tags || ff_line_breaks_before(splitter->begin, at, &before) == 2) {
        return at;
    }
    TagText tag;
    const char *next = skip_spaces(splitter, after);
    bool is_stray = peek(next, splitter->end) == '[' &&
                    ff_line_breaks_before(after, next, &before) < 2 &&
                    tag_at(splitter, next, &tag) == WHOLE_TAG && tag.id > TAG_VARIANT &&
                    !slice_equal(tag.name, walk->first_name);
    return is_stray ? next : at;
}

/* Returns where the moves begin. If `*ended`, the game has none, and ends there. */
static const char *skip_header(Splitter *splitter, const char *at, bool *ended)
{
    TagScanner scanner = tag_scanner();
    HeaderWalk walk = {0};
    uint32_t seen = 0;
    for (*ended = true;;) {
        TagText tag;
        TagShape shape = WHOLE_TAG;
        bool is_plain = scan_next_plain_tag(&scanner, at, splitter->end, &tag);
        if (LIKELY(is_plain)) {
            at = tag.name.data - 1;
        } else if ((at = skip_spaces(splitter, at)) == splitter->end) {
            return at;
        } else if (begins_comment(splitter, at)) {
            at = skip_comment(splitter, at, &walk.follows_non_tag);
            if (!walk.follows_non_tag) {
                return at;
            }
            continue;
        } else {
            splitter->tags = seen;
            at = skip_stray_result(splitter, &walk, at);
            TagText unusual;
            shape = is_digit((unsigned char)*at) ? NOT_A_TAG : tag_at(splitter, at, &unusual);
            if (shape == NOT_A_TAG) {
                *ended = false;
                return at;
            }
            tag = unusual;
        }
        bool repeated =
            tag.id == OTHER_TAG ? slice_equal(tag.name, walk.first_name) : seen >> tag.id & 1;
        if (!seen) {
            walk.first_name = tag.name;
        } else if (UNLIKELY(repeated || walk.follows_non_tag)) {
            splitter->tags = seen;
            const char *next =
                find_next_tags(splitter, &walk, reach(splitter, at), tag.name, tag.id);
            if (next) {
                return next;
            }
            walk.follows_non_tag = false;
        }
        seen |= 1U << tag.id;
        at = tag.end;
        if (UNLIKELY(shape != WHOLE_TAG)) {
            walk.cut = at;
            walk.follows_non_tag = true;
        }
    }
}

/* How far the search for the end of a game's moves has come. */
typedef struct {
    const char *moves, *at;
    bool counts_variations; /* which is slower, and needed only where another game may begin */
    size_t depth;
} MovesWalk;

static void count_variations(MovesWalk *walk)
{
    *walk = (MovesWalk){walk->moves, walk->moves, true, 0};
}

/* The walk has just passed a result token. Returns where that ends the game, which is after any
 * comment that follows with no blank line between; or NULL. */
static const char *end_at_result(Splitter *splitter, MovesWalk *walk, Result result)
{
    const char *at = walk->at;
    const char *next;
    unsigned line_breaks;
    for (bool closed = true;; at = skip_comment(splitter, next, &closed)) {
        next = skip_spaces(splitter, at);
        if (!closed || next == splitter->end || *next == '[') {
            return at;
        }
        const char *before;
        line_breaks = ff_line_breaks_before(at, next, &before);
        if (line_breaks == 2 || !begins_comment(splitter, next)) {
            break;
        }
    }
    if (ff_begins_with_moves(next, splitter->end) == MOVES_FROM_FIRST ||
        begins_header(splitter, next)) {
        return at;
    }
    Result second = lone_result(splitter, next);
    bool is_said_twice = line_breaks < 2 ? second : second == result && splitter->tags;
    if (!line_breaks || is_said_twice || walk->depth) {
        walk->at = at;
        return NULL;
    }
    if (!walk->counts_variations) {
        count_variations(walk);
        return NULL;
    }
    return at;
}

/* `at` is a byte that a result token might hold. Returns the end of that token, or NULL. */
static const char *result_around(const Splitter *splitter, const char *at, Result *result)
{
    if (*at != '*' && at > splitter->begin && is_digit((unsigned char)at[-1])) {
        at--;
    }
    uint32_t previous = at > splitter->begin && *at != '*' ? (unsigned char)at[-1] : ' ';
    bool is_inside_word = is_digit(previous) || is_lower(previous) || is_upper(previous) ||
                          previous == '-' || previous == '$';
    return is_inside_word && !ff_may_end_move(splitter->begin, at)
               ? NULL
               : ff_scan_result(at, splitter->end, result);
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

/* Whether another game begins at `at`, after one with tags: there is a blank line, and a move `1.`
 * on the first four ranks, which cannot be a reply from the usual start that is misnumbered. */
static bool begins_bare_game(const Splitter *splitter, const char *moves, const char *at)
{
    const char *before;
    if (!ff_numbers_first_move(at, splitter->end) || splitter->tags >> TAG_FEN & 1 ||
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
    if (splitter->tags && !begins_bare_game(splitter, walk->moves, walk->at)) {
        return NULL;
    }
    if (walk->counts_variations) {
        return line_break;
    }
    count_variations(walk);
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
    Result result;
    const char *result_end = result_around(splitter, at, &result);
    if (!result_end) {
        return NULL;
    }
    walk->at = result_end;
    const char *game_end = end_at_result(splitter, walk, result);
    splitter->is_closed = game_end != NULL;
    return game_end;
}

static const char *skip_moves(Splitter *splitter, const char *moves)
{
    const char *end = splitter->end;
    MovesWalk walk = {moves, moves, !splitter->tags, 0};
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
    ahead.first_line = NULL;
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
    splitter.first_line = peek(start, splitter.end) == '[' ? start : NULL;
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
    span->has_tags = splitter.tags;
    span->is_all_tags = ended && !is_not_game;
    span->doubt = splitter.doubt && splitter.doubt < end ? (size_t)(splitter.doubt - start) : 0;
    return is_last || splitter.end - splitter.horizon > LOOKAHEAD ? SPLIT_GAME : SPLIT_NEEDS_MORE;
}

bool ff_is_all_tags(Slice game)
{
    Splitter splitter = {.begin = game.data, .end = slice_end(game), .horizon = game.data};
    bool ended;
    skip_header(&splitter, game.data, &ended);
    return ended;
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
