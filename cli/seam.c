#include "seam.h"

#include <string.h>

static bool ends_with_tag(Piece game)
{
    const char *end = game.data + game.length;
    while (end > game.data && (end[-1] == '\n' || end[-1] == '\r')) {
        end--;
    }
    if (end == game.data || end[-1] != ']') {
        return false;
    }
    const char *line = end;
    while (line > game.data && line[-1] != '\n' && line[-1] != '\r') {
        line--;
    }
    return line[strspn(line, " \t")] == '[' && !memchr(line, ';', (size_t)(end - line));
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
