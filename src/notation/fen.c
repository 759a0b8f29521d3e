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

static fourfold_status parse_rank(FenParser *parser, Slice text, unsigned rank)
{
    unsigned file = 0;
    for (const char *at = text.data, *end = slice_end(text); at < end;) {
        uint32_t character;
        const char *next = ff_decode(at, end, &character);
        Kind kind = ff_kind_of_letter(is_lower(character) ? character - TO_LOWER : character);
        unsigned width = character >= '1' && character <= '8' ? character - '0' : 1;
        if (character != '0' + width && (kind == NO_KIND || kind > KING)) {
            return BAD_FEN(parser, at, "rank %u has %s, which is no piece and no count from 1 to 8",
                           rank + 1, ff_quote_character(character).text);
        }
        if (file + width > 8) {
            return BAD_FEN(parser, at, "rank %u has more than 8 squares", rank + 1);
        }
        parser->setup->kinds[8 * rank + file] = (uint8_t)kind;
        parser->setup->black |= (uint64_t)is_lower(character) << (8 * rank + file);
        file += width;
        at = next;
    }
    if (file < 8) {
        return BAD_FEN(parser, text.data, "rank %u has %u squares, not 8", rank + 1, file);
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
    return FOURFOLD_OK;
}

/* A dash, or a field that is left off. */
static bool says_none(Slice word)
{
    uint32_t character;
    return !word.length || (ff_decode(word.data, slice_end(word), &character) == slice_end(word) &&
                            is_dash(character));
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

static fourfold_status parse_counters(FenParser *parser)
{
    static const char *const NAMES[] = {"halfmove clock", "move number"};
    fourfold_fields *fields = &parser->setup->fields;
    uint64_t *counters[] = {&fields->halfmove_clock, &fields->fullmove_number};
    fourfold_status status = FOURFOLD_OK;
    Slice word = ff_next_word(&parser->rest);
    for (size_t i = 0; i < 2 && word.length && !begins_operation(word) && !status; i++) {
        status = parse_counter(parser, word, NAMES[i], counters[i]);
        word = ff_next_word(&parser->rest);
    }
    if (!status && word.length) {
        status = parse_operations(parser, word);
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
    return status ? status : parse_counters(&parser);
}
