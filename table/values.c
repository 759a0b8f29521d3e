/* Values that several keys give: a FEN, a set of claims, a move as coordinates. */
#include "table/keys.h"

#include <stdlib.h>

void ft_give_fen_of(Row *row, const fourfold_position *position)
{
    char usual[1024];
    size_t length = fourfold_position_fen(position, row->fen_flags, usual, sizeof usual);
    if (length < sizeof usual) {
        row->sink->text(row->sink, usual, length);
        return;
    }
    char *text = malloc(length + 1);
    if (text) {
        fourfold_position_fen(position, row->fen_flags, text, length + 1);
    }
    row->failed |= !text;
    give_text(row, text);
    free(text);
}

void ft_give_buffer(Row *row, fourfold_buffer *text)
{
    row->failed |= text->failed;
    if (text->length > 0 && !text->failed) {
        row->sink->text(row->sink, text->data, text->length);
    } else {
        give_null(row);
    }
    fourfold_buffer_free(text);
}

void ft_give_claims(Row *row, uint32_t claims)
{
    give_open(row, '[');
    if (claims & FOURFOLD_CLAIM_THREEFOLD) {
        give_text(row, fourfold_ending_name(FOURFOLD_THREEFOLD_REPETITION));
    }
    if (claims & FOURFOLD_CLAIM_FIFTY_MOVES) {
        give_text(row, fourfold_ending_name(FOURFOLD_FIFTY_MOVE_RULE));
    }
    give_close(row, ']');
}

void ft_give_coordinates(Row *row, fourfold_node node)
{
    char text[FOURFOLD_MAX_TURN_TEXT];
    give_text(row, fourfold_tree_coordinates(row->tree, node, text, sizeof text) > 0 ? text : NULL);
}
