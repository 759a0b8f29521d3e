#include "pgn/commands.h"

#define GAPS " \t\r\n"

static bool is_clock(Slice name)
{
    return slice_is(name, "clk") || slice_is(name, "clock");
}

static bool read_bracketed(const char *at, Command *command)
{
    if (at[0] != '[' || at[1] != '%') {
        return false;
    }
    Slice name = {at + 2, strcspn(at + 2, "[]" GAPS)};
    const char *close = slice_end(name) + strcspn(slice_end(name), "[]");
    if (!name.length || *close != ']') {
        return false;
    }
    *command = (Command){slice_between(at, close + 1), name,
                         ff_trim(slice_between(slice_end(name), close))};
    return true;
}

static bool read_assignment(const char *at, Command *command)
{
    static const char *const KEYS[] = {"clock=", "date="};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        size_t length = strlen(KEYS[i]);
        if (strncmp(at, KEYS[i], length) != 0) {
            continue;
        }
        const char *digits = at + length + strspn(at + length, " ");
        Slice value = {digits, strcspn(digits, ",;]" GAPS)};
        *command = (Command){slice_between(at, slice_end(value)), {at, length - 1}, value};
        /* A number, or a date that begins with its year. Anything else is prose. */
        size_t number = strspn(digits, "0123456789");
        return is_clock(command->name) ? number && number == value.length
                                       : number == 4 && digits[4] == '-';
    }
    return false;
}

bool ff_next_command(const char *comment, const char *at, Command *command)
{
    for (; *at; at++) {
        bool begins_word = at == comment || strchr(",;]" GAPS, at[-1]);
        if (read_bracketed(at, command) || (begins_word && read_assignment(at, command))) {
            return true;
        }
    }
    return false;
}

bool ff_is_same_command(Slice name, Slice other)
{
    return slice_equal(name, other) || (is_clock(name) && is_clock(other));
}

void ff_add_spaced(Buffer *out, size_t start, Slice text)
{
    text = ff_trim(text);
    if (text.length && out->length > start) {
        buffer_add_char(out, ' ');
    }
    buffer_add(out, text.data, text.length);
}
