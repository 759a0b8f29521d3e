/* The position that a record's tags and options make it start from. */
#include "api/setup.h"
#include "record/record.h"
#include "variants/registry.h"

static const char *rule_tokens(fourfold_record *record)
{
    const char *tokens = record->options.rules;
    if (header_find(&record->header, TAG_RULE_VARIANTS)) {
        tokens = ff_record_value(record, TAG_RULE_VARIANTS);
    }
    return tokens ? tokens : "";
}

const char *ff_assumed_setup(fourfold_record *record, bool other_setup)
{
    if (fourfold_record_board(record) == FOURFOLD_BOARD_8 ||
        header_given(&record->header, TAG_START_FEN4)) {
        return NULL;
    }
    const HeaderTag *date = header_find(&record->header, TAG_DATE);
    return ff_setup_of_date(date ? date->value : slice_of(""), other_setup);
}

/* Points the error at a tag; with `is_within`, its offset is one into the value. */
static void blame(fourfold_record *record, TagId id, bool is_within)
{
    Findings *findings = &record->replay.findings;
    const HeaderTag *tag = header_find(&record->header, id);
    uint64_t within =
        tag && findings->error.offset < tag->value.length ? findings->error.offset : 0;
    findings->error.offset =
        tag ? offset_of(findings, is_within ? tag->value.data + within : tag->start) : 0;
}

static bool open_start(fourfold_record *record, const char *text, TagId id,
                       const fourfold_options *options, fourfold_position *position)
{
    fourfold_error *error = &record->replay.findings.error;
    RuleList rules;
    if (options->rules && ff_parse_rules(slice_of(options->rules), NULL, &rules, error)) {
        blame(record, TAG_RULE_VARIANTS, false);
        return false;
    }
    fourfold_setup setup;
    if (ff_parse_setup(slice_of(text), &setup, error)) {
        blame(record, id, true);
        return false;
    }
    if (setup.naming && header_given(&record->header, id)) {
        setup.naming = NAMED_IN_TAG;
    }
    Faults faults = {error, 1, 0, FOURFOLD_OK};
    if (setup.board != record->board) {
        ADD_FAULT(&faults, FOURFOLD_BAD_POSITION, "the tag %s holds a position of the other board",
                  id == TAG_FEN ? "FEN" : "StartFen4");
    } else {
        ff_open_position(position, &setup, options, &faults);
    }
    ff_release_setup(&setup);
    if (faults.count) {
        blame(record, id, false);
    }
    return faults.count == 0;
}

static bool check_variant(fourfold_record *record, bool is_large)
{
    Findings *findings = &record->replay.findings;
    const HeaderTag *foreign = header_given(&record->header, is_large ? TAG_FEN : TAG_START_FEN4);
    if (!record->variant) {
        const HeaderTag *tag = header_find(&record->header, TAG_VARIANT);
        REJECT(findings, FOURFOLD_UNSUPPORTED_RULE, tag->start,
               "the variant %s is not one that is judged", ff_quote(tag->value).text);
    } else if (foreign) {
        REJECT(findings, FOURFOLD_BAD_POSITION, foreign->start,
               "the variant %s is not played from the tag %s",
               fourfold_variant_name(record->variant), ff_quote(foreign->name).text);
    }
    return !findings->error.code;
}

const fourfold_position *ff_record_start(fourfold_record *record, bool other_setup)
{
    bool is_large = fourfold_record_board(record) == FOURFOLD_BOARD_14;
    if (!check_variant(record, is_large)) {
        return NULL;
    }
    TagId id = is_large ? TAG_START_FEN4 : TAG_FEN;
    const char *given = ff_record_value(record, id);
    const char *usual = is_large ? ff_assumed_setup(record, other_setup) : "start";
    const char *text = given ? given : usual;
    fourfold_options options = {.size = sizeof options,
                                .variant = ff_stated_variant(record),
                                .rules = is_large ? rule_tokens(record) : NULL,
                                .piece_letters = record->options.piece_letters};

    Buffer *key = &record->scratch;
    buffer_clear(key);
    if (text) {
        buffer_add_char(key, (char)(options.variant << 1 | (given != NULL)));
        buffer_add(key, text, strlen(text) + 1);
        size_t rules_offset = key->length;
        buffer_add_text(key, is_large ? options.rules : "");
        if (record->by_former_rules) {
            buffer_add(key, " " FORMER_RULES_TOKEN, sizeof " " FORMER_RULES_TOKEN);
            options.rules = key->failed ? NULL : key->data + rules_offset;
        }
    }
    if (!text || key->failed || record_failed(record)) {
        (void)FAIL_NO_MEMORY(&record->replay.findings.error);
        return NULL;
    }
    for (StartCache *cache = record->starts; cache < record->starts + CACHED_STARTS; cache++) {
        if (slice_equal((Slice){key->data, key->length},
                        (Slice){cache->key.data, cache->key.length})) {
            return &cache->position;
        }
    }
    StartCache *cache = &record->starts[record->starts_opened++ % CACHED_STARTS];
    ff_release_position(&cache->position);
    buffer_clear(&cache->key);
    if (!open_start(record, text, id, &options, &cache->position)) {
        return NULL;
    }
    Buffer spare = cache->key;
    cache->key = *key;
    *key = spare;
    return &cache->position;
}
