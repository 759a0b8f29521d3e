/* Why a move on the large board is illegal. */
#include "board14/explain14.h"

#include "board14/attacks14.h"
#include "board14/castling14.h"
#include "board14/generate14.h"
#include "board14/make14.h"
#include "board14/match14.h"
#include "board14/view14.h"
#include "model/names.h"

static const char *title(Seat seat)
{
    return ff_player_title(FOURFOLD_BOARD_14, seat);
}

static const char *name_on(const Position14 *position, unsigned square)
{
    return ff_kinds[cell_kind(position->cells[square])].name;
}

static Phrase with_article(Kind kind)
{
    const char *name = ff_kinds[kind].name;
    return ff_phrase("%s %s", name[0] == 'a' ? "an" : "a", name);
}

static Phrase piece_on(const Position14 *position, unsigned square)
{
    return ff_phrase("the %s on %s", name_on(position, square), square_name(square).text);
}

static Phrase owned_piece_on(const Position14 *position, unsigned square)
{
    return ff_phrase("%s's %s on %s", title(cell_seat(position->cells[square])),
                     name_on(position, square), square_name(square).text);
}

/* Which token stands against a move that the pieces can make; an empty phrase if only check does.
 */
static Phrase explain_rule(const Position14 *position, Move move)
{
    Position14 after;
    Taken taken = ff_move_pieces14(&after, position, move);
    Refusal refusal = run_refuse_move(&after, position, move, taken);
    if (refusal.rule) {
        return ff_phrase("under %s, %s", ff_rule_name(refusal.rule).text, refusal.reason);
    }
    if (is_safe_after14(&after, position->turn, taken)) {
        return ff_phrase("under %s, a capture is forced",
                         ff_name_of_rule_with(position->rules, RULE_FORCED_CAPTURES).text);
    }
    return (Phrase){""};
}

static Phrase explain_castling(const Position14 *position, Direction direction)
{
    Seat seat = position->turn;
    if (position->castling_rook[seat][direction] == NO_SQUARE) {
        Phrase rule = ff_phrase(" under %s",
                                ff_name_of_rule_with(position->rules, RULE_LINKED_CASTLING).text);
        return ff_phrase("%s has no right to castle on that side%s", title(seat),
                         has_rule(position, RULE_LINKED_CASTLING) ? rule.text : "");
    }
    if (!ff_castling_move14(position, seat, direction)) {
        return ff_phrase("a piece is in the way of %s's castling", title(seat));
    }
    if (!is_royal_safe(position, seat)) {
        return ff_phrase("%s cannot castle out of check", title(seat));
    }
    unsigned crossed = step_from(position->castling_king[seat], castling_step(seat, direction));
    if (!has_rule(position, RULE_NO_CHECK) && any(enemy_attackers14(position, crossed, seat))) {
        return ff_phrase("the king would pass through check on %s", square_name(crossed).text);
    }
    Phrase reason = explain_rule(position, ff_castling_move14(position, seat, direction));
    if (reason.text[0]) {
        return reason;
    }
    return ff_phrase("the king would be in check on %s",
                     square_name(step_from(crossed, castling_step(seat, direction))).text);
}

/* What is wrong with the square that the move starts from; an empty phrase if nothing is. */
static Phrase explain_origin(const Position14 *position, const MoveText14 *text)
{
    Seat seat = position->turn;
    Cell cell = position->cells[text->from];
    if (!cell_kind(cell)) {
        return ff_phrase("it is %s's turn, and there is no piece on %s", title(seat),
                         square_name(text->from).text);
    }
    if (cell & CELL_DEAD) {
        return ff_phrase("it is %s's turn, and %s is dead", title(seat),
                         piece_on(position, text->from).text);
    }
    if (cell_seat(cell) != seat) {
        return ff_phrase("it is %s's turn, and %s is %s's", title(seat),
                         piece_on(position, text->from).text, title(cell_seat(cell)));
    }
    if (text->piece && !names_kind(text->piece, cell_kind(cell))) {
        return ff_phrase("the piece on %s is %s, not %s", square_name(text->from).text,
                         with_article(cell_kind(cell)).text, with_article(text->piece).text);
    }
    return (Phrase){""};
}

static Phrase explain_unreachable(const Position14 *position, const MoveText14 *text)
{
    Seat seat = position->turn;
    Cell target = position->cells[text->to];
    Direction direction = text->to > text->from ? UPWARD : DOWNWARD;
    if (text->from == position->royal[seat] && !text->captures &&
        text->to == step_from(text->from, 2 * castling_step(seat, direction))) {
        return explain_castling(position, direction);
    }
    if (any_cell_kind(target) == DUCK_KIND) {
        return ff_phrase("the duck is on %s, and cannot be taken", square_name(text->to).text);
    }
    if (contains(&position->blocked, text->to) && !cell_kind(target)) {
        return ff_phrase("%s is a wall or off the board", square_name(text->to).text);
    }
    if (target && is_peaceful(position, text->from)) {
        return ff_phrase("under %s, a royal cannot capture",
                         ff_name_of_rule_with(position->rules, RULE_PEACEFUL_ROYALS).text);
    }
    if (!target || intersect(prey_of(position, seat), only(text->to))) {
        return ff_phrase("%s cannot go to %s", piece_on(position, text->from).text,
                         square_name(text->to).text);
    }
    if (target & CELL_DEAD) {
        return ff_phrase("under DeadWall, dead pieces cannot be taken");
    }
    if (has_rule(position, RULE_FRIENDLY_FIRE) && !is_immune(position, cell_seat(target))) {
        return ff_phrase("even under %s, a friendly royal cannot be taken",
                         ff_name_of_rule_with(position->rules, RULE_FRIENDLY_FIRE).text);
    }
    if (cell_seat(target) == seat) {
        return ff_phrase("%s is %s's own", piece_on(position, text->to).text, title(seat));
    }
    return ff_phrase("%s belongs to %s", piece_on(position, text->to).text,
                     is_immune(position, cell_seat(target)) ? "an immune zombie" : "a partner");
}

static Phrase explain_promotion(const Position14 *position)
{
    const Rules14 *rules = position->rules;
    Phrase letters;
    Writer writer = writer_into(letters.text, sizeof letters.text);
    for (unsigned i = 0; i < rules->promotion_count; i++) {
        put_character(&writer, ff_kinds[rules->promotions[i]].letter);
    }
    finish_writing(&writer);
    return ff_phrase("the pawn must promote, to %s%s", rules->promotion_count > 1 ? "one of " : "",
                     letters.text);
}

/* The piece can go there, but the letters say something else. */
static Phrase explain_letters(const Position14 *position, const MoveText14 *text, Move move)
{
    Kind victim = ff_victim14(position, move);
    if (text->captures && !victim) {
        return ff_phrase("there is nothing to take on %s", square_name(text->to).text);
    }
    if (text->victim && !names_kind(text->victim, victim)) {
        return ff_phrase("the piece taken is %s, not %s", with_article(victim).text,
                         with_article(text->victim).text);
    }
    if (must_promote(position, text->from, text->to)) {
        return explain_promotion(position);
    }
    return ff_phrase("only a pawn that reaches its promotion rank promotes");
}

static Phrase explain_danger(const Position14 *position, Move move)
{
    Seat seat = position->turn;
    Position14 after;
    ff_move_pieces14(&after, position, move);
    Bits checkers = checkers14(&after, seat);
    Bits uncovered = checkers & ~checkers14(position, seat);
    const char *royal = name_on(&after, after.royal[seat]);
    if (after.royal[seat] != position->royal[seat]) {
        return ff_phrase("the %s would be in check from %s", royal,
                         owned_piece_on(&after, first_square(checkers)).text);
    }
    if (any(uncovered) && is_board_move(move)) {
        return ff_phrase("%s is pinned by %s", piece_on(position, move_from(move)).text,
                         owned_piece_on(&after, first_square(uncovered)).text);
    }
    return ff_phrase("the %s is in check from %s", royal,
                     owned_piece_on(&after, first_square(checkers)).text);
}

/* What the game lacks for a step of this type; NULL if nothing. */
static const char *missing_rule(const Position14 *position, const MoveText14 *text)
{
    static const struct {
        uint32_t traits;
        const char *step;
    } NEEDS[] = {[MOVE_NORMAL] = {RULE_GATES, "a piece to enter behind a move"},
                 [MOVE_DROP] = {RULE_DROPS | RULE_PLACING, "a drop"},
                 [MOVE_PASS] = {RULE_PASSES, "a pass"},
                 [MOVE_DUCK] = {RULE_DUCK, "a duck to move"},
                 [MOVE_SPELL] = {RULE_SPELLS, "a spell"}};
    bool is_allowed = has_rule(position, NEEDS[text->type].traits) ||
                      (text->type == MOVE_NORMAL && !text->dropped) ||
                      (text->type == MOVE_PASS && placing_seats(position));
    return is_allowed ? NULL : NEEDS[text->type].step;
}

/* What is wrong with a step beyond the moves of the pieces; an empty phrase if nothing is. */
static Phrase explain_step(const Position14 *position, const MoveText14 *text)
{
    Seat seat = position->turn;
    if (missing_rule(position, text)) {
        return ff_phrase("no rule of this game allows %s", missing_rule(position, text));
    }
    if (text->colour && text->colour != seat + 1) {
        return ff_phrase("it is %s's turn, and that piece is %s's", title(seat),
                         title(text->colour - 1U));
    }
    Move step = ff_match_move14(position, text);
    bool is_banked = !text->dropped || count_in_bank(position, seat, text->dropped);
    Refusal refusal =
        run_explain_step(position, is_banked || text->type ? step : without_new_piece(step));
    if (refusal.rule) {
        return ff_phrase("under %s, %s", ff_rule_name(refusal.rule).text, refusal.reason);
    }
    Phrase rule = ff_name_of_rule_with(
        position->rules,
        has_rule(position, RULE_DROPS) && !placing_seats(position) ? RULE_DROPS : RULE_BANKS);
    if (!is_banked) {
        return ff_phrase("under %s, %s has no %s in the bank", rule.text, title(seat),
                         ff_kinds[text->dropped].name);
    }
    if (text->type == MOVE_DROP && contains(&position->blocked, text->to)) {
        return ff_phrase("under %s, a drop needs an empty square, and %s is none", rule.text,
                         square_name(text->to).text);
    }
    MoveText14 bare = *text;
    bare.dropped = NO_KIND;
    if (!step && text->dropped && ff_match_move14(position, &bare)) {
        return ff_phrase("under %s, a piece enters only on a square that the move leaves",
                         rule.text);
    }
    return (Phrase){""};
}

/* A refusal must not tell the player what stands in the fog. */
static Phrase explain_fog(const Position14 *position, const MoveText14 *text)
{
    if (!has_fog(position) || text->castling != NO_WING || text->type == MOVE_PASS) {
        return (Phrase){""};
    }
    Bits hidden;
    ff_hidden_squares14(position, position->turn, &hidden);
    unsigned square =
        text->type == MOVE_NORMAL && contains(&hidden, text->from) ? text->from : text->to;
    return contains(&hidden, square)
               ? ff_phrase("under %s, %s is out of %s's sight and reach",
                           ff_name_of_rule_with(position->rules, RULE_HIDDEN_PIECES).text,
                           square_name(square).text, title(position->turn))
               : (Phrase){""};
}

Phrase ff_explain14(const Position14 *position, const MoveText14 *text)
{
    Seat seat = position->turn;
    if (is_over14(position)) {
        return ff_phrase("the game has ended by %s", ff_ending_phrase(position->ending));
    }
    if (has_seat(position->rules->veiled, seat)) {
        return ff_phrase("it is %s's turn, and this is another player's view", title(seat));
    }
    if (ff_count_moves14(position, seat) == 0) {
        bool is_mated = ff_is_checkmated14(position, seat);
        return ff_phrase("%s is %s, which PGN4 writes as %s", title(seat),
                         is_mated ? "mated" : "stalemated", is_mated ? "#" : "S");
    }
    const Rule *rule = rule_forcing_exit(position);
    if (rule) {
        return ff_phrase("under %s, %s is out, which PGN4 writes as R", ff_rule_name(rule).text,
                         title(seat));
    }
    Phrase reason = explain_fog(position, text);
    reason = reason.text[0] ? reason : explain_step(position, text);
    if (!reason.text[0] && text->castling != NO_WING &&
        !(text->dropped && ff_match_move14(position, text))) {
        reason = explain_castling(position, ff_direction_of_wing(position, seat, text->castling));
    } else if (!reason.text[0] && text->castling == NO_WING && text->type == MOVE_NORMAL) {
        reason = explain_origin(position, text);
    }
    if (reason.text[0]) {
        return reason;
    }
    Move move = ff_match_move14(position, text);
    if (move) {
        reason = explain_rule(position, move);
        return reason.text[0] ? reason : explain_danger(position, move);
    }
    move = ff_pattern_move14(position, text->from, text->to);
    return move ? explain_letters(position, text, move) : explain_unreachable(position, text);
}
