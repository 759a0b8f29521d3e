#include "board14/resolve14.h"

#include "board14/attacks14.h"
#include "board14/castling14.h"
#include "board14/elimination14.h"
#include "board14/explain14.h"
#include "board14/generate14.h"
#include "board14/make14.h"
#include "board14/match14.h"
#include "board14/plies14.h"
#include "board14/steps14.h"
#include "model/names.h"

static bool is_excused_from_capturing(const Position14 *position, Move move)
{
    if (is_forced_capture(position, move)) {
        return true;
    }
    Move moves[FOURFOLD_MAX_MOVES];
    return ff_tested_moves14(position, position->turn, moves) &&
           !is_forced_capture(position, moves[0]);
}

/* Whether anything stands against the move that playing it would not show. */
static bool may_be_chosen(const Position14 *position, Move move)
{
    if (has_rule(position, RULE_RESERVES)) {
        return ff_is_legal_step14(position, move);
    }
    return !has_rule(position, RULE_FORCED_CAPTURES) || is_excused_from_capturing(position, move);
}

static bool try_move(Position14 *restrict after, const Position14 *restrict before,
                     const MoveText14 *text, Move *move, Marks *marks)
{
    if (is_over14(before) || is_out_of_lives(before, before->turn) || rule_forcing_exit(before)) {
        return false;
    }
    *move = ff_match_move14(before, text);
    return *move && may_be_chosen(before, *move) &&
           ff_try_move14(after, before, *move, ALL_SEATS, marks);
}

/* Whether the seat to move can take the token's action. Returns NULL, or the reason why not. */
static const char *refuse_action(const Position14 *position, const MoveText14 *text)
{
    Seat seat = position->turn;
    if (text->action == ACTION_RESIGN || text->action == ACTION_FLAG) {
        if (!is_active(position, seat)) {
            return "has already left the game";
        }
        return text->has_move && !leaves_walking_king(position)
                   ? "has no walking king to move after leaving"
                   : NULL;
    }
    Action forced = move_action(ff_forced_ply14(position));
    if (forced == ACTION_RESIGN && !position->leaving[seat]) {
        return "is out, which PGN4 writes as R";
    }
    if (text->action == (forced ? forced : ACTION_AGREE)) {
        return NULL;
    }
    if (text->action == ACTION_AGREE) {
        return forced == ACTION_MATED ? "is mated" : "is stalemated";
    }
    if (forced == ACTION_MATED) {
        return "is mated, not stalemated";
    }
    return forced == ACTION_STALEMATED ? "is stalemated, not mated" : "has a legal move";
}

/* Plays a token that has an action. Returns false with the reason if it is illegal. */
static bool try_action(Position14 *restrict after, const Position14 *restrict before,
                       const MoveText14 *text, Move *ply, Marks *marks, Phrase *reason)
{
    const char *refusal = refuse_action(before, text);
    if (refusal) {
        *reason = ff_phrase("%s %s", ff_player_title(FOURFOLD_BOARD_14, before->turn), refusal);
        return false;
    }
    if (!text->has_move) {
        *ply = new_action14(text->action, before->turn) |
               (text->marks.outs ? MOVE_PAID_AS_MATE : 0) |
               (text->action == ACTION_AGREE ? MOVE_AGREED_AS_PLY : 0);
        *marks = ff_play_ply14(after, before, *ply);
        return true;
    }
    Position14 resigned = *before;
    ff_resign_army(&resigned, before->turn, text->action);
    if (!try_move(after, &resigned, text, ply, marks)) {
        *reason = ff_explain14(&resigned, text);
        return false;
    }
    *ply = after_leaving(*ply, text->action);
    return true;
}

fourfold_status ff_play_text14(Position14 *restrict after, const Position14 *restrict before,
                               const MoveText14 *text, Slice word, Move *ply, Marks *marks,
                               fourfold_error *error)
{
    Phrase reason;
    bool is_legal;
    if (text->action && !is_over14(before)) {
        is_legal = try_action(after, before, text, ply, marks, &reason);
    } else if (!(is_legal = try_move(after, before, text, ply, marks))) {
        reason = ff_explain14(before, text);
    }
    if (!is_legal) {
        return FAIL(error, FOURFOLD_ILLEGAL_MOVE, "%s is illegal: %s", ff_quote(word).text,
                    reason.text);
    }

    if (text->stalemates && (captures_royal(before, *ply) || leaves_no_move(after, *ply))) {
        *ply |= MOVE_WITH_STALEMATE;
        ff_play_ply14(after, before, *ply);
    }
    return FOURFOLD_OK;
}

static void describe_step(const Position14 *before, Move step, MoveText14 *text)
{
    if (move_gate(step) || move_type(step) == MOVE_DROP) {
        text->dropped = (uint8_t)move_kind(step);
        text->colour = (uint8_t)(before->turn + 1);
        text->gate = (uint8_t)gate_square(step);
    }
    if (!is_board_move(step)) {
        text->type = (uint8_t)move_type(step);
        text->from = (uint8_t)move_from(step);
        text->to = (uint8_t)move_to(step);
        text->spell = (uint8_t)move_kind(step);
    }
}

MoveText14 ff_describe14(const Position14 *before, Move ply, Marks marks)
{
    MoveText14 text = {.castling = NO_WING,
                       .has_move = moves_a_piece(ply),
                       .marks = marks,
                       .action = move_action(ply),
                       .stalemates = ply & MOVE_WITH_STALEMATE};
    if (is_castling(ply)) {
        text.castling = wing_of_castling(before, ply);
    } else if (is_board_move(ply)) {
        text.from = (uint8_t)move_from(ply);
        text.to = (uint8_t)move_to(ply);
        text.piece = cell_kind(before->cells[text.from]);
        text.victim = ff_victim14(before, ply);
        text.captures = text.victim != NO_KIND;
        text.promotion = move_gate(ply) ? NO_KIND : move_kind(ply);
    }
    if (UNLIKELY(move_gate(ply) || !is_board_move(ply)) && text.has_move) {
        describe_step(before, ply, &text);
    }
    return text;
}

size_t ff_notate14(const Position14 *before, Move ply, Marks marks,
                   char out[FOURFOLD_MAX_MOVE_TEXT])
{
    MoveText14 text = ff_describe14(before, ply, marks);
    Writer writer = writer_into(out, FOURFOLD_MAX_MOVE_TEXT);
    ff_write_move14(&writer, &text);
    return finish_writing(&writer);
}
