/* Which moves are legal. */
#include "plain.h"

typedef struct {
    const Plain *plain;
    PlainMove *moves;
    int count;
} List;

static bool is_safe_after(const Plain *plain, PlainMove move)
{
    Plain after = *plain;
    plain_move_pieces(&after, move);
    bool takes_royal = false;
    for (int seat = 0; seat < SEATS; seat++) {
        takes_royal |= plain->royal[seat] != NONE && after.royal[seat] == NONE;
    }
    return plain->rules->capture_the_king || (plain->rules->teams && takes_royal) ||
           plain_checkers(&after, plain->cell[move.from].owner).count == 0;
}

static void offer(List *list, PlainMove move)
{
    if (is_safe_after(list->plain, move)) {
        list->moves[list->count++] = move;
    }
}

static void offer_pawn_move(List *list, int from, int to)
{
    const PlainRules *rules = list->plain->rules;
    for (int i = 0; i < list->count; i++) {
        if (list->moves[i].from == from && list->moves[i].to == to) {
            return;
        }
    }
    if (plain_rank_for(list->plain->cell[from].owner, to) != rules->promotion_rank) {
        offer(list, (PlainMove){from, to, 0, NONE});
        return;
    }
    for (const char *letter = rules->promote_to; *letter; letter++) {
        offer(list, (PlainMove){from, to, (uint32_t)*letter, NONE});
    }
}

static bool is_free(const Plain *plain, int square)
{
    return square != NONE && plain->cell[square].letter == 0;
}

static void offer_pushes(List *list, int from)
{
    const Plain *plain = list->plain;
    Step steps[3];
    int count = plain_pawn_steps(plain->cell[from], steps);
    for (int i = 0; i < count; i++) {
        int one = plain_shift(from, steps[i]);
        int two = plain_shift(one, steps[i]);
        if (!is_free(plain, one)) {
            continue;
        }
        offer_pawn_move(list, from, one);
        int rank = plain_rank_for(plain->cell[from].owner, from);
        if ((rank == plain->base_rank || rank == plain->base_rank - 1) && is_free(plain, two)) {
            offer_pawn_move(list, from, two);
        }
    }
}

static void offer_piece_moves(List *list, int from)
{
    const Plain *plain = list->plain;
    fourfold_piece piece = plain->cell[from];
    Squares reach = plain_reach(plain, from);
    for (int i = 0; i < reach.count; i++) {
        PlainMove move = {from, reach.square[i], 0, NONE};
        if (!is_free(plain, move.to) && !plain_can_take(plain, piece.owner, move.to)) {
            continue;
        }
        if (!plain_is_pawn(piece.letter)) {
            offer(list, move);
        } else if (plain_victims(plain, move).count > 0) {
            offer_pawn_move(list, from, move.to);
        }
    }
    if (plain_is_pawn(piece.letter)) {
        offer_pushes(list, from);
    }
}

static void offer_castling(List *list, int seat, bool kingside)
{
    const Plain *plain = list->plain;
    int royal = plain->royal[seat];
    int rook = plain_castling_rook(plain, seat, kingside);
    if (rook == NONE) {
        return;
    }
    int stride = (seat % 2 == 0 ? 1 : 16) * (rook > royal ? 1 : -1);
    for (int square = royal + stride; square != rook; square += stride) {
        if (!is_free(plain, square)) {
            return;
        }
    }
    Plain crossing = *plain;
    crossing.royal[seat] = royal + stride;
    int attacks = plain_checkers(plain, seat).count + plain_checkers(&crossing, seat).count;
    int goal = royal + 2 * stride;
    if ((attacks == 0 || plain->rules->capture_the_king) &&
        (goal == rook || is_free(plain, goal))) {
        offer(list, (PlainMove){royal, goal, 0, rook});
    }
}

static void keep_captures_if_any(List *list)
{
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        if (plain_takes_live_piece(list->plain, list->moves[i])) {
            list->moves[kept++] = list->moves[i];
        }
    }
    list->count = kept > 0 ? kept : list->count;
}

int plain_legal_moves(const Plain *plain, int seat, PlainMove moves[PLAIN_MAX_MOVES])
{
    List list = {plain, moves, 0};
    for (int square = 0; square <= LAST_SQUARE; square++) {
        if (plain_owns(plain, seat, square)) {
            offer_piece_moves(&list, square);
        }
    }
    offer_castling(&list, seat, true);
    offer_castling(&list, seat, false);
    if (plain->rules->giveaway) {
        keep_captures_if_any(&list);
    }
    return list.count;
}
