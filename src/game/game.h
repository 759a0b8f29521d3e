/* A game is its start and a list of plies. Every CHECKPOINT_GAP-th position is kept as well, so
 * that undo replays only a few. */
#pragma once

#include "game/clocks.h"

enum { CHECKPOINT_GAP = 16, PLY_COUNT_BITS = 29 };

typedef struct {
    Move ply;
    uint32_t plies_before : PLY_COUNT_BITS; /* the written ones */
    uint32_t follows : 1;                   /* from the step before, and is undone with it */
    uint32_t is_written : 1;                /* it completes a token of PGN or PGN4 */
    uint32_t is_irreversible : 1;
} Step;

struct fourfold_game {
    fourfold_position current; /* with no draw declared; it keeps the origin for the others */
    fourfold_position shown;
    Buffer steps;
    Buffer checkpoints;  /* the board of each */
    Repetitions history; /* ends with the current position; a long game drops its oldest */
    /* The tree that it came from, or NULL. Only tree/ and save/ look at it. The game owns it,
     * unless the game is that tree's cursor. */
    fourfold_tree *source;
    Buffer tags;    /* that were set on it; only save/ looks at them */
    Clocks *clocks; /* NULL with no time control */
    uint32_t plies;
    uint32_t revision;     /* changes with each step and each undo */
    unsigned draw_offers;  /* a set of players */
    bool has_recalled;     /* an undo needed positions that were dropped, so no more will be */
    bool starts_as_set_up; /* its first position is the origin's setup */
};

static inline size_t step_count(const fourfold_game *game)
{
    return game->steps.length / sizeof(Step);
}

static inline const Step *step_at(const fourfold_game *game, size_t index)
{
    return (const Step *)(const void *)game->steps.data + index;
}

/* Whether it is a spell or a move after which the same turn goes on. */
static inline bool leaves_turn_open(const Step *step)
{
    return !step->is_written && moves_a_piece(step->ply);
}

/* A turn may have several steps, and others may resign during it. */
static inline bool ends_turn(const Step *step, unsigned mover, const fourfold_position *after)
{
    return step->is_written && (turn_of(after) != mover || known_ending(after));
}

/* The set of players who are neither out nor leaving. */
unsigned ff_players_in_game(const fourfold_position *position);

/* A game with no step, and no forced ply played. NULL without memory. */
fourfold_game *ff_game_begin(const fourfold_position *start, bool starts_as_set_up);
/* These two leave the source out. The copy is NULL without memory. */
fourfold_game *ff_game_clone(const fourfold_game *game);
void ff_game_free(fourfold_game *game);
/* Makes sure that one turn, and all that can follow from it, will not fail. */
bool ff_game_reserve(fourfold_game *game);
void ff_game_push(fourfold_game *game, Move ply, bool follows);
/* The steps after the first are undone with it. */
void ff_game_push_turn(fourfold_game *game, const Turn *turn, bool follows);
/* The number of steps up to the end of the first `plies`. */
size_t ff_game_steps_through(const fourfold_game *game, size_t plies);
/* The steps of the ply that follows the first `plies`, as far as it has been played. */
Turn ff_game_turn_after(const fourfold_game *game, size_t plies);
/* Takes back all but the first `count` steps. The shown position is left as it was. */
void ff_game_rewind(fourfold_game *game, size_t count);
/* Plays the forced plies, and brings the shown position up to date. */
void ff_game_conclude(fourfold_game *game);
/* A borrowed copy of the position before this step. */
void ff_game_position_before(const fourfold_game *game, size_t step, fourfold_position *position);

fourfold_status ff_refuse_if_over(const fourfold_game *game, fourfold_error *error);
/* The seat of a player who may act, or of the one to move for FOURFOLD_NOBODY. */
fourfold_status ff_find_actor(const fourfold_game *game, fourfold_player player, unsigned *seat,
                              fourfold_error *error);
/* Plays a legal ply, and the forced ones that follow from it. */
fourfold_status ff_game_take_step(fourfold_game *game, Move ply, fourfold_error *error);
fourfold_status ff_game_take_turn(fourfold_game *game, const Turn *turn, fourfold_error *error);
/* The player, or the one to move for FOURFOLD_NOBODY, resigns or loses on time. */
fourfold_status ff_game_leave(fourfold_game *game, fourfold_player player, Action action,
                              fourfold_error *error);
/* Takes a step such as `resign:blue`, `agree` or `claim`. For other text, it only clears
 * `*is_action`. */
fourfold_status ff_game_try_action(fourfold_game *game, const char *step, bool *is_action,
                                   fourfold_error *error);

/* Gives the game clocks that have run through its steps. `recorded` has the mover's time, or
 * NO_TIME, after each of the first `plies`. False, with no change, without memory. */
bool ff_game_start_clocks(fourfold_game *game, const TimeControl *control, const int64_t *recorded,
                          size_t plies);
