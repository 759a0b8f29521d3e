#include "notation/fen4.h"

#include "notation/extras.h"

static const char TURNS[] = "RBYG";
static const char COLOURS[] = FEN4_COLOURS;

typedef struct {
    const char *text, *at, *end;
    Setup14 *setup;
    fourfold_error *error;
} Fen4Parser;

#define BAD_FEN4(parser, place, ...)                                                               \
    FAIL_AT((parser)->error, FOURFOLD_BAD_POSITION, (uint64_t)((place) - (parser)->text),          \
            __VA_ARGS__)

bool ff_looks_like_fen4(Slice text)
{
    if (text.length > 1 && text.data[1] == '-') {
        return true;
    }
    Slice first = ff_next_word(&text);
    return memchr(first.data, ',', first.length);
}

static int index_in(const char letters[SEATS], uint32_t character)
{
    for (int i = 0; i < SEATS; i++) {
        if ((unsigned char)letters[i] == character) {
            return i;
        }
    }
    return FOURFOLD_NOBODY;
}

static void skip_spaces(Fen4Parser *parser)
{
    uint32_t first = peek(parser->at, parser->end);
    if (first <= ' ' || first >= 0x80) {
        parser->at = ff_skip_spaces(parser->at, parser->end);
    }
}

/* Takes the separator, with any spaces and line breaks around it. */
static bool accept(Fen4Parser *parser, uint32_t separator)
{
    skip_spaces(parser);
    if (parser->at == parser->end) {
        return false;
    }
    uint32_t character = (unsigned char)*parser->at;
    const char *next =
        character < 0x80 ? parser->at + 1 : ff_decode(parser->at, parser->end, &character);
    if (character != separator && !(separator == '-' && is_dash(character))) {
        return false;
    }
    parser->at = next;
    skip_spaces(parser);
    return true;
}

static bool read_number(Fen4Parser *parser, uint64_t *value)
{
    const char *begin = parser->at;
    while (is_digit(peek(parser->at, parser->end))) {
        parser->at++;
    }
    return ff_parse_number(slice_between(begin, parser->at), value);
}

/* Four numbers, and the dash after them. */
static fourfold_status parse_tuple(Fen4Parser *parser, const char *name, uint64_t max,
                                   uint64_t values[SEATS])
{
    for (int seat = 0; seat < SEATS; seat++) {
        const char *at = parser->at;
        if (!read_number(parser, &values[seat]) || values[seat] > max) {
            return BAD_FEN4(parser, at, "value %d of the field \"%s\" is not %s", seat + 1, name,
                            max == 1 ? "0 or 1" : "a number below 2^64");
        }
        if (!accept(parser, seat < SEATS - 1 ? ',' : '-')) {
            return BAD_FEN4(parser, parser->at, "the field \"%s\" needs four values, then a -",
                            name);
        }
    }
    return FOURFOLD_OK;
}

static fourfold_status parse_fields(Fen4Parser *parser)
{
    static const char *const NAMES[] = {"dead", "kingside", "queenside"};
    fourfold_fields *fields = &parser->setup->fields;
    bool *flags[] = {fields->dead, fields->kingside, fields->queenside};
    const char *turn = parser->at;
    fields->turn = index_in(TURNS, peek(turn, parser->end));
    parser->at += fields->turn != FOURFOLD_NOBODY;
    if (fields->turn == FOURFOLD_NOBODY || !accept(parser, '-')) {
        return BAD_FEN4(parser, turn, "the field \"turn\" is not R, B, Y or G, then a -");
    }

    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        uint64_t values[SEATS];
        fourfold_status status = parse_tuple(parser, NAMES[i], 1, values);
        if (status) {
            return status;
        }
        for (int seat = 0; seat < SEATS; seat++) {
            flags[i][seat] = values[seat];
        }
    }
    fourfold_status status = parse_tuple(parser, "points", UINT64_MAX, fields->points);
    const char *plies = parser->at;
    if (!status && (!read_number(parser, &fields->halfmove_clock) || !accept(parser, '-'))) {
        return BAD_FEN4(parser, plies, "the field \"plies\" is not a number below 2^64, then a -");
    }
    return status;
}

static bool ends_cell(const Fen4Parser *parser, const char *at)
{
    uint32_t next = peek(at, parser->end);
    return at == parser->end || next == ',' || next == '/' || ff_skip_spaces(at, parser->end) != at;
}

static bool read_piece(Fen4Parser *parser, fourfold_piece *piece)
{
    const char *at = parser->at;
    *piece = no_piece();
    piece->dead = peek(at, parser->end) == 'd';
    at += piece->dead;
    int owner = index_in(COLOURS, peek(at, parser->end));
    if (owner != FOURFOLD_NOBODY && !ends_cell(parser, at + 1)) {
        piece->owner = (int8_t)owner;
        at++;
    }
    if (at == parser->end) {
        return false;
    }
    parser->at = ff_decode(at, parser->end, &piece->letter);
    if (!ends_cell(parser, parser->at)) {
        return false;
    }
    if (is_wall(*piece)) {
        return piece->letter == 'x' || piece->letter == 'X' || piece->letter == DUCK;
    }
    return is_piece_letter(piece->letter);
}

static fourfold_status reject_cell(Fen4Parser *parser, const char *cell, int rank)
{
    const char *end = cell;
    while (!ends_cell(parser, end)) {
        end++;
    }
    return BAD_FEN4(parser, cell,
                    "rank %d has the cell \"%s\", which is no piece, wall or count from 1 to 14",
                    rank + 1, ff_quote(slice_between(cell, end)).text);
}

/* Reads a run of the commonest cells, each with its comma: a count, `x`, or a live piece with a
 * capital letter. It leaves the rank's last cell, and all that may be wrong. Returns the file. */
static int read_usual_cells(Fen4Parser *parser, fourfold_piece *cells, int file)
{
    static const int8_t OWNERS[128] = {['r'] = 1, ['b'] = 2, ['y'] = 3, ['g'] = 4};
    const char *at = parser->at;
    while (parser->end - at >= 3 && file < LARGE_WIDTH - 1) {
        unsigned first = (unsigned char)at[0];
        unsigned second = (unsigned char)at[1];
        if (is_upper(second) && at[2] == ',' && first < 128 && OWNERS[first]) {
            cells[file++] = (fourfold_piece){second, (int8_t)(OWNERS[first] - 1), false};
            at += 3;
        } else if (second == ',' && first == 'x') {
            cells[file++].letter = 'x';
            at += 2;
        } else if (second == ',' && first >= '1' && first <= '9' &&
                   file + (int)first - '0' < LARGE_WIDTH) {
            file += (int)first - '0';
            at += 2;
        } else {
            break;
        }
    }
    parser->at = at;
    skip_spaces(parser);
    return file;
}

static fourfold_status parse_rank(Fen4Parser *parser, int rank)
{
    const char *begin = parser->at;
    int file = 0;
    do {
        file = read_usual_cells(parser, &parser->setup->cells[square_at(0, rank)], file);
        const char *cell = parser->at;
        uint64_t width = 1;
        fourfold_piece piece = no_piece();
        bool valid = is_digit(peek(cell, parser->end))
                         ? read_number(parser, &width) && ends_cell(parser, parser->at)
                         : read_piece(parser, &piece);
        if (!valid || width < 1 || width > LARGE_WIDTH) {
            return reject_cell(parser, cell, rank);
        }
        if (file + (int)width > LARGE_WIDTH) {
            return BAD_FEN4(parser, cell, "rank %d has more than 14 cells", rank + 1);
        }
        parser->setup->cells[square_at(file, rank)] = piece;
        file += (int)width;
    } while (accept(parser, ','));
    if (file < LARGE_WIDTH) {
        return BAD_FEN4(parser, begin, "rank %d has %d cells, not 14", rank + 1, file);
    }
    return FOURFOLD_OK;
}

static fourfold_status parse_board(Fen4Parser *parser)
{
    for (int rank = LARGE_WIDTH - 1; rank >= 0; rank--) {
        if (parser->at == parser->end) {
            return BAD_FEN4(parser, parser->at, "the board has %d ranks, not 14",
                            LARGE_WIDTH - 1 - rank);
        }
        fourfold_status status = parse_rank(parser, rank);
        if (status) {
            return status;
        }
        const char *after = parser->at;
        bool more = accept(parser, '/');
        if (rank == 0 && more) {
            return BAD_FEN4(parser, after, "the board has more than 14 ranks");
        }
        if (!more && after != parser->end) {
            return BAD_FEN4(parser, after, "\"%s\" follows rank %d",
                            ff_quote(slice_between(after, parser->end)).text, rank + 1);
        }
    }
    return FOURFOLD_OK;
}

fourfold_status ff_parse_fen4(Slice text, Setup14 *setup, fourfold_error *error)
{
    Fen4Parser parser = {text.data, text.data, slice_end(text), setup, error};
    ff_setup14_init(setup);
    skip_spaces(&parser);
    fourfold_status status = parse_fields(&parser);
    if (!status && peek(parser.at, parser.end) == '{') {
        status = ff_parse_extras(text, &parser.at, &setup->extras, error);
        if (!status && !accept(&parser, '-')) {
            status = BAD_FEN4(&parser, parser.at, "the extras need a - after them");
        }
    }
    if (!status) {
        status = parse_board(&parser);
    }
    if (status) {
        ff_extras_release(&setup->extras);
    }
    return status;
}

static void write_flags(Writer *writer, const bool flags[SEATS])
{
    for (int seat = 0; seat < SEATS; seat++) {
        put_char(writer, '0' + flags[seat]);
        put_char(writer, seat < SEATS - 1 ? ',' : '-');
    }
}

static void write_rank(Writer *writer, const fourfold_piece *cells, bool is_last)
{
    char text[LARGE_WIDTH * (MAX_UTF8_BYTES + 3)];
    char *at = text;
    for (int file = 0; file < LARGE_WIDTH; *at++ = ',') {
        int empty = 0;
        for (; file < LARGE_WIDTH && !cells[file].letter; file++) {
            empty++;
        }
        if (empty) {
            *at = '1';
            at += empty >= 10;
            *at++ = (char)('0' + empty % 10);
            continue;
        }
        fourfold_piece piece = cells[file++];
        *at = 'd';
        at += piece.dead;
        *at = COLOURS[piece.owner & 3];
        at += piece.owner != FOURFOLD_NOBODY;
        *at = (char)piece.letter;
        at += piece.letter < 0x80 ? 1 : ff_encode(piece.letter, at);
    }
    at[-1] = '/';
    put_slice(writer, slice_between(text, at - is_last));
}

void ff_write_fen4(Writer *writer, const Setup14 *setup)
{
    const fourfold_fields *fields = &setup->fields;
    put_char(writer, TURNS[fields->turn]);
    put_char(writer, '-');
    write_flags(writer, fields->dead);
    write_flags(writer, fields->kingside);
    write_flags(writer, fields->queenside);
    for (int seat = 0; seat < SEATS; seat++) {
        put_number(writer, fields->points[seat]);
        put_char(writer, seat < SEATS - 1 ? ',' : '-');
    }
    put_number(writer, fields->halfmove_clock);
    put_char(writer, '-');
    if (ff_write_extras(writer, &setup->extras)) {
        put_char(writer, '-');
    }
    for (int rank = LARGE_WIDTH - 1; rank >= 0; rank--) {
        write_rank(writer, &setup->cells[square_at(0, rank)], rank == 0);
    }
}
