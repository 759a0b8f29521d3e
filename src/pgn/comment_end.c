/* A comment may quote a game, so one inside it ends it only on further evidence: the comment is
 * never closed, or another is opened. How much is needed depends on whether the game's tags begin
 * their lines; in a comment that we have written, one space always stands before them. */
#include "pgn/comment_end.h"

#include "pgn/openers.h"
#include "pgn/words.h"

/* The limits keep the time linear when every game of a file has lost a `}`. */
enum { MAX_QUOTED_GAME_BYTES = 64 << 10, MAX_QUOTED_BRACES = 64, MAX_INLINE_TAG_BYTES = 256 };

typedef struct {
    const char *begin, *end, *horizon;
    /* The latest run of tags. */
    const char *tags, *tags_end;
    bool is_header, begins_line;
    /* The first game in the comment. */
    const char *game;
    const char *deadline; /* for the `}`, if that game's tags begin their lines */
    unsigned later_comments;
    /* A line that begins at the first move, which may be a game too, and ends nothing. */
    const char *first_move;
    const char *doubt;
    TagLayout layout;
} Search;

static void look_to(Search *search, const char *at)
{
    search->horizon = at > search->horizon ? at : search->horizon;
}

static const char *at_most(const char *at, size_t bytes, const char *end)
{
    return (size_t)(end - at) > bytes ? at + bytes : end;
}

static bool opens_line(const char *begin, const char *at)
{
    const char *indent = at;
    while (indent > begin && (indent[-1] == ' ' || indent[-1] == '\t')) {
        indent--;
    }
    return ff_begins_line(begin, indent) && (at - indent != 1 || *indent == '\t');
}

/* A game is two tags, or one of those that open a game, and then moves. */
static void note_tag(Search *search, const char *at)
{
    bool begins_line = opens_line(search->begin, at);
    const char *end = begins_line ? search->end : at_most(at, MAX_INLINE_TAG_BYTES, search->end);
    TagText tag;
    bool is_whole = ff_scan_any_tag(at, end, &tag) == WHOLE_TAG && tag.quoted;
    look_to(search, tag.horizon);
    if (!is_whole) {
        return;
    }
    bool continues = search->tags_end == at;
    search->tags = continues ? search->tags : at;
    search->is_header = continues || tag.id <= TAG_VARIANT;
    search->begins_line = begins_line || (continues && search->begins_line);
    search->tags_end = ff_skip_spaces(tag.end, search->end);
    look_to(search, search->tags_end);
    if (search->is_header && (peek(search->tags_end, search->end) == '{' ||
                              ff_begins_with_moves(search->tags_end, search->end) != NOT_MOVES)) {
        search->game = search->game ? search->game : search->tags;
        if (search->begins_line) {
            search->deadline = at_most(search->tags_end, MAX_QUOTED_GAME_BYTES, search->end);
        }
    }
}

static void note_dot(Search *search, const char *comment, const char *at)
{
    if (search->game || !ff_numbers_first_move(at - 1, search->end)) {
        return;
    }
    const char *before;
    unsigned line_breaks = ff_line_breaks_before(comment, at - 1, &before);
    bool has_no_tags = search->layout == TAGS_ABSENT;
    if (line_breaks == 2 && has_no_tags) {
        search->game = at - 1;
    } else if (line_breaks + has_no_tags >= 2 && !search->first_move) {
        search->first_move = at - 1;
    }
}

static bool ends_unclosed_at(Search *search, const char *comment, const char *at)
{
    if (*at == '{') {
        search->later_comments += search->game != NULL;
        search->doubt = search->game ? search->game : search->first_move;
        unsigned most = search->layout == TAGS_ON_LINES ? MAX_QUOTED_BRACES : 1;
        return search->deadline || search->later_comments > most;
    }
    if (*at == '.') {
        note_dot(search, comment, at);
        return false;
    }
    TagText tag;
    bool is_opener = ff_is_opener(search->begin, at, search->end, &tag);
    look_to(search, tag.horizon);
    if (!is_opener && !search->deadline && at >= search->tags_end) {
        note_tag(search, at);
    }
    return is_opener;
}

CommentEnd ff_find_comment_end(Slice text, const char *at, TagLayout layout)
{
    const char *comment = at;
    Search search = {.begin = text.data,
                     .end = slice_end(text),
                     .horizon = at,
                     .tags_end = at,
                     .layout = layout};
    for (;;) {
        const char *end = search.deadline ? search.deadline : search.end;
        at = find_any(at + 1, end, '}', '{', '[', '.');
        look_to(&search, at);
        if (at < end && *at == '}') {
            return (CommentEnd){at + 1, search.horizon, search.doubt, true};
        }
        if (at == end || ends_unclosed_at(&search, comment, at)) {
            break;
        }
    }
    ff_line_breaks_before(comment, search.game ? search.game : at, &at);
    return (CommentEnd){at, search.horizon, NULL, false};
}
