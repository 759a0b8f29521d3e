/* Asking who can still mate. */
#include "api/position.h"
#include "base/sized.h"
#include "proof/proof.h"

fourfold_status fourfold_position_winnable(const fourfold_position *position,
                                           fourfold_player player, uint64_t node_limit,
                                           fourfold_proof *proof, fourfold_error *error)
{
    if (!is_small(position) || !is_provable(&position->small)) {
        return FAIL(error, FOURFOLD_UNSUPPORTED_RULE,
                    "who can still mate is decided only for ordinary chess and Chess960, on the "
                    "small board");
    }
    if (player != FOURFOLD_NOBODY && !fourfold_player_name(FOURFOLD_BOARD_8, player)) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT, "the board has no player %d", (int)player);
    }
    if (node_limit > FOURFOLD_MAX_PROOF_NODES) {
        return FAIL(error, FOURFOLD_LIMIT, "a proof may have at most %d nodes",
                    FOURFOLD_MAX_PROOF_NODES);
    }
    uint32_t limit = node_limit ? (uint32_t)node_limit : FOURFOLD_DEFAULT_PROOF_NODES;
    fourfold_proof whole = {0};
    if (!ff_prove(&position->small.board, player, limit, &whole)) {
        return FAIL_NO_MEMORY(error);
    }
    WRITE_SIZED(proof, &whole);
    return FOURFOLD_OK;
}
