#include "notation/san.h"

#include "model/square.h"

fourfold_status ff_parse_piece_letters(const char *text, PieceLetters *letters,
                                       fourfold_error *error)
{
    *letters = (PieceLetters){{0}};
    const char *at = text ? text : "KQRBN";
    const char *end = at + strlen(at);
    bool valid = true;
    for (Kind kind = KING; kind >= KNIGHT && valid; kind--) {
        uint32_t letter = 0;
        at = at < end ? ff_decode(at, end, &letter) : at;
        valid = is_upper(letter) || (letter >= 0xC0 && !ff_is_space(letter));
        for (Kind other = KING; other > kind; other--) {
            valid &= letters->of[other] != letter;
        }
        letters->of[kind] = letter;
    }
    if (valid && at == end) {
        return FOURFOLD_OK;
    }
    return FAIL(error, FOURFOLD_BAD_ARGUMENT,
                "the piece letters must be five different capitals, for king, queen, rook, bishop "
                "and knight, such as KDTLS");
}

const char *ff_scan_castling(const char *at, const char *end, Wing *wing)
{
    const char *after = at;
    int circles = 0;
    for (const char *next = at; circles < 3; circles++) {
        uint32_t character = peek(next, end);
        if (character != 'O' && character != '0' && character != 'o') {
            break;
        }
        after = ++next;
        const char *beyond = next < end ? ff_decode(next, end, &character) : next;
        if (is_dash(character)) {
            next = beyond;
        }
    }
    *wing = circles == 3 ? QUEENSIDE : KINGSIDE;
    if (circles >= 2) {
        return after;
    }
    *wing = NO_WING;
    return at;
}

static Kind kind_of_symbol(uint32_t symbol, const PieceLetters *letters)
{
    enum { FIRST_FIGURINE = 0x2654 }; /* king to pawn, in white and then in black */
    if (symbol - FIRST_FIGURINE < 12) {
        return KING - (symbol - FIRST_FIGURINE) % 6;
    }
    for (Kind kind = KNIGHT; kind <= KING; kind++) {
        if (letters->of[kind] == symbol) {
            return kind;
        }
    }
    return symbol == 'P' ? PAWN : NO_KIND;
}

enum { MAX_SAN_CHARACTERS = 16 };

/* The characters of a move that are still unexplained. They are taken from both ends. */
typedef struct {
    uint32_t characters[MAX_SAN_CHARACTERS];
    int first, end;
} Unread;

static uint32_t last_of(const Unread *unread)
{
    return unread->first < unread->end ? unread->characters[unread->end - 1] : 0;
}

static bool take_last_if(Unread *unread, bool condition)
{
    unread->end -= condition;
    return condition;
}

/* Where no file can be meant, coordinates give a piece by its small English letter. */
static Kind kind_in_either_case(uint32_t symbol, const PieceLetters *letters)
{
    Kind kind = is_lower(symbol) ? ff_kind_of_letter(symbol - ('a' - 'A'))
                                 : kind_of_symbol(symbol, letters);
    return kind <= KING ? kind : NO_KIND;
}

static void read_promotion(Unread *unread, const PieceLetters *letters, MoveText8 *move)
{
    Kind kind = kind_in_either_case(last_of(unread), letters);
    if (take_last_if(unread, kind != NO_KIND)) {
        move->promotion = kind;
        take_last_if(unread, last_of(unread) == '=' || last_of(unread) == '/');
    }
}

/* Reads a file and a rank, either of which may be missing. Returns NULL, or what is wrong. */
static const char *read_square(Unread *unread, int *file, int *rank, Phrase *reason)
{
    *file = *rank = NOT_GIVEN;
    uint32_t digit = last_of(unread);
    if (take_last_if(unread, is_digit(digit))) {
        uint32_t tens = last_of(unread);
        *rank = (int)(digit - '1') +
                (take_last_if(unread, is_digit(tens)) ? 10 * (int)(tens - '0') : 0);
        if (*rank < 0 || *rank > 7 || is_digit(tens)) {
            *reason = ff_phrase("there is no rank %s%c",
                                is_digit(tens) ? ff_quote_character(tens).text : "", (char)digit);
            return reason->text;
        }
    }
    uint32_t letter = last_of(unread);
    if (take_last_if(unread, is_lower(letter) && letter != 'x')) {
        *file = (int)(letter - 'a');
    }
    if (*file > 7) {
        *reason = ff_phrase("there is no file %c", (char)letter);
        return reason->text;
    }
    return NULL;
}

/* What stands before the `@`. Coordinates have English letters in any language. */
static const char *read_drop(const Unread *unread, const PieceLetters *letters, MoveText8 *move)
{
    uint32_t symbol = unread->end ? unread->characters[0] : 'P';
    Kind kind = kind_in_either_case(symbol, letters);
    move->is_drop = true;
    move->piece = kind ? kind : ff_kind_of_letter(symbol);
    bool is_whole = unread->end <= 1 && move->piece && move->piece <= KING && !move->promotion;
    return is_whole ? NULL : "a drop is a piece's letter, @ and a square, as in N@f3";
}

static const char *read_move(Unread *unread, const PieceLetters *letters, MoveText8 *move,
                             Phrase *reason)
{
    move->piece = kind_of_symbol(unread->characters[0], letters);
    unread->first += move->piece != NO_KIND;
    read_promotion(unread, letters, move);

    int file;
    int rank;
    const char *fault = read_square(unread, &file, &rank, reason);
    if (fault || file == NOT_GIVEN || rank == NOT_GIVEN) {
        return fault ? fault : "it does not end in a square";
    }
    move->to = (unsigned)(8 * rank + file);

    uint32_t link = last_of(unread);
    if (take_last_if(unread, link == '@')) {
        return read_drop(unread, letters, move);
    }
    move->captures = link == 'x' || link == ':' || link == 0xD7;
    take_last_if(unread, move->captures || is_dash(link));
    fault = read_square(unread, &move->from_file, &move->from_rank, reason);
    if (!fault && !move->piece && move->from_file == file && move->from_rank == NOT_GIVEN) {
        return "a pawn names its file only to take on another, and a piece's letter is a capital";
    }
    if (fault || unread->first == unread->end) {
        return fault;
    }
    uint32_t stray = last_of(unread);
    *reason = unread->end == 1 && (is_upper(stray) || stray >= 0xC0)
                  ? ff_phrase("%s is no piece's letter; for another language use --piece-letters",
                              ff_quote_character(stray).text)
                  : ff_phrase("%s has no meaning there", ff_quote_character(stray).text);
    return reason->text;
}

static bool is_null_move(const Unread *unread, Slice word)
{
    bool dashes =
        unread->end == 2 && is_dash(unread->characters[0]) && is_dash(unread->characters[1]);
    return dashes || slice_is(word, "Z0");
}

fourfold_status ff_parse_san(Slice word, const PieceLetters *letters, MoveText8 *move,
                             fourfold_error *error)
{
    *move = (MoveText8){.from_file = NOT_GIVEN, .from_rank = NOT_GIVEN, .castling = NO_WING};
    const char *end = slice_end(word);
    while (end > word.data && (end[-1] == '+' || end[-1] == '#')) {
        end--;
    }
    Unread unread = {{0}, 0, 0};
    const char *at = word.data;
    while (at < end && unread.end < MAX_SAN_CHARACTERS) {
        at = ff_decode(at, end, &unread.characters[unread.end]);
        unread.end +=
            unread.characters[unread.end] != 0xFE0E && unread.characters[unread.end] != 0xFE0F;
    }

    move->is_null = is_null_move(&unread, word);
    if (move->is_null ||
        (ff_scan_castling(word.data, end, &move->castling) == end && move->castling != NO_WING)) {
        return FOURFOLD_OK;
    }
    move->castling = NO_WING;
    Phrase reason;
    const char *fault = at < end ? "it is too long" : read_move(&unread, letters, move, &reason);
    if (!fault) {
        return FOURFOLD_OK;
    }
    return FAIL(error, FOURFOLD_BAD_MOVE, "%s is not a move: %s",
                word.length ? ff_quote(word).text : "an empty text", fault);
}
