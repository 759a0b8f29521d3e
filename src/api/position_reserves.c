/* Reading what a position has beside its pieces: pockets, gates, budgets and spells. */
#include "api/position.h"
#include "base/sized.h"
#include "board14/reserves14.h"

_Static_assert(FOURFOLD_MAX_FIELDS == SEATS * LONGEST_FIELD && (int)FOURFOLD_JUMP == JUMP &&
                   (int)FOURFOLD_DUCK_IS_DUE == DUCK_IS_DUE,
               "the public numbers are the board's");

static bool has_large_rule(const fourfold_position *position, uint32_t traits)
{
    return !is_small(position) && has_rule(&position->large, traits);
}

static unsigned count_in_hand(const fourfold_position *position, unsigned player, Kind kind)
{
    if (is_small(position)) {
        return kind < KING ? position->small.reserves.pockets[player][kind] : 0;
    }
    return has_large_rule(position, RULE_BANKS) ? count_in_bank(&position->large, player, kind) : 0;
}

size_t fourfold_position_pocket(const fourfold_position *position, fourfold_player player,
                                char *out, size_t capacity)
{
    Writer writer = writer_into(out, capacity);
    if (fourfold_player_name(board_of(position), player)) {
        for (Kind kind = KIND_COUNT - 1; kind >= PAWN; kind--) {
            for (unsigned left = count_in_hand(position, (unsigned)player, kind); left; left--) {
                put_character(&writer, ff_kinds[kind].letter);
            }
        }
    }
    return finish_writing(&writer);
}

const char *fourfold_spell_name(fourfold_spell spell)
{
    return (unsigned)spell < SPELL_COUNT ? ff_spell_names[spell] : NULL;
}

static void read_seat(const Reserves14 *from, Seat seat, fourfold_reserves *to)
{
    to->setup_points[seat] = from->budget[seat];
    for (Spell spell = FREEZE; spell < SPELL_COUNT; spell++) {
        to->casts_left[seat][spell] = from->spells[seat][spell].left;
        to->locks[seat][spell] = from->spells[seat][spell].lock;
    }
    for (unsigned life = 1; life <= LONGEST_FIELD; life++) {
        if (from->fields[seat][life - 1] != NO_SQUARE) {
            to->fields[to->field_count++] =
                (fourfold_spell_field){(fourfold_spell)field_spell(from, seat, life),
                                       (fourfold_player)seat, life, from->fields[seat][life - 1]};
        }
    }
}

void fourfold_position_reserves(const fourfold_position *position, fourfold_reserves *reserves)
{
    fourfold_reserves whole = {.has_drops = has_large_rule(position, RULE_DROPS),
                               .has_gates = has_large_rule(position, RULE_GATES),
                               .has_setup = has_large_rule(position, RULE_PLACING),
                               .has_duck = has_large_rule(position, RULE_DUCK),
                               .has_spells = has_large_rule(position, RULE_SPELLS)};
    if (has_large_rule(position, RULE_RESERVES)) {
        whole.stage = (fourfold_stage)stage_of(&position->large);
        whole.placing = placing_seats(&position->large);
        for (Seat seat = 0; seat < SEATS; seat++) {
            read_seat(&position->large.reserves, seat, &whole);
        }
    }
    WRITE_SIZED(reserves, &whole);
}

fourfold_player fourfold_position_gate(const fourfold_position *position, fourfold_square square)
{
    return has_large_rule(position, RULE_GATES) ? ff_gate_owner(&position->large.reserves, square)
                                                : FOURFOLD_NOBODY;
}

bool fourfold_position_is_under_spell(const fourfold_position *position, fourfold_square square,
                                      fourfold_spell spell)
{
    if (!has_large_rule(position, RULE_SPELLS) || !fourfold_spell_name(spell)) {
        return false;
    }
    Bits squares;
    ff_spell_squares14(&position->large, (Spell)spell, &squares);
    return contains(&squares, square) && !contains(&position->large.rules->walls, square);
}

uint32_t fourfold_position_promoted_from(const fourfold_position *position, fourfold_square square)
{
    if (is_small(position)) {
        bool is_promoted = is_on_board(square, FOURFOLD_BOARD_8) &&
                           position->small.reserves.promoted >> from_grid(square) & 1;
        return is_promoted ? ff_kinds[PAWN].letter : 0;
    }
    return has_large_rule(position, RULE_DROPS)
               ? ff_kinds[ff_promoted_from(&position->large.reserves, square)].letter
               : 0;
}
