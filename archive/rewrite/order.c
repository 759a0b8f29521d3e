#include "rewrite/order.h"

#include "table/tag_values.h"

#include <inttypes.h>
#include <xxhash.h>

static void append_byte(fourfold_buffer *out, unsigned byte)
{
    fourfold_buffer_append(out, &(unsigned char){(unsigned char)byte}, 1);
}

static bool is_plain_in_name(char c, bool is_first)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || ft_is_digit(c) ||
           (unsigned char)c > 0x7F || strchr(is_first ? "_" : "_ .,-+()", c);
}

/* Whatever could lead to another folder, hide the file or trouble a shell becomes %XX, so different
 * values keep different names. A long one is cut, and ends in a hash of the whole. */
static void append_stem(fourfold_buffer *out, const char *value)
{
    enum { MAX_STEM_BYTES = 180 };
    size_t start = out->length;
    char text[24];
    const char *at = value;
    for (; *at && (out->length - start < MAX_STEM_BYTES || fourfold_utf8_continues(*at)); at++) {
        const char *format = is_plain_in_name(*at, at == value) ? "%c" : "%%%02X";
        fourfold_buffer_append(out, text, (size_t)snprintf(text, sizeof text, format, *at & 0xFF));
    }
    if (*at) {
        uint64_t hash = XXH3_64bits(value, strlen(value));
        fourfold_buffer_append(out, text,
                               (size_t)snprintf(text, sizeof text, "~%016" PRIx64, hash));
    }
    append_byte(out, 0);
}

static void append_number(fourfold_buffer *out, int64_t number)
{
    uint64_t bits = (uint64_t)number + ((uint64_t)1 << 63);
    for (int shift = 56; shift >= 0; shift -= 8) {
        append_byte(out, (unsigned)(bits >> shift));
    }
}

/* Without case, and with each number's length before it, so that round 2 comes before round 10. */
static void append_text(fourfold_buffer *out, const char *text)
{
    while (*text) {
        if (!ft_is_digit(*text)) {
            append_byte(out,
                        (unsigned char)(*text >= 'A' && *text <= 'Z' ? *text + 'a' - 'A' : *text));
            text++;
            continue;
        }
        text += strspn(text, "0");
        size_t digits = strspn(text, "0123456789");
        append_byte(out, '0');
        append_byte(out, (unsigned)ft_min(digits, UINT8_MAX));
        fourfold_buffer_append(out, text, digits);
        text += digits;
    }
    append_byte(out, 0);
}

/* Unknown values come last in either direction. */
static void append_value(fourfold_buffer *out, const char *name, const char *value, bool descends)
{
    enum { NUMBER = 1, TEXT, UNKNOWN };
    Span day;
    int64_t number = 0;
    bool is_number = ft_is_rating_tag(name) && ft_read_rating(value, &number);
    if (value && strstr(name, "Date") && ft_read_date(value, &day)) {
        number = (int64_t)day.first;
        is_number = true;
    }
    if (!value) {
        append_byte(out, UNKNOWN);
        return;
    }
    append_byte(out, is_number ? NUMBER : TEXT);
    size_t start = out->length;
    if (is_number) {
        append_number(out, number);
    } else {
        append_text(out, value);
    }
    for (size_t i = start; descends && i < out->length; i++) {
        out->data[i] = (char)~out->data[i];
    }
}

static const char *known_value(const fourfold_tree *tree, fourfold_record *record, const char *name)
{
    const char *value = tree ? fourfold_tree_tag(tree, name) : NULL;
    value = !tree && record ? fourfold_record_tag(record, name) : value;
    return value && value[strspn(value, "?.*- ")] ? value : NULL;
}

void fa_append_order(fourfold_buffer *out, const Settings *settings, const fourfold_tree *tree,
                     fourfold_record *record)
{
    if (settings->split_tag.length > 0) {
        const char *value = known_value(tree, record, settings->split_tag.data);
        append_stem(out, value ? value : "unknown");
    }
    for (const char *tag = NULL; (tag = fa_next_text(&settings->sort_tags, tag));) {
        const char *name = tag + (*tag == '-');
        append_value(out, name, known_value(tree, record, name), *tag == '-');
    }
}

void fa_add_in_order(Spool *spool, const Packed *game)
{
    SpoolEntry entry = {.key_hash = XXH3_64bits(game->key.data, game->key.length)};
    for (size_t i = 0; i < ft_min(game->key.length, sizeof entry.rank); i++) {
        entry.rank[i / 8] |= (uint64_t)(unsigned char)game->key.data[i] << (56 - 8 * (i % 8));
    }
    fa_spool_add(spool, game, entry);
}
