#include "notation/extras.h"
#include "notation/extras_reserves.h"
#include "notation/extras_syntax.h"
#include "notation/fen4.h"

typedef struct {
    ExtrasScanner scanner;
    BankKinds *kinds;
    Reserves14 *reserves;
    const char *limit; /* what a value was beyond, if that is why it is refused */
    /* Sets of places in `kinds`: those in the bank being read, and those that come before each. */
    unsigned listed, ahead[MOST_BANK_KINDS];
} Reader;

/* Part of a string. Once it has failed, `at` is NULL. */
typedef struct {
    const char *at, *end;
} Cursor;

static bool accept(Cursor *cursor, const char *text)
{
    bool found = cursor->at && starts_with(cursor->at, cursor->end, text);
    if (found) {
        cursor->at += strlen(text);
    }
    return found;
}

static void expect(Cursor *cursor, const char *text)
{
    if (!accept(cursor, text)) {
        cursor->at = NULL;
    }
}

static uint64_t read_number(Cursor *cursor)
{
    const char *begin = cursor->at;
    uint64_t number = 0;
    while (begin && is_digit(peek(cursor->at, cursor->end))) {
        cursor->at++;
    }
    if (begin && !ff_parse_number(slice_between(begin, cursor->at), &number)) {
        cursor->at = NULL;
    }
    return number;
}

static Kind read_kind(Cursor *cursor)
{
    uint32_t letter = 0;
    if (cursor->at && cursor->at < cursor->end) {
        cursor->at = ff_decode(cursor->at, cursor->end, &letter);
    }
    Kind kind = ff_kind_of_letter(letter);
    cursor->at = kind ? cursor->at : NULL;
    return kind;
}

static uint8_t read_square(Cursor *cursor)
{
    uint8_t square = NO_SQUARE;
    cursor->at = cursor->at ? scan_square(cursor->at, cursor->end, &square) : NULL;
    return square;
}

static Spell read_spell(Cursor *cursor)
{
    if (accept(cursor, ff_spell_names[JUMP])) {
        return JUMP;
    }
    expect(cursor, ff_spell_names[FREEZE]);
    return FREEZE;
}

/* `null` stands for the empty string. */
static Cursor next_string(Reader *reader)
{
    Atom atom = ff_scan_atom(&reader->scanner);
    bool is_text = atom.type == ATOM_STRING || atom.type == ATOM_NULL;
    return (Cursor){is_text ? atom.content.data : NULL, slice_end(atom.content)};
}

static bool next_square(Reader *reader, uint8_t *square)
{
    Cursor cursor = next_string(reader);
    *square = read_square(&cursor);
    return cursor.at == cursor.end;
}

static bool beyond(Reader *reader, const char *limit)
{
    reader->limit = limit;
    return false;
}

/* Each of these reads one item for a seat, and returns false if it cannot. */
typedef bool ReadItem(Reader *reader, unsigned seat);
typedef bool ReadPart(Reader *reader, unsigned seat, Cursor *cursor);

/* Any number of items between a pair of brackets. */
static bool read_list(Reader *reader, const char *brackets, unsigned seat, ReadItem *read)
{
    if (!ff_accept_mark(&reader->scanner, brackets[0])) {
        return ff_scan_atom(&reader->scanner).type == ATOM_NULL;
    }
    for (bool is_first = true; !ff_accept_mark(&reader->scanner, brackets[1]); is_first = false) {
        if ((!is_first && !ff_accept_mark(&reader->scanner, ',')) || !read(reader, seat)) {
            return false;
        }
    }
    return true;
}

/* A string with commas between its parts. */
static bool read_parts(Reader *reader, unsigned seat, ReadPart *read)
{
    Cursor cursor = next_string(reader);
    while (cursor.at && cursor.at != cursor.end) {
        cursor.at = ff_skip_spaces(cursor.at, cursor.end);
        if (!read(reader, seat, &cursor)) {
            return false;
        }
        if (cursor.at != cursor.end) {
            expect(&cursor, ",");
        }
    }
    return cursor.at != NULL;
}

static bool read_holding(Reader *reader, unsigned seat, Cursor *cursor)
{
    expect(cursor, (char[]){FEN4_COLOURS[seat], '\0'});
    Kind kind = read_kind(cursor);
    uint64_t count = accept(cursor, "x") ? read_number(cursor) : 1;
    if (!cursor->at) {
        return false;
    }
    if (!ff_add_bank_kind(reader->kinds, kind)) {
        return beyond(reader, "16 kinds of piece in a game");
    }
    unsigned place = ff_bank_place(reader->kinds, kind);
    reader->ahead[place] |= reader->listed & ~(1U << place);
    reader->listed |= 1U << place;
    uint8_t *held = &reader->reserves->bank[seat][place];
    if (count > (uint64_t)(MOST_IN_BANK - *held)) {
        return beyond(reader, "255 pieces of a kind");
    }
    *held += (uint8_t)count;
    return true;
}

/* Banks are written in the order of `kinds`, so that must fit each one as it was given. */
static void order_kinds(Reader *reader)
{
    BankKinds old_kinds = *reader->kinds;
    Reserves14 old = *reader->reserves;
    unsigned left = (1U << old_kinds.count) - 1;
    for (unsigned place = 0; left; place++) {
        unsigned ready = left;
        while (ready && reader->ahead[lowest_bit(ready)] & left) {
            ready &= ready - 1;
        }
        unsigned next = lowest_bit(ready ? ready : left);
        left &= ~(1U << next);
        reader->kinds->kinds[place] = old_kinds.kinds[next];
        for (unsigned seat = 0; seat < SEATS; seat++) {
            reader->reserves->bank[seat][place] = old.bank[seat][next];
        }
    }
}

static bool read_bank(Reader *reader, unsigned seat)
{
    reader->listed = 0;
    bool is_valid = read_parts(reader, seat, read_holding);
    if (seat == SEATS - 1) {
        order_kinds(reader);
    }
    return is_valid;
}

static bool read_gate(Reader *reader, unsigned seat)
{
    uint8_t square;
    if (!next_square(reader, &square)) {
        return false;
    }
    int owner = ff_gate_owner(reader->reserves, square);
    ff_set_gate(reader->reserves, square, (int)seat);
    return owner == FOURFOLD_NOBODY || owner == (int)seat ||
           beyond(reader, "one owner for each gate");
}

static bool read_gates(Reader *reader, unsigned seat)
{
    return read_list(reader, "()", seat, read_gate);
}

static bool read_budget(Reader *reader, unsigned seat)
{
    Atom atom = ff_scan_atom(&reader->scanner);
    uint64_t points = 0;
    bool is_valid = atom.type == ATOM_NULL || ff_parse_number(atom.text, &points);
    reader->reserves->budget[seat] = (uint16_t)points;
    return is_valid && (points <= MOST_BUDGET || beyond(reader, "65535 points"));
}

static bool read_completion(Reader *reader, unsigned seat)
{
    AtomType type = ff_scan_atom(&reader->scanner).type;
    reader->reserves->placed |= (uint8_t)((type == ATOM_TRUE) << seat);
    return type == ATOM_TRUE || type == ATOM_FALSE || type == ATOM_NULL;
}

static bool read_promoted(Reader *reader, unsigned seat)
{
    (void)seat;
    uint8_t square;
    if (!next_square(reader, &square) || !ff_accept_mark(&reader->scanner, ':')) {
        return false;
    }
    Cursor cursor = next_string(reader);
    Kind kind = read_kind(&cursor);
    if (cursor.at != cursor.end || !is_pawn_kind(kind)) {
        return false;
    }
    ff_set_promoted_from(reader->reserves, square, kind);
    return true;
}

static bool read_casts(Reader *reader, unsigned seat, Cursor *cursor)
{
    Spell spell = read_spell(cursor);
    uint64_t lock = accept(cursor, "_") ? read_number(cursor) : 0;
    uint64_t left = accept(cursor, "x") ? read_number(cursor) : 1;
    reader->reserves->spells[seat][spell] =
        (Casts){left & MOST_CASTS, (left ? lock : 0) & MOST_CASTS};
    return (left <= MOST_CASTS && lock <= MOST_CASTS) ||
           beyond(reader, "15 casts, and a lock of 15");
}

static bool read_spells(Reader *reader, unsigned seat)
{
    return read_parts(reader, seat, read_casts);
}

static bool read_field(Reader *reader, unsigned seat)
{
    (void)seat;
    Cursor cursor = next_string(reader);
    uint64_t life = read_number(&cursor);
    expect(&cursor, "_");
    uint64_t caster = read_number(&cursor);
    expect(&cursor, "_");
    Spell spell = read_spell(&cursor);
    expect(&cursor, "@");
    uint8_t square = read_square(&cursor);
    if (cursor.at != cursor.end || caster >= SEATS || life == 0) {
        return false;
    }
    if (life > LONGEST_FIELD || reader->reserves->fields[caster][life - 1] != NO_SQUARE) {
        return beyond(reader, "a life of 4, and one field for each life and caster");
    }
    add_field(reader->reserves, (unsigned)caster, (unsigned)life, spell, square);
    return true;
}

static bool read_stage(Reader *reader, unsigned seat)
{
    (void)seat;
    Cursor cursor = next_string(reader);
    for (Stage stage = SPELL_IS_CAST; stage <= DUCK_IS_DUE; stage++) {
        if (accept(&cursor, ff_stage_names[stage])) {
            reader->reserves->stage = (uint8_t)stage;
        }
    }
    return cursor.at == cursor.end;
}

static bool read_check(Reader *reader, unsigned seat)
{
    uint8_t *room =
        memchr(reader->reserves->standing_checks[seat], NO_SQUARE, MOST_STANDING_CHECKS);
    return room ? next_square(reader, room) : beyond(reader, "4 squares for each player");
}

static bool read_checks(Reader *reader, unsigned seat)
{
    return read_list(reader, "()", seat, read_check);
}

static const struct {
    ReadItem *read;
    const char *brackets; /* of a list that is not by seat; "" for a single item */
    const char *example;
} FORMS[RESERVE_LABEL_COUNT] = {
    [LABEL_GATES] = {read_gates, NULL, "(('d4','e4'),(),('d11'),(),())"},
    [LABEL_BUDGET] = {read_budget, NULL, "(39,0,39,0)"},
    [LABEL_PLACED] = {read_completion, NULL, "(false,true,false,true)"},
    [LABEL_BANK] = {read_bank, NULL, "('rE,rH','','yPx3,yN','')"},
    [LABEL_PROMOTED] = {read_promoted, "{}", "{'h11':'P'}"},
    [LABEL_SPELLS] = {read_spells, NULL, "('jump_0x2,freeze_3x4','','','')"},
    [LABEL_FIELDS] = {read_field, "()", "('1_0_freeze@g8')"},
    [LABEL_STAGE] = {read_stage, "", "'duck'"},
    [LABEL_STANDING_CHECKS] = {read_checks, NULL, "((),(),('g7'),())"},
};

static bool read_value(Reader *reader, ReserveLabel label)
{
    ExtrasScanner *scanner = &reader->scanner;
    const char *brackets = FORMS[label].brackets;
    if (brackets) {
        return brackets[0] ? read_list(reader, brackets, 0, FORMS[label].read)
                           : FORMS[label].read(reader, 0);
    }
    for (unsigned seat = 0; seat < SEATS; seat++) {
        if (!ff_accept_mark(scanner, seat ? ',' : '(') || !FORMS[label].read(reader, seat)) {
            return false;
        }
    }
    /* The site has a fifth, empty list of gates. */
    return (label == LABEL_GATES && starts_with(scanner->at, scanner->end, ",())")) ||
           ff_accept_mark(scanner, ')');
}

unsigned ff_read_reserves(const Extras *extras, unsigned labels, BankKinds *kinds,
                          Reserves14 *reserves, Faults *faults)
{
    unsigned found = 0;
    for (ReserveLabel label = 0; label < RESERVE_LABEL_COUNT; label++) {
        Slice value = labels >> label & 1 ? ff_reserve_value(extras, label) : slice_of("");
        if (!value.length || slice_is(value, "null")) {
            continue;
        }
        found |= 1U << label;
        Reader reader = {.scanner = {value.data, value.data, slice_end(value), {0}, NULL},
                         .kinds = kinds,
                         .reserves = reserves};
        if (read_value(&reader, label)) {
            continue;
        }
        if (reader.limit) {
            ADD_FAULT(faults, FOURFOLD_LIMIT, "the extra '%s' is beyond the limit of %s",
                      ff_reserve_label_names[label], reader.limit);
        } else {
            ADD_FAULT(faults, FOURFOLD_BAD_POSITION, "the extra '%s' is %s, which is not like %s",
                      ff_reserve_label_names[label], ff_quote(value).text, FORMS[label].example);
        }
    }
    return found;
}
