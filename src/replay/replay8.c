#include "board8/endings8.h"
#include "replay/moves8.h"
#include "replay/quick_san.h"
#include "replay/quick_words.h"

typedef Position8 Position;
enum { PLIES_TO_FIVEFOLD = 16, RING = 2 * PLIES_TO_FIVEFOLD };
#include "replay/line.h"

static uint32_t remember(Replay *replay, Line *line)
{
    size_t reversible = position_at(line, line->ply)->halfmove_clock;
    size_t ply =
        line->ply - line->remembered + 1 > reversible ? line->ply - reversible : line->remembered;
    for (; ply <= line->ply; ply++) {
        const Position8 *position = position_at(line, ply);
        bool irreversible = ply == 0 || is_irreversible8(position, position_at(line, ply - 1));
        if (!ff_replay_remember(replay, ff_key8(position), irreversible))
            return 0;
    }
    line->remembered = ply;
    return last_occurrence(&replay->history)->count;
}

ALWAYS_INLINE bool may_be_drawn(const Position8 *position)
{
    return position->halfmove_clock >= PLIES_TO_FIVEFOLD || !(position->pawns | position->straight);
}

/* Returns whether the next move needs a warning, or judging has stopped. */
static NEVER_INLINE bool watch_for_draws(Replay *replay, Line *line)
{
    if (replay->depth)
        return false;
    uint32_t repetitions = remember(replay, line);
    if (!replay->played_on)
        replay->draw = ff_automatic_draw8(position_at(line, line->ply), repetitions);
    return replay->draw || replay->findings.error.code;
}

static NEVER_INLINE void add_to_tree(Replay *replay, const Position8 *before, Move move,
                                     const Position8 *after)
{
    char text[FOURFOLD_MAX_MOVE_TEXT];
    ff_replay_add_ply(replay, move, turn8(before),
                      (Slice){text, ff_notate8(before, move, after, text)});
}

/* Castling, and when there is no tree to keep the glyph, a move with `!` or `?` after it. */
static NEVER_INLINE Move play_less_common(Replay *replay, Position8 *after, const Position8 *before,
                                          Slice word)
{
    Colour us = turn8(before);
    bool kingside = slice_is(word, "O-O");
    if (kingside || slice_is(word, "O-O-O")) {
        Move move = ff_legal_castling8(before, kingside);
        if (move)
            make8(after, before, move, us);
        return move;
    }
    size_t length = word.length;
    while (word.length > 2 && (slice_end(word)[-1] == '!' || slice_end(word)[-1] == '?'))
        word.length--;
    if (word.length == length || replay->tree)
        return FOURFOLD_NO_MOVE;
    return play_quick_san(after, before, us, look_up_san(replay->memo, word, us, &replay->letters));
}

/* What the quick loop keeps in registers. */
typedef struct {
    QuickReader reader;
    Position8 *position;
    size_t ply;
} QuickLine;

/* False if the next word is left to the lexer, or the main line has come to a draw. */
ALWAYS_INLINE bool play_quick_ply(Replay *replay, Line *line, QuickLine *quick, Colour us,
                                  bool builds_tree)
{
    Slice word;
    if (!next_quick_word(&quick->reader, builds_tree, &word) || UNLIKELY(word.length >= 8))
        return false;
    const Position8 *before = quick->position;
    Position8 *after = position_at(line, quick->ply + 1);
    Move move =
        play_quick_san(after, before, us, look_up_san(replay->memo, word, us, &replay->letters));
    if (UNLIKELY(!move) && !(move = play_less_common(replay, after, before, word)))
        return false;
    quick->reader.at = slice_end(word);
    quick->position = after;
    quick->ply++;
    if (builds_tree)
        add_to_tree(replay, before, move, after);
    if (LIKELY(!may_be_drawn(after)))
        return true;
    line->ply = quick->ply;
    return !watch_for_draws(replay, line);
}

ALWAYS_INLINE void play_quick_plies(Replay *replay, Line *line, bool builds_tree)
{
    QuickLine quick = {quick_reader(replay), position_at(line, line->ply), line->ply};
    if (turn8(quick.position) == WHITE ||
        play_quick_ply(replay, line, &quick, BLACK, builds_tree)) {
        while (play_quick_ply(replay, line, &quick, WHITE, builds_tree) &&
               play_quick_ply(replay, line, &quick, BLACK, builds_tree))
            continue;
    }
    replay->lexer.at = quick.reader.at;
    line->ply = quick.ply;
}

static NEVER_INLINE void play_quickly(Replay *replay, Line *line)
{
    if (!ff_prepare_san_memo(&replay->memo, (size_t)(replay->readable_end - replay->lexer.begin)))
        (void)FAIL_NO_MEMORY(&replay->findings.error);
    else if (replay->tree)
        play_quick_plies(replay, line, true);
    else
        play_quick_plies(replay, line, false);
}

static void play_word(Replay *replay, Line *line, Slice word)
{
    Findings *findings = &replay->findings;
    const Position8 *before = position_at(line, line->ply);
    Position8 *after = position_at(line, line->ply + 1);
    Move move;
    if (ff_read_move8(before, word, &replay->letters, &move, &findings->error)) {
        findings->error.offset = offset_of(findings, word.data);
        return;
    }
    if (replay->draw && !replay->depth)
        ff_replay_play_on(replay, word);
    if (move_type(move) == MOVE_NULL && !replay->depth)
        WARN(findings, FOURFOLD_NULL_MOVE, word.data, "the main line has a null move, %s",
             ff_quote(word).text);
    make8(after, before, move, turn8(before));
    line->ply++;
    if (replay->tree)
        add_to_tree(replay, before, move, after);
    if (may_be_drawn(after))
        watch_for_draws(replay, line);
}

void ff_replay8(Replay *replay, Position8 *position)
{
    Line line;
    line.ring[0] = *position;
    line.ply = line.first = line.remembered = 0;
    if (may_be_drawn(position))
        watch_for_draws(replay, &line);
    replay_line(replay, &line);
    *position = *position_at(&line, line.ply);
}
