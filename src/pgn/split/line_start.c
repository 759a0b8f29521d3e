#include "pgn/split/line_start.h"

static const char *before_byte_order_mark(const char *begin, const char *at)
{
    return at - begin >= 3 && starts_with(at - 3, at, "\xEF\xBB\xBF") ? at - 3 : at;
}

unsigned ff_line_breaks_before(const char *begin, const char *at, const char **before)
{
    unsigned breaks = 0;
    const char *start = at = before_byte_order_mark(begin, at);
    for (; at > begin && (unsigned char)at[-1] <= ' ' && ff_is_space((unsigned char)at[-1]); at--) {
        breaks += at[-1] == '\n' || (at[-1] == '\r' && (at == start || at[0] != '\n'));
    }
    *before = at;
    return breaks < 2 ? breaks : 2;
}

bool ff_begins_line(const char *begin, const char *at)
{
    at = before_byte_order_mark(begin, at);
    return at > begin && is_line_break((unsigned char)at[-1]);
}

bool ff_opens_line(const char *begin, const char *at)
{
    const char *indent = at;
    while (indent > begin && (indent[-1] == ' ' || indent[-1] == '\t')) {
        indent--;
    }
    return ff_begins_line(begin, indent) && (at - indent != 1 || *indent == '\t');
}
