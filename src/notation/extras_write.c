#include "notation/extras.h"
#include "notation/extras_syntax.h"

const char *const ff_label_names[LABEL_COUNT] = {
    "royal",    "lives",        "resigned",   "flagged",   "stalemated",
    "gameOver", "zombieImmune", "zombieType", "enPassant", "pawnBaseRank",
    "uniquify", "std2pc",       "wb",         "dim",       "noCorners"};

const char *const ff_reserve_label_names[RESERVE_LABEL_COUNT] = {
    "seirawanDrops", "setupPoints", "setupComplete", "bank",          "promotedFrom",
    "spells",        "spellFields", "nextStep",      "standingChecks"};

const char *const ff_stage_names[] = {"", "move", "duck"};

static const bool *flags_of(const fourfold_extras *values, Label label)
{
    switch (label) {
    case LABEL_RESIGNED:
        return values->resigned;
    case LABEL_FLAGGED:
        return values->flagged;
    case LABEL_STALEMATED:
        return values->stalemated;
    default:
        return values->zombie_immune;
    }
}

static bool is_by_seat(Label label)
{
    return label <= LABEL_EN_PASSANT && label != LABEL_GAME_OVER;
}

static bool is_set_for(const fourfold_extras *values, Label label, unsigned seat)
{
    switch (label) {
    case LABEL_ROYAL:
        return values->royal[seat] != NO_SQUARE;
    case LABEL_LIVES:
        return values->has_lives;
    case LABEL_ZOMBIE_TYPE:
        return values->zombie_type[seat][0];
    case LABEL_EN_PASSANT:
        return values->en_passant_target[seat] != NO_SQUARE;
    default:
        return flags_of(values, label)[seat];
    }
}

static bool is_set(const Extras *extras, Label label)
{
    const fourfold_extras *values = &extras->values;
    switch (label) {
    case LABEL_GAME_OVER:
        return values->game_over[0];
    case LABEL_BASE_RANK:
        return values->pawns_base_rank != USUAL_BASE_RANK ||
               (values->std2pc && extras->states_usual_base_rank);
    case LABEL_UNIQUIFY:
        return values->uniquify;
    case LABEL_STD2PC:
        return values->std2pc;
    case LABEL_WB:
        return extras->white_and_black;
    case LABEL_DIM:
        return extras->width != LARGE_WIDTH || extras->height != LARGE_WIDTH;
    case LABEL_NO_CORNERS:
        return extras->no_corners;
    default:
        return is_set_for(values, label, 0) || is_set_for(values, label, 1) ||
               is_set_for(values, label, 2) || is_set_for(values, label, 3);
    }
}

static void write_string(Writer *writer, const char *text)
{
    put_char(writer, '\'');
    for (; *text; text++) {
        if (*text == '\'' || *text == '\\') {
            put_char(writer, '\\');
        }
        put_char(writer, *text);
    }
    put_char(writer, '\'');
}

static void write_squares(Writer *writer, unsigned first, unsigned second)
{
    put_char(writer, '\'');
    if (first != NO_SQUARE) {
        put_square(writer, first);
    }
    if (second != NO_SQUARE) {
        put_char(writer, ':');
        put_square(writer, second);
    }
    put_char(writer, '\'');
}

static void write_seat_value(Writer *writer, const Extras *extras, Label label, unsigned seat)
{
    const fourfold_extras *values = &extras->values;
    if (extras->nulls[label] >> seat & 1 && !is_set_for(values, label, seat)) {
        put_text(writer, "null");
    } else if (label == LABEL_ROYAL) {
        write_squares(writer, values->royal[seat], NO_SQUARE);
    } else if (label == LABEL_LIVES) {
        put_number(writer, values->lives[seat]);
    } else if (label == LABEL_ZOMBIE_TYPE) {
        write_string(writer, values->zombie_type[seat]);
    } else if (label == LABEL_EN_PASSANT) {
        write_squares(writer, values->en_passant_target[seat], values->en_passant_pawn[seat]);
    } else {
        put_text(writer, flags_of(values, label)[seat] ? "true" : "false");
    }
}

static void write_value(Writer *writer, const Extras *extras, Label label)
{
    if (is_by_seat(label)) {
        for (unsigned seat = 0; seat < SEATS; seat++) {
            put_char(writer, seat ? ',' : '(');
            write_seat_value(writer, extras, label, seat);
        }
        put_char(writer, ')');
    } else if (label == LABEL_GAME_OVER) {
        write_string(writer, extras->values.game_over);
    } else if (label == LABEL_BASE_RANK) {
        put_number(writer, extras->values.pawns_base_rank);
    } else if (label == LABEL_UNIQUIFY) {
        put_number(writer, extras->values.uniquify);
    } else if (label == LABEL_DIM) {
        put_char(writer, '\'');
        put_number(writer, extras->width);
        put_char(writer, 'x');
        put_number(writer, extras->height);
        put_char(writer, '\'');
    } else {
        put_text(writer, "true");
    }
}

Slice ff_reserve_value(const Extras *extras, ReserveLabel label)
{
    if (extras->updated >> label & 1) {
        return slice_of(extras->updates[label]);
    }
    for (size_t i = 0; i < COUNT_OF(extras->unknown); i++) {
        Slice name;
        Slice value;
        for (Slice rest = slice_of(extras->unknown[i]); ff_next_entry(&rest, &name, &value);) {
            if (slice_is(name, ff_reserve_label_names[label])) {
                return value;
            }
        }
    }
    return slice_of("");
}

static void write_entry(Writer *writer, char *separator, Slice name, Slice value)
{
    put_char(writer, *separator);
    put_char(writer, '\'');
    put_slice(writer, name);
    put_text(writer, "':");
    put_slice(writer, value);
    *separator = ',';
}

static bool is_outdated(const Extras *extras, Slice name)
{
    for (unsigned labels = extras->updated; labels; labels &= labels - 1) {
        if (slice_is(name, ff_reserve_label_names[lowest_bit(labels)])) {
            return true;
        }
    }
    return false;
}

/* Those that stand ahead of a known label, or last. Updated ones go where the site has them. */
static void write_unknown(Writer *writer, char *separator, const Extras *extras, Label before)
{
    Slice name;
    Slice value;
    for (Slice rest = slice_of(extras->unknown[before]); ff_next_entry(&rest, &name, &value);) {
        if (!is_outdated(extras, name)) {
            write_entry(writer, separator, name, value);
        }
    }
    for (unsigned labels = extras->updated; labels; labels &= labels - 1) {
        ReserveLabel label = lowest_bit(labels);
        if (before == (label < LABEL_BANK ? LABEL_BASE_RANK : LABEL_COUNT) &&
            extras->updates[label][0]) {
            write_entry(writer, separator, slice_of(ff_reserve_label_names[label]),
                        slice_of(extras->updates[label]));
        }
    }
}

bool ff_write_extras(Writer *writer, const Extras *extras)
{
    char separator = '{';
    for (Label label = 0; label <= LABEL_COUNT; label++) {
        if (extras->unknown[label][0] || extras->updated) {
            write_unknown(writer, &separator, extras, label);
        }
        if (label < LABEL_COUNT && is_set(extras, label)) {
            bool is_old = label == LABEL_BASE_RANK && extras->old_base_rank_label;
            put_char(writer, separator);
            write_string(writer, is_old ? OLD_BASE_RANK_LABEL : ff_label_names[label]);
            put_char(writer, ':');
            write_value(writer, extras, label);
            separator = ',';
        }
    }
    if (separator == ',') {
        put_char(writer, '}');
    }
    return separator == ',';
}
