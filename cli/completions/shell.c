#include "shell.h"

#include <string.h>

void append_quoted(fourfold_buffer *out, const char *text, const char *special)
{
    for (; *text; text++) {
        if (*text == '\'') {
            append_format(out, "'\\''");
        } else {
            append_format(out, "%s%c", strchr(special, *text) ? "\\" : "", *text);
        }
    }
}
