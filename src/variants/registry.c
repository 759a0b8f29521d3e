#include "variants/registry.h"

#include "base/writer.h"

const Variant *ff_default_variant(fourfold_board board)
{
    const Variant *const *variant = ff_variants;
    while ((*variant)->board != board) {
        variant++;
    }
    return *variant;
}

const Variant *ff_ordinary_variant(bool castles_onto_rook)
{
    const Variant *const *variant = ff_variants;
    while ((*variant)->castling != (castles_onto_rook ? CASTLES_ONTO_ROOK : CASTLES_AS_USUAL)) {
        variant++;
    }
    return *variant;
}

enum { LONGEST_SPELLING = 24 };

/* Spellings differ in case, spaces and punctuation, and may end in "chess". */
static Slice bare_letters(Slice name, char letters[LONGEST_SPELLING])
{
    size_t length = 0;
    for (const char *at = name.data, *end = slice_end(name);
         at < end && length < LONGEST_SPELLING;) {
        uint32_t c;
        at = ff_decode(at, end, &c);
        if (!ff_is_space(c) && !is_dash(c) && c != '_' && c != '/') {
            letters[length++] = (char)(c < 0x80 ? c : '?');
        }
    }
    size_t suffix = strlen("chess");
    if (length > suffix &&
        ff_equal_ignoring_case((Slice){letters + length - suffix, suffix}, "chess")) {
        length -= suffix;
    }
    return (Slice){letters, length};
}

static bool is_among(Slice letters, const char *spellings)
{
    while (spellings && *spellings) {
        char spelling[LONGEST_SPELLING] = "";
        size_t length = strcspn(spellings, " ");
        memcpy(spelling, spellings, length < sizeof spelling ? length : 0);
        if (ff_equal_ignoring_case(letters, spelling)) {
            return true;
        }
        spellings += length + (spellings[length] == ' ');
    }
    return false;
}

fourfold_variant ff_variant_named(Slice name)
{
    char room[LONGEST_SPELLING];
    Slice letters = bare_letters(name, room);
    /* Nearly every tag gives a name, so the other spellings wait. */
    for (size_t i = 0; i < VARIANT_COUNT; i++) {
        if (ff_equal_ignoring_case(letters, ff_variants[i]->name)) {
            return ff_variants[i]->number;
        }
    }
    for (size_t i = 0; i < VARIANT_COUNT; i++) {
        if (is_among(letters, ff_variants[i]->spellings)) {
            return ff_variants[i]->number;
        }
    }
    return FOURFOLD_DEFAULT_VARIANT;
}

fourfold_status fourfold_variant_parse(const char *name, fourfold_variant *variant,
                                       fourfold_error *error)
{
    fourfold_variant found = ff_variant_named(slice_of(name));
    if (found) {
        *variant = found;
        return FOURFOLD_OK;
    }
    char names[sizeof error->message];
    Writer writer = writer_into(names, sizeof names);
    for (size_t i = 0; i < VARIANT_COUNT; i++) {
        put_text(&writer, i ? ", " : "");
        put_text(&writer, ff_variants[i]->name);
    }
    finish_writing(&writer);
    return FAIL(error, FOURFOLD_UNSUPPORTED_RULE,
                "the variant \"%s\" is not judged; those that are: %s",
                ff_quote(slice_of(name)).text, names);
}

/* For a number that is no variant's, every field is empty. */
static const Variant *described(fourfold_variant number)
{
    static const Variant NONE;
    return variant_numbered(number) ? variant_numbered(number) : &NONE;
}

const char *fourfold_variant_name(fourfold_variant variant)
{
    return described(variant)->name;
}

const char *fourfold_variant_title(fourfold_variant variant)
{
    return described(variant)->title;
}

fourfold_board fourfold_variant_board(fourfold_variant variant)
{
    return described(variant)->board;
}

const char *fourfold_variant_start(fourfold_variant variant)
{
    return described(variant)->start;
}

const char *fourfold_variant_rules(fourfold_variant variant)
{
    return described(variant)->usual_rules;
}

bool fourfold_variant_has_usual_openings(fourfold_variant variant)
{
    return described(variant)->has_usual_openings;
}
