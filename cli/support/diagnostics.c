#include "diagnostics.h"

#include "exit_status.h"
#include "progress.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool wants_colour(int descriptor)
{
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return !(refusal && *refusal) && !(terminal && strcmp(terminal, "dumb") == 0) &&
           isatty(descriptor);
}

bool wants_unicode(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < sizeof variables / sizeof variables[0]; i++) {
        const char *locale = getenv(variables[i]);
        if (locale && *locale) {
            return strcasestr(locale, "UTF-8") || strcasestr(locale, "UTF8");
        }
    }
    return false;
}

typedef enum Style { STYLE_UNKNOWN, STYLE_LOG, STYLE_TERMINAL, STYLE_COLOUR } Style;

static Style style_of_standard_error(void)
{
    static _Atomic Style known;
    if (known == STYLE_UNKNOWN) {
        Style plain = isatty(STDERR_FILENO) ? STYLE_TERMINAL : STYLE_LOG;
        known = wants_colour(STDERR_FILENO) ? STYLE_COLOUR : plain;
    }
    return known;
}

static const char *paint(const char *colour)
{
    return style_of_standard_error() == STYLE_COLOUR ? colour : "";
}

static void append_severity(fourfold_buffer *out, bool is_warning)
{
    append_format(out, ":%s %s%s:%s ", paint("\033[0m"),
                  paint(is_warning ? "\033[1;35m" : "\033[1;31m"), is_warning ? "warning" : "error",
                  paint("\033[0m"));
}

static void report_message(bool is_warning, const char *format, va_list values)
{
    fourfold_buffer message = {0};
    fourfold_buffer line = {0};
    append_format_list(&message, format, values);
    append_format(&line, "%sfourfold", paint("\033[1m"));
    append_severity(&line, is_warning);
    fourfold_buffer_append_visible(&line, message.data, message.length, false);
    append_format(&line, "\n");
    if (line.failed || message.failed) {
        fputs("fourfold: error: out of memory\n", stderr);
    } else {
        report_text(line.data, line.length);
    }
    fourfold_buffer_free(&message);
    fourfold_buffer_free(&line);
}

int report_trouble(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    report_message(false, format, values);
    va_end(values);
    return EXIT_TROUBLE;
}

void report_warning(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    report_message(true, format, values);
    va_end(values);
}

static const char *running_command;

void set_running_command(const char *name)
{
    running_command = name;
}

int usage_error(const char *format, ...)
{
    char message[512];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    return report_trouble("%s; see 'fourfold %s%s--help'", message,
                          running_command ? running_command : "", running_command ? " " : "");
}

Origin record_origin(const char *file, const fourfold_record *record)
{
    Origin origin = {.name = file, .offset = fourfold_record_place(record).offset};
    origin.text = fourfold_record_text(record, &origin.length);
    return origin;
}

static bool is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

/* Shows tabs as spaces, so that the caret can be placed by counting characters. */
static void append_source(fourfold_buffer *out, const char *start, const char *end)
{
    while (start < end) {
        const char *tab = memchr(start, '\t', (size_t)(end - start));
        fourfold_buffer_append_visible(out, start, (size_t)((tab ? tab : end) - start), false);
        fourfold_buffer_append(out, " ", tab != NULL);
        start = tab ? tab + 1 : end;
    }
}

/* Of a long line, only the part around the caret is shown. */
static void append_excerpt(fourfold_buffer *out, const Origin *origin, const char *caret)
{
    enum { BEFORE = 48, WIDTH = 72 };
    const char *last = origin->text + origin->length;
    const char *start = caret;
    while (start > origin->text && !is_line_end(start[-1]) &&
           (caret - start < BEFORE ||
            (fourfold_utf8_continues(*start) && caret - start < BEFORE + 3))) {
        start--;
    }
    const char *end = caret;
    while (end < last && !is_line_end(*end) &&
           (end - start < WIDTH || (fourfold_utf8_continues(*end) && end - start < WIDTH + 3))) {
        end++;
    }
    size_t line_start = out->length;
    append_format(out, "  %s", start > origin->text && !is_line_end(start[-1]) ? "..." : "");
    append_source(out, start, caret);
    int indent = 0;
    for (size_t i = line_start; i < out->length; i++) {
        indent += !fourfold_utf8_continues(out->data[i]);
    }
    append_source(out, caret, end);
    append_format(out, "%s\n%*s%s^%s\n", end < last && !is_line_end(*end) ? "..." : "", indent, "",
                  paint("\033[1;32m"), paint("\033[0m"));
}

void append_diagnostic(fourfold_buffer *out, const Origin *origin, const fourfold_error *error,
                       bool is_warning)
{
    append_format(out, "%s", paint("\033[1m"));
    fourfold_buffer_append_visible(out, origin->name, strlen(origin->name), false);
    if (error->line > 0 && origin->unnumbered) {
        append_format(out, ":byte %" PRIu64, error->offset);
        if (origin->frame) {
            append_format(out, " of the text from frame %" PRIu64, origin->frame);
        }
    } else if (error->line > 0) {
        append_format(out, ":%" PRIu64 ":%" PRIu64, error->line, error->column);
    }
    append_severity(out, is_warning);
    append_format(out, "%s [%s]\n", error->message, fourfold_status_name(error->code));
    uint64_t at = error->offset - origin->offset;
    if (style_of_standard_error() != STYLE_LOG && error->line > 0 && origin->text &&
        at <= origin->length) {
        append_excerpt(out, origin, origin->text + at);
    }
}

void append_verdict(fourfold_buffer *out, const Origin *origin, const fourfold_verdict *verdict)
{
    for (size_t i = 0; i < verdict->warning_count; i++) {
        append_diagnostic(out, origin, &verdict->warnings[i], true);
    }
    if (verdict->error) {
        append_diagnostic(out, origin, verdict->error, false);
    }
}

static void report_diagnostic(const Origin *origin, const fourfold_error *error, bool is_warning)
{
    fourfold_buffer text = {0};
    append_diagnostic(&text, origin, error, is_warning);
    report_text(text.data, text.length);
    fourfold_buffer_free(&text);
}

void report_left_out(const char *name, const fourfold_error *error)
{
    report_diagnostic(&(Origin){.name = name}, error, true);
}

int report_error(const Origin *origin, const fourfold_error *error)
{
    report_diagnostic(origin, error, false);
    bool trouble = error->code == FOURFOLD_READ_FAILED || error->code == FOURFOLD_NO_MEMORY ||
                   error->code == FOURFOLD_BAD_ARGUMENT;
    return trouble ? EXIT_TROUBLE : EXIT_REJECTED;
}

int report_bad_position(const char *name, const char *text, const fourfold_error *error)
{
    return report_error(&(Origin){.name = name, .text = text, .length = strlen(text)}, error);
}

void report_text(const char *text, size_t length)
{
    if (length > 0) {
        progress_clear();
        fwrite(text, 1, length, stderr);
    }
}
