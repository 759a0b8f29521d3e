#include "board8/state8.h"

void ff_state8(const VariantPosition8 *position, Outcome8 outcome, fourfold_state *state)
{
    const Position8 *board = &position->board;
    state->variant = position->variant;
    state->ending = outcome.ending;
    state->winners = outcome.winners;
    state->in_check = variant_checkers8(position) ? 1U << turn8(board) : 0;
    state->claimable = outcome.ending ? 0 : ff_claimable8(position, state->repetitions);
    state->halfmove_clock = board->halfmove_clock;
    state->fullmove_number = board->ply / 2 + 1;
    state->two_player = true;
    state->has_pockets = HAS_OWN(position->rules, has_pockets);
    state->has_lives = HAS_OWN(position->rules, counts_checks);
    if (board->en_passant != NO_EN_PASSANT) {
        state->en_passant_file = (int32_t)(board->en_passant % 8);
    }
    for (Colour colour = WHITE; colour <= BLACK; colour++) {
        state->kingside |= (uint32_t)(castling_rook(board, colour, true) != 0) << colour;
        state->queenside |= (uint32_t)(castling_rook(board, colour, false) != 0) << colour;
        if (state->has_lives) {
            state->lives[colour] = CHECKS_TO_WIN - position->reserves.checks_given[!colour];
        }
        if (board->kings & board->colour[colour] && !HAS_OWN(position->rules, has_no_royals)) {
            state->royal[colour] = (fourfold_square)to_grid(king_square(board, colour));
        }
    }
}

fourfold_piece ff_piece8(const Position8 *position, fourfold_square square)
{
    Kind kind = kind_on(position, from_grid(square));
    int8_t owner = (int8_t)(position->colour[BLACK] >> from_grid(square) & 1);
    return kind ? (fourfold_piece){ff_kinds[kind].letter, owner, false} : no_piece();
}

size_t ff_list_attackers8(const Position8 *position, fourfold_square square, Colour by,
                          fourfold_square squares[FOURFOLD_MAX_SQUARES])
{
    size_t count = 0;
    for (Bitboard left = attackers8(position, from_grid(square), by, occupied8(position)); left;
         left &= left - 1) {
        squares[count++] = (fourfold_square)to_grid(lowest_bit(left));
    }
    return count;
}

bool ff_equal8(const VariantPosition8 *a, const VariantPosition8 *b)
{
    return memcmp(a->board.sets, b->board.sets, sizeof a->board.sets) == 0 &&
           memcmp(&a->reserves, &b->reserves, sizeof a->reserves) == 0 &&
           ff_variant_en_passant8(a) == ff_variant_en_passant8(b);
}
