/* Draws that a player may claim on the small board: by repetition, after fifty moves, and in a
 * dead position. */
#include "game/game.h"
#include "proof/proof.h"

uint32_t fourfold_game_claimable(const fourfold_game *game)
{
    if (!is_small(&game->shown) || fourfold_game_is_over(game)) {
        return 0;
    }
    return ff_claimable8(&game->shown.small, game->shown.repetitions);
}

/* A move that mates ends the game by itself, and gives no claim. */
static uint32_t claimable_after(const fourfold_game *game, Move move)
{
    const VariantPosition8 *before = &game->shown.small;
    VariantPosition8 after;
    variant_play8(&after, before, move);
    uint32_t earlier = variant_is_irreversible8(&after, before)
                           ? 0
                           : ff_repetitions_count(&game->history, ff_variant_key8(&after));
    uint32_t claims = ff_claimable8(&after, earlier + 1);
    return claims && !ff_variant_outcome8(&after).ending ? claims : 0;
}

uint32_t fourfold_game_claimable_by(const fourfold_game *game, fourfold_move move)
{
    const fourfold_position *position = &game->shown;
    if (!is_small(position) ||
        (position->max_repetitions < 2 && position->small.board.halfmove_clock + 1 < FIFTY_MOVES)) {
        return 0;
    }
    Move moves[MAX_MOVES8];
    uint32_t claims = 0;
    for (size_t i = fourfold_position_legal_moves(position, moves, COUNT_OF(moves)); i-- > 0;) {
        claims |= !move || moves[i] == move ? claimable_after(game, moves[i]) : 0;
    }
    return claims;
}

static bool ends_game(const VariantPosition8 *before, Move move)
{
    VariantPosition8 after;
    variant_play8(&after, before, move);
    return ff_variant_outcome8(&after).ending;
}

/* The draw to be had by the move, or as the position stands; FOURFOLD_CONTINUE for none. False
 * without memory. */
static bool find_draw(const fourfold_game *game, Move move, fourfold_ending *draw)
{
    uint32_t claims = move ? claimable_after(game, move) : fourfold_game_claimable(game);
    if (claims) {
        *draw = claims & FOURFOLD_CLAIM_THREEFOLD ? FOURFOLD_THREEFOLD_REPETITION
                                                  : FOURFOLD_FIFTY_MOVE_RULE;
        return true;
    }
    VariantPosition8 position = game->shown.small;
    if (move) {
        variant_play8(&position, &game->shown.small, move);
    }
    bool is_dead;
    bool had_memory = ff_rule_out_mate(&position, FOURFOLD_NOBODY, &is_dead);
    *draw = is_dead ? FOURFOLD_UNWINNABLE : FOURFOLD_CONTINUE;
    return had_memory;
}

fourfold_status fourfold_game_claim(fourfold_game *game, const char *move, fourfold_error *error)
{
    Move ply = FOURFOLD_NO_MOVE;
    fourfold_status status =
        move ? ff_read_ply(&game->shown, move, false, &ply, error) : ff_refuse_if_over(game, error);
    if (status) {
        return status;
    }
    if (!is_small(&game->shown)) {
        return FAIL(error, FOURFOLD_ILLEGAL_MOVE,
                    "there is nothing to claim: on the large board, draws come by themselves");
    }
    if (ply && ends_game(&game->shown.small, ply)) {
        return FAIL(error, FOURFOLD_ILLEGAL_MOVE,
                    "there is no draw to claim by %s: that move ends the game by itself",
                    ff_quote(slice_of(move)).text);
    }
    fourfold_ending ending;
    if (!find_draw(game, ply, &ending)) {
        return FAIL_NO_MEMORY(error);
    }
    if (!ending) {
        return FAIL(error, FOURFOLD_ILLEGAL_MOVE,
                    "there is no draw to claim%s%s: that takes a position's third occurrence, "
                    "fifty moves with no capture or pawn move, or a dead position",
                    move ? " by " : "", move ? ff_quote(slice_of(move)).text : "");
    }
    if (!ff_game_reserve(game)) {
        return FAIL_NO_MEMORY(error);
    }
    if (ply) {
        ff_game_push(game, ply, false);
        ff_game_conclude(game);
    }
    if (!fourfold_game_is_over(game)) {
        ff_game_push(game, new_claim(ending), ply != FOURFOLD_NO_MOVE);
    }
    ff_game_conclude(game);
    return FOURFOLD_OK;
}
