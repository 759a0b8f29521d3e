/* The twelve extras of FEN4 as an object, under their own labels. */
#include "table/keys.h"

#include <inttypes.h>
#include <stdio.h>

/* A sink's integers are signed, so the upper half of FEN4's numbers is given as digits. */
static void give_unsigned(Row *row, uint64_t value)
{
    char digits[24];
    if (value <= INT64_MAX) {
        give_integer(row, (int64_t)value);
    } else {
        snprintf(digits, sizeof digits, "%" PRIu64, value);
        give_text(row, digits);
    }
}

void ft_give_square(Row *row, fourfold_square square)
{
    char name[8];
    snprintf(name, sizeof name, "%c%d", 'a' + FOURFOLD_FILE(square), FOURFOLD_RANK(square) + 1);
    give_text(row, square == FOURFOLD_NO_SQUARE ? NULL : name);
}

static void give_flags(Row *row, const char *label, const bool flags[4])
{
    give_key(row, label);
    give_open(row, '[');
    for (int seat = 0; seat < 4; seat++) {
        give_boolean(row, flags[seat]);
    }
    give_close(row, ']');
}

static void give_royal(Row *row, const fourfold_extras *extras, int seat)
{
    ft_give_square(row, extras->royal[seat]);
}

static void give_life(Row *row, const fourfold_extras *extras, int seat)
{
    give_unsigned(row, extras->lives[seat]);
}

static void give_zombie_type(Row *row, const fourfold_extras *extras, int seat)
{
    give_text(row, extras->zombie_type[seat]);
}

static void give_en_passant(Row *row, const fourfold_extras *extras, int seat)
{
    if (extras->en_passant_target[seat] == FOURFOLD_NO_SQUARE) {
        give_null(row);
        return;
    }
    give_open(row, '{');
    give_key(row, "target");
    ft_give_square(row, extras->en_passant_target[seat]);
    give_key(row, "pawn");
    ft_give_square(row, extras->en_passant_pawn[seat]);
    give_close(row, '}');
}

static void give_by_seat(Row *row, const char *label, const fourfold_extras *extras,
                         void (*give)(Row *row, const fourfold_extras *extras, int seat))
{
    give_key(row, label);
    give_open(row, '[');
    for (int seat = 0; seat < 4; seat++) {
        give(row, extras, seat);
    }
    give_close(row, ']');
}

static void give_all(Row *row, const fourfold_extras *extras)
{
    give_open(row, '{');
    give_by_seat(row, "royal", extras, give_royal);
    if (extras->has_lives) {
        give_by_seat(row, "lives", extras, give_life);
    } else {
        give_key(row, "lives");
        give_null(row);
    }
    give_flags(row, "resigned", extras->resigned);
    give_flags(row, "flagged", extras->flagged);
    give_flags(row, "stalemated", extras->stalemated);
    give_key(row, "gameOver");
    give_text(row, extras->game_over);
    give_flags(row, "zombieImmune", extras->zombie_immune);
    give_by_seat(row, "zombieType", extras, give_zombie_type);
    give_by_seat(row, "enPassant", extras, give_en_passant);
    give_key(row, "pawnsBaseRank");
    give_unsigned(row, extras->pawns_base_rank);
    give_key(row, "uniquify");
    give_unsigned(row, extras->uniquify);
    give_key(row, "std2pc");
    give_boolean(row, extras->std2pc);
    give_close(row, '}');
}

void ft_give_extras(Row *row)
{
    fourfold_setup *setup = NULL;
    if (fourfold_position_setup(row->position, &setup) != FOURFOLD_OK) {
        row->failed = true;
        give_null(row);
        return;
    }
    fourfold_extras extras = FOURFOLD_INIT(fourfold_extras);
    fourfold_setup_extras(setup, &extras);
    give_all(row, &extras);
    fourfold_setup_free(setup);
}
