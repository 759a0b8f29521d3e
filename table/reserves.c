/* The state keys for what players hold beside the board. */
#include "table/keys.h"

#include <stdio.h>

/* 255 each of 16 kinds, whose letters may take two bytes. */
enum { LONGEST_POCKET = 8192 };

typedef void GiveFor(Row *row, const fourfold_reserves *reserves, fourfold_player player);

static fourfold_square nth_square(const Row *row, int n)
{
    return FOURFOLD_SQUARE(n % row->board, n / row->board);
}

static void give_by_player(Row *row, const fourfold_reserves *reserves, GiveFor *give)
{
    give_open(row, '{');
    for (fourfold_player player = 0; fourfold_player_name(row->board, player); player++) {
        give_key(row, fourfold_player_name(row->board, player));
        give(row, reserves, player);
    }
    give_close(row, '}');
}

static void give_pocket(Row *row, const fourfold_reserves *reserves, fourfold_player player)
{
    (void)reserves;
    char letters[LONGEST_POCKET];
    fourfold_position_pocket(row->position, player, letters, sizeof letters);
    give_text(row, letters);
}

bool ft_has_pockets(const Row *row)
{
    return row->state.has_pockets;
}

void ft_give_pockets(Row *row)
{
    if (ft_has_pockets(row)) {
        give_by_player(row, NULL, give_pocket);
    } else {
        give_null(row);
    }
}

static void give_promoted_pieces(Row *row)
{
    give_open(row, '{');
    for (int n = 0; n < row->board * row->board; n++) {
        fourfold_square square = nth_square(row, n);
        uint32_t pawn = fourfold_position_promoted_from(row->position, square);
        if (pawn) {
            char name[8];
            char letter[5] = "";
            snprintf(name, sizeof name, "%c%d", 'a' + FOURFOLD_FILE(square),
                     FOURFOLD_RANK(square) + 1);
            fourfold_utf8_encode(pawn, letter);
            give_key(row, name);
            give_text(row, letter);
        }
    }
    give_close(row, '}');
}

static void give_gates(Row *row, const fourfold_reserves *reserves, fourfold_player player)
{
    (void)reserves;
    give_open(row, '[');
    for (int n = 0; n < row->board * row->board; n++) {
        if (fourfold_position_gate(row->position, nth_square(row, n)) == player) {
            ft_give_square(row, nth_square(row, n));
        }
    }
    give_close(row, ']');
}

static void give_setup_points(Row *row, const fourfold_reserves *reserves, fourfold_player player)
{
    give_integer_if(row, reserves->placing >> player & 1, reserves->setup_points[player]);
}

static void give_ducks(Row *row)
{
    give_open(row, '[');
    for (int n = 0; n < row->board * row->board; n++) {
        if (fourfold_position_piece(row->position, nth_square(row, n)).letter == 0x398) {
            ft_give_square(row, nth_square(row, n));
        }
    }
    give_close(row, ']');
}

static void give_spells(Row *row, const fourfold_reserves *reserves, fourfold_player player)
{
    give_open(row, '{');
    for (fourfold_spell spell = 0; fourfold_spell_name(spell); spell++) {
        give_key(row, fourfold_spell_name(spell));
        give_open(row, '{');
        give_key(row, "left");
        give_integer(row, reserves->casts_left[player][spell]);
        give_key(row, "lock");
        give_integer(row, reserves->locks[player][spell]);
        give_close(row, '}');
    }
    give_close(row, '}');
}

static void give_fields(Row *row, const fourfold_reserves *reserves)
{
    give_open(row, '[');
    for (uint32_t i = 0; i < reserves->field_count; i++) {
        const fourfold_spell_field *field = &reserves->fields[i];
        give_open(row, '{');
        give_key(row, "spell");
        give_text(row, fourfold_spell_name(field->spell));
        give_key(row, "square");
        ft_give_square(row, field->centre);
        give_key(row, "caster");
        give_text(row, fourfold_player_name(row->board, field->caster));
        give_key(row, "life");
        give_integer(row, field->life);
        give_close(row, '}');
    }
    give_close(row, ']');
}

static fourfold_reserves reserves_of(const Row *row)
{
    fourfold_reserves reserves = FOURFOLD_INIT(fourfold_reserves);
    fourfold_position_reserves(row->position, &reserves);
    return reserves;
}

bool ft_has_reserves(const Row *row)
{
    fourfold_reserves reserves = reserves_of(row);
    return reserves.has_drops || reserves.has_gates || reserves.has_setup || reserves.has_duck ||
           reserves.has_spells;
}

void ft_give_reserves(Row *row)
{
    static const char *const NEXT_STEPS[] = {NULL, "move", "duck"};
    if (!ft_has_reserves(row)) {
        give_null(row);
        return;
    }
    fourfold_reserves reserves = reserves_of(row);
    give_open(row, '{');
    if (reserves.has_drops) {
        give_key(row, "promoted_from");
        give_promoted_pieces(row);
    }
    if (reserves.has_gates) {
        give_key(row, "gates");
        give_by_player(row, &reserves, give_gates);
    }
    if (reserves.has_setup) {
        give_key(row, "setup_points");
        give_by_player(row, &reserves, give_setup_points);
    }
    if (reserves.has_duck) {
        give_key(row, "ducks");
        give_ducks(row);
    }
    if (reserves.has_spells) {
        give_key(row, "spells");
        give_by_player(row, &reserves, give_spells);
        give_key(row, "fields");
        give_fields(row, &reserves);
    }
    if (reserves.has_duck || reserves.has_spells) {
        give_key(row, "next_step");
        give_text(row, NEXT_STEPS[reserves.stage]);
    }
    give_close(row, '}');
}
