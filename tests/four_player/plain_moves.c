/* Which moves of the pieces are legal. */
#include "plain_list.h"

static PlainMove piece_move(int from, int to, uint32_t promotion)
{
    return (PlainMove){.from = from, .to = to, .promotion = promotion, .rook = NONE};
}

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

static bool is_held_by_freeze(const Plain *plain, PlainMove move)
{
    if (move.kind != PIECE_MOVE ||
        !(plain_is_frozen(plain, move.from) || plain_is_frozen(plain, move.rook))) {
        return false;
    }
    return !plain->rules->frozen_royal_flees || move.from != plain->royal[plain->turn] ||
           move.rook != NONE || plain_checkers(plain, plain->turn).count == 0;
}

/* Under Spell, the attackers count as if the royals that the move takes were any pieces. */
static bool may_win_by_capture(const Plain *plain, const Plain *after, PlainMove move)
{
    if (!plain->rules->spell_life) {
        return true;
    }
    Plain spared = *plain;
    for (int seat = 0; seat < SEATS; seat++) {
        spared.royal[seat] = after->royal[seat] == NONE ? NONE : plain->royal[seat];
    }
    plain_take_step(&spared, move);
    int attackers = plain_checkers(&spared, plain->turn).count;
    return attackers <= 1 || attackers <= plain_checkers(plain, plain->turn).count;
}

bool plain_is_allowed(const Plain *plain, PlainMove move)
{
    if (is_held_by_freeze(plain, move)) {
        return false;
    }
    int mover = plain->turn;
    Plain after = *plain;
    plain_take_step(&after, move);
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
    if (plain_has_no_check(plain)) {
        return true;
    }
    bool wins_at_once =
        plain->rules->teams || (plain->rules->two_players && plain->rules->spell_life);
    return wins_at_once && takes_royal ? may_win_by_capture(plain, &after, move)
                                       : plain_checkers(&after, mover).count == 0;
}

void plain_offer(List *list, PlainMove move)
{
    if (wants_more(list) && plain_is_allowed(list->plain, move)) {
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
        plain_offer(list, piece_move(from, to, 0));
        return;
    }
    if (rules->blocker) {
        plain_offer(list, piece_move(from, to, rules->blocker));
    }
    if (rules->paradigm) {
        plain_offer(list, piece_move(from, to, DRAGON_BISHOP));
    }
    const char *letters = rules->paradigm ? (rules->giveaway ? "QRNK" : "QRN") : rules->promote_to;
    for (const char *letter = letters; *letter; letter++) {
        plain_offer(list, piece_move(from, to, (uint32_t)*letter));
    }
}

static void offer_pushes(List *list, int from)
{
    const Plain *plain = list->plain;
    Step steps[3];
    int count = plain_pawn_steps(plain->cell[from], steps);
    for (int i = 0; i < count; i++) {
        int one = plain_shift(from, steps[i]);
        int two = plain_shift(one, steps[i]);
        if (is_free(plain, one)) {
            offer_pawn_move(list, from, one);
        } else if (!plain_is_jumped(plain, one)) {
            continue;
        }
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
            plain_offer(list, piece_move(from, to, 0));
        }
    }
}

static void offer_piece_moves(List *list, int from)
{
    const Plain *plain = list->plain;
    fourfold_piece piece = plain->cell[from];
    Squares reach = plain_reach(plain, from);
    for (int i = 0; i < reach.count; i++) {
        PlainMove move = piece_move(from, reach.square[i], 0);
        if (!is_free(plain, move.to) &&
            !(plain_may_capture(plain, from) && plain_can_take(plain, piece.owner, move.to))) {
            continue;
        }
        if (!plain_is_pawn(piece.letter)) {
            plain_offer(list, move);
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
        plain_offer(list, (PlainMove){.from = royal, .to = goal, .rook = rook});
    }
}

/* Returns whether there are any. */
static bool keep_captures_if_any(List *list)
{
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        if (plain_takes_live_piece(list->plain, list->moves[i])) {
            list->moves[kept++] = list->moves[i];
        }
    }
    list->count = kept > 0 ? kept : list->count;
    return kept > 0;
}

bool plain_offer_piece_moves(List *list)
{
    const Plain *plain = list->plain;
    const PlainRules *rules = plain->rules;
    for (int square = 0; square <= LAST_SQUARE && wants_more(list); square++) {
        if (plain_owns(plain, plain->turn, square)) {
            offer_piece_moves(list, square);
        }
    }
    offer_castling(list, plain->turn, true);
    offer_castling(list, plain->turn, false);
    return (rules->giveaway || rules->forced_capture) && keep_captures_if_any(list);
}
