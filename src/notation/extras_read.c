/* What the labels of FEN4's extras mean. */
#include "notation/extras.h"
#include "notation/extras_syntax.h"

#include <stdlib.h>

typedef struct {
    ExtrasScanner scanner;
    Extras extras;
    Buffer strings;        /* reserved whole, so that pointers into it hold */
    Buffer unknown_labels; /* of Slice */
    const char *pending;   /* the text of the unknown labels since the last known one, or NULL */
    unsigned seen;
} ExtrasParser;

static const char *keep_string(ExtrasParser *parser, Slice content)
{
    const char *kept = parser->strings.data + parser->strings.length;
    for (const char *at = content.data, *end = slice_end(content); at < end;) {
        uint32_t character;
        at += *at == '\\' && (peek(at + 1, end) == '\'' || peek(at + 1, end) == '\\');
        at = ff_decode(at, end, &character);
        buffer_add_character(&parser->strings, character);
    }
    buffer_add_char(&parser->strings, '\0');
    return kept;
}

static bool read_flag(Atom atom, bool *flag)
{
    *flag = atom.type == ATOM_TRUE;
    return atom.type == ATOM_TRUE || atom.type == ATOM_FALSE || atom.type == ATOM_NULL;
}

static bool read_number(Atom atom, uint64_t *number)
{
    return atom.type == ATOM_NUMBER && ff_parse_number(atom.text, number);
}

static bool is_text(Atom atom)
{
    return atom.type == ATOM_STRING || atom.type == ATOM_NULL || atom.type == ATOM_FALSE;
}

/* '' or 'a4'; with `second`, '' or 'j3:j4'. */
static bool read_squares(Atom atom, uint8_t *first, uint8_t *second)
{
    const char *end = slice_end(atom.content);
    if (!atom.content.length) {
        return is_text(atom);
    }
    const char *at = scan_square(atom.content.data, end, first);
    if (at && second) {
        at = peek(at, end) == ':' ? scan_square(at + 1, end, second) : NULL;
    }
    return at == end;
}

static bool read_dimensions(Atom atom, Extras *extras)
{
    const char *cross = memchr(atom.content.data, 'x', atom.content.length);
    uint64_t width = 0;
    uint64_t height = 0;
    if (!cross || !ff_parse_number(slice_between(atom.content.data, cross), &width) ||
        !ff_parse_number(slice_between(cross + 1, slice_end(atom.content)), &height)) {
        return false;
    }
    extras->width = (unsigned)width;
    extras->height = (unsigned)height;
    return width >= 1 && width <= LARGE_WIDTH && height >= 1 && height <= LARGE_WIDTH;
}

/* Stores one value. Returns NULL, or what the value should have been. */
static const char *store(ExtrasParser *parser, Label label, unsigned seat, Atom atom)
{
    Extras *extras = &parser->extras;
    fourfold_extras *values = &extras->values;
    bool *flags[LABEL_COUNT] = {
        [LABEL_RESIGNED] = values->resigned,     [LABEL_FLAGGED] = values->flagged,
        [LABEL_STALEMATED] = values->stalemated, [LABEL_ZOMBIE_IMMUNE] = values->zombie_immune,
        [LABEL_STD2PC] = &values->std2pc,        [LABEL_WB] = &extras->white_and_black,
        [LABEL_NO_CORNERS] = &extras->no_corners};
    uint64_t *numbers[LABEL_COUNT] = {[LABEL_LIVES] = values->lives,
                                      [LABEL_BASE_RANK] = &values->pawns_base_rank,
                                      [LABEL_UNIQUIFY] = &values->uniquify};
    const char **strings[LABEL_COUNT] = {
        [LABEL_GAME_OVER] = &values->game_over, [LABEL_ZOMBIE_TYPE] = values->zombie_type};

    if (flags[label]) {
        return read_flag(atom, &flags[label][seat]) ? NULL : "true, false or null";
    }
    if (numbers[label]) {
        return read_number(atom, &numbers[label][seat]) ? NULL : "a whole number below 2^64";
    }
    if (strings[label]) {
        strings[label][seat] = keep_string(parser, atom.content);
        return is_text(atom) ? NULL : "a 'string' on one line";
    }
    if (label == LABEL_DIM) {
        return read_dimensions(atom, extras) ? NULL : "a size from '1x1' to '14x14'";
    }
    if (label == LABEL_ROYAL) {
        return read_squares(atom, &values->royal[seat], NULL) ? NULL
                                                              : "'' or a square from 'a1' to 'n14'";
    }
    bool valid =
        read_squares(atom, &values->en_passant_target[seat], &values->en_passant_pawn[seat]);
    return valid ? NULL : "'' or two squares, such as 'j3:j4'";
}

static fourfold_status parse_tuple(ExtrasParser *parser, Label label)
{
    ExtrasScanner *scanner = &parser->scanner;
    for (unsigned seat = 0; seat < SEATS; seat++) {
        if (!ff_accept_mark(scanner, seat ? ',' : '(')) {
            return ff_reject_extra(scanner, scanner->at, "a tuple of four values");
        }
        Atom atom = ff_scan_atom(scanner);
        const char *expected = store(parser, label, seat, atom);
        if (expected) {
            return ff_reject_extra(scanner, atom.text.data, expected);
        }
        parser->extras.nulls[label] |= (uint8_t)((atom.type == ATOM_NULL) << seat);
    }
    parser->extras.values.has_lives |= label == LABEL_LIVES;
    return ff_accept_mark(scanner, ')')
               ? FOURFOLD_OK
               : ff_reject_extra(scanner, scanner->at, "a tuple of four values");
}

static fourfold_status parse_known(ExtrasParser *parser, Label label)
{
    Atom atom = ff_scan_atom(&parser->scanner);
    if (atom.type == ATOM_NULL) {
        return FOURFOLD_OK;
    }
    if (label <= LABEL_EN_PASSANT && label != LABEL_GAME_OVER) {
        parser->scanner.at = atom.text.data;
        return parse_tuple(parser, label);
    }
    const char *expected = store(parser, label, 0, atom);
    if (label == LABEL_BASE_RANK) {
        parser->extras.states_usual_base_rank =
            parser->extras.values.pawns_base_rank == USUAL_BASE_RANK;
    }
    return expected ? ff_reject_extra(&parser->scanner, atom.text.data, expected) : FOURFOLD_OK;
}

/* Reads ahead the value of `castleWith`: one letter for all, or a tuple of them by seat. */
static void note_castling_pieces(ExtrasScanner scanner, uint32_t letters[SEATS])
{
    bool by_seat = ff_accept_mark(&scanner, '(');
    Atom atom = ff_scan_atom(&scanner);
    for (int seat = 0; seat < SEATS; seat++) {
        if (atom.type == ATOM_STRING && atom.content.length) {
            ff_decode(atom.content.data, slice_end(atom.content), &letters[seat]);
        }
        if (by_seat) {
            ff_accept_mark(&scanner, ',');
            atom = ff_scan_atom(&scanner);
        }
    }
}

static fourfold_status parse_unknown(ExtrasParser *parser, Slice name)
{
    if (slice_is(name, "castleWith")) {
        note_castling_pieces(parser->scanner, parser->extras.castle_with);
    }
    Buffer *strings = &parser->strings;
    if (parser->pending) {
        buffer_add_char(strings, ',');
    } else {
        parser->pending = strings->data + strings->length;
    }
    buffer_add(&parser->unknown_labels, &name, sizeof name);
    buffer_add_char(strings, '\'');
    fourfold_buffer_append_utf8(strings, name.data, name.length);
    buffer_add_text(strings, "':");
    return ff_copy_value(&parser->scanner, strings);
}

static void anchor_unknown_labels(ExtrasParser *parser, Label label)
{
    if (parser->pending) {
        buffer_add_char(&parser->strings, '\0');
        parser->extras.unknown[label] = parser->pending;
        parser->pending = NULL;
    }
}

static Label find_label(Slice name)
{
    if (slice_is(name, "kingSquares")) {
        return LABEL_ROYAL;
    }
    if (slice_is(name, OLD_BASE_RANK_LABEL)) {
        return LABEL_BASE_RANK;
    }
    Label label = 0;
    while (label < LABEL_COUNT && !slice_is(name, ff_label_names[label])) {
        label++;
    }
    return label;
}

static fourfold_status reject_repeated(const ExtrasScanner *scanner, Slice name)
{
    return FAIL_AT(scanner->error, FOURFOLD_BAD_POSITION, (uint64_t)(name.data - 1 - scanner->text),
                   "the extra '%s' is given twice", ff_quote(name).text);
}

static fourfold_status parse_entry(ExtrasParser *parser)
{
    ExtrasScanner *scanner = &parser->scanner;
    scanner->label = (Slice){0};
    Atom name = ff_scan_atom(scanner);
    if (name.type != ATOM_STRING) {
        return ff_reject_extra(scanner, name.text.data, "a 'label' and a colon");
    }
    scanner->label = name.content;
    if (!ff_accept_mark(scanner, ':')) {
        return ff_reject_extra(scanner, scanner->at, "a colon");
    }
    Label label = find_label(name.content);
    if (label == LABEL_COUNT) {
        return parse_unknown(parser, name.content);
    }
    if (parser->seen >> label & 1) {
        return reject_repeated(scanner, name.content);
    }
    parser->seen |= 1U << label;
    parser->extras.old_base_rank_label |= slice_is(name.content, OLD_BASE_RANK_LABEL);
    anchor_unknown_labels(parser, label);
    return parse_known(parser, label);
}

static int compare_labels(const void *first, const void *second)
{
    const Slice *a = first;
    const Slice *b = second;
    if (a->length != b->length) {
        return a->length < b->length ? -1 : 1;
    }
    int order = memcmp(a->data, b->data, a->length);
    return order ? order : (a->data > b->data) - (a->data < b->data);
}

static fourfold_status check_unknown_labels(ExtrasParser *parser)
{
    Slice *names = (Slice *)(void *)parser->unknown_labels.data;
    size_t count = parser->unknown_labels.length / sizeof *names;
    if (count > 1) {
        qsort(names, count, sizeof *names, compare_labels);
    }
    for (size_t i = 1; i < count; i++) {
        if (slice_equal(names[i - 1], names[i])) {
            return reject_repeated(&parser->scanner, names[i]);
        }
    }
    return FOURFOLD_OK;
}

static fourfold_status parse_block(ExtrasParser *parser)
{
    ExtrasScanner *scanner = &parser->scanner;
    if (!ff_accept_mark(scanner, '{')) {
        return ff_reject_extra(scanner, scanner->at, "a {");
    }
    if (ff_accept_mark(scanner, '}')) {
        return FOURFOLD_OK;
    }
    do {
        fourfold_status status = parse_entry(parser);
        if (status) {
            return status;
        }
    } while (ff_accept_mark(scanner, ','));
    if (!ff_accept_mark(scanner, '}')) {
        return ff_reject_extra(scanner, scanner->at, "a comma or the closing }");
    }
    anchor_unknown_labels(parser, LABEL_COUNT);
    return parser->unknown_labels.failed ? FAIL_NO_MEMORY(scanner->error)
                                         : check_unknown_labels(parser);
}

fourfold_status ff_parse_extras(Slice text, const char **at, Extras *extras, fourfold_error *error)
{
    ExtrasParser parser = {.scanner = {text.data, *at, slice_end(text), {0}, error}};
    ff_extras_init(&parser.extras);
    /* A byte of Windows-1252 may become three, and no string is longer than its text. */
    if (!buffer_ensure(&parser.strings, 3 * (size_t)(slice_end(text) - *at) + LABEL_COUNT)) {
        return FAIL_NO_MEMORY(error);
    }
    parser.extras.strings = parser.strings.data;
    fourfold_status status = parse_block(&parser);
    fourfold_buffer_free(&parser.unknown_labels);
    if (status) {
        ff_extras_release(&parser.extras);
        return status;
    }
    *extras = parser.extras;
    *at = parser.scanner.at;
    return FOURFOLD_OK;
}
