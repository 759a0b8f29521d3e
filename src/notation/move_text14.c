#include "notation/move_text14.h"

#include "model/reserves14.h"
#include "notation/fen4.h"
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

static bool accept_text(Cursor *cursor, const char *text)
{
    bool found = starts_with(cursor->at, cursor->end, text);
    cursor->at += found ? strlen(text) : 0;
    return found;
}

static Kind accept_letter(Cursor *cursor, Kind (*kind_of)(uint32_t letter))
{
    if (cursor->at == cursor->end) {
        return NO_KIND;
    }
    uint32_t letter;
    const char *next = ff_decode(cursor->at, cursor->end, &letter);
    Kind kind = kind_of(letter);
    if (kind) {
        cursor->at = next;
    }
    return kind;
}

static Kind accept_piece(Cursor *cursor)
{
    return accept_letter(cursor, ff_kind_of_letter);
}

static void accept_dash(Cursor *cursor)
{
    uint32_t character = 0;
    const char *next =
        cursor->at < cursor->end ? ff_decode(cursor->at, cursor->end, &character) : NULL;
    if (is_dash(character)) {
        cursor->at = next;
    }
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
    move->piece = accept_piece(cursor);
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
        move->victim = accept_piece(cursor);
    }
    if (!expect_square(cursor, &move->to)) {
        return false;
    }

    if (cursor->at == cursor->end) {
        return true;
    }
    bool has_equals = accept(cursor, '=');
    /* Engines leave out the `=`. After a dash or an x, these three letters are actions. */
    uint32_t next = peek(cursor->at, cursor->end);
    bool is_action = next == 'R' || next == 'T' || next == 'S';
    /* A duck with a square after it is the duck's move. */
    Cursor ahead = *cursor;
    bool is_duck_move = accept_text(&ahead, "Θ") &&
                        (is_lower(peek(ahead.at, ahead.end)) || peek(ahead.at, ahead.end) == '-');
    if (has_equals || (!is_duck_move && (move->is_coordinates || (!move->piece && !is_action)))) {
        /* A stray x is no wall. */
        bool is_stray = next == 'x' && !has_equals && !move->is_coordinates;
        move->promotion = is_stray ? NO_KIND : accept_letter(cursor, ff_promotion_of_letter);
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

/* Whether a drop begins here: `@rN-f6`, or `N@f6` as coordinates have it. */
static bool is_at_drop(const char *at, const char *end)
{
    if (at == end || *at == '@') {
        return at != end;
    }
    uint32_t letter;
    return peek(ff_decode(at, end, &letter), end) == '@' && ff_promotion_of_letter(letter);
}

static bool read_drop(Cursor *cursor, MoveText14 *move, uint8_t *square)
{
    Kind kind = accept_letter(cursor, ff_promotion_of_letter);
    move->is_coordinates |= kind != NO_KIND;
    accept(cursor, '@');
    const char *colour = memchr(FEN4_COLOURS, (int)peek(cursor->at, cursor->end), SEATS);
    if (!kind && colour && !is_digit(peek(cursor->at + 1, cursor->end))) {
        move->colour = (uint8_t)(SEATS - strlen(colour) + 1);
        cursor->at++;
    }
    kind = kind ? kind : accept_piece(cursor);
    accept_dash(cursor);
    move->dropped = (uint8_t)(kind ? kind : PAWN);
    const char *next = scan_square(cursor->at, cursor->end, square);
    if (!next || kind >= KIND_COUNT || (move->colour && !kind)) {
        cursor->reason = ff_phrase("a drop is written as in @rN-f6 or N@f6");
        return false;
    }
    cursor->at = next;
    return true;
}

/* What follows `Θ` or `duck`: `g9-h10`, `-g9` or `@g9`. */
static bool read_duck(Cursor *cursor, MoveText14 *move)
{
    move->type = MOVE_DUCK;
    move->from = move->to = NO_SQUARE;
    move->is_coordinates = accept(cursor, '@');
    for (int i = 0; i < 2; i++) {
        accept_dash(cursor);
        uint8_t square;
        const char *next = scan_square(cursor->at, cursor->end, &square);
        if (next) {
            move->from = move->to;
            move->to = square;
            cursor->at = next;
        }
    }
    cursor->reason = ff_phrase("a duck's move is written as in Θg9-h10 or duck@h10");
    return move->to != NO_SQUARE;
}

static bool read_spell(Cursor *cursor, MoveText14 *move)
{
    move->type = MOVE_SPELL;
    const char *next = accept(cursor, '@') ? scan_square(cursor->at, cursor->end, &move->to) : NULL;
    cursor->at = next ? next : cursor->at;
    cursor->reason = ff_phrase("a spell is written as in freeze@g8");
    return next != NULL;
}

static void accept_marks(Cursor *cursor, Marks *marks)
{
    while (accept(cursor, '+')) {
        marks->checks++;
    }
    while (accept(cursor, '#')) {
        marks->outs++;
    }
}

/* A piece's move, with any piece that enters behind it. */
static bool read_board_move(Cursor *cursor, MoveText14 *move, Marks *marks)
{
    cursor->at = ff_scan_castling(cursor->at, cursor->end, &move->castling);
    if (move->castling == NO_WING && !read_squares(cursor, move)) {
        return false;
    }
    accept_marks(cursor, marks);
    if (peek(cursor->at, cursor->end) != '&' || !is_at_drop(cursor->at + 1, cursor->end)) {
        return true;
    }
    cursor->at++;
    return read_drop(cursor, move, &move->gate);
}

static bool read_step(Cursor *cursor, MoveText14 *move, Marks *marks)
{
    move->has_move = true;
    for (Spell spell = FREEZE; spell < SPELL_COUNT; spell++) {
        if (peek(cursor->at, cursor->end) == (uint32_t)*ff_spell_names[spell] &&
            accept_text(cursor, ff_spell_names[spell])) {
            move->spell = (uint8_t)spell;
            return read_spell(cursor, move);
        }
    }
    if (accept_text(cursor, "Θ") || accept_text(cursor, "duck")) {
        return read_duck(cursor, move);
    }
    if (is_at_drop(cursor->at, cursor->end)) {
        move->type = MOVE_DROP;
        return read_drop(cursor, move, &move->to);
    }
    if (accept_text(cursor, "pass") ||
        (!is_lower(peek(cursor->at + (cursor->at < cursor->end), cursor->end)) &&
         accept(cursor, 'P'))) {
        move->type = MOVE_PASS;
        return true;
    }
    return read_board_move(cursor, move, marks);
}

static bool read_turn(Cursor *cursor, TurnText14 *turn)
{
    Marks marks = {0, 0};
    MoveText14 *last;
    do {
        last = &turn->steps[turn->count++];
        *last = (MoveText14){.castling = NO_WING};
        if (!read_step(cursor, last, &marks)) {
            return false;
        }
        accept_marks(cursor, &marks);
    } while (turn->count < MOST_STEPS &&
             (accept(cursor, '&') || starts_with(cursor->at, cursor->end, "Θ")));
    last->marks = marks;
    turn->steps[0].action = accept_leaving(cursor);
    last->stalemates = accept(cursor, 'S');
    if (cursor->at == cursor->end) {
        return true;
    }
    cursor->reason =
        ff_phrase("%s has no meaning there", ff_quote(slice_between(cursor->at, cursor->end)).text);
    return false;
}

fourfold_status ff_parse_turn14(Slice word, TurnText14 *turn, fourfold_error *error)
{
    Cursor cursor = {word.data, slice_end(word), {""}};
    turn->steps[0] = (MoveText14){.castling = NO_WING};
    turn->count = read_lone_action(cursor, &turn->steps[0]);
    if (turn->count || read_turn(&cursor, turn)) {
        return FOURFOLD_OK;
    }
    return FAIL(error, FOURFOLD_BAD_MOVE, "%s is not a move: %s",
                word.length ? ff_quote(word).text : "an empty text", cursor.reason.text);
}
