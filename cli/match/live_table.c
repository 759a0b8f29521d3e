#include "live_table.h"

#include "support/text.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

LiveTable live_table_on(FILE *stream)
{
    const char *kind = getenv("TERM");
    bool can_draw = isatty(fileno(stream)) && kind && strcmp(kind, "dumb") != 0;
    return (LiveTable){.terminal = can_draw ? stream : NULL};
}

void live_table_show(LiveTable *table, const char *text)
{
    if (!table->terminal || (!table->lines && !*text)) {
        return;
    }
    struct winsize size = {0};
    ioctl(fileno(table->terminal), TIOCGWINSZ, &size);
    int most_lines = size.ws_row > 1 ? size.ws_row - 1 : INT16_MAX;

    /* Lines must neither wrap nor scroll away, or the cursor could not find the first again. */
    fourfold_buffer out = {0};
    if (table->lines) {
        append_format(&out, "\r\x1b[%dA\x1b[J", table->lines);
    }
    append_format(&out, "\x1b[?7l");
    int length = 0;
    const char *line = NULL;
    for (table->lines = 0;
         table->lines < most_lines && (line = next_word(&text, "\n", &length)) != NULL;
         table->lines++) {
        append_format(&out, "%.*s\n", length, line);
    }
    append_format(&out, "\x1b[?7h");
    fputs(as_string(&out), table->terminal);
    fflush(table->terminal);
    fourfold_buffer_free(&out);
}
