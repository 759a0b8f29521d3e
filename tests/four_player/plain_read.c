/* Reads the library's position into the plain referee's, and compares two of those. */
#include "plain.h"

#include <stdlib.h>
#include <string.h>

static void read_extras(const fourfold_position *position, Plain *plain)
{
    fourfold_setup *setup = NULL;
    fourfold_extras extras = FOURFOLD_INIT(fourfold_extras);
    if (fourfold_position_setup(position, &setup) != FOURFOLD_OK) {
        abort();
    }
    fourfold_setup_extras(setup, &extras);
    for (int seat = 0; seat < SEATS; seat++) {
        plain->immune[seat] =
            extras.zombie_immune[seat] && plain->fate[seat] != FOURFOLD_PLAYER_ACTIVE;
        plain->skipped[seat] = extras.en_passant_target[seat];
        plain->pushed[seat] = extras.en_passant_pawn[seat];
    }
    plain->base_rank = (int)extras.pawns_base_rank;
    fourfold_setup_free(setup);
}

static void read_bank(const fourfold_position *position, int seat, uint8_t bank[SLOTS])
{
    char letters[1024];
    fourfold_position_pocket(position, seat, letters, sizeof letters);
    for (const uint8_t *at = (const uint8_t *)letters; *at; at++) {
        bool is_greek = *at >= 0x80; /* two bytes of UTF-8 */
        bank[is_greek ? plain_slot((uint32_t)at[0] << 6 | (at[1] & 0x3FU)) : *at]++;
        at += is_greek;
    }
}

static void read_reserves(const fourfold_position *position, PlainReserves *to)
{
    fourfold_reserves from = FOURFOLD_INIT(fourfold_reserves);
    fourfold_position_reserves(position, &from);
    to->stage = from.stage;
    for (int seat = 0; seat < SEATS; seat++) {
        read_bank(position, seat, to->bank[seat]);
        to->budget[seat] = (int)from.setup_points[seat];
        to->placing[seat] = from.placing >> seat & 1;
        for (int spell = 0; spell < SPELLS; spell++) {
            to->casts[seat][spell] = (int)from.casts_left[seat][spell];
            to->locks[seat][spell] = (int)from.locks[seat][spell];
        }
    }
    for (uint32_t i = 0; i < from.field_count; i++) {
        fourfold_spell_field field = from.fields[i];
        to->life[field.spell][field.centre] = (uint8_t)field.life;
        to->caster[field.spell][field.centre] = (uint8_t)field.caster;
    }
    for (int i = 0; i < GRID * GRID; i++) {
        fourfold_square square = FOURFOLD_SQUARE(i % GRID, i / GRID);
        to->gate[square] = (uint8_t)(fourfold_position_gate(position, square) + 1);
        to->promoted_from[square] =
            (uint8_t)plain_slot(fourfold_position_promoted_from(position, square));
    }
}

Plain plain_read(const fourfold_position *position, const PlainRules *rules)
{
    fourfold_state state = FOURFOLD_INIT(fourfold_state);
    fourfold_position_state(position, &state);
    Plain plain = {.rules = rules,
                   .turn = state.turn,
                   .aged = state.turn,
                   .over = state.ending != FOURFOLD_CONTINUE,
                   .winners = state.winners,
                   .clock = (int)state.halfmove_clock};
    for (int i = 0; i < GRID * GRID; i++) {
        fourfold_square square = FOURFOLD_SQUARE(i % GRID, i / GRID);
        plain.cell[square] = fourfold_position_piece(position, square);
    }
    for (int seat = 0; seat < SEATS; seat++) {
        plain.fate[seat] = state.players[seat];
        plain.royal[seat] = state.royal[seat];
        plain.kingside[seat] = state.kingside >> seat & 1;
        plain.queenside[seat] = state.queenside >> seat & 1;
        plain.points[seat] = state.points[seat];
        plain.lives[seat] = state.has_lives ? state.lives[seat] : 0;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        plain.moving[seat] = plain_should_move(&plain, seat);
        plain.kingside[seat] &= plain.royal[seat] != FOURFOLD_NO_SQUARE;
        plain.queenside[seat] &= plain.royal[seat] != FOURFOLD_NO_SQUARE;
    }
    read_extras(position, &plain);
    read_reserves(position, &plain.reserves);
    return plain;
}

static bool have_same_pieces(const Plain *a, const Plain *b)
{
    for (int square = 0; square < FOURFOLD_NO_SQUARE; square++) {
        fourfold_piece one = a->cell[square];
        fourfold_piece other = b->cell[square];
        if (one.letter != other.letter ||
            (one.letter != 0 && (one.owner != other.owner || one.dead != other.dead))) {
            return false;
        }
    }
    return true;
}

#define DIFFERS(field) (memcmp(&a->field, &b->field, sizeof a->field) != 0)

const char *plain_difference(const Plain *a, const Plain *b)
{
    const struct {
        bool differs;
        bool in_play_only;
        const char *name;
    } parts[] = {
        {DIFFERS(over), false, "whether the game is over"},
        {DIFFERS(points), false, "the points"},
        {DIFFERS(winners), false, "the winners"},
        {DIFFERS(lives), false, "the lives"},
        {!have_same_pieces(a, b), true, "the pieces"},
        {DIFFERS(fate) || DIFFERS(moving), true, "the players"},
        {DIFFERS(turn), true, "the turn"},
        {DIFFERS(royal), true, "the royals"},
        {DIFFERS(kingside) || DIFFERS(queenside), true, "the castling rights"},
        {DIFFERS(skipped) || DIFFERS(pushed), true, "the en passant rights"},
        {DIFFERS(clock), true, "the halfmove clock"},
        {DIFFERS(reserves.bank), true, "the banks"},
        {DIFFERS(reserves.promoted_from), true, "the promoted pieces"},
        {DIFFERS(reserves.gate), true, "the gates"},
        {DIFFERS(reserves.budget) || DIFFERS(reserves.placing), true, "the setting up"},
        {DIFFERS(reserves.casts) || DIFFERS(reserves.locks), true, "the spells"},
        {DIFFERS(reserves.life) || DIFFERS(reserves.caster), true, "the fields"},
        {DIFFERS(reserves.stage), true, "the stage of the turn"},
    };
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (parts[i].differs && !(parts[i].in_play_only && a->over)) {
            return parts[i].name;
        }
    }
    return NULL;
}
