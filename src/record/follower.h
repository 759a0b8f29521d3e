/* Showing a caller the positions of a main line while it is replayed. */
#pragma once

#include "api/position.h"

typedef struct {
    bool (*visit)(void *context, const fourfold_ply *ply);
    void *context;
    fourfold_ply ply;
    fourfold_position position;
} Follower;

/* Shows the start, and has the replay show the rest. Comes before ff_replay_begin. */
void ff_follow_from(Follower *follower, const fourfold_position *start, Replay *replay);
