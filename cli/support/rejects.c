#include "rejects.h"

#include "diagnostics.h"

#include <string.h>

/* Writes what is held, but for its last `kept` bytes. */
static bool send(Rejects *rejects, size_t kept)
{
    fourfold_buffer *held = &rejects->held;
    fourfold_buffer text = {0};
    fourfold_buffer_append_utf8(&text, held->data, held->length - kept);
    bool sent = false;
    if (held->failed || text.failed) {
        report_trouble("out of memory");
    } else {
        memmove(held->data, held->data + held->length - kept, kept);
        held->length = kept;
        sent = output_write(rejects->output, text.data, text.length);
    }
    fourfold_buffer_free(&text);
    return sent;
}

bool rejects_end_game(Rejects *rejects)
{
    if (!rejects->gap) {
        return true;
    }
    fourfold_buffer_append(&rejects->held, rejects->gap, strlen(rejects->gap));
    rejects->gap = NULL;
    return send(rejects, 0) && output_flush(rejects->output);
}

bool rejects_add_game(Rejects *rejects, const GameOutput *game)
{
    bool whole = rejects_end_game(rejects);
    rejects->gap = game->gap;
    if (game->gap) {
        fourfold_buffer_append(&rejects->held, game->reject.data, game->reject.length);
    }
    return whole;
}

bool rejects_add_rest(Rejects *rejects, Span rest)
{
    if (!rejects->gap) {
        return true;
    }
    fourfold_buffer *held = &rejects->held;
    fourfold_buffer_append(held, rest.data, rest.length);
    size_t kept = 0;
    for (size_t back = 1; back <= 3 && back <= held->length && kept == 0; back++) {
        kept = (unsigned char)held->data[held->length - back] >= 0xC0 ? back : 0;
    }
    return send(rejects, kept);
}

void rejects_free(Rejects *rejects)
{
    output_discard(rejects->output);
    fourfold_buffer_free(&rejects->held);
}
