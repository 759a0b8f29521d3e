/* The conditions that hold at some plies of a main line and not at others. */
#include "filter/filter.h"

static bool is_in_window(const fourfold_filter *filter, size_t ply)
{
    return ply >= filter->first_ply && ply <= filter->last_ply;
}

typedef struct Search {
    const Condition *condition;
    fourfold_board board;
    bool counts_only; /* the test cannot change while the material stays */
    bool found;
} Search;

static bool look_at(void *context, const fourfold_ply *ply)
{
    Search *search = context;
    const Condition *condition = search->condition;
    const fourfold_filter *filter = condition->filter;
    if (search->counts_only && ply->same_material && ply->number != filter->first_ply) {
        return true;
    }
    search->found = is_in_window(filter, ply->number) &&
                    condition->on_position(condition, ply->position, search->board);
    return !search->found && ply->number < filter->last_ply;
}

bool fa_holds_in_some_position(const Condition *condition, fourfold_record *record)
{
    Search search = {condition, fourfold_record_board(record),
                     .counts_only = condition->on_position == fa_has_material};
    const fourfold_verdict *verdict = fourfold_record_follow(record, look_at, &search);
    /* The plies that a PGN4 leaves out at its very end have been played only in the verdict. */
    if (!search.found && verdict->position && search.board == FOURFOLD_BOARD_14) {
        look_at(&search, &(fourfold_ply){.number = verdict->plies, .position = verdict->position});
    }
    return search.found;
}

bool fa_holds_at_some_ply(const Condition *condition, fourfold_record *record)
{
    fourfold_tree *tree = fourfold_record_tree(record);
    size_t ply = 0;
    for (fourfold_node node = FOURFOLD_ROOT; tree && node; node = fourfold_tree_next(tree, node)) {
        if (is_in_window(condition->filter, ply++) && condition->on_ply(condition, tree, node)) {
            return true;
        }
    }
    return false;
}

bool fa_is_position(const Condition *condition, const fourfold_position *position,
                    fourfold_board board)
{
    (void)board;
    return fourfold_position_equal(position, condition->position);
}

bool fa_move_matches(const Condition *condition, fourfold_tree *tree, fourfold_node node)
{
    return node != FOURFOLD_ROOT &&
           fa_pattern_matches(condition, fourfold_tree_notation(tree, node));
}

/* On the large board nobody has to claim: the same draws end the game. */
bool fa_is_claimable(const Condition *condition, fourfold_tree *tree, fourfold_node node)
{
    const fourfold_game *game = NULL;
    if (fourfold_tree_borrow_game(tree, node, &game, NULL) != FOURFOLD_OK) {
        return false;
    }
    uint32_t claims = fourfold_game_claimable(game);
    if (fourfold_game_is_over(game)) {
        fourfold_state state = FOURFOLD_INIT(fourfold_state);
        fourfold_position_state(fourfold_game_position(game), &state);
        claims |= state.ending == FOURFOLD_THREEFOLD_REPETITION ? FOURFOLD_CLAIM_THREEFOLD : 0;
        claims |= state.ending == FOURFOLD_FIFTY_MOVE_RULE ? FOURFOLD_CLAIM_FIFTY_MOVES : 0;
    }
    return claims & (uint32_t)condition->code;
}

static bool holds_at(const Condition *condition, const fourfold_ply_row *ply)
{
    if (!condition->on_position) {
        return !condition->on_ply || condition->on_ply(condition, ply->tree, ply->node);
    }
    const fourfold_position *position = fourfold_tree_position(ply->tree, ply->node);
    return position && condition->on_position(condition, position, ply->board);
}

bool fa_filter_keeps_ply(const fourfold_filter *filter, const fourfold_ply_row *ply)
{
    bool keeps = is_in_window(filter, ply->number);
    for (size_t i = 0; keeps && filter->flags & FILTER_MATCHING_PLIES && i < filter->count; i++) {
        keeps = holds_at(&filter->conditions[i], ply);
    }
    return keeps;
}
