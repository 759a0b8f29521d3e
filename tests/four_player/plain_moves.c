/* Which moves are legal. */
#include "plain.h"

typedef struct {
    const Plain *plain;
    PlainMove *moves;
    int count;
} List;

static bool breaks_taboo(const Plain *before, const Plain *after)
{
    for (int seat = 0; seat < SEATS; seat++) {
        bool is_put_out = before->moving[seat] && plain_count_pieces(before, seat) > 0 &&
                          plain_count_pieces(after, seat) == 0;
        if (is_put_out || plain_checkers(after, seat).count > 0) {
            return true;
        }
    }
    return false;
}

static bool is_allowed(const Plain *plain, PlainMove move)
{
    int mover = (int)plain->cell[move.from].owner;
    Plain after = *plain;
    plain_move_pieces(&after, move);
    bool takes_royal = false;
    for (int seat = 0; seat < SEATS; seat++) {
        bool loses_royal = plain->royal[seat] != NONE && after.royal[seat] == NONE;
        if (loses_royal && !plain_are_enemies(plain, mover, seat)) {
            return false;
        }
        takes_royal |= loses_royal;
    }
    if (plain->rules->taboo && breaks_taboo(plain, &after)) {
        return false;
    }
    return plain_has_no_check(plain) || (plain->rules->teams && takes_royal) ||
           plain_checkers(&after, mover).count == 0;
}

static void offer(List *list, PlainMove move)
{
    if (is_allowed(list->plain, move)) {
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
    if (rules->paradigm) {
        offer(list, (PlainMove){from, to, DRAGON_BISHOP, NONE});
    }
    const char *letters = rules->paradigm ? (rules->giveaway ? "QRNK" : "QRN") : rules->promote_to;
    for (const char *letter = letters; *letter; letter++) {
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
        bool may_double = plain->rules->torpedo
                              ? rank + 1 != plain->rules->promotion_rank
                              : rank == plain->base_rank || rank == plain->base_rank - 1;
        if (may_double && is_free(plain, two)) {
            offer_pawn_move(list, from, two);
        }
    }
}

/* Whether the pawn alone stands between its royal and a slider on the same rank. */
static bool is_pinned_on_its_rank(const Plain *plain, int pawn)
{
    int seat = (int)plain->cell[pawn].owner;
    int rank = plain_rank_for(seat, pawn);
    Plain without = *plain;
    without.cell[pawn].letter = 0;
    Squares checkers = plain_checkers(&without, seat);
    for (int i = 0; i < checkers.count; i++) {
        int slider = checkers.square[i];
        int royal = plain->royal[seat];
        if (plain_slides_straight(plain->cell[slider].letter) && pawn != royal &&
            plain_rank_for(seat, slider) == rank && plain_rank_for(seat, royal) == rank &&
            (slider < pawn) == (pawn < royal)) {
            return true;
        }
    }
    return false;
}

static void offer_sideways_steps(List *list, int from)
{
    const Plain *plain = list->plain;
    Step ahead = plain_forward(plain->cell[from].owner);
    for (int sign = -1; sign <= 1; sign += 2) {
        int to = plain_shift(from, (Step){sign * ahead.rank, sign * ahead.file});
        if (is_free(plain, to) &&
            (plain_has_no_check(plain) || !is_pinned_on_its_rank(plain, from))) {
            offer(list, (PlainMove){from, to, 0, NONE});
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
        if (!is_free(plain, move.to) &&
            !(plain_may_capture(plain, from) && plain_can_take(plain, piece.owner, move.to))) {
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
    if (plain_is_pawn(piece.letter) && plain->rules->sideways) {
        offer_sideways_steps(list, from);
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
    /* Under Atomic a royal that is not in check may still be blocking a line. */
    crossing.cell[royal].letter = 0;
    attacks += plain->rules->atomic ? plain_checkers(&crossing, seat).count : 0;
    int goal = royal + 2 * stride;
    if ((attacks == 0 || plain_has_no_check(plain)) && (goal == rook || is_free(plain, goal))) {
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
    if (plain->rules->giveaway || plain->rules->forced_capture) {
        keep_captures_if_any(&list);
    }
    return list.count;
}
