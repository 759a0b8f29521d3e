/* Which steps are legal: the moves of the pieces, and gates, drops, passes, spells and ducks. */
#include "plain_list.h"

static PlainMove other_step(PlainMoveKind kind, int from, int to, uint32_t banked)
{
    return (PlainMove){from, to, 0, NONE, kind, banked, to};
}

static void offer_entries(List *list, PlainMove move, int gate)
{
    const Plain *plain = list->plain;
    if (plain->reserves.gate[gate] != plain->turn + 1) {
        return;
    }
    Plain after = *plain;
    plain_take_step(&after, move);
    for (int slot = 0; slot < SLOTS && is_free(&after, gate); slot++) {
        move.banked = plain_letter_in(slot);
        move.entry = gate;
        if (plain->reserves.bank[plain->turn][slot]) {
            plain_offer(list, move);
        }
    }
}

static bool may_drop_on(const Plain *plain, int seat, uint32_t letter, int square)
{
    int rank = plain_rank_for(seat, square);
    if (!plain->reserves.bank[seat][plain_slot(letter)] || FOURFOLD_FILE(square) >= GRID ||
        !is_free(plain, square)) {
        return false;
    }
    if (plain_is_pawn(letter) &&
        (rank < plain->base_rank || rank >= plain->rules->promotion_rank)) {
        return false;
    }
    return !plain->reserves.placing[seat] ||
           (rank <= plain->base_rank + 1 &&
            plain_price(plain, letter) <= plain->reserves.budget[seat]);
}

static void offer_drops(List *list)
{
    const Plain *plain = list->plain;
    for (int slot = 0; slot < SLOTS; slot++) {
        for (int to = 0; to <= LAST_SQUARE && plain->reserves.bank[plain->turn][slot]; to++) {
            if (may_drop_on(plain, plain->turn, plain_letter_in(slot), to)) {
                plain_offer(list, other_step(DROP, NONE, to, plain_letter_in(slot)));
            }
        }
    }
}

bool plain_can_place(const Plain *plain, int seat)
{
    Plain placer = *plain;
    placer.turn = seat;
    for (int slot = 0; slot < SLOTS; slot++) {
        uint32_t letter = plain_letter_in(slot);
        for (int to = 0; to <= LAST_SQUARE && plain->reserves.bank[seat][slot]; to++) {
            if (may_drop_on(plain, seat, letter, to) &&
                (letter != 'K' || plain_is_allowed(&placer, other_step(DROP, NONE, to, letter)))) {
                return true;
            }
        }
    }
    return false;
}

static void offer_moves_and_drops(List *list)
{
    const Plain *plain = list->plain;
    const PlainRules *rules = plain->rules;
    bool must_capture = plain_offer_piece_moves(list);
    for (int i = list->count; i-- > 0;) {
        offer_entries(list, list->moves[i], list->moves[i].from);
        offer_entries(list, list->moves[i], list->moves[i].rook);
    }
    if (rules->crazyhouse && !must_capture) {
        offer_drops(list);
    }
    if (rules->passing && !must_capture && plain->reserves.stage == FOURFOLD_TURN_BEGINS &&
        plain->fate[plain->turn] == FOURFOLD_PLAYER_ACTIVE &&
        plain_count_pieces(plain, plain->turn) > 0) {
        plain_offer(list, other_step(PASS, NONE, NONE, 0));
    }
}

static void offer_spells(List *list, fourfold_spell spell)
{
    const Plain *plain = list->plain;
    if (!plain->reserves.casts[plain->turn][spell] || plain->reserves.locks[plain->turn][spell]) {
        return;
    }
    for (int i = 0; i < GRID * GRID && wants_more(list); i++) {
        int centre = FOURFOLD_SQUARE(i % GRID, i / GRID);
        fourfold_piece piece = plain->cell[centre];
        bool fits =
            piece.letter ? piece.dead || piece.owner != FOURFOLD_NOBODY : spell == FOURFOLD_FREEZE;
        if (!fits || plain->reserves.life[spell][centre]) {
            continue;
        }
        PlainMove cast = other_step(spell == FOURFOLD_JUMP ? JUMP : FREEZE, NONE, centre, 0);
        Plain after = *plain;
        plain_take_step(&after, cast);
        PlainMove move;
        List replies = {&after, &move, 0, true};
        offer_moves_and_drops(&replies);
        if (replies.count > 0) {
            list->moves[list->count++] = cast;
        }
    }
}

static void offer_duck_moves(List *list, int from)
{
    for (int i = 0; i < GRID * GRID && wants_more(list); i++) {
        int to = FOURFOLD_SQUARE(i % GRID, i / GRID);
        if (is_free(list->plain, to)) {
            list->moves[list->count++] = other_step(DUCK_MOVE, from, to, 0);
        }
    }
}

static int list_steps(const Plain *plain, int seat, PlainMove *moves, bool wants_one)
{
    Plain mover = *plain;
    mover.turn = seat;
    plain_age_spells(&mover, seat);
    List list = {&mover, moves, 0, wants_one};
    if (mover.reserves.stage == FOURFOLD_DUCK_IS_DUE) {
        for (int square = 0; square <= LAST_SQUARE; square++) {
            if (mover.cell[square].letter == DUCK) {
                offer_duck_moves(&list, square);
            }
        }
        if (list.count == 0) {
            offer_duck_moves(&list, NONE);
        }
    } else if (mover.reserves.placing[seat]) {
        offer_drops(&list);
    } else if (plain_anyone_places(&mover)) {
        plain_offer(&list, other_step(PASS, NONE, NONE, 0));
    } else {
        offer_moves_and_drops(&list);
        for (int spell = 0; spell < SPELLS && !mover.reserves.stage; spell++) {
            offer_spells(&list, spell);
        }
    }
    return list.count;
}

int plain_legal_moves(const Plain *plain, int seat, PlainMove moves[PLAIN_MAX_MOVES])
{
    return list_steps(plain, seat, moves, false);
}

bool plain_can_move(const Plain *plain, int seat)
{
    PlainMove move;
    return list_steps(plain, seat, &move, true) > 0;
}
