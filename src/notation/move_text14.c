#include "notation/move_text14.h"

#include "model/square.h"
#include "notation/san.h"

typedef struct {
    const char *at, *end;
    Phrase reason; /* why the token is not a move, once that is known */
} Cursor;

static bool accept(Cursor *cursor, char c)
{
    bool found = peek(cursor->at, cursor->end) == (unsigned char)c;
    cursor->at += found;
    return found;
}

static Kind accept_piece(Cursor *cursor, bool any_case)
{
    if (cursor->at == cursor->end) {
        return NO_KIND;
    }
    uint32_t letter;
    const char *next = ff_decode(cursor->at, cursor->end, &letter);
    Kind kind = ff_kind_of_letter(any_case && is_lower(letter) ? letter - ('a' - 'A') : letter);
    if (kind) {
        cursor->at = next;
    }
    return kind;
}

static bool expect_square(Cursor *cursor, uint8_t *square)
{
    const char *next = scan_square(cursor->at, cursor->end, square);
    if (next) {
        cursor->at = next;
        return true;
    }
    uint32_t file = peek(cursor->at, cursor->end);
    const char *digits = cursor->at + (file != 0);
    const char *after = digits;
    while (is_digit(peek(after, cursor->end))) {
        after++;
    }
    if (!is_lower(file) || after == digits) {
        cursor->reason = ff_phrase("PGN4 gives both squares, as in h2-h3 or Qg1xQn8");
    } else if (file >= 'a' + LARGE_WIDTH) {
        cursor->reason = ff_phrase("there is no file %c", (char)file);
    } else {
        cursor->reason =
            ff_phrase("there is no rank %s", ff_quote(slice_between(digits, after)).text);
    }
    return false;
}

static bool read_squares(Cursor *cursor, MoveText14 *move)
{
    move->piece = accept_piece(cursor, false);
    if (!expect_square(cursor, &move->from)) {
        return false;
    }
    uint32_t link = 0;
    const char *after_link =
        cursor->at < cursor->end ? ff_decode(cursor->at, cursor->end, &link) : NULL;
    move->captures = link == 'x' || link == 0xD7;
    move->is_coordinates = !move->captures && !is_dash(link);
    if (!move->is_coordinates) {
        cursor->at = after_link;
    }
    if (move->captures) {
        move->victim = accept_piece(cursor, false);
    }
    if (!expect_square(cursor, &move->to)) {
        return false;
    }

    bool has_equals = accept(cursor, '=');
    /* Engines leave out the `=`. After a dash or an x, these three letters are actions. */
    uint32_t next = peek(cursor->at, cursor->end);
    bool is_action = next == 'R' || next == 'T' || next == 'S';
    if (has_equals || move->is_coordinates || (!move->piece && !is_action)) {
        move->promotion = accept_piece(cursor, true);
    }
    if (has_equals && !move->promotion) {
        cursor->reason = ff_phrase("no piece's letter follows the =");
    }
    return !has_equals || move->promotion;
}

static Action accept_leaving(Cursor *cursor)
{
    if (accept(cursor, 'R')) {
        return ACTION_RESIGN;
    }
    return accept(cursor, 'T') ? ACTION_FLAG : ACTION_NONE;
}

/* `R`, `T`, `S`, `#`, `D` and `C` on their own. To claim a win is to resign. */
static bool read_lone_action(Cursor cursor, MoveText14 *move)
{
    MoveText14 lone = *move;
    lone.action = accept_leaving(&cursor);
    if (lone.action) {
        lone.marks.outs = accept(&cursor, '#');
        lone.stalemates = accept(&cursor, 'S');
    } else if (accept(&cursor, 'S')) {
        lone.action = ACTION_STALEMATED;
    } else if (accept(&cursor, '#')) {
        lone.action = ACTION_MATED;
    } else if (accept(&cursor, 'D')) {
        lone.action = ACTION_AGREE;
    } else if (accept(&cursor, 'C')) {
        lone.action = ACTION_RESIGN;
    }
    if (!lone.action || cursor.at != cursor.end) {
        return false;
    }
    *move = lone;
    return true;
}

static bool read_move(Cursor *cursor, MoveText14 *move)
{
    move->has_move = true;
    cursor->at = ff_scan_castling(cursor->at, cursor->end, &move->castling);
    if (move->castling == NO_WING && !read_squares(cursor, move)) {
        return false;
    }
    while (accept(cursor, '+')) {
        move->marks.checks++;
    }
    while (accept(cursor, '#')) {
        move->marks.outs++;
    }
    move->action = accept_leaving(cursor);
    move->stalemates = accept(cursor, 'S');
    if (cursor->at == cursor->end) {
        return true;
    }
    cursor->reason =
        ff_phrase("%s has no meaning there", ff_quote(slice_between(cursor->at, cursor->end)).text);
    return false;
}

/* Drops, spells and the duck. */
static bool is_of_another_variant(Slice word)
{
    for (const char *at = word.data, *end = slice_end(word); at < end; at++) {
        if (*at == '@' || starts_with(at, end, "Θ")) {
            return true;
        }
    }
    return false;
}

fourfold_status ff_parse_move14(Slice word, MoveText14 *move, fourfold_error *error)
{
    *move = (MoveText14){.castling = NO_WING};
    Cursor cursor = {word.data, slice_end(word), {""}};
    if (read_lone_action(cursor, move) || read_move(&cursor, move)) {
        return FOURFOLD_OK;
    }
    if (is_of_another_variant(word)) {
        return FAIL(error, FOURFOLD_UNSUPPORTED_RULE,
                    "%s is a drop, a spell or a duck's move, and those variants are not judged",
                    ff_quote(word).text);
    }
    return FAIL(error, FOURFOLD_BAD_MOVE, "%s is not a move: %s",
                word.length ? ff_quote(word).text : "an empty text", cursor.reason.text);
}

static void write_piece_on(Writer *writer, Kind kind, unsigned square)
{
    if (written_kind(kind)) {
        put_character(writer, ff_kinds[written_kind(kind)].letter);
    }
    put_square(writer, square);
}

static void write_repeated(Writer *writer, char mark, unsigned count)
{
    while (count-- > 0) {
        put_char(writer, mark);
    }
}

void ff_write_move14(Writer *writer, const MoveText14 *move)
{
    static const char *const ACTIONS[] = {"", "R", "T", "S", "#", "D", ""};
    if (!move->has_move) {
        put_text(writer, ACTIONS[move->action]);
    } else if (move->castling != NO_WING) {
        put_text(writer, move->castling == KINGSIDE ? "O-O" : "O-O-O");
    } else {
        write_piece_on(writer, move->piece, move->from);
        put_char(writer, move->captures ? 'x' : '-');
        write_piece_on(writer, move->victim, move->to);
        if (move->promotion) {
            put_char(writer, '=');
            put_character(writer, ff_kinds[move->promotion].letter);
        }
    }
    write_repeated(writer, '+', move->marks.checks);
    write_repeated(writer, '#', move->marks.outs);
    if (move->has_move) {
        put_text(writer, ACTIONS[move->action]);
    }
    write_repeated(writer, 'S', move->stalemates);
}
