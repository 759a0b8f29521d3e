/* The line being replayed, for one board. The file that includes this first defines the type
 * Position, and RING, a power of two.
 *
 * The last RING positions are kept, so that a variation can go back one, and so that repetitions
 * need keys only when a line has gone long enough without an irreversible move. */
#pragma once

#include "replay/replay.h"

#include <stdalign.h>

typedef struct {
    alignas(64) Position ring[RING];
    size_t ply;   /* the current position's number, from the game's start */
    size_t first; /* that of the position in which this line began */
    /* The main line's positions before this one are in the history, or need not be. */
    size_t remembered;
} Line;

/* What a variation interrupts, to go on with at its `)`. */
typedef struct {
    Position previous, current;
    size_t ply, first;
} SavedLine;

ALWAYS_INLINE Position *position_at(Line *line, size_t ply)
{
    return &line->ring[ply % RING];
}

static void open_variation(Replay *replay, Line *line, Token token)
{
    SavedLine *saved = ff_replay_open(replay, token, line->ply > line->first, sizeof *saved);
    if (saved) {
        *saved = (SavedLine){*position_at(line, line->ply - 1), *position_at(line, line->ply),
                             line->ply, line->first};
        line->first = --line->ply;
    }
}

static void resume(Line *line, const SavedLine *saved)
{
    line->ply = saved->ply;
    line->first = saved->first;
    *position_at(line, line->ply - 1) = saved->previous;
    *position_at(line, line->ply) = saved->current;
}

static void play_quickly(Replay *replay, Line *line);
static void play_word(Replay *replay, Line *line, Slice word);
/* Brings the history up to the current position, and returns how often that has stood. */
static uint32_t remember(Replay *replay, Line *line);

/* Leaves the line at the end of the main line, or where that stood when judging stopped. */
static void replay_line(Replay *replay, Line *line)
{
    for (;;) {
        if (!replay->result && !replay->findings.error.code && (!replay->draw || replay->depth) &&
            replay->lexer.at >= replay->lexer.header_end) {
            play_quickly(replay, line);
        }
        Token token = ff_replay_next(replay);
        if (token.type == TOKEN_END) {
            break;
        }
        if (token.type == TOKEN_WORD) {
            play_word(replay, line, token.text);
        } else if (token.type == TOKEN_CLOSE) {
            resume(line, ff_replay_close(replay, sizeof(SavedLine)));
        } else {
            if (!replay->depth) {
                remember(replay, line);
            }
            open_variation(replay, line, token);
        }
    }
    if (replay->depth) {
        resume(line, ff_replay_saved_main_line(replay));
    }
    remember(replay, line);
    replay->plies = line->ply;
}
