#include "model/reserves14.h"

const char *const ff_spell_names[SPELL_COUNT] = {"freeze", "jump"};

void ff_reserves_init(Reserves14 *reserves)
{
    memset(reserves, 0, sizeof *reserves);
    memset(reserves->fields, NO_SQUARE, sizeof reserves->fields);
    memset(reserves->standing_checks, NO_SQUARE, sizeof reserves->standing_checks);
}

unsigned ff_bank_place(const BankKinds *kinds, Kind kind)
{
    unsigned place = 0;
    while (place < kinds->count && kinds->kinds[place] != kind) {
        place++;
    }
    return place;
}

bool ff_add_bank_kind(BankKinds *kinds, Kind kind)
{
    unsigned place = ff_bank_place(kinds, kind);
    if (place == kinds->count && place < MOST_BANK_KINDS) {
        kinds->kinds[kinds->count++] = (uint8_t)kind;
    }
    return place < MOST_BANK_KINDS;
}

unsigned ff_count_in_bank(const Reserves14 *reserves, const BankKinds *kinds, unsigned seat,
                          Kind kind)
{
    unsigned place = ff_bank_place(kinds, kind);
    return place < kinds->count ? reserves->bank[seat][place] : 0;
}

bool ff_is_bank_empty(const Reserves14 *reserves, unsigned seat)
{
    static const uint8_t EMPTY[MOST_BANK_KINDS] = {0};
    return memcmp(reserves->bank[seat], EMPTY, sizeof EMPTY) == 0;
}

static unsigned note_index(unsigned square)
{
    return (unsigned)(rank_of(square) * LARGE_WIDTH + file_of(square));
}

static unsigned note_on(const Reserves14 *reserves, unsigned square)
{
    unsigned index = note_index(square);
    unsigned note = 0;
    for (unsigned bit = 0; bit < NOTE_BITS && is_on_board(square, LARGE_WIDTH); bit++) {
        note |= (reserves->notes[bit][index / 8] >> index % 8 & 1U) << bit;
    }
    return note;
}

static void set_note(Reserves14 *reserves, unsigned square, unsigned note)
{
    unsigned index = note_index(square);
    unsigned changes = note ^ note_on(reserves, square);
    for (unsigned bit = 0; bit < NOTE_BITS; bit++) {
        reserves->notes[bit][index / 8] ^= (uint8_t)((changes >> bit & 1U) << index % 8);
    }
}

int ff_gate_owner(const Reserves14 *reserves, unsigned square)
{
    return (int)note_on(reserves, square) - 1;
}

void ff_set_gate(Reserves14 *reserves, unsigned square, int owner)
{
    set_note(reserves, square, (unsigned)(owner + 1));
}

/* The Greek pawns are the last kinds, so a note counts back from the end. */
Kind ff_promoted_from(const Reserves14 *reserves, unsigned square)
{
    unsigned note = note_on(reserves, square);
    return note <= PAWN ? note : KIND_COUNT + PAWN - note;
}

void ff_set_promoted_from(Reserves14 *reserves, unsigned square, Kind pawn)
{
    set_note(reserves, square, pawn <= PAWN ? pawn : KIND_COUNT + PAWN - pawn);
}
