#include "proof/proof.h"

#include "proof/mate_fit.h"
#include "proof/screen.h"
#include "proof/search.h"

static bool prove_for(const Position8 *position, Colour winner, uint32_t node_limit,
                      fourfold_proof *proof)
{
    proof->answer = FOURFOLD_UNDECIDED;
    proof->length = 0;
    proof->nodes = 0;
    bool can_move = ff_can_move8(position);
    if (ff_plainly_cannot_mate(position, winner) ||
        (can_move && ff_no_mate_fits(position, winner))) {
        proof->answer = FOURFOLD_CANNOT_MATE;
    } else if (!can_move) {
        proof->answer = FOURFOLD_CAN_MATE; /* the screen has ruled out any other ending */
    } else {
        return ff_search_helpmate(position, winner, node_limit, proof);
    }
    return true;
}

static bool prove_for_either(const Position8 *position, uint32_t node_limit, fourfold_proof *proof)
{
    if (!prove_for(position, WHITE, node_limit, proof)) {
        return false;
    }
    fourfold_answer white = proof->answer;
    uint32_t nodes = proof->nodes;
    if (white == FOURFOLD_CAN_MATE) {
        return true;
    }
    if (!prove_for(position, BLACK, node_limit, proof)) {
        return false;
    }
    proof->nodes += nodes;
    if (proof->answer == FOURFOLD_CANNOT_MATE) {
        proof->answer = white;
    }
    return true;
}

bool ff_prove(const Position8 *position, fourfold_player winner, uint32_t node_limit,
              fourfold_proof *proof)
{
    return winner == FOURFOLD_NOBODY ? prove_for_either(position, node_limit, proof)
                                     : prove_for(position, (Colour)winner, node_limit, proof);
}

bool ff_rule_out_mate(const VariantPosition8 *position, fourfold_player winner, bool *is_ruled_out)
{
    *is_ruled_out = false;
    if (!is_provable(position)) {
        return true;
    }
    /* No helpmate is handed out, so one that would come too late ends the search as well. */
    Position8 board = position->board;
    board.halfmove_clock = 0;
    fourfold_proof proof;
    bool had_memory = ff_prove(&board, winner, FOURFOLD_GAME_PROOF_NODES, &proof);
    *is_ruled_out = had_memory && proof.answer == FOURFOLD_CANNOT_MATE;
    return had_memory;
}
