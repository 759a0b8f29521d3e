/* Reading FEN and EPD. */
#include "notation/fen.h"

typedef struct {
    Slice text, rest;
    Setup8 *setup;
    fourfold_error *error;
} FenParser;

#define BAD_FEN(parser, at, ...)                                                                   \
    FAIL_AT((parser)->error, FOURFOLD_BAD_POSITION, (uint64_t)((at) - (parser)->text.data),        \
            __VA_ARGS__)

enum { TO_LOWER = 'a' - 'A' };

/* In either case; NO_KIND for any other character. */
static Kind kind_of_character(uint32_t character)
{
    Kind kind = ff_kind_of_letter(is_lower(character) ? character - TO_LOWER : character);
    return kind <= KING ? kind : NO_KIND;
}

static fourfold_status parse_rank(FenParser *parser, Slice text, unsigned rank)
{
    unsigned file = 0;
    for (const char *at = text.data, *end = slice_end(text); at < end;) {
        uint32_t character;
        const char *next = ff_decode(at, end, &character);
        Kind kind = kind_of_character(character);
        unsigned width = character >= '1' && character <= '8' ? character - '0' : 1;
        if (character != '0' + width && kind == NO_KIND) {
            return BAD_FEN(parser, at, "rank %u has %s, which is no piece and no count from 1 to 8",
                           rank + 1, ff_quote_character(character).text);
        }
        if (file + width > 8) {
            return BAD_FEN(parser, at, "rank %u has more than 8 squares", rank + 1);
        }
        parser->setup->kinds[8 * rank + file] = (uint8_t)kind;
        parser->setup->black |= (uint64_t)is_lower(character) << (8 * rank + file);
        if (kind && peek(next, end) == '~') {
            parser->setup->reserves.promoted |= (uint64_t)1 << (8 * rank + file);
            parser->setup->has_pockets = true;
            next++;
        }
        file += width;
        at = next;
    }
    if (file < 8) {
        return BAD_FEN(parser, text.data, "rank %u has %u squares, not 8", rank + 1, file);
    }
    return FOURFOLD_OK;
}

static bool is_all_pieces(Slice text)
{
    size_t length = 0;
    while (length < text.length && kind_of_character((unsigned char)text.data[length])) {
        length++;
    }
    return length == text.length;
}

/* A dash, or a field that is left off. */
static bool says_none(Slice word)
{
    uint32_t character;
    return !word.length || (ff_decode(word.data, slice_end(word), &character) == slice_end(word) &&
                            is_dash(character));
}

static fourfold_status parse_pockets(FenParser *parser, Slice text)
{
    Reserves8 *reserves = &parser->setup->reserves;
    if (count_in_pocket(reserves, 0) || count_in_pocket(reserves, 1)) {
        return BAD_FEN(parser, text.data, "the pockets are given twice");
    }
    parser->setup->has_pockets = true;
    for (size_t i = 0; i < text.length && !says_none(text); i++) {
        uint32_t character = (unsigned char)text.data[i];
        Kind kind = kind_of_character(character);
        if (kind == NO_KIND || kind == KING) {
            return BAD_FEN(parser, text.data + i,
                           "the pockets \"%s\" are not letters from QRBNP and qrbnp",
                           ff_quote(text).text);
        }
        if (i == MOST_IN_POCKETS) {
            return BAD_FEN(parser, text.data + i, "the pockets hold more than %d pieces",
                           MOST_IN_POCKETS);
        }
        reserves->pockets[is_lower(character)][kind]++;
    }
    return FOURFOLD_OK;
}

static fourfold_status parse_board(FenParser *parser, Slice board)
{
    const char *at = board.data;
    const char *end = slice_end(board);
    size_t ranks = 1;
    for (size_t i = 0; i < board.length; i++) {
        ranks += board.data[i] == '/';
    }
    if (ranks == 1) {
        return BAD_FEN(parser, at, "\"%s\" is no FEN, FEN4 or name of a position",
                       ff_quote(board).text);
    }
    const char *last_rank = end;
    while (last_rank[-1] != '/') {
        last_rank--;
    }
    const char *bracket = memchr(last_rank, '[', (size_t)(end - last_rank));
    Slice pockets = {NULL, 0};
    if (bracket && end[-1] != ']') {
        return BAD_FEN(parser, bracket, "the pockets do not end in ]");
    }
    if (bracket) {
        pockets = slice_between(bracket + 1, end - 1);
        end = bracket;
    } else if (ranks == 9 && is_all_pieces(slice_between(last_rank, end))) {
        pockets = slice_between(last_rank, end);
        end = last_rank - 1;
        ranks--;
    }
    if (ranks != 8) {
        return BAD_FEN(parser, at, "the board has %zu ranks, not 8", ranks);
    }
    for (unsigned rank = 8; rank-- > 0;) {
        const char *slash = rank ? memchr(at, '/', (size_t)(end - at)) : end;
        fourfold_status status = parse_rank(parser, slice_between(at, slash), rank);
        if (status) {
            return status;
        }
        at = slash + (rank > 0);
    }
    return pockets.data ? parse_pockets(parser, pockets) : FOURFOLD_OK;
}

static void grant_by_file(Setup8 *setup, unsigned colour, int file)
{
    fourfold_fields *fields = &setup->fields;
    bool kingside = file > ff_find_at_home(setup, KING, colour, 0, 1);
    (kingside ? fields->kingside : fields->queenside)[colour] = true;
    (kingside ? fields->kingside_rook_file : fields->queenside_rook_file)[colour] = file;
    setup->castles_onto_rook = true;
}

static fourfold_status parse_castling(FenParser *parser, Slice word)
{
    if (says_none(word)) {
        return FOURFOLD_OK;
    }
    for (const char *at = word.data; at < slice_end(word); at++) {
        unsigned colour = is_lower((unsigned char)*at);
        int letter = *at - (colour ? TO_LOWER : 0);
        if (letter == 'K') {
            parser->setup->fields.kingside[colour] = true;
        } else if (letter == 'Q') {
            parser->setup->fields.queenside[colour] = true;
        } else if (letter >= 'A' && letter <= 'H') {
            grant_by_file(parser->setup, colour, letter - 'A');
        } else {
            return BAD_FEN(parser, at, "the castling rights \"%s\" are not KQkq, file letters or -",
                           ff_quote(word).text);
        }
    }
    return FOURFOLD_OK;
}

static fourfold_status parse_en_passant(FenParser *parser, Slice word)
{
    fourfold_fields *fields = &parser->setup->fields;
    if (says_none(word)) {
        return FOURFOLD_OK;
    }
    char rank = fields->turn == FOURFOLD_WHITE ? '6' : '3';
    if (word.length != 2 || word.data[0] < 'a' || word.data[0] > 'h' || word.data[1] != rank) {
        return BAD_FEN(parser, word.data,
                       "the en passant square \"%s\" is not - or a square on rank %c",
                       ff_quote(word).text, rank);
    }
    fields->en_passant_file = word.data[0] - 'a';
    return FOURFOLD_OK;
}

static fourfold_status parse_counter(FenParser *parser, Slice word, const char *name,
                                     uint64_t *value)
{
    if (word.length > 1 && word.data[word.length - 1] == ';') {
        word.length--;
    }
    if (ff_parse_number(word, value)) {
        return FOURFOLD_OK;
    }
    return BAD_FEN(parser, word.data, "the %s \"%s\" is not a whole number", name,
                   ff_quote(word).text);
}

static bool begins_operation(Slice word)
{
    uint32_t first = peek(word.data, slice_end(word));
    return is_lower(first) || is_upper(first) || first == ';';
}

/* EPD's operations are passed over, but for the two that give the counters. */
static fourfold_status parse_operations(FenParser *parser, Slice word)
{
    fourfold_fields *fields = &parser->setup->fields;
    if (!begins_operation(word) ||
        !memchr(word.data, ';', (size_t)(slice_end(parser->text) - word.data))) {
        return BAD_FEN(parser, word.data,
                       "\"%s\" is no move counter, and no EPD operation that ends in ;",
                       ff_quote(word).text);
    }
    bool quoted = false;
    fourfold_status status = FOURFOLD_OK;
    for (; word.length && !status; word = ff_next_word(&parser->rest)) {
        if (!quoted && slice_is(word, "hmvc")) {
            status = parse_counter(parser, ff_next_word(&parser->rest), "halfmove clock",
                                   &fields->halfmove_clock);
        } else if (!quoted && slice_is(word, "fmvn")) {
            status = parse_counter(parser, ff_next_word(&parser->rest), "move number",
                                   &fields->fullmove_number);
        }
        for (size_t i = 0; i < word.length; i++) {
            quoted ^= word.data[i] == '"';
        }
    }
    return status;
}

/* `3+2` is the checks that are left to give, and `+0+1` those given. */
static fourfold_status parse_checks(FenParser *parser, Slice word)
{
    bool are_given = word.data[0] == '+';
    const char *counts = word.data + are_given;
    bool is_valid = slice_end(word) - counts == 3 && counts[1] == '+';
    for (size_t colour = 0; colour < 2 && is_valid; colour++) {
        int count = counts[2 * colour] - '0';
        is_valid = count >= 0 && count <= CHECKS_TO_WIN;
        parser->setup->reserves.checks_given[colour] =
            (uint8_t)(are_given ? count : CHECKS_TO_WIN - count);
    }
    parser->setup->counts_checks = true;
    return is_valid ? FOURFOLD_OK
                    : BAD_FEN(parser, word.data,
                              "the checks \"%s\" are not two counts from 0 to 3, as in 3+3 or +0+0",
                              ff_quote(word).text);
}

/* The checks may stand before the counters or after them, and the pockets last of all. */
static fourfold_status parse_last_fields(FenParser *parser)
{
    static const char *const NAMES[] = {"halfmove clock", "move number"};
    fourfold_fields *fields = &parser->setup->fields;
    uint64_t *counters[] = {&fields->halfmove_clock, &fields->fullmove_number};
    fourfold_status status = FOURFOLD_OK;
    Slice word = ff_next_word(&parser->rest);
    size_t counted = 0;
    for (; word.length && !begins_operation(word) && !status; word = ff_next_word(&parser->rest)) {
        if (!parser->setup->counts_checks && memchr(word.data + 1, '+', word.length - 1)) {
            status = parse_checks(parser, word);
        } else if (counted < COUNT_OF(counters)) {
            status = parse_counter(parser, word, NAMES[counted], counters[counted]);
            counted++;
        } else {
            break;
        }
    }
    if (!status && word.length) {
        bool is_pockets =
            counted == COUNT_OF(counters) && is_all_pieces(word) && !ff_trim(parser->rest).length;
        status = is_pockets ? parse_pockets(parser, word) : parse_operations(parser, word);
    }
    if (fields->fullmove_number == 0) {
        fields->fullmove_number = 1;
    }
    return status;
}

fourfold_status ff_parse_fen(Slice text, Setup8 *setup, fourfold_error *error)
{
    static const char *const FIELDS[] = {"board", "side to move"};
    FenParser parser = {text, text, setup, error};
    ff_setup8_init(setup);
    Slice words[COUNT_OF(FIELDS)];
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        words[i] = ff_next_word(&parser.rest);
        if (!words[i].length) {
            return BAD_FEN(&parser, words[i].data, "the FEN ends before its %s", FIELDS[i]);
        }
        fourfold_status status = i == 0 ? parse_board(&parser, words[i]) : FOURFOLD_OK;
        if (status) {
            return status;
        }
    }
    setup->fields.turn = ff_equal_ignoring_case(words[1], "b") ? FOURFOLD_BLACK : FOURFOLD_WHITE;
    if (setup->fields.turn == FOURFOLD_WHITE && !ff_equal_ignoring_case(words[1], "w")) {
        return BAD_FEN(&parser, words[1].data, "the side to move is \"%s\", not w or b",
                       ff_quote(words[1]).text);
    }
    fourfold_status status = parse_castling(&parser, ff_next_word(&parser.rest));
    if (!status) {
        status = parse_en_passant(&parser, ff_next_word(&parser.rest));
    }
    return status ? status : parse_last_fields(&parser);
}
