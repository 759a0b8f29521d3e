/* The state keys that list moves or positions. */
#include "table/keys.h"

#include <stdlib.h>

typedef struct NamedMove {
    char coordinates[FOURFOLD_MAX_MOVE_TEXT];
    fourfold_move move;
} NamedMove;

static int compare_moves(const void *a, const void *b)
{
    return strcmp(((const NamedMove *)a)->coordinates, ((const NamedMove *)b)->coordinates);
}

/* Gives a list with what `give` makes of each legal move, in the order of their coordinates. */
static void give_for_each_move(Row *row, void (*give)(Row *row, const NamedMove *move))
{
    fourfold_move moves[FOURFOLD_MAX_MOVES];
    size_t count = fourfold_position_legal_moves(row->position, moves, FOURFOLD_MAX_MOVES);
    NamedMove *named = malloc((count + 1) * sizeof *named);
    if (!named) {
        row->failed = true;
        give_null(row);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        named[i].move = moves[i];
        fourfold_move_coordinates(moves[i], named[i].coordinates, sizeof named[i].coordinates);
    }
    qsort(named, count, sizeof *named, compare_moves);
    give_open(row, '[');
    for (size_t i = 0; i < count; i++) {
        give(row, &named[i]);
    }
    give_close(row, ']');
    free(named);
}

static void give_as_coordinates(Row *row, const NamedMove *named)
{
    give_text(row, named->coordinates);
}

static void give_as_notation(Row *row, const NamedMove *named)
{
    char text[FOURFOLD_MAX_MOVE_TEXT];
    fourfold_position_notation(row->position, named->move, text, sizeof text);
    give_text(row, text);
}

static void give_if_it_earns_a_claim(Row *row, const NamedMove *named)
{
    uint32_t claims = fourfold_game_claimable_by(row->game, named->move);
    if (claims) {
        give_open(row, '{');
        give_key(row, "move");
        give_as_notation(row, named);
        give_key(row, "claimable");
        ft_give_claims(row, claims);
        give_close(row, '}');
    }
}

void ft_give_moves(Row *row)
{
    give_for_each_move(row, give_as_coordinates);
}

void ft_give_notation(Row *row)
{
    give_for_each_move(row, give_as_notation);
}

void ft_give_claimable_by_move(Row *row)
{
    give_for_each_move(row, give_if_it_earns_a_claim);
}

static void give_repetition(void *context, const fourfold_position *position, uint32_t count)
{
    Row *row = context;
    give_open(row, '{');
    give_key(row, "fen");
    ft_give_fen_of(row, position);
    give_key(row, "count");
    give_integer(row, count);
    give_close(row, '}');
}

void ft_give_repetition_history(Row *row)
{
    give_open(row, '[');
    fourfold_game_repetitions(row->game, give_repetition, row);
    give_close(row, ']');
}
