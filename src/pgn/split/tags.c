#include "pgn/split/tags.h"

#include "pgn/split/comments.h"

/* How far the search for the end of a game's tags has come. */
typedef struct {
    Slice first_name;
    const char *again;    /* a repeated tag at which the next game may have begun */
    uint32_t tags_before; /* those that came before it */
    const char *cut;      /* the end of the latest tag that is not whole */
    bool follows_non_tag; /* a comment or a broken tag came last */
} TagsWalk;

/* Returns where the next game's tags begin, if the tag at `at` shows that they have; or NULL. One
 * tag that stands twice shows nothing. */
static NEVER_INLINE const char *end_at_repeated_tags(Splitter *splitter, TagsWalk *walk,
                                                     const char *at, Slice name, TagId id)
{
    bool is_first =
        id == OTHER_TAG ? slice_equal(name, walk->first_name) : id == ff_tag_id(walk->first_name);
    const char *before;
    bool is_apart = ff_line_breaks_before(splitter->begin, at, &before) == 2 || before == walk->cut;
    if ((is_first && is_apart) || (at == walk->cut && id <= TAG_VARIANT) ||
        (walk->follows_non_tag && is_sure_start(splitter, at))) {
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
static NEVER_INLINE const char *skip_stray_result(Splitter *splitter, const TagsWalk *walk,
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

const char *ff_skip_tags(Splitter *splitter, const char *at, bool *ended)
{
    TagScanner scanner = tag_scanner();
    TagsWalk walk = {0};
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
                end_at_repeated_tags(splitter, &walk, looked_at(splitter, at), tag.name, tag.id);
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
