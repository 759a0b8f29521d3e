/* The keys of the move record. */
#include "table/keys.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void give_ply(Row *row)
{
    give_integer(row, (int64_t)row->ply);
}

static void give_player(Row *row)
{
    give_text(row, player_of(row));
}

static void give_move(Row *row)
{
    give_text(row, fourfold_tree_notation(row->tree, row->node));
}

static void give_coordinates(Row *row)
{
    ft_give_coordinates(row, row->node);
}

static void give_clock(Row *row)
{
    give_integer_if(row, row->annotation.has_clock, row->annotation.clock);
}

static void give_eval(Row *row)
{
    give_integer_if(row, row->annotation.has_eval, row->annotation.eval);
}

static void give_mate(Row *row)
{
    give_integer_if(row, row->annotation.has_mate, row->annotation.mate);
}

static void give_fen_before(Row *row)
{
    ft_give_fen_of(row, row->before);
}

static void give_eval_before(Row *row)
{
    give_integer_if(row, row->annotation_before.has_eval, row->annotation_before.eval);
}

static void give_mate_before(Row *row)
{
    give_integer_if(row, row->annotation_before.has_mate, row->annotation_before.mate);
}

static void give_position_key(Row *row)
{
    char text[17];
    snprintf(text, sizeof text, "%016" PRIx64, fourfold_position_key(row->position));
    give_text(row, text);
}

static void give_letter(Row *row, uint32_t letter)
{
    char text[5] = {0};
    fourfold_utf8_encode(letter, text);
    give_text(row, letter ? text : NULL);
}

static void give_piece(Row *row)
{
    fourfold_move move = fourfold_tree_move(row->tree, row->node);
    fourfold_square from = fourfold_move_from(move);
    give_letter(row, from == FOURFOLD_NO_SQUARE
                         ? fourfold_move_drop(move)
                         : fourfold_position_piece(row->before, from).letter);
}

static void give_captured(Row *row)
{
    give_letter(row,
                fourfold_position_captured(row->before, fourfold_tree_move(row->tree, row->node)));
}

static const char *rating_of(const Row *row, fourfold_board board, fourfold_player player)
{
    const char *title = fourfold_player_title(board, player);
    char name[16];
    snprintf(name, sizeof name, "%sElo", title ? title : "");
    return title ? fourfold_record_tag(row->entry->record, name) : NULL;
}

/* A PGN4 of two players may call Red and Yellow White and Black. */
void ft_look_up_ratings(Row *row)
{
    for (fourfold_player player = 0; player < 4; player++) {
        row->ratings[player] = rating_of(row, row->board, player);
        if (!row->ratings[player] && row->board == FOURFOLD_BOARD_14 && player % 2 == 0) {
            row->ratings[player] = rating_of(row, FOURFOLD_BOARD_8, player / 2);
        }
    }
}

static void give_elo(Row *row)
{
    int64_t rating = 0;
    bool known = ft_read_rating(row->ratings[fourfold_tree_player(row->tree, row->node)], &rating);
    give_integer_if(row, known, rating);
}

static void give_time_spent(Row *row)
{
    give_integer_if(row, row->clocks.spent >= 0, row->clocks.spent);
}

/* On one line, with single spaces. */
static void give_comment(Row *row)
{
    fourfold_buffer text = {0};
    fourfold_tree_comment_text(row->tree, row->node, false, &text);
    size_t length = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (!ft_is_space(text.data[i])) {
            text.data[length++] = text.data[i];
        } else if (length && text.data[length - 1] != ' ') {
            text.data[length++] = ' ';
        }
    }
    text.length = length;
    ft_give_buffer(row, &text);
}

static void give_nags(Row *row)
{
    size_t count = fourfold_tree_nags(row->tree, row->node, NULL, 0);
    uint8_t *nags = count ? malloc(count) : NULL;
    row->failed |= count && !nags;
    give_open(row, '[');
    if (nags) {
        fourfold_tree_nags(row->tree, row->node, nags, count);
        for (size_t i = 0; i < count; i++) {
            give_integer(row, nags[i]);
        }
    }
    give_close(row, ']');
    free(nags);
}

enum { ANNOTATION = NEEDS_PLY | NEEDS_ANNOTATION, BEFORE = NEEDS_PLY | NEEDS_BEFORE };

const Key ft_move_keys[] = {
    {{"ply", FOURFOLD_TYPE_INTEGER, .help = "its number, from 1"},
     give_ply,
     NEEDS_PLY,
     .shortcut = SHORTCUT_PLY},
    {{"player", FOURFOLD_TYPE_TEXT, .help = "who played it"},
     give_player,
     NEEDS_PLY,
     .shortcut = SHORTCUT_PLAYER},
    {{"move", FOURFOLD_TYPE_TEXT, .help = "in clean notation"},
     give_move,
     NEEDS_PLY,
     .shortcut = SHORTCUT_MOVE},
    {{"coordinates", FOURFOLD_TYPE_TEXT, .help = "as g1f3"},
     give_coordinates,
     NEEDS_PLY,
     .shortcut = SHORTCUT_COORDINATES},
    {{"clock", FOURFOLD_TYPE_INTEGER, .help = "milliseconds left after it"},
     give_clock,
     ANNOTATION,
     .shortcut = SHORTCUT_CLOCK},
    {{"eval", FOURFOLD_TYPE_INTEGER, .help = "centipawns for White"},
     give_eval,
     ANNOTATION,
     .shortcut = SHORTCUT_EVAL},
    {{"mate", FOURFOLD_TYPE_INTEGER, .help = "signed moves to mate"},
     give_mate,
     ANNOTATION,
     .shortcut = SHORTCUT_MATE},
    {{"fen_before", FOURFOLD_TYPE_TEXT, .help = "the position that it was played in"},
     give_fen_before,
     .needs = BEFORE},
    {{"eval_before", FOURFOLD_TYPE_INTEGER, .help = "the eval of that position"},
     give_eval_before,
     .needs = ANNOTATION},
    {{"mate_before", FOURFOLD_TYPE_INTEGER, .help = "the mate of that position"},
     give_mate_before,
     .needs = ANNOTATION},
    {{"key", FOURFOLD_TYPE_TEXT, .help = "16 hex digits for the position after it, safe to store"},
     give_position_key,
     .needs = NEEDS_POSITION},
    {{"piece", FOURFOLD_TYPE_TEXT, .help = "the letter of the piece that moves"},
     give_piece,
     .needs = BEFORE},
    {{"captured", FOURFOLD_TYPE_TEXT, .help = "the letter of the piece that it takes"},
     give_captured,
     .needs = BEFORE},
    {{"elo", FOURFOLD_TYPE_INTEGER, .help = "the mover's rating"},
     give_elo,
     .needs = NEEDS_PLY | NEEDS_RATINGS},
    {{"time_spent", FOURFOLD_TYPE_INTEGER, .help = "milliseconds that it took"},
     give_time_spent,
     .needs = ANNOTATION | NEEDS_TIME_SPENT},
    {{"comment", FOURFOLD_TYPE_TEXT, .help = "its comments, without their [%...] commands"},
     give_comment,
     .needs = NEEDS_PLY},
    {{"nags", FOURFOLD_TYPE_INTEGER_LIST, .help = "its NAGs: 1 for !, 2 for ? and so on"},
     give_nags,
     .needs = NEEDS_PLY},
    {.info.name = NULL},
};
