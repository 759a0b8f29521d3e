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

bool fa_reaches_position(const Condition *condition, fourfold_record *record)
{
    fourfold_tree *tree = fourfold_record_tree(record);
    for (fourfold_node node = FOURFOLD_ROOT; tree && node; node = fourfold_tree_next(tree, node)) {
        const fourfold_position *position = fourfold_tree_position(tree, node);
        if (position && fourfold_position_equal(position, condition->position)) {
            return true;
        }
    }
    return false;
}
