/* Replaying on the small board a word at a time, with the watch for draws. It is compiled for the
 * Laws of Chess and for variants: the file that includes it first defines the type Position,
 * and the macros in capitals that are called here. */
#pragma once

#include "board8/replay8.h"

enum { RING = 2 * PLIES_TO_FIVEFOLD };
#include "replay/line.h"

static uint32_t remember(Replay *replay, Line *line)
{
    size_t reversible = REVERSIBLE_PLIES(position_at(line, line->ply));
    size_t ply =
        line->ply - line->remembered + 1 > reversible ? line->ply - reversible : line->remembered;
    for (; ply <= line->ply; ply++) {
        const Position *position = position_at(line, ply);
        bool irreversible = ply == 0 || IS_IRREVERSIBLE(position, position_at(line, ply - 1));
        if (!ff_replay_remember(replay, KEY_OF(position), irreversible)) {
            return 0;
        }
    }
    line->remembered = ply;
    return replay->repetitions;
}

/* Returns whether the next move needs a warning, or judging has stopped. */
static NEVER_INLINE bool watch_for_draws(Replay *replay, Line *line)
{
    if (replay->depth) {
        return false;
    }
    uint32_t repetitions = remember(replay, line);
    if (!replay->played_on) {
        replay->draw = AUTOMATIC_DRAW(position_at(line, line->ply), repetitions);
    }
    return replay->draw || replay->findings.error.code;
}

static NEVER_INLINE void add_to_tree(Replay *replay, const Position *before, Move move,
                                     const Position *after)
{
    Notation notation = {{0}, 0};
    notation.length = NOTATE(before, move, after, notation.text);
    ff_replay_add_ply(replay, move, turn8(BOARD_OF(before)), &notation);
}

/* Whether the word would also be a move with the letter before it, which was read as Scid's sign.
 */
static COLD bool fits_with_sign(const Replay *replay, const Position *position, Slice word)
{
    const char *sign = replay->last_nag;
    char joined[FOURFOLD_MAX_MOVE_TEXT] = {*sign};
    if (!is_upper((unsigned char)*sign) || word.length >= sizeof joined ||
        ff_skip_spaces(sign + 1, word.data) != word.data) {
        return false;
    }
    memcpy(joined + 1, word.data, word.length);
    Move move;
    fourfold_error error;
    fourfold_status status =
        READ_MOVE(position, (Slice){joined, word.length + 1}, &replay->letters, &move, &error);
    return status == FOURFOLD_OK || status == FOURFOLD_AMBIGUOUS_MOVE;
}

static void play_word(Replay *replay, Line *line, Slice word)
{
    Findings *findings = &replay->findings;
    const Position *before = position_at(line, line->ply);
    Position *after = position_at(line, line->ply + 1);
    if (replay->last_nag && fits_with_sign(replay, before, word)) {
        REJECT(findings, FOURFOLD_AMBIGUOUS_MOVE, replay->last_nag,
               "this %c may be a piece's letter or Scid's sign: join it to %s, or write a NAG",
               *replay->last_nag, ff_quote(word).text);
        return;
    }
    Move move;
    if (READ_MOVE(before, word, &replay->letters, &move, &findings->error)) {
        findings->error.offset = offset_of(findings, word.data);
        return;
    }
    if (replay->draw && !replay->depth) {
        ff_replay_play_on(replay, word);
    }
    if (move_type(move) == MOVE_NULL && !replay->depth) {
        WARN(findings, FOURFOLD_NULL_MOVE, word.data, "the main line has a null move, %s",
             ff_quote(word).text);
    }
    PLAY_MOVE(after, before, move);
    line->ply++;
    if (replay->tree) {
        add_to_tree(replay, before, move, after);
    }
    show_ply(replay, after, move);
    if (MAY_BE_DRAWN(replay, after)) {
        watch_for_draws(replay, line);
    }
}

ALWAYS_INLINE void replay_from(Replay *replay, Position *position)
{
    Line line;
    line.ring[0] = *position;
    line.ply = line.first = line.remembered = 0;
    if (MAY_BE_DRAWN(replay, position)) {
        watch_for_draws(replay, &line);
    }
    replay_line(replay, &line);
    *position = *position_at(&line, line.ply);
}
