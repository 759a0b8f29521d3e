/* Tells from a text's first bytes that it is something other than games. In doubt it is games. */
#include "io/source.h"

#include <stdio.h>
#include <string.h>

enum { SAMPLE_BYTES = 4096 };

typedef struct Kind {
    const char *pattern; /* for sscanf */
    const char *description;
} Kind;

static const char POSITIONS[] = "holds positions (FEN, EPD or FEN4), which 'fourfold fen' reads";
static const char TABLE[] = "is a CSV table";

/* These may hold a game's tags among their bytes. */
static const Kind binaries[] = {
    {"%%PDF-", "is a PDF document"},
    {"\x89PNG", "is a PNG picture"},
    {"\xFF\xD8\xFF", "is a JPEG picture"},
    {"GIF8", "is a GIF picture"},
    {"SQLite format 3", "is an SQLite database"},
    {"Scid.s", "is a Scid database"},
    {"PAR1", "is a Parquet table"},
    {"{\\rtf", "is an RTF document"},
};

static const Kind texts[] = {
    {" { \"%*[^\"\n]\" :", "is JSON"},
    {" [ { \"%*[^\"\n]\" :", "is JSON"},
    {" [ \"%*[^\"\n]\" ,", "is JSON"},
    {" <?xml", "is XML"},
    {" <svg", "is an SVG picture"},
    {" <!%*[DOCTYPEdoctype] %*[HTMLhtml]", "is a web page"},
    {" <html", "is a web page"},
    {" %*[1-8PNBRQKpnbrqk]/%*[1-8PNBRQKpnbrqk]/%*[1-8PNBRQKpnbrqk/] %*1[wb]", POSITIONS},
    {" %*1[RBYG]-%*1[01],%*1[01],", POSITIONS},
};

static bool begins_like(const char *text, const char *pattern)
{
    char format[128];
    int length = 0;
    snprintf(format, sizeof format, "%s%%n", pattern);
    return sscanf(text, format, &length) != EOF && length > 0;
}

static const char *find_kind(const char *text, const Kind *kinds, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (begins_like(text, kinds[i].pattern)) {
            return kinds[i].description;
        }
    }
    return NULL;
}

static const char *next_line(const char *text)
{
    text += strcspn(text, "\r\n");
    return text + strspn(text, "\r\n");
}

/* A CSV cell that holds a game has its quotes doubled. */
static bool has_tag_line(const char *text)
{
    while (*text && !begins_like(text, " [%*[A-Za-z0-9_] \"%*1[^\"]")) {
        text = next_line(text);
    }
    return *text != '\0';
}

/* A header whose first name has no digit, as a move would, and a row with the same separator. */
static bool is_table(const char *text)
{
    size_t name = strcspn(text, ",;\t\r\n0123456789{[%");
    char separator = text[name];
    bool is_header = separator == ',' || (name > 0 && (separator == ';' || separator == '\t'));
    const char *row = next_line(text);
    return is_header && text[name + 1] != ' ' && !begins_like(row, " 1.%*1[^0-9]") &&
           memchr(row, separator, strcspn(row, "\r\n"));
}

/* A tenth of all byte values are such controls. A damaged text may have a few, and DOS's
 * end of file and a terminal's escape do not count. */
static bool is_binary(const char *text, size_t length)
{
    size_t controls = 0;
    for (size_t i = 0; i < length; i++) {
        controls += (unsigned char)text[i] < ' ' && !ft_is_space(text[i]) && text[i] != '\x1A' &&
                    text[i] != '\x1B';
    }
    return controls >= 4 && controls > length / 32;
}

const char *fa_known_binary(Source *source)
{
    char head[16] = {0};
    size_t length = ft_min(fa_source_peek(source, 1), sizeof head - 1);
    memcpy(head, source->ahead, length);
    return find_kind(head, binaries, COUNT_OF(binaries));
}

static const char *describe(Source *source)
{
    char sample[SAMPLE_BYTES + 1];
    size_t length = ft_min(source->ahead_length, SAMPLE_BYTES);
    memcpy(sample, source->ahead, length);
    sample[length] = '\0';
    /* A crash can leave a run of zeros among games. */
    for (char *zero = sample; (zero = memchr(zero, '\0', (size_t)(sample + length - zero)));) {
        *zero = '\1';
    }
    const char *text = sample + (begins_like(sample, "\xEF\xBB\xBF") ? 3 : 0);
    const char *kind = fa_known_binary(source);
    if (kind || has_tag_line(text)) {
        return kind;
    }
    if (is_binary(sample, length)) {
        return "is not text";
    }
    kind = find_kind(text, texts, COUNT_OF(texts));
    return !kind && is_table(text) ? TABLE : kind;
}

const char *fa_describe_other_content(Source *source, const fourfold_input_options *options)
{
    /* Someone may be typing, so more than a line is waited for only if that one is suspect. */
    size_t length = fa_source_peek(source, 1);
    while (length < SAMPLE_BYTES && !source->ended && !memchr(source->ahead, '\n', length)) {
        length = fa_source_peek(source, length + 1);
    }
    const char *kind = describe(source);
    if (!kind || (kind == POSITIONS && options->takes_positions) ||
        (kind == TABLE && options->takes_tables)) {
        return NULL;
    }
    fa_source_peek(source, SAMPLE_BYTES);
    return describe(source);
}

bool fa_is_prose(Source *source)
{
    bool has_word = false;
    for (size_t i = 1; i < SOURCE_AHEAD_BYTES; i++) {
        if (fa_source_peek(source, i + 1) <= i) {
            return has_word && source->failure.code == FOURFOLD_OK;
        }
        char first = source->ahead[i - 1];
        char second = source->ahead[i];
        if ((first == '"' && second == ']') ||
            (first >= 'a' && first <= 'n' && ft_is_digit(second))) {
            return false;
        }
        has_word |= first >= 'a' && first <= 'z';
    }
    return false;
}
