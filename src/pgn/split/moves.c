/* Each function named end_... returns where the game ends; or NULL, and the walk goes on. */
#include "pgn/split/moves.h"

#include "pgn/split/comments.h"
#include "pgn/split/next_stop.h"

enum { MAX_LOST_NAME_BYTES = 40 };

/* How far the search for the end of a game's moves has come. */
typedef struct {
    const char *moves, *at;
    bool counts_variations; /* which is slower, and needed only where another game may begin */
    size_t depth;
} MovesWalk;

/* Starts the walk again, the slower way. */
static void count_variations(MovesWalk *walk)
{
    *walk = (MovesWalk){walk->moves, walk->moves, true, 0};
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

/* The walk has just passed a result token. Returns where that ends the game, which is after any
 * comment that follows with no blank line between; or NULL. */
static const char *end_after_result(Splitter *splitter, MovesWalk *walk, Result result)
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

/* Rule 1: a game ends at its result token outside variations. The token may hold the byte at `at`.
 */
ALWAYS_INLINE const char *end_at_result(Splitter *splitter, MovesWalk *walk, const char *at)
{
    Result result;
    const char *result_end = result_around(splitter, at, &result);
    if (!result_end) {
        return NULL;
    }
    walk->at = result_end;
    const char *game_end = end_after_result(splitter, walk, result);
    splitter->is_closed = game_end != NULL;
    return game_end;
}

/* `quote` might belong to the first tag of a game that has lost its `[`. Returns that, or NULL. */
static const char *tag_without_bracket(Splitter *splitter, const char *moves, const char *quote)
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

/* Rule 2: without a result, it ends at the next tag that follows its moves. `at` is `[` or `"`. */
ALWAYS_INLINE const char *end_at_tag(Splitter *splitter, const MovesWalk *walk, const char *at)
{
    if (*at == '"') {
        return tag_without_bracket(splitter, walk->moves, at);
    }
    return begins_header(splitter, at) ? at : NULL;
}

/* Whether another game begins at `at`, after one with tags: there is a blank line, and a move `1.`
 * on the first four ranks, which cannot be a reply from the usual start that is misnumbered. */
static bool begins_untagged_game(const Splitter *splitter, const char *moves, const char *at)
{
    const char *before;
    if (!is_first_move(at, splitter->end) || splitter->tags >> TAG_FEN & 1 ||
        ff_line_breaks_before(moves, at, &before) < 2) {
        return false;
    }
    const char *rank = at + strlen("1.");
    while (rank < splitter->end && rank - at < LOOKAHEAD / 8 && !is_digit((unsigned char)*rank)) {
        rank++;
    }
    /* Unsigned, so that a byte below '1' fails too. */
    return peek(rank, splitter->end) - '1' < 4 &&
           ff_begins_with_moves(moves, splitter->end) != NOT_MOVES;
}

/* Rule 3: it also ends at a line that begins again at move `1.` outside variations. */
static const char *end_at_first_move(Splitter *splitter, MovesWalk *walk)
{
    const char *line_break = walk->at;
    walk->at = skip_spaces(splitter, line_break);
    if (splitter->tags && !begins_untagged_game(splitter, walk->moves, walk->at)) {
        return NULL;
    }
    if (walk->counts_variations) {
        return line_break;
    }
    count_variations(walk);
    return NULL;
}

/* Rule 5: it ends with a comment that has lost its `}`. */
ALWAYS_INLINE const char *end_in_comment(Splitter *splitter, MovesWalk *walk, const char *at)
{
    bool closed;
    const char *after = skip_comment(splitter, at, &closed);
    if (UNLIKELY(!closed)) {
        return after;
    }
    walk->at = after;
    return NULL;
}

/* Tries the rule that the walk's byte calls for. */
ALWAYS_INLINE const char *end_at_stop(Splitter *splitter, MovesWalk *walk)
{
    if (is_line_break((unsigned char)*walk->at)) {
        return end_at_first_move(splitter, walk);
    }
    const char *at = walk->at++;
    if (begins_comment(splitter, at)) {
        return end_in_comment(splitter, walk, at);
    }
    if (*at == '[' || *at == '"') {
        return end_at_tag(splitter, walk, at);
    }
    return end_at_result(splitter, walk, at);
}

const char *ff_skip_moves(Splitter *splitter, const char *moves)
{
    const char *end = splitter->end;
    MovesWalk walk = {moves, moves, !splitter->tags, 0};
    while ((walk.at = UNLIKELY(walk.counts_variations)
                          ? find_next_stop_counting(walk.at, end, &walk.depth)
                          : find_next_stop(walk.at, end)) < end) {
        const char *game_end = end_at_stop(splitter, &walk);
        if (game_end) {
            return game_end;
        }
    }
    return looked_at(splitter, end);
}
