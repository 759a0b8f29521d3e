/* KotH: a player's royal that reaches the hill ends the game, as if it had mated everyone. */
#include "board14/variants/variants.h"

void ff_judge_king_of_the_hill(Position14 *position, Seat mover)
{
    if (is_over14(position) || !is_active(position, mover) ||
        !contains(&position->rules->hill, position->royal[mover])) {
        return;
    }
    ff_dismiss_leavers(position);
    award(position, mover, stake_of(position) * ((int32_t)count_bits(position->active) - 1));
    ff_finish14(position, FOURFOLD_KING_OF_THE_HILL, team_of(position, mover));
}
