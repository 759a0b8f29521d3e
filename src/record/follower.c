#include "record/follower.h"

ALWAYS_INLINE bool tell(Follower *follower, Move ply, bool same_material)
{
    follower->ply.number++;
    follower->ply.move = ply;
    follower->ply.same_material = same_material;
    return follower->visit(follower->context, &follower->ply);
}

static bool show_small(void *context, const void *position, Move ply)
{
    Follower *follower = context;
    VariantPosition8 *shown = &follower->position.small;
    const Position8 *after = position;
    Colour waiting = turn8(after);
    bool same_material =
        move_type(ply) < MOVE_PROMOTION && after->colour[waiting] == shown->board.colour[waiting];
    if (shown->rules) {
        *shown = *(const VariantPosition8 *)position;
    } else {
        shown->board = *after;
    }
    return tell(follower, ply, same_material);
}

static bool show_large(void *context, const void *position, Move ply)
{
    Follower *follower = context;
    Position14 *shown = &follower->position.large;
    const Position14 *after = position;
    bool same_material =
        move_type(ply) < MOVE_PROMOTION && !move_kind(ply) && after->active == shown->active;
    for (Seat seat = 0; same_material && seat < SEATS; seat++) {
        same_material = seat == shown->turn || !any(after->army[seat] ^ shown->army[seat]);
    }
    copy_position14(shown, after);
    return tell(follower, ply, same_material);
}

void ff_follow_from(Follower *follower, const fourfold_position *start, Replay *replay)
{
    borrow_position(&follower->position, start);
    follower->ply = (fourfold_ply){.position = &follower->position};
    replay->follower = follower;
    replay->show = is_small(start) ? show_small : show_large;
    if (!follower->visit(follower->context, &follower->ply)) {
        replay->show = NULL;
    }
}
