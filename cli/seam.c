#include "seam.h"

#include <string.h>

static const char *trim_end(const char *text, const char *end)
{
    while (end > text && strchr(" \t\r\n", end[-1])) {
        end--;
    }
    return end;
}

/* Passes back over comments in braces. */
static const char *end_of_content(Piece game)
{
    const char *end = trim_end(game.data, game.data + game.length);
    while (end > game.data && end[-1] == '}') {
        const char *earlier = memrchr(game.data, '}', (size_t)(end - 1 - game.data));
        earlier = earlier ? earlier : game.data;
        const char *comment = memchr(earlier, '{', (size_t)(end - earlier));
        if (!comment) {
            break;
        }
        end = trim_end(game.data, comment);
    }
    return end;
}

static bool ends_with_tag(Piece game)
{
    const char *end = end_of_content(game);
    if (end == game.data || end[-1] != ']') {
        return false;
    }
    /* Brackets that follow no other tag are in a comment to the end of the line. */
    const char *tag = memrchr(game.data, '[', (size_t)(end - game.data));
    const char *before = tag ? trim_end(game.data, tag) : NULL;
    return before && (before == game.data || before[-1] == ']' || before[-1] == '}');
}

const char *seam_before(Seam *seam, Piece game)
{
    if (game.length == 0) {
        return "";
    }
    Seam next = {.is_open = ends_with_tag(game)};
    if (!next.is_open && !seam->is_open) {
        return "";
    }
    size_t most = game.length < sizeof next.first_tag ? game.length : sizeof next.first_tag - 1;
    const char *quote = game.data[0] == '[' ? memchr(game.data, '"', most) : NULL;
    memcpy(next.first_tag, game.data, quote ? (size_t)(quote - game.data) : 0);
    bool is_apart = !seam->is_open || (quote && strcmp(seam->first_tag, next.first_tag) == 0);
    *seam = next;
    return is_apart ? "" : "1.\n\n";
}
