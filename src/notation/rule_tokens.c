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

static bool read_between(Slice value, uint64_t low, uint64_t high, unsigned *number)
{
    uint64_t read;
    bool valid = ff_parse_number(value, &read) && read >= low && read <= high;
    *number = (unsigned)read;
    return valid;
}

static bool read_signed(Slice value, uint64_t low, uint64_t high, int32_t *number)
{
    unsigned read;
    bool valid = read_between(value, low, high, &read);
    *number = valid ? (int32_t)read : 0;
    return valid;
}

static bool set_mate_points(Rules *rules, Slice value)
{
    return read_signed(value, 0, 1000000, &rules->scoring.mate_points);
}

static bool set_opposite_multiplier(Rules *rules, Slice value)
{
    return read_signed(value, 0, 1000, &rules->scoring.opposite_multiplier);
}

static bool set_promotion_rank(Rules *rules, Slice value)
{
    return read_between(value, 1, 99, &rules->movement.promotion_rank);
}

static bool set_teammate(Rules *rules, Slice value)
{
    return read_between(value, 1, 3, &rules->turns.teammate);
}

static bool set_chess960(Rules *rules, Slice value)
{
    return read_between(value, 1, 960, &rules->start.chess960);
}

static bool set_promotions(Rules *rules, Slice value)
{
    unsigned *count = &rules->movement.promotion_count;
    *count = 0;
    for (const char *at = value.data, *end = slice_end(value); at < end;) {
        uint32_t letter;
        at = ff_decode(at, end, &letter);
        Kind kind = ff_kind_of_letter(is_lower(letter) ? letter - ('a' - 'A') : letter);
        if (kind == NO_KIND) {
            return false;
        }
        if (!memchr(rules->movement.promotions, (int)kind, *count)) {
            rules->movement.promotions[(*count)++] = (uint8_t)kind;
        }
    }
    return *count > 0;
}

static bool set_hill(Rules *rules, Slice value)
{
    char lowered[4 * FOURFOLD_MAX_SQUARES];
    if (value.length > sizeof lowered) {
        return false;
    }
    for (size_t i = 0; i < value.length; i++) {
        lowered[i] =
            (char)(value.data[i] | (is_upper((unsigned char)value.data[i]) ? 'a' - 'A' : 0));
    }
    unsigned *count = &rules->ending.hill_count;
    *count = 0;
    for (const char *at = lowered, *end = at + value.length; *count < FOURFOLD_MAX_SQUARES; at++) {
        at = scan_square(at, end, &rules->ending.hill[(*count)++]);
        if (!at || peek(at, end) != ',') {
            return at == end;
        }
    }
    return false;
}

static bool set_stalemate(Rules *rules, Slice value)
{
    static const char *const NAMES[] = {
        [STALEMATE_WINS] = "win", [STALEMATE_LOSES] = "loss", [STALEMATE_DRAWS] = "draw"};
    for (StalemateRule rule = STALEMATE_WINS; rule <= STALEMATE_DRAWS; rule++) {
        if (ff_equal_ignoring_case(value, NAMES[rule])) {
            rules->ending.stalemate = rule;
        }
    }
    return rules->ending.stalemate != STALEMATE_USUAL;
}

static const struct {
    const char *name;
    bool (*set)(Rules *rules, Slice value);
    const char *takes;
} VALUED_TOKENS[] = {
    {"PointsForMate", set_mate_points, "a number up to 1000000"},
    {"OppX", set_opposite_multiplier, "a number up to 1000"},
    {"Prom", set_promotion_rank, "a rank from 1 to 99"},
    {"PromoteTo", set_promotions, "the letters of pieces that are judged"},
    {"Teammate", set_teammate, "1, 2 or 3"},
    {"Chess960", set_chess960, "a number from 1 to 960"},
    {"KotH", set_hill, "squares with commas between them"},
    {"Stalemate", set_stalemate, "win, loss or draw"},
};

static bool apply_plain_token(Rules *rules, Slice token)
{
    bool ignored = false;
    const struct {
        const char *name;
        bool *flag;
    } flags[] = {
        {"EnPassant", &rules->movement.en_passant},
        {"DeadKingWalking", &rules->turns.dead_king_walking},
        {"CaptureTheKing", &rules->legality.capture_the_king},
        {"Giveaway", &rules->legality.giveaway},
        {"Antichess", &rules->legality.giveaway},
        {"Play4Mate", &rules->scoring.play_for_mate},
        {"Play-4-Mate", &rules->scoring.play_for_mate},
        {"Takeover", &rules->capture.takeover},
        {"DeadWall", &rules->capture.dead_wall},
        {"Anonymous", &ignored},
        {"SemiAnonymous", &ignored},
        {"SelfPartner", &ignored},
        {"Blindfold", &ignored},
        {"Ghostboard", &ignored},
        {"SpectatorChat", &ignored},
        {"Diplomacy", &ignored},
        {"PiecesFaceCenter", &ignored},
    };
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        if (ff_equal_ignoring_case(token, flags[i].name)) {
            return *flags[i].flag = true;
        }
    }
    if (ff_equal_ignoring_case(token, "KotH")) {
        return set_hill(rules, slice_of("g7,g8,h7,h8"));
    }
    const char *dash = memchr(token.data, '-', token.length);
    return dash && ff_equal_ignoring_case(slice_between(dash, slice_end(token)), "-check") &&
           read_signed(slice_between(token.data, dash), 1, 1000000, &rules->ending.lives);
}

static fourfold_status apply_token(Rules *rules, Slice token, fourfold_error *error)
{
    const char *equals = memchr(token.data, '=', token.length);
    if (!equals && apply_plain_token(rules, token)) {
        return FOURFOLD_OK;
    }
    Slice name = slice_between(token.data, equals ? equals : slice_end(token));
    for (size_t i = 0; i < COUNT_OF(VALUED_TOKENS); i++) {
        if (!ff_equal_ignoring_case(name, VALUED_TOKENS[i].name)) {
            continue;
        }
        if (equals && VALUED_TOKENS[i].set(rules, slice_between(equals + 1, slice_end(token)))) {
            return FOURFOLD_OK;
        }
        return FAIL(error, FOURFOLD_UNSUPPORTED_RULE, "the rule %s is not judged: %s= takes %s",
                    ff_quote(token).text, VALUED_TOKENS[i].name, VALUED_TOKENS[i].takes);
    }
    return FAIL(error, FOURFOLD_UNSUPPORTED_RULE, "the rule %s is not one that is judged",
                ff_quote(token).text);
}

fourfold_status ff_parse_rules(Slice tokens, fourfold_variant variant, Rules *rules,
                               fourfold_error *error)
{
    *rules = (Rules){.variant = variant,
                     .turns = {.teammate = FOURFOLD_YELLOW},
                     .scoring = {.mate_points = 20, .opposite_multiplier = 1}};
    for (Slice token = ff_next_word(&tokens); token.length; token = ff_next_word(&tokens)) {
        fourfold_status status = apply_token(rules, token, error);
        if (status) {
            return status;
        }
    }
    return FOURFOLD_OK;
}
