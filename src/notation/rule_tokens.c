#include "notation/rule_tokens.h"

fourfold_variant ff_variant_named(Slice name)
{
    static const struct {
        const char *spelling;
        fourfold_variant variant;
    } VARIANTS[] = {
        {"standard", FOURFOLD_STANDARD},
        {"std", FOURFOLD_STANDARD},
        {"chess", FOURFOLD_STANDARD},
        {"normal", FOURFOLD_STANDARD},
        {"regular", FOURFOLD_STANDARD},
        {"ordinary", FOURFOLD_STANDARD},
        {"orthodox", FOURFOLD_STANDARD},
        {"classic", FOURFOLD_STANDARD},
        {"classical", FOURFOLD_STANDARD},
        {"traditional", FOURFOLD_STANDARD},
        {"fide", FOURFOLD_STANDARD},
        {"fromposition", FOURFOLD_STANDARD},
        {"bullet", FOURFOLD_STANDARD},
        {"blitz", FOURFOLD_STANDARD},
        {"rapid", FOURFOLD_STANDARD},
        {"chess960", FOURFOLD_CHESS960},
        {"960", FOURFOLD_CHESS960},
        {"fischerandom", FOURFOLD_CHESS960},
        {"fischerrandom", FOURFOLD_CHESS960},
        {"fisherrandom", FOURFOLD_CHESS960},
        {"frc", FOURFOLD_CHESS960},
        {"freestyle", FOURFOLD_CHESS960},
        {"wildfr", FOURFOLD_CHESS960},
        {"ffa", FOURFOLD_FFA},
        {"freeforall", FOURFOLD_FFA},
        {"solo", FOURFOLD_SOLO},
        {"team", FOURFOLD_TEAMS},
        {"teams", FOURFOLD_TEAMS},
    };
    /* Spellings differ in case, spaces and punctuation, and may end in "chess". */
    char letters[24];
    size_t length = 0;
    for (const char *at = name.data, *end = slice_end(name); at < end && length < sizeof letters;) {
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
    for (size_t i = 0; i < COUNT_OF(VARIANTS); i++) {
        if (ff_equal_ignoring_case((Slice){letters, length}, VARIANTS[i].spelling)) {
            return VARIANTS[i].variant;
        }
    }
    return FOURFOLD_DEFAULT_VARIANT;
}

fourfold_status fourfold_variant_parse(const char *name, fourfold_variant *variant,
                                       fourfold_error *error)
{
    fourfold_variant found = ff_variant_named(slice_of(name));
    if (!found) {
        return FAIL(error, FOURFOLD_UNSUPPORTED_RULE,
                    "the variant \"%s\" is not judged; those that are: standard, chess960, ffa, "
                    "solo, teams",
                    ff_quote(slice_of(name)).text);
    }
    *variant = found;
    return FOURFOLD_OK;
}
