/* Listing, applying, reading and writing moves. */
#include "api/position.h"
#include "board14/draws14.h"
#include "board14/endings14.h"
#include "board14/generate14.h"
#include "board14/make14.h"
#include "board14/plies14.h"
#include "board14/resolve14.h"
#include "board14/steps14.h"
#include "board8/engine8.h"
#include "board8/variant_san8.h"
#include "model/names.h"

static fourfold_square public_square(Move move, unsigned square)
{
    if (!moves_a_piece(move)) {
        return NO_SQUARE;
    }
    return (fourfold_square)(move & MOVE_LARGE ? square : to_grid(square % 64));
}

fourfold_square fourfold_move_from(fourfold_move move)
{
    return move_type(move) == MOVE_DROP ? NO_SQUARE : public_square(move, move_from(move));
}

fourfold_square fourfold_move_to(fourfold_move move)
{
    return public_square(move, move_to(move));
}

static Kind promotion_of(Move move)
{
    bool promotes = move & MOVE_LARGE ? is_board_move(move) && !move_gate(move)
                                      : move_type(move) == MOVE_PROMOTION;
    return promotes && move_kind(move) < PROMOTION_KIND_COUNT ? move_kind(move) : NO_KIND;
}

uint32_t fourfold_move_promotion(fourfold_move move)
{
    return ff_kinds[promotion_of(move)].letter;
}

uint32_t fourfold_move_drop(fourfold_move move)
{
    bool drops = (move_type(move) == MOVE_DROP || move_gate(move)) && move_kind(move) < KIND_COUNT;
    return drops ? ff_kinds[move_kind(move)].letter : 0;
}

/* What goes on a square: "N@f3", "freeze@g8". */
static void put_placing(Writer *writer, Move move, unsigned square)
{
    if (move_type(move) == MOVE_SPELL) {
        put_text(writer, ff_spell_names[move_kind(move) % SPELL_COUNT]);
    } else if (move_type(move) == MOVE_DUCK) {
        put_text(writer, ff_kinds[DUCK_KIND].name);
    } else {
        put_character(writer, fourfold_move_drop(move));
    }
    put_char(writer, '@');
    put_square(writer, public_square(move, square));
}

size_t fourfold_move_coordinates(fourfold_move move, char *out, size_t capacity)
{
    Writer writer = writer_into(out, capacity);
    if (fourfold_move_from(move) != NO_SQUARE) {
        put_square(&writer, public_square(move, move_from(move)));
        put_square(&writer, public_square(move, move_to(move)));
        if (promotion_of(move)) {
            put_character(&writer, coordinate_letter(promotion_of(move)));
        }
        if (UNLIKELY(move_gate(move))) {
            put_char(&writer, '&');
            put_placing(&writer, move, gate_square(move));
        }
    } else if (move_type(move) == MOVE_PASS) {
        put_char(&writer, 'P');
    } else if (moves_a_piece(move)) {
        put_placing(&writer, move, move_to(move));
    }
    return finish_writing(&writer);
}

static size_t list_moves(const fourfold_position *position, Move *moves)
{
    if (known_ending(position)) {
        return 0;
    }
    if (is_small(position)) {
        return position->kernel->legal_moves8(&position->small, moves);
    }
    return position->kernel->legal_moves14(&position->large, position->large.turn, moves);
}

static size_t list_captures(const fourfold_position *position, Move *moves)
{
    if (known_ending(position)) {
        return 0;
    }
    return is_small(position) ? position->kernel->captures8(&position->small, moves)
                              : position->kernel->captures14(&position->large, moves);
}

static size_t list_quiet_moves(const fourfold_position *position, Move *moves)
{
    size_t count = list_moves(position, moves);
    return is_small(position) ? keep_by_capture8(&position->small.board, false, moves, count)
                              : keep_by_capture14(&position->large, false, moves, count);
}

typedef size_t Lister(const fourfold_position *position, Move *moves);

/* With NO_SQUARE, every piece's. */
static NEVER_INLINE size_t copy_moves(const fourfold_position *position, Lister *list,
                                      unsigned from, Move *moves, size_t capacity)
{
    Move all[FOURFOLD_MAX_MOVES];
    size_t total = list(position, all);
    size_t count = 0;
    for (size_t i = 0; i < total; i++) {
        if (from != NO_SQUARE && fourfold_move_from(all[i]) != from) {
            continue;
        }
        if (count < capacity) {
            moves[count] = all[i];
        }
        count++;
    }
    return count;
}

ALWAYS_INLINE size_t list_within(const fourfold_position *position, Lister *list, Move *moves,
                                 size_t capacity)
{
    if (capacity >= (is_small(position) ? (size_t)MAX_MOVES8 : (size_t)FOURFOLD_MAX_MOVES)) {
        return list(position, moves);
    }
    return copy_moves(position, list, NO_SQUARE, moves, capacity);
}

size_t fourfold_position_legal_moves(const fourfold_position *position, fourfold_move *moves,
                                     size_t capacity)
{
    return list_within(position, list_moves, moves, capacity);
}

size_t fourfold_position_captures(const fourfold_position *position, fourfold_move *moves,
                                  size_t capacity)
{
    return list_within(position, list_captures, moves, capacity);
}

size_t fourfold_position_quiet_moves(const fourfold_position *position, fourfold_move *moves,
                                     size_t capacity)
{
    return list_within(position, list_quiet_moves, moves, capacity);
}

size_t fourfold_position_moves_from(const fourfold_position *position, fourfold_square square,
                                    fourfold_move *moves, size_t capacity)
{
    return square == NO_SQUARE ? 0 : copy_moves(position, list_moves, square, moves, capacity);
}

bool ff_apply_ply(fourfold_position *position, Move ply)
{
    forget_verdict(position);
    if (!is_small(position)) {
        Position14 before;
        copy_position14(&before, &position->large);
        if (LIKELY(!move_action(ply) && !(ply & MOVE_WITH_STALEMATE))) {
            position->kernel->make14(&position->large, &before, ply);
        } else {
            ff_play_ply14(&position->large, &before, ply);
        }
        return position->large.reversible_plies == 0;
    }
    if (UNLIKELY(move_action(ply))) {
        position->outcome = ff_outcome_of_action8(&position->small, ply);
        return false;
    }
    VariantPosition8 before = position->small;
    variant_play8(&position->small, &before, ply);
    return variant_is_irreversible8(&position->small, &before);
}

void ff_apply_turn(fourfold_position *position, const Turn *turn)
{
    for (unsigned i = 0; i < count_steps(turn); i++) {
        ff_apply_ply(position, turn->steps[i]);
    }
}

void ff_declare_ending(fourfold_position *position, uint32_t repetitions, uint32_t max_repetitions)
{
    position->repetitions = repetitions;
    position->max_repetitions = max_repetitions;
    if (!is_small(position)) {
        fourfold_ending draw = ff_automatic_draw14(&position->large, repetitions);
        if (draw) {
            ff_declare_draw14(&position->large, draw, NO_SEAT);
        }
    } else if (position->outcome.ending == FOURFOLD_CONTINUE) {
        position->outcome = position->kernel->outcome8(&position->small);
        if (position->outcome.ending == FOURFOLD_CONTINUE) {
            position->outcome.ending = ff_variant_draw8(&position->small, repetitions);
        }
    }
}

static fourfold_status read_turn14(const Position14 *position, Slice word, bool as_recorded,
                                   Turn *turn, fourfold_error *error)
{
    TurnText14 text;
    fourfold_status status = ff_parse_turn14(word, &text, error);
    if (status) {
        return status;
    }
    if (!as_recorded && text.steps[0].action) {
        return FAIL(error, FOURFOLD_BAD_MOVE,
                    "%s is not a move, but PGN4's mark for leaving the game", ff_quote(word).text);
    }
    text.steps[text.count - 1].stalemates &= as_recorded;
    Position14 after;
    Marks marks;
    return ff_play_turn14(&after, position, &text, word, as_recorded, turn, &marks, error);
}

static Slice without_en_passant_note(Slice word)
{
    static const char NOTE[] = "e.p.";
    size_t length = sizeof NOTE - 1;
    if (word.length > length && starts_with(slice_end(word) - length, slice_end(word), NOTE)) {
        return ff_trim((Slice){word.data, word.length - length});
    }
    return word;
}

static fourfold_status read_ply8(const fourfold_position *position, Slice word, bool as_recorded,
                                 Move *ply, fourfold_error *error)
{
    word = without_en_passant_note(word);
    fourfold_status status =
        ff_variant_read_move8(&position->small, word, &position->letters, ply, error);
    if (status != FOURFOLD_BAD_MOVE && position->outcome.ending) {
        return FAIL(error, FOURFOLD_ILLEGAL_MOVE, "%s is illegal: the game has ended by %s",
                    ff_quote(word).text, ff_ending_phrase(position->outcome.ending));
    }
    if (!status && !as_recorded && move_type(*ply) == MOVE_NULL) {
        return FAIL(error, FOURFOLD_ILLEGAL_MOVE, "%s is illegal: a player cannot pass",
                    ff_quote(word).text);
    }
    return status;
}

fourfold_status ff_read_turn(const fourfold_position *position, const char *text, bool as_recorded,
                             Turn *turn, fourfold_error *error)
{
    if (!text) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT, "no move is given");
    }
    Slice word = ff_trim(slice_of(text));
    while (word.length > 1 && (slice_end(word)[-1] == '!' || slice_end(word)[-1] == '?')) {
        word.length--;
    }
    Turn found = {{FOURFOLD_NO_MOVE}};
    fourfold_status status = is_small(position)
                                 ? read_ply8(position, word, as_recorded, &found.steps[0], error)
                                 : read_turn14(&position->large, word, as_recorded, &found, error);
    if (status) {
        ff_locate_in(error, slice_of(text));
    } else {
        *turn = found;
    }
    return status;
}

fourfold_status ff_read_ply(const fourfold_position *position, const char *text, bool as_recorded,
                            Move *ply, fourfold_error *error)
{
    Turn turn = {{FOURFOLD_NO_MOVE}};
    fourfold_status status = ff_read_turn(position, text, as_recorded, &turn, error);
    if (turn.steps[1]) {
        status = FAIL(error, FOURFOLD_BAD_MOVE, "%s is not one move, but a turn of several steps",
                      ff_quote(slice_of(text)).text);
        ff_locate_in(error, slice_of(text));
    } else if (!status) {
        *ply = turn.steps[0];
    }
    return status;
}

fourfold_status fourfold_position_parse_move(const fourfold_position *position, const char *text,
                                             fourfold_move *move, fourfold_error *error)
{
    return ff_read_ply(position, text, false, move, error);
}

size_t ff_notate_ply(const fourfold_position *position, Move ply, char out[FOURFOLD_MAX_MOVE_TEXT])
{
    if (is_small(position)) {
        VariantPosition8 after;
        variant_play8(&after, &position->small, ply);
        return ff_variant_notate8(&position->small, ply, &after, out);
    }
    Position14 after;
    ply = ff_with_stalemate_mark(&position->large, ply);
    return ff_notate14(&position->large, ply, ff_play_ply14(&after, &position->large, ply), out);
}

bool ff_is_legal_move(const fourfold_position *position, Move move)
{
    if (is_small(position)) {
        return !known_ending(position) && ff_variant_is_legal8(&position->small, move);
    }
    Move moves[FOURFOLD_MAX_MOVES];
    for (size_t i = list_moves(position, moves); i-- > 0;) {
        if (moves[i] == move) {
            return true;
        }
    }
    return false;
}

/* Each writes the ply only if a tree could hold it here: a legal move, a null move, or one of
 * PGN4's actions. Neither lists the legal moves, since callers ask for each of those in turn. */
static void notate_if_legal8(const fourfold_position *position, Move ply, char *out)
{
    Move read = FOURFOLD_NO_MOVE;
    if (move_type(ply) == MOVE_NULL
            ? !ff_read_ply(position, "--", true, &read, NULL) && read == ply
            : !known_ending(position) && ff_variant_is_legal8(&position->small, ply)) {
        ff_notate_ply(position, ply, out);
    }
}

static void notate_if_legal14(const fourfold_position *position, Move ply, char *out)
{
    bool fits_board = moves_a_piece(ply) ? is_on_board(move_from(ply), FOURFOLD_BOARD_14) &&
                                               is_on_board(move_to(ply), FOURFOLD_BOARD_14)
                                         : move_action(ply) != 0;
    bool is_plain = move_kind(ply) < KIND_COUNT && !move_gate(ply) &&
                    (is_board_move(ply) || !moves_a_piece(ply));
    bool is_readable = is_plain
                           ? fits_board && move_action(ply) <= ACTION_MATED
                           : has_rule(&position->large, RULE_RESERVES) &&
                                 ff_is_legal_step14(&position->large, ply & ~MOVE_WITH_STALEMATE);
    if (!is_readable) {
        return;
    }
    Marks marks = {.outs = !moves_a_piece(ply) && ply & MOVE_PAID_AS_MATE};
    MoveText14 text = ff_describe14(&position->large, ply, marks);
    Position14 after;
    Move read = FOURFOLD_NO_MOVE;
    if (!ff_play_text14(&after, &position->large, &text, slice_of(""), &read, &marks, NULL) &&
        read == ply) {
        ff_notate14(&position->large, ff_with_stalemate_mark(&position->large, ply), marks, out);
    }
}

size_t fourfold_position_notation(const fourfold_position *position, fourfold_move move, char *out,
                                  size_t capacity)
{
    char text[FOURFOLD_MAX_MOVE_TEXT] = "";
    if (is_small(position)) {
        notate_if_legal8(position, move, text);
    } else {
        notate_if_legal14(position, move, text);
    }
    Writer writer = writer_into(out, capacity);
    put_text(&writer, text);
    return finish_writing(&writer);
}
