/* The conditions on the moves of an accepted game. */
#include "filter/filter.h"

bool fa_has_ending(const Condition *condition, fourfold_record *record)
{
    fourfold_state state = FOURFOLD_INIT(fourfold_state);
    fourfold_position_state(fourfold_record_judge(record)->position, &state);
    return state.ending == condition->code;
}

bool fa_plies_are_within(const Condition *condition, fourfold_record *record)
{
    double plies = (double)fourfold_record_judge(record)->plies;
    return plies >= condition->bounds.first && plies <= condition->bounds.last;
}
