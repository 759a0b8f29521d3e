#include "board14/replay14.h"

#include "board14/draws14.h"
#include "board14/endings14.h"
#include "board14/generate14.h"
#include "board14/key14.h"
#include "board14/make14.h"
#include "board14/match14.h"
#include "board14/one_piece14.h"
#include "board14/plies14.h"
#include "board14/quick_pgn4.h"
#include "board14/resolve14.h"
#include "board14/sights14.h"
#include "board14/turns14.h"
#include "replay/quick_words.h"

typedef Position14 Position;
enum { RING = 2 * PLIES_TO_THREEFOLD };
#include "replay/line.h"

static uint32_t remember(Replay *replay, Line *line)
{
    size_t reversible = position_at(line, line->ply)->reversible_plies;
    size_t ply =
        line->ply - line->remembered + 1 > reversible ? line->ply - reversible : line->remembered;
    for (; ply <= line->ply; ply++) {
        const Position14 *position = position_at(line, ply);
        if (!ff_replay_remember(replay, ff_key14(position), position->reversible_plies == 0)) {
            return 0;
        }
    }
    line->remembered = ply;
    return replay->repetitions;
}

static NEVER_INLINE void watch_for_draws(Replay *replay, Line *line)
{
    const Position14 *position = position_at(line, line->ply);
    /* Each seat that moves, and cannot pass, needs four plies for a third occurrence; the ring must
     * not run over. */
    bool may_repeat = position->reversible_plies >= 4 * count_bits(position->moving) ||
                      position->reversible_plies >= RING - 2 || has_rule(position, RULE_PASSES);
    uint32_t repetitions = may_repeat ? remember(replay, line) : 1;
    if (!replay->played_on) {
        replay->draw = ff_automatic_draw14(position, repetitions);
    }
}

/* Whether the token has the marks, the `x` and the victim's letter that the site would write. */
ALWAYS_INLINE bool is_marked_right(const Position14 *before, const MoveText14 *text, Move ply,
                                   Marks marks)
{
    bool checks_agree =
        text->marks.checks == marks.checks ||
        (!text->marks.checks && (is_castling(ply) || has_rule(before, RULE_HIDDEN_PIECES)));
    if (text->castling != NO_WING && ff_describe14(before, ply, marks).castling != text->castling) {
        return false;
    }
    Kind victim = text->has_move && is_capture14(before, ply) ? ff_victim14(before, ply) : NO_KIND;
    return checks_agree && text->marks.outs == marks.outs &&
           text->stalemates == ((ply & MOVE_WITH_STALEMATE) != 0) &&
           (!victim || (text->captures && names_kind(text->victim, victim)));
}

/* Whether the token is two squares that claim nothing. A pawn's `h2-h3` reads so only once another
 * piece has gone without its letter. */
static bool is_bare_coordinates(Replay *replay, const Position14 *before, const MoveText14 *text)
{
    if (!text->has_move || text->castling != NO_WING || text->piece || text->type) {
        return text->is_coordinates;
    }
    replay->omits_letters |= cell_kind(before->cells[text->from]) != PAWN;
    return text->is_coordinates ||
           (replay->omits_letters && !text->captures && !text->marks.checks && !text->marks.outs);
}

static void add_turn(Replay *replay, const Position14 *before, const Turn *turn)
{
    char text[FOURFOLD_MAX_TURN_TEXT];
    ff_notate_turn14(before, turn, text);
    ff_replay_add_ply(replay, main_step(turn), before->turn, &(Notation){{0}, 0});
    ff_tree_set_steps(replay->tree, replay->node, turn, text);
}

/* Steps onto the position that the ply has led to. `several` is NULL for a turn of one step. */
ALWAYS_INLINE void finish_ply(Replay *replay, Line *line, const Position14 *before,
                              const Position14 *after, Move ply, const Turn *several, Marks marks)
{
    if (UNLIKELY(replay->is_watched)) {
        if (replay->tree && several) {
            add_turn(replay, before, several);
        } else if (replay->tree) {
            Notation notation = {{0}, 0};
            notation.length = ff_notate14(before, ply, marks, notation.text);
            ff_replay_add_ply(replay, ply, before->turn, &notation);
        }
        show_ply(replay, after, ply);
    }
    line->ply++;
    if (UNLIKELY(may_be_drawn14(after)) && !replay->depth) {
        watch_for_draws(replay, line);
    }
}

static void play_text(Replay *replay, Line *line, const TurnText14 *whole, Slice word)
{
    Findings *findings = &replay->findings;
    const Position14 *before = position_at(line, line->ply);
    Position14 *after = position_at(line, line->ply + 1);
    Turn turn;
    Marks marks;
    if (ff_play_turn14(after, before, whole, word, true, &turn, &marks, &findings->error)) {
        findings->error.offset = offset_of(findings, word.data);
        return;
    }
    /* The move is judged with the marks of the whole turn. A spell before it changes no cell. */
    unsigned last = whole->count - 1;
    MoveText14 text = whole->steps[whole->steps[0].type == MOVE_SPELL];
    text.marks = whole->steps[last].marks;
    text.stalemates = whole->steps[last].stalemates;
    Move ply = main_step(&turn);
    if (UNLIKELY(replay->draw) && !replay->depth && text.action != ACTION_MATED) {
        ff_replay_play_on(replay, word);
    }
    if (!is_bare_coordinates(replay, before, &text) &&
        !is_marked_right(before, &text, ply | (turn.steps[last] & MOVE_WITH_STALEMATE), marks)) {
        char notation[FOURFOLD_MAX_TURN_TEXT];
        if (last) {
            ff_notate_turn14(before, &turn, notation);
        } else {
            ff_notate14(before, ply, marks, notation);
        }
        WARN(findings, FOURFOLD_MARK_MISMATCH, word.data, "%s should be written %s",
             ff_quote(word).text, notation);
    }
    finish_ply(replay, line, before, after, ply, last ? &turn : NULL, marks);
}

/* A record may go on after one team has nothing left to move, as earlier releases saved them. */
static NEVER_INLINE void play_on_alone(Replay *replay, Line *line, const TurnText14 *text,
                                       Slice word)
{
    if (!replay->played_on && !replay->depth) {
        WARN(&replay->findings, FOURFOLD_PLAYED_ON, word.data,
             "play goes on with %s, though only one team is left", ff_quote(word).text);
        replay->played_on = true;
    }
    position_at(line, line->ply)->ending = FOURFOLD_CONTINUE;
    play_text(replay, line, text, word);
    ff_judge_last_player(position_at(line, line->ply), false);
}

static bool names_own_piece(const Position14 *position, const TurnText14 *turn)
{
    const MoveText14 *text = &turn->steps[turn->count > 1 && turn->steps[0].type == MOVE_SPELL];
    if (text->type == MOVE_DROP) {
        return text->colour == position->turn + 1;
    }
    return text->has_move && text->type == MOVE_NORMAL && text->castling == NO_WING &&
           contains(&position->army[position->turn], text->from);
}

/* Where a rule puts a player out, a record may have `R`, `#` or no ply at all. The last two become
 * an `R`. A move of that player's own piece is left to be refused, unless it is a walking king's.
 */
static NEVER_INLINE void play_after_forced_exits(Replay *replay, Line *line, TurnText14 turn,
                                                 Slice word)
{
    MoveText14 *text = &turn.steps[0];
    const Position14 *position = position_at(line, line->ply);
    while (rule_forcing_exit(position) && move_action(ff_forced_ply14(position)) == ACTION_RESIGN &&
           text->action != ACTION_RESIGN && text->action != ACTION_FLAG && !replay->draw) {
        bool is_own_move = names_own_piece(position, &turn);
        if (text->action == ACTION_MATED || (is_own_move && leaves_walking_king(position))) {
            text->action = ACTION_RESIGN;
        }
        if (text->action == ACTION_RESIGN || is_own_move) {
            break;
        }
        Move exit = new_action14(ACTION_RESIGN, position->turn);
        Position14 *after = position_at(line, line->ply + 1);
        finish_ply(replay, line, position, after, exit, NULL, ff_play_ply14(after, position, exit));
        position = after;
    }
    play_text(replay, line, &turn, word);
}

static void play_word(Replay *replay, Line *line, Slice word)
{
    TurnText14 text;
    if (ff_parse_turn14(word, &text, &replay->findings.error)) {
        replay->findings.error.offset = offset_of(&replay->findings, word.data);
    } else if (UNLIKELY(is_won_by_last_team(position_at(line, line->ply)))) {
        play_on_alone(replay, line, &text, word);
    } else if (UNLIKELY(has_rule(position_at(line, line->ply), RULE_FORCED_EXITS))) {
        play_after_forced_exits(replay, line, text, word);
    } else {
        play_text(replay, line, &text, word);
    }
}

/* Tokens are read ahead and then played, so that neither loop waits for the other's loads. */
enum { BATCH_TOKENS = 32 };

static NEVER_INLINE size_t read_batch(const Replay *replay, QuickToken tokens[BATCH_TOKENS])
{
    QuickReader reader;
    if (!start_quick_reader(&reader, replay)) {
        return 0;
    }
    size_t count = 0;
    for (Slice word; count < BATCH_TOKENS && next_quick_word(&reader, &word) &&
                     read_quick_token(word, replay->large_kinds, &tokens[count]);
         count++) {
        tokens[count].comments_end = reader.at;
        reader.at = slice_end(word);
    }
    return count;
}

/* Judges a move that may have consequences. False unless they are just the token's check. */
static NEVER_INLINE bool is_only_check(Position14 *after, const Position14 *before, Move move,
                                       Taken taken, unsigned in_check, const QuickToken *token)
{
    Marks marks;
    return ff_judge_move14(after, before, move, taken, in_check, &marks) &&
           marks.checks == token->checks && !marks.outs && after->gone == before->gone &&
           !is_over14(after);
}

/* False if the token is left to the lexer, or was played and the main line has come to a draw. */
ALWAYS_INLINE bool play_quick_token(Replay *replay, Line *line, const Position14 *restrict before,
                                    Position14 *restrict after, const QuickToken *token,
                                    Sights *sights)
{
    MoveType type = MOVE_NORMAL;
    Kind promotion = NO_KIND;
    if (UNLIKELY(!is_quick_move(before, token, &type, &promotion))) {
        return false;
    }
    Taken taken = move_one_piece(after, before, token->from, token->to, promotion, type);
    unsigned in_check = follow_move(sights, after, token->from, token->to);
    if (LIKELY(!(in_check | taken.royals | token->checks) && !has_rule(before, RULE_MOVE_HOOKS))) {
        end_plain_turn(after, taken);
    } else if (!is_only_check(after, before, new_move14(token->from, token->to, promotion, type),
                              taken, in_check, token)) {
        return false;
    }
    if (UNLIKELY(replay->tree)) {
        ff_replay_keep_comments(replay, slice_between(replay->lexer.at, token->comments_end));
    }
    replay->lexer.at = token->end;
    finish_ply(replay, line, before, after, new_move14(token->from, token->to, promotion, type),
               NULL, (Marks){token->checks, 0});
    return LIKELY(!replay->draw) || replay->depth;
}

static NEVER_INLINE void play_quickly(Replay *replay, Line *line)
{
    Position14 *before = position_at(line, line->ply);
    if (has_rule(before, RULE_TESTED_MOVES | RULE_LIVES | RULE_FORCED_EXITS) || is_over14(before)) {
        return;
    }
    Sights sights;
    forget_sights(&sights);
    QuickToken tokens[BATCH_TOKENS];
    for (size_t count = BATCH_TOKENS; count == BATCH_TOKENS;) {
        count = read_batch(replay, tokens);
        for (const QuickToken *token = tokens; token < tokens + count; token++) {
            Position14 *after = before == &line->ring[RING - 1] ? line->ring : before + 1;
            if (!play_quick_token(replay, line, before, after, token, &sights)) {
                return;
            }
            before = after;
        }
    }
}

void ff_replay14(Replay *replay, Position14 *position)
{
    Line line;
    replay->omits_letters = false;
    line.ring[0] = *position;
    line.ply = line.first = line.remembered = 0;
    if (may_be_drawn14(position)) {
        watch_for_draws(replay, &line);
    }
    replay_line(replay, &line);
    *position = *position_at(&line, line.ply);
}
