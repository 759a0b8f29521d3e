/* Keeping apart the games that are written one after another. */
#include "base/buffer.h"
#include "fourfold.h"
#include "pgn/splitter.h"

/* Whether the splitter cuts the two where they are joined. */
static bool stay_apart(Buffer *first, Slice second)
{
    size_t joint = (size_t)(slice_end(ff_trim((Slice){first->data, first->length})) - first->data);
    buffer_add(first, second.data, second.length);
    GameSpan span;
    return ff_split_game((Slice){first->data, first->length}, true, &span) == SPLIT_GAME &&
           span.next == joint;
}

const char *fourfold_separator(fourfold_buffer *memory, const char *game, size_t length)
{
    if (length == 0) {
        return "";
    }
    Slice text = {game, length};
    bool is_apart = memory->length == 0 || stay_apart(memory, text);
    memory->length = 0;
    if (ff_is_all_tags(text)) {
        buffer_add(memory, game, length);
    }
    return is_apart ? "" : "1.\n\n";
}
