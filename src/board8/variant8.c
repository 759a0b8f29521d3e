#include "board8/variant8.h"

size_t ff_variant_moves8(const VariantPosition8 *position, Move *moves)
{
    return legal_moves_by(position->rules, position, moves);
}

Outcome8 ff_variant_outcome8(const VariantPosition8 *position)
{
    const Rules8 *rules = position->rules;
    Outcome8 own = own_outcome_by(rules, position);
    if (own.ending || (HAS_OWN(rules, count_moves) ? rules->count_moves(position) != 0
                                                   : ff_can_move8(&position->board))) {
        return own;
    }
    return HAS_OWN(rules, outcome_without_moves)
               ? rules->outcome_without_moves(position)
               : mate_or_stalemate(&position->board, variant_checkers8(position));
}

static NEVER_INLINE bool lists_en_passant(const VariantPosition8 *position)
{
    Move moves[MAX_MOVES8];
    for (size_t i = ff_variant_moves8(position, moves); i-- > 0;) {
        if (move_type(moves[i]) == MOVE_EN_PASSANT) {
            return true;
        }
    }
    return false;
}

ALWAYS_INLINE unsigned own_en_passant(const VariantPosition8 *position)
{
    const Position8 *board = &position->board;
    return UNLIKELY(en_passant_takers8(board, turn8(board))) && lists_en_passant(position)
               ? board->en_passant
               : NO_EN_PASSANT;
}

unsigned ff_variant_en_passant8(const VariantPosition8 *position)
{
    return position->rules ? own_en_passant(position) : ff_legal_en_passant8(&position->board);
}

Key ff_variant_key8(const VariantPosition8 *position)
{
    if (!position->rules) {
        return ff_key8(&position->board);
    }
    Key key = board_key8(&position->board, own_en_passant(position));
    uint64_t words[3];
    _Static_assert(sizeof words == sizeof position->reserves, "the key covers the reserves");
    memcpy(words, &position->reserves, sizeof words);
    /* With empty reserves, the position is equal to an ordinary one, and so has its key. */
    if (words[0] | words[1] | words[2]) {
        key_add(&key, KEY_PAIRS8, words[0], words[1]);
        key_add(&key, KEY_PAIRS8 + 1, words[2], 0);
    }
    return key;
}

/* The plies that count towards fifty and seventy-five moves. */
static uint32_t counted_plies(const VariantPosition8 *position)
{
    return HAS_OWN(position->rules, has_pockets) ? 0 : position->board.halfmove_clock;
}

fourfold_ending ff_variant_draw8(const VariantPosition8 *position, uint32_t repetitions)
{
    return automatic_draw(variant_can_win8(position, WHITE) || variant_can_win8(position, BLACK),
                          repetitions, counted_plies(position));
}

uint32_t ff_claimable8(const VariantPosition8 *position, uint32_t repetitions)
{
    return (repetitions >= 3 ? FOURFOLD_CLAIM_THREEFOLD : 0) |
           (counted_plies(position) >= FIFTY_MOVES ? FOURFOLD_CLAIM_FIFTY_MOVES : 0);
}

Outcome8 ff_outcome_of_action8(const VariantPosition8 *position, Move action)
{
    if (move_action(action) == ACTION_AGREE) {
        return (Outcome8){FOURFOLD_AGREEMENT, 0};
    }
    if (move_action(action) == ACTION_CLAIM) {
        return (Outcome8){(fourfold_ending)move_kind(action), 0};
    }
    Colour opponent = !move_seat(action);
    if (!variant_can_win8(position, opponent)) {
        return (Outcome8){FOURFOLD_INSUFFICIENT_MATERIAL, 0};
    }
    if (move_kind(action) == FOURFOLD_UNWINNABLE) {
        return (Outcome8){FOURFOLD_UNWINNABLE, 0};
    }
    return (Outcome8){move_action(action) == ACTION_FLAG ? FOURFOLD_TIMEOUT : FOURFOLD_RESIGNATION,
                      1U << opponent};
}
