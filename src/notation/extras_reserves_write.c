#include "notation/extras.h"
#include "notation/extras_reserves.h"
#include "notation/fen4.h"

typedef struct {
    Writer writer;
    const BankKinds *kinds;
    const Reserves14 *reserves;
} Output;

/* The comma that an item needs unless it is the first in its brackets or its string. */
static void separate(Writer *writer, char opening)
{
    if (writer->out[writer->length - 1] != opening) {
        put_char(writer, ',');
    }
}

static void write_square(Writer *writer, char opening, unsigned square)
{
    separate(writer, opening);
    put_char(writer, '\'');
    put_square(writer, square);
    put_char(writer, '\'');
}

static void write_gates(Output *output, unsigned seat)
{
    put_char(&output->writer, '(');
    for (unsigned square = 0; square < GRID_CELLS; square++) {
        if (ff_gate_owner(output->reserves, square) == (int)seat) {
            write_square(&output->writer, '(', square);
        }
    }
    put_text(&output->writer, seat == SEATS - 1 ? "),()" : ")");
}

static void write_budget(Output *output, unsigned seat)
{
    put_number(&output->writer, output->reserves->budget[seat]);
}

static void write_completion(Output *output, unsigned seat)
{
    put_text(&output->writer, output->reserves->placed >> seat & 1 ? "true" : "false");
}

static void write_bank(Output *output, unsigned seat)
{
    Writer *writer = &output->writer;
    put_char(writer, '\'');
    for (unsigned place = 0; place < output->kinds->count; place++) {
        unsigned count = output->reserves->bank[seat][place];
        if (count) {
            separate(writer, '\'');
            put_char(writer, FEN4_COLOURS[seat]);
            put_character(writer, ff_kinds[output->kinds->kinds[place]].letter);
        }
        if (count > 1) {
            put_char(writer, 'x');
            put_number(writer, count);
        }
    }
    put_char(writer, '\'');
}

static void write_spells(Output *output, unsigned seat)
{
    Writer *writer = &output->writer;
    put_char(writer, '\'');
    for (Spell spell = SPELL_COUNT; spell-- > 0;) {
        Casts casts = output->reserves->spells[seat][spell];
        if (casts.left) {
            separate(writer, '\'');
            put_text(writer,
                     ff_phrase("%s_%dx%d", ff_spell_names[spell], casts.lock, casts.left).text);
        }
    }
    put_char(writer, '\'');
}

static void write_checks(Output *output, unsigned seat)
{
    const uint8_t *squares = output->reserves->standing_checks[seat];
    put_char(&output->writer, '(');
    for (unsigned i = 0; i < MOST_STANDING_CHECKS && squares[i] != NO_SQUARE; i++) {
        write_square(&output->writer, '(', squares[i]);
    }
    put_char(&output->writer, ')');
}

static void write_promoted(Output *output)
{
    Writer *writer = &output->writer;
    put_char(writer, '{');
    for (unsigned square = 0; square < GRID_CELLS; square++) {
        Kind pawn = ff_promoted_from(output->reserves, square);
        if (pawn) {
            write_square(writer, '{', square);
            put_text(writer, ":'");
            put_character(writer, ff_kinds[pawn].letter);
            put_char(writer, '\'');
        }
    }
    put_char(writer, '}');
}

static void write_fields(Output *output)
{
    Writer *writer = &output->writer;
    put_char(writer, '(');
    for (unsigned seat = 0; seat < SEATS; seat++) {
        for (unsigned life = 1; life <= LONGEST_FIELD; life++) {
            unsigned square = output->reserves->fields[seat][life - 1];
            if (square != NO_SQUARE) {
                const char *name = ff_spell_names[field_spell(output->reserves, seat, life)];
                separate(writer, '(');
                put_text(
                    writer,
                    ff_phrase("'%u_%u_%s@%s'", life, seat, name, square_name(square).text).text);
            }
        }
    }
    put_char(writer, ')');
}

static void write_stage(Output *output)
{
    put_text(&output->writer, ff_phrase("'%s'", ff_stage_names[output->reserves->stage]).text);
}

static const struct {
    void (*write_seat)(Output *output, unsigned seat);
    void (*write)(Output *output);
    const char *unsaid; /* the value that is left out */
} FORMS[RESERVE_LABEL_COUNT] = {
    [LABEL_GATES] = {write_gates, NULL, ""},
    [LABEL_BUDGET] = {write_budget, NULL, ""},
    [LABEL_PLACED] = {write_completion, NULL, ""},
    [LABEL_BANK] = {write_bank, NULL, "('','','','')"},
    [LABEL_PROMOTED] = {NULL, write_promoted, "{}"},
    [LABEL_SPELLS] = {write_spells, NULL, ""},
    [LABEL_FIELDS] = {NULL, write_fields, ""},
    [LABEL_STAGE] = {NULL, write_stage, "''"},
    [LABEL_STANDING_CHECKS] = {write_checks, NULL, "((),(),(),())"},
};

static void write_value(Output *output, ReserveLabel label)
{
    if (FORMS[label].write) {
        FORMS[label].write(output);
        return;
    }
    for (unsigned seat = 0; seat < SEATS; seat++) {
        put_char(&output->writer, seat ? ',' : '(');
        FORMS[label].write_seat(output, seat);
    }
    put_char(&output->writer, ')');
}

void ff_write_reserves(Extras *extras, unsigned labels, const BankKinds *kinds,
                       const Reserves14 *reserves, ReservesText *room)
{
    Output output = {writer_into(room->text, sizeof room->text), kinds, reserves};
    for (ReserveLabel label = 0; label < RESERVE_LABEL_COUNT; label++) {
        if (labels >> label & 1) {
            const char *value = room->text + output.writer.length;
            write_value(&output, label);
            put_char(&output.writer, '\0');
            extras->updates[label] = strcmp(value, FORMS[label].unsaid) == 0 ? "" : value;
        }
    }
    extras->updated |= labels;
}
