#include "board14/state14.h"

#include "board14/attacks14.h"
#include "board14/castling14.h"
#include "board14/key14.h"
#include "board14/view14.h"

void ff_state14(const Position14 *board, fourfold_state *state)
{
    state->variant = board->rules->variant;
    state->ending = board->ending;
    state->winners = board->winners;
    state->halfmove_clock = board->halfmove_clock;
    state->leaving = leavers_of(board);
    state->has_lives = has_rule(board, RULE_LIVES);
    state->has_fog = has_fog(board);
    state->two_player = board->rules->two_player;
    state->has_pockets = has_rule(board, RULE_BANKS);
    state->keeps_score = !has_two_sides(board);
    for (Seat seat = 0; seat < SEATS; seat++) {
        state->in_check |= (uint32_t)any(checkers14(board, seat)) << seat;
        if (!has_seat(board->gone, seat)) {
            state->kingside |= (uint32_t)has_castling_right(board, seat, KINGSIDE) << seat;
            state->queenside |= (uint32_t)has_castling_right(board, seat, QUEENSIDE) << seat;
        }
        state->royal[seat] = board->royal[seat];
        state->points[seat] = board->points[seat];
        state->players[seat] = board->fate[seat];
        state->lives[seat] = board->lives[seat];
    }
}

size_t ff_list_attackers14(const Position14 *position, fourfold_square square, Seat by,
                           fourfold_square squares[FOURFOLD_MAX_SQUARES])
{
    Bits attackers = NO_BITS;
    ff_attackers14(position, square, &position->army[by], &attackers);
    size_t count = 0;
    for (Walk walk = walk_over(attackers); step_on(&walk);) {
        squares[count++] = (fourfold_square)walk.square;
    }
    return count;
}

bool ff_equal14(const Position14 *a, const Position14 *b)
{
    if (any(a->blocked ^ b->blocked) || memcmp(a->cells, b->cells, sizeof a->cells) != 0) {
        return false;
    }
    Holdings14 holdings[2];
    ff_holdings14(a, &holdings[0]);
    ff_holdings14(b, &holdings[1]);
    if (memcmp(holdings[0].words, holdings[1].words, sizeof holdings[0].words) != 0) {
        return false;
    }
    Rights14 first = ff_rights14(a);
    Rights14 second = ff_rights14(b);
    return memcmp(first.words, second.words, sizeof first.words) == 0;
}
