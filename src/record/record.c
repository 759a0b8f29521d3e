/* A record's text and tags. */
#include "record/record.h"

#include "base/sized.h"
#include "variants/registry.h"

enum { OVERSIZED_HEADER_BYTES = 1 << 20 };

fourfold_status ff_record_init(fourfold_record *record, const fourfold_options *options,
                               fourfold_error *error)
{
    memset(record, 0, sizeof *record);
    record->kernel = ff_choose_kernel();
    record->options.size = sizeof record->options;
    if (READ_OPTIONS(&record->options, options, error)) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    if (record->options.variant && !fourfold_variant_name(record->options.variant)) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT, "there is no variant number %d",
                    (int)record->options.variant);
    }
    PieceLetters letters;
    fourfold_status status = ff_parse_piece_letters(record->options.piece_letters, &letters, error);
    if (!status) {
        ff_replay_init(&record->replay, &letters);
        record->replay.skips_variations = record->options.flags & FOURFOLD_READ_NO_VARIATIONS;
    }
    return status;
}

void ff_record_release(fourfold_record *record)
{
    fourfold_buffer_free(&record->header.tags);
    fourfold_buffer_free(&record->strings);

    fourfold_buffer_free(&record->scratch);
    for (size_t i = 0; i < CACHED_STARTS; i++) {
        fourfold_buffer_free(&record->starts[i].key);
        ff_release_position(&record->starts[i].position);
    }
    ff_replay_release(&record->replay);
    ff_tree_end(&record->tree);
}

void ff_record_load(fourfold_record *record, const GameText *game)
{
    record->game = *game;
    record->has_header = record->has_verdict = record->has_tree = false;
    record->board = 0;
    record->header.tags.failed = record->tree.seek_failed = false;
    buffer_clear(&record->strings);
    buffer_clear(&record->replay.findings.warnings);
}

fourfold_place fourfold_record_place(const fourfold_record *record)
{
    return record->game.place;
}

const char *fourfold_record_text(const fourfold_record *record, size_t *length)
{
    *length = record->game.text.length;
    return record->game.text.data;
}

const char *fourfold_record_full_text(const fourfold_record *record, size_t *length)
{
    const GameText *game = &record->game;
    Slice before = ff_trim(game->preamble);
    Slice after = ff_trim(game->epilogue);
    const char *start = before.length ? before.data : game->text.data;
    *length = (size_t)(slice_end(after.length ? after : game->text) - start);
    return start;
}

static Slice header_text(const fourfold_record *record)
{
    Slice text = record->game.text;
    if (record->game.type == TEXT_OVERSIZED && text.length > OVERSIZED_HEADER_BYTES) {
        text.length = OVERSIZED_HEADER_BYTES;
    }
    return text;
}

const Header *ff_record_header(fourfold_record *record)
{
    if (!record->has_header) {
        record->kernel->read_header(&record->header, header_text(record));
    }
    record->has_header = true;
    return &record->header;
}

/* Both strings are empty without memory. */
static fourfold_tag decode(fourfold_record *record, HeaderTag *tag)
{
    Buffer *strings = &record->strings;
    if (!strings->length) {
        /* A byte may become three, and a tag has room for two NULs. */
        fourfold_buffer_reserve(strings,
                                3 * (size_t)(record->header.end - record->game.text.data) + 1);
        buffer_add_char(strings, '\0');
    }
    if (strings->failed) {
        return (fourfold_tag){"", ""};
    }
    if (!tag->decoded) {
        tag->decoded = ff_buffer_add_string(strings, tag->name, false);
        ff_buffer_add_string(strings, tag->value, true);
    }
    const char *name = strings->data + tag->decoded;
    return (fourfold_tag){name, name + strlen(name) + 1};
}

size_t fourfold_record_tag_count(fourfold_record *record)
{
    return header_count(ff_record_header(record));
}

fourfold_tag fourfold_record_tag_at(fourfold_record *record, size_t index)
{
    if (index >= fourfold_record_tag_count(record)) {
        return (fourfold_tag){NULL, NULL};
    }
    return decode(record, header_at(&record->header, index));
}

const char *fourfold_record_tag(fourfold_record *record, const char *name)
{
    Slice wanted = slice_of(name);
    size_t count = fourfold_record_tag_count(record);
    for (size_t i = 0; i < count; i++) {
        HeaderTag *tag = header_at(&record->header, i);
        if (slice_equal(tag->name, wanted)) {
            return decode(record, tag).value;
        }
    }
    return NULL;
}

const char *ff_record_value(fourfold_record *record, TagId id)
{
    const Header *header = ff_record_header(record);
    if (!header_given(header, id)) {
        return NULL;
    }
    const char *value = decode(record, header_at(header, header->known[id] - 1)).value;
    return record->strings.failed ? NULL : value;
}

static void choose_board(fourfold_record *record)
{
    const Header *header = ff_record_header(record);
    const HeaderTag *tag = header_given(header, TAG_VARIANT);
    fourfold_variant variant = tag ? ff_variant_named(tag->value) : FOURFOLD_DEFAULT_VARIANT;
    bool is_large = is_large_variant(variant);
    if (!variant) {
        bool decided;
        fourfold_variant offered = record->options.variant;
        is_large = ff_is_pgn4(header, header_text(record), &decided) ||
                   (!decided && is_large_variant(offered));
        fourfold_variant usual =
            ff_default_variant(is_large ? FOURFOLD_BOARD_14 : FOURFOLD_BOARD_8)->number;
        if (!tag) {
            variant = offered && is_large_variant(offered) == is_large ? offered : usual;
        }
    }
    record->board = is_large ? FOURFOLD_BOARD_14 : FOURFOLD_BOARD_8;
    record->variant = variant;
}

fourfold_board fourfold_record_board(fourfold_record *record)
{
    if (!record->board) {
        choose_board(record);
    }
    return record->board;
}

fourfold_variant fourfold_record_variant(fourfold_record *record)
{
    bool is_small_board = fourfold_record_board(record) == FOURFOLD_BOARD_8;
    if (!is_small_board || record->variant != ff_default_variant(FOURFOLD_BOARD_8)->number ||
        !header_given(&record->header, TAG_FEN)) {
        return record->variant;
    }
    /* The FEN's castling rights may show a variant that no tag names. */
    fourfold_position start;
    fourfold_options options = {.size = sizeof options, .variant = ff_stated_variant(record)};
    const char *fen = ff_record_value(record, TAG_FEN);
    if (ff_open_text(&start, fen, &options, NULL)) {
        return record->variant;
    }
    fourfold_variant shown = is_small(&start) ? variant_of(&start) : record->variant;
    ff_release_position(&start);
    return shown;
}

fourfold_variant ff_stated_variant(const fourfold_record *record)
{
    bool is_stated =
        header_given(&record->header, TAG_VARIANT) || record->options.variant == record->variant;
    return is_stated || record->board == FOURFOLD_BOARD_14 ? record->variant
                                                           : FOURFOLD_DEFAULT_VARIANT;
}
