/* A game is its start and a list of plies. Every CHECKPOINT_GAP-th position is kept as well, so
 * that undo replays only a few. Play never touches its source; saving lays the plies over a copy.
 */
#pragma once

#include "api/position.h"

enum { CHECKPOINT_GAP = 16, PLY_COUNT_BITS = 29 };

typedef struct {
    Move ply;
    uint32_t plies_before : PLY_COUNT_BITS; /* the written ones */
    uint32_t follows : 1;                   /* from the step before, and is undone with it */
    uint32_t is_written : 1; /* it is a token of PGN or PGN4, not a matter for `Actions` */
    uint32_t is_irreversible : 1;
} Step;

struct fourfold_game {
    fourfold_position current; /* with no draw declared; it keeps the origin for the others */
    fourfold_position shown;
    Buffer steps;
    Buffer checkpoints;    /* the board of each */
    Repetitions history;   /* ends with the current position; a long game drops its oldest */
    fourfold_tree *source; /* or NULL; the game's own, unless the game is that tree's cursor */
    uint32_t plies;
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

/* A game with no step, and no forced ply played. NULL without memory. */
fourfold_game *ff_game_begin(const fourfold_position *start, bool starts_as_set_up);
/* Makes sure that one step, and all that can follow from it, will not fail. */
bool ff_game_reserve(fourfold_game *game);
void ff_game_push(fourfold_game *game, Move ply, bool follows);
/* Takes back all but the first `count` steps. The shown position is left as it was. */
void ff_game_rewind(fourfold_game *game, size_t count);
/* Plays the forced plies, and brings the shown position up to date. */
void ff_game_conclude(fourfold_game *game);
/* A borrowed copy of the position before this step. */
void ff_game_position_before(const fourfold_game *game, size_t step, fourfold_position *position);
/* In an `Actions` tag, the steps before this word were taken before the last ply. */
#define LAST_PLY "last_ply"
/* Applies the steps of an `Actions` tag to a game whose first steps are `plies` recorded plies.
 * The last of those may move to a later step. */
fourfold_status ff_game_apply_actions(fourfold_game *game, const char *actions, size_t plies,
                                      fourfold_error *error);
