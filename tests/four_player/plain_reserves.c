/* Banks, gates, budgets and spells, and what each step does to them. */
#include "plain.h"

#include <string.h>

/* The Greek letters fall below the capitals. */
int plain_slot(uint32_t letter)
{
    return (int)(letter % SLOTS);
}

uint32_t plain_letter_in(int slot)
{
    return (uint32_t)slot + (slot < 'A' ? DUCK / SLOTS * SLOTS : 0);
}

int plain_count_banked(const Plain *plain, int seat)
{
    int count = 0;
    for (int slot = 0; slot < SLOTS; slot++) {
        count += plain->reserves.bank[seat][slot];
    }
    return count;
}

bool plain_is_frozen(const Plain *plain, int square)
{
    for (int i = 0; i < 9 && plain->rules->spell_life; i++) {
        int centre = plain_shift(square, (Step){i % 3 - 1, i / 3 - 1});
        if (plain->reserves.life[FOURFOLD_FREEZE][centre]) {
            return true;
        }
    }
    return false;
}

bool plain_is_jumped(const Plain *plain, int square)
{
    fourfold_piece piece = plain->cell[square];
    return plain->reserves.life[FOURFOLD_JUMP][square] && piece.letter != 0 &&
           (piece.dead || piece.owner != FOURFOLD_NOBODY);
}

bool plain_anyone_places(const Plain *plain)
{
    return memchr(plain->reserves.placing, true, SEATS) != NULL;
}

int plain_price(const Plain *plain, uint32_t letter)
{
    int squares = 0;
    for (int i = 0; i < GRID * GRID && letter == 'B'; i++) {
        uint32_t cell = plain->cell[FOURFOLD_SQUARE(i % GRID, i / GRID)].letter;
        squares += cell != 'x' && cell != 'X';
    }
    if (letter == 'B' && squares < 100) {
        return 3;
    }
    return letter == 'K' ? 0 : plain_value(letter);
}

static void empty_bank(PlainReserves *reserves, int seat)
{
    memset(reserves->bank[seat], 0, SLOTS);
    for (int square = 0; square <= LAST_SQUARE; square++) {
        reserves->gate[square] *= reserves->gate[square] != seat + 1;
    }
}

static void age_fields(PlainReserves *reserves, int seat, int turns)
{
    for (int spell = 0; spell < SPELLS; spell++) {
        for (int square = 0; square <= LAST_SQUARE; square++) {
            uint8_t *life = &reserves->life[spell][square];
            if (reserves->caster[spell][square] == seat) {
                *life = (uint8_t)(*life > turns ? *life - turns : 0);
                reserves->caster[spell][square] *= *life > 0;
            }
        }
        reserves->locks[seat][spell] -=
            turns < reserves->locks[seat][spell] ? turns : reserves->locks[seat][spell];
    }
}

void plain_forfeit_reserves(Plain *plain, int seat)
{
    PlainReserves *reserves = &plain->reserves;
    empty_bank(reserves, seat);
    age_fields(reserves, seat, 99);
    memset(reserves->casts[seat], 0, sizeof reserves->casts[seat]);
    reserves->budget[seat] = 0;
    reserves->placing[seat] = false;
}

void plain_age_spells(Plain *plain, int seat)
{
    if (plain->aged != seat && plain->rules->spell_life) {
        age_fields(&plain->reserves, seat, 1);
    }
    plain->aged = seat;
}

static void cast(Plain *plain, int spell, int centre)
{
    PlainReserves *reserves = &plain->reserves;
    int left = --reserves->casts[plain->turn][spell];
    reserves->locks[plain->turn][spell] = left > 0 ? plain->rules->spell_lock : 0;
    reserves->life[spell][centre] = (uint8_t)plain->rules->spell_life;
    reserves->caster[spell][centre] = (uint8_t)plain->turn;
    reserves->stage = FOURFOLD_SPELL_IS_CAST;
}

static void bring_in(Plain *plain, uint32_t letter, int square)
{
    int seat = plain->turn;
    plain->cell[square] = (fourfold_piece){letter, (int8_t)seat, false};
    if (plain->reserves.placing[seat]) {
        plain->reserves.budget[seat] -= plain_price(plain, letter);
    }
    if (!plain->reserves.placing[seat] || letter == 'K') {
        plain->reserves.bank[seat][plain_slot(letter)]--;
    }
    if (letter == 'K' && plain->royal[seat] == NONE && !plain->rules->giveaway) {
        plain->royal[seat] = square;
    }
}

static void bank_victims(Plain *plain, const Plain *before, PlainMove move)
{
    Squares victims = plain_victims(before, move);
    for (int i = 0; i < victims.count; i++) {
        int square = victims.square[i];
        fourfold_piece victim = before->cell[square];
        int former = before->reserves.promoted_from[square];
        if (!victim.dead && square != before->royal[victim.owner] &&
            before->fate[before->turn] == FOURFOLD_PLAYER_ACTIVE) {
            plain->reserves.bank[before->turn][former ? former : plain_slot(victim.letter)]++;
        }
    }
}

static void follow_promoted_pieces(Plain *plain, const Plain *before, PlainMove move)
{
    uint8_t *former = plain->reserves.promoted_from;
    former[move.to] = move.promotion ? (uint8_t)plain_slot(before->cell[move.from].letter)
                                     : before->reserves.promoted_from[move.from];
    for (int square = 0; square <= LAST_SQUARE; square++) {
        int owner = (int)plain->cell[square].owner;
        former[square] *= owner != FOURFOLD_NOBODY && plain_owns(plain, owner, square);
    }
}

static void close_gates(Plain *plain, const Plain *before, PlainMove move)
{
    bool has_gate[SEATS] = {false};
    for (int square = 0; square <= LAST_SQUARE; square++) {
        int owner = plain->reserves.gate[square] - 1;
        if (owner < 0) {
            continue;
        }
        bool is_left = square == move.from || square == move.rook || square == move.to ||
                       !plain_owns(plain, owner, square);
        if (is_left && plain_owns(before, owner, square)) {
            plain->reserves.gate[square] = 0;
        } else {
            has_gate[owner] = true;
        }
    }
    for (int seat = 0; seat < SEATS; seat++) {
        if (!has_gate[seat] || plain_count_banked(plain, seat) == 0) {
            empty_bank(&plain->reserves, seat);
        }
    }
}

static void move_piece(Plain *plain, const Plain *before, PlainMove move)
{
    plain_move_pieces(plain, move);
    if (move.promotion && move.promotion == plain->rules->blocker && plain->cell[move.to].letter) {
        plain->cell[move.to].owner = FOURFOLD_NOBODY;
    }
    if (move.banked) {
        bring_in(plain, move.banked, move.entry);
    }
    if (plain->rules->crazyhouse) {
        bank_victims(plain, before, move);
        follow_promoted_pieces(plain, before, move);
    }
    if (plain->rules->seirawan) {
        close_gates(plain, before, move);
    }
}

void plain_take_step(Plain *plain, PlainMove move)
{
    if (move.kind == PIECE_MOVE) {
        Plain before = *plain;
        move_piece(plain, &before, move);
    } else if (move.kind == DUCK_MOVE) {
        plain->cell[move.from].letter = 0;
        plain->cell[move.to] = (fourfold_piece){DUCK, FOURFOLD_NOBODY, false};
    } else if (move.kind >= FREEZE) {
        cast(plain, move.kind == JUMP ? FOURFOLD_JUMP : FOURFOLD_FREEZE, move.to);
    } else {
        plain->skipped[plain->turn] = plain->pushed[plain->turn] = NONE;
        if (move.kind == DROP) {
            bring_in(plain, move.banked, move.to);
        }
    }
}
