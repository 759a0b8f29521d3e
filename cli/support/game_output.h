/* The output and diagnostics of one game. A worker packs them as bytes for the main thread. */
#ifndef CLI_GAME_OUTPUT_H
#define CLI_GAME_OUTPUT_H

#include "job.h"

typedef struct Span {
    const char *data;
    size_t length;
} Span;

typedef struct GameOutput {
    Span result;
    Span diagnostics;
    Span reject; /* the game's text, for --rejects */
    size_t warnings;
    bool rejected;
    const char *gap; /* a blank line, in the line ends that the reject has; NULL for no reject */
} GameOutput;

/* The scan's visitor; its context is the job. */
void pack_game_output(void *context, const fourfold_entry *entry, fourfold_buffer *out);
GameOutput unpack_game_output(const fourfold_scan_item *item);

#endif
