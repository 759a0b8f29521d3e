#include "board14/match14.h"

#include "board14/castling14.h"
#include "board14/generate14.h"
#include "board14/reserves14.h"

Kind ff_victim14(const Position14 *position, Move move)
{
    unsigned square = move_to(move);
    for (Seat pusher = 0;
         move_type(move) == MOVE_EN_PASSANT && !position->cells[square] && pusher < SEATS;
         pusher++) {
        if (position->skipped[pusher] == square &&
            can_be_taken_by(position, pusher, position->turn)) {
            square = position->pushed[pusher];
        }
    }
    return move_type(move) >= MOVE_CASTLE ? NO_KIND : cell_kind(position->cells[square]);
}

static Move legal_castling(const Position14 *position, Direction direction)
{
    Move move = FOURFOLD_NO_MOVE;
    ff_tested_castling14(position, position->turn, direction, &move);
    return move;
}

static Move castling_by_name(const Position14 *position, Wing wing)
{
    Seat seat = position->turn;
    Direction direction = ff_direction_of_wing(position, seat, wing);
    /* In a custom setup, "the nearer rook" no longer says which is meant once one right is left. */
    if (position->rules->custom_castling && position->castling_rook[seat][direction] == NO_SQUARE) {
        direction = direction == UPWARD ? DOWNWARD : UPWARD;
    }
    return legal_castling(position, direction);
}

/* The royal's two steps, or its move onto the rook. */
static Move castling_by_squares(const Position14 *position, const MoveText14 *text)
{
    Seat seat = position->turn;
    Direction direction = text->to > text->from ? UPWARD : DOWNWARD;
    bool names_it = text->to == position->castling_rook[seat][direction] ||
                    text->to == step_from(text->from, 2 * castling_step(seat, direction));
    if (text->from != position->castling_king[seat] || !names_it || text->promotion ||
        text->captures) {
        return FOURFOLD_NO_MOVE;
    }
    return legal_castling(position, direction);
}

/* Older exports write `=Q` for D. */
static Kind allowed_promotion(const Position14 *position, Kind named)
{
    const Rules14 *rules = position->rules;
    const uint8_t *kinds = rules->promotions;
    if (memchr(kinds, (int)named, rules->promotion_count)) {
        return named;
    }
    return named == QUEEN && memchr(kinds, PROMOTED_QUEEN, rules->promotion_count) ? PROMOTED_QUEEN
                                                                                   : NO_KIND;
}

static Move match_board_move(const Position14 *position, const MoveText14 *text)
{
    if (text->castling != NO_WING) {
        return castling_by_name(position, text->castling);
    }
    Kind kind = cell_kind(position->cells[text->from]);
    if (!contains(&position->army[position->turn], text->from) ||
        (text->piece && !names_kind(text->piece, kind))) {
        return FOURFOLD_NO_MOVE;
    }
    Move move = ff_pattern_move14(position, text->from, text->to);
    if (!move) {
        return castling_by_squares(position, text);
    }

    Kind victim = ff_victim14(position, move);
    if (text->captures && (!victim || (text->victim && !names_kind(text->victim, victim)))) {
        return FOURFOLD_NO_MOVE;
    }
    if (!must_promote(position, text->from, text->to)) {
        return text->promotion ? FOURFOLD_NO_MOVE : move;
    }
    Kind promotion = allowed_promotion(position, text->promotion);
    return promotion ? with_promotion(move, promotion) : FOURFOLD_NO_MOVE;
}

static Move match_gate(const Position14 *position, const MoveText14 *text)
{
    Move move = match_board_move(position, text);
    if (!move || move_kind(move)) {
        return FOURFOLD_NO_MOVE;
    }
    if (text->gate == move_from(move)) {
        return with_gate(move, GATE_AT_FROM, text->dropped);
    }
    Move onto_rook = is_castling(move) ? castling_onto_rook(position, move) : FOURFOLD_NO_MOVE;
    return onto_rook && text->gate == move_to(onto_rook)
               ? with_gate(onto_rook, GATE_AT_TO, text->dropped)
               : FOURFOLD_NO_MOVE;
}

/* An only duck needs no square to start from. */
static Move match_duck(const Position14 *position, const MoveText14 *text)
{
    Bits ducks = ducks14(position);
    bool is_implied = text->from == NO_SQUARE && count_squares(ducks) == 1;
    return new_move14(is_implied ? first_square(ducks) : text->from, text->to, NO_KIND, MOVE_DUCK);
}

Move ff_match_move14(const Position14 *position, const MoveText14 *text)
{
    if (LIKELY(!has_rule(position, RULE_RESERVES))) {
        return text->type || text->dropped ? FOURFOLD_NO_MOVE : match_board_move(position, text);
    }
    if (text->colour && text->colour != position->turn + 1) {
        return FOURFOLD_NO_MOVE;
    }
    switch (text->type) {
    case MOVE_DROP:
        return new_move14(text->to, text->to, text->dropped, MOVE_DROP);
    case MOVE_PASS:
        return new_pass14();
    case MOVE_SPELL:
        return new_move14(NO_SQUARE, text->to, text->spell, MOVE_SPELL);
    case MOVE_DUCK:
        return match_duck(position, text);
    default:
        break;
    }
    if (text->dropped) {
        return match_gate(position, text);
    }
    bool is_duck = text->castling == NO_WING && !text->piece && !text->promotion &&
                   !text->captures && any_cell_kind(position->cells[text->from]) == DUCK_KIND;
    return is_duck ? match_duck(position, text) : match_board_move(position, text);
}
