/* The state keys that list what stands on the board. */
#include "table/keys.h"

static bool is_wall(fourfold_piece piece)
{
    return piece.owner == FOURFOLD_NOBODY && !piece.dead &&
           (piece.letter == 'x' || piece.letter == 'X');
}

static void give_piece(Row *row, fourfold_square square, fourfold_piece piece)
{
    char letter[5] = "";
    fourfold_utf8_encode(piece.letter, letter);
    give_open(row, '{');
    give_key(row, "square");
    ft_give_square(row, square);
    give_key(row, "letter");
    give_text(row, letter);
    give_key(row, "owner");
    give_text(row, fourfold_player_name(row->board, piece.owner));
    give_key(row, "dead");
    give_boolean(row, piece.dead);
    give_close(row, '}');
}

static void give_occupants(Row *row, bool walls)
{
    give_open(row, '[');
    for (int i = 0; i < row->board * row->board; i++) {
        fourfold_square square = FOURFOLD_SQUARE(i % row->board, i / row->board);
        fourfold_piece piece = fourfold_position_piece(row->position, square);
        if (walls && is_wall(piece)) {
            ft_give_square(row, square);
        } else if (!walls && piece.letter && !is_wall(piece)) {
            give_piece(row, square, piece);
        }
    }
    give_close(row, ']');
}

void ft_give_pieces(Row *row)
{
    give_occupants(row, false);
}

void ft_give_hidden(Row *row)
{
    give_open(row, '[');
    for (int i = 0; i < row->board * row->board; i++) {
        fourfold_square square = FOURFOLD_SQUARE(i % row->board, i / row->board);
        if (fourfold_position_is_hidden(row->position, square)) {
            ft_give_square(row, square);
        }
    }
    give_close(row, ']');
}

void ft_give_walls(Row *row)
{
    give_occupants(row, true);
}
