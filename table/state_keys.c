/* The keys of the state. */
#include "table/keys.h"

#include <stdlib.h>

static bool has_player(uint32_t players, fourfold_player player)
{
    return players >> player & 1;
}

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

static void give_fen(Row *row)
{
    ft_give_fen_of(row, row->position);
}

static void give_turn(Row *row)
{
    give_text(row, fourfold_player_name(row->board, row->state.turn));
}

static void give_status(Row *row)
{
    give_text(row, fourfold_ending_name(row->state.ending));
}

static void give_set_of_players(Row *row, uint32_t players)
{
    give_open(row, '[');
    for (fourfold_player player = 0; player < 4; player++) {
        if (has_player(players, player)) {
            give_text(row, fourfold_player_name(row->board, player));
        }
    }
    give_close(row, ']');
}

static void give_winners(Row *row)
{
    give_set_of_players(row, row->state.winners);
}

static void give_leaving(Row *row)
{
    give_set_of_players(row, row->state.leaving);
}

static void give_check(Row *row)
{
    give_boolean(row, row->state.turn >= 0 && has_player(row->state.in_check, row->state.turn));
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

static void give_claimable(Row *row)
{
    ft_give_claims(row, row->state.claimable);
}

static void give_halfmove_clock(Row *row)
{
    give_integer(row, row->state.halfmove_clock);
}

static void give_repetitions(Row *row)
{
    give_integer(row, row->state.repetitions);
}

static void give_max_repetitions(Row *row)
{
    give_integer(row, row->state.max_repetitions);
}

static void give_castling_rights(Row *row)
{
    static const char *const names[2][2] = {{"white_kingside", "white_queenside"},
                                            {"black_kingside", "black_queenside"}};
    give_open(row, '{');
    for (fourfold_player player = FOURFOLD_WHITE; player <= FOURFOLD_BLACK; player++) {
        give_key(row, names[player][0]);
        give_boolean(row, has_player(row->state.kingside, player));
        give_key(row, names[player][1]);
        give_boolean(row, has_player(row->state.queenside, player));
    }
    give_close(row, '}');
}

static void give_en_passant_file(Row *row)
{
    give_integer_if(row, row->state.en_passant_file >= 0, row->state.en_passant_file);
}

static void give_fullmove_number(Row *row)
{
    give_integer(row, row->state.fullmove_number);
}

static void give_four(Row *row, const int32_t numbers[4])
{
    give_open(row, '[');
    for (int seat = 0; seat < 4; seat++) {
        give_integer(row, numbers[seat]);
    }
    give_close(row, ']');
}

static void give_points(Row *row)
{
    give_four(row, row->state.points);
}

static void give_players(Row *row)
{
    give_open(row, '[');
    for (int seat = 0; seat < 4; seat++) {
        give_text(row, fourfold_fate_name(row->state.players[seat]));
    }
    give_close(row, ']');
}

static void give_lives(Row *row)
{
    if (row->state.has_lives) {
        give_four(row, row->state.lives);
    } else {
        give_null(row);
    }
}

enum {
    POSITION = NEEDS_POSITION,
    STATE = POSITION | NEEDS_STATE,
    HISTORY = STATE | NEEDS_HISTORY,
    GAME = POSITION | NEEDS_GAME,
    SMALL = FOURFOLD_BOARD_8,
    LARGE = FOURFOLD_BOARD_14
};

const Key ft_state_keys[] = {
    {"fen", give_fen, FOURFOLD_TYPE_TEXT, POSITION, .plain = PLAIN_FEN},
    {"turn", give_turn, FOURFOLD_TYPE_TEXT, .needs = STATE},
    {"status", give_status, FOURFOLD_TYPE_TEXT, .needs = HISTORY},
    {"winners", give_winners, FOURFOLD_TYPE_TEXT_LIST, .needs = HISTORY},
    {"check", give_check, FOURFOLD_TYPE_BOOLEAN, .needs = STATE},
    {"claimable", give_claimable, FOURFOLD_TYPE_TEXT_LIST, .needs = HISTORY},
    {"halfmove_clock", give_halfmove_clock, FOURFOLD_TYPE_INTEGER, .needs = STATE},
    {"repetitions", give_repetitions, FOURFOLD_TYPE_INTEGER, .needs = HISTORY},
    {"max_repetitions", give_max_repetitions, FOURFOLD_TYPE_INTEGER, .needs = HISTORY},
    {"castling_rights", give_castling_rights, FOURFOLD_TYPE_NESTED, STATE, .board = SMALL},
    {"en_passant_file", give_en_passant_file, FOURFOLD_TYPE_INTEGER, STATE, .board = SMALL},
    {"fullmove_number", give_fullmove_number, FOURFOLD_TYPE_INTEGER, STATE, .board = SMALL},
    {"points", give_points, FOURFOLD_TYPE_INTEGER_LIST, STATE, .board = LARGE},
    {"players", give_players, FOURFOLD_TYPE_TEXT_LIST, STATE, .board = LARGE},
    {"leaving", give_leaving, FOURFOLD_TYPE_TEXT_LIST, HISTORY, .board = LARGE},
    {"lives", give_lives, FOURFOLD_TYPE_INTEGER_LIST, STATE, .board = LARGE},
    {"moves", ft_give_moves, FOURFOLD_TYPE_TEXT_LIST, POSITION, .on_request = true},
    {"notation", ft_give_notation, FOURFOLD_TYPE_TEXT_LIST, POSITION, .on_request = true},
    {"claimable_by_move", ft_give_claimable_by_move, FOURFOLD_TYPE_NESTED, GAME,
     .on_request = true},
    {"repetition_history", ft_give_repetition_history, FOURFOLD_TYPE_NESTED, GAME,
     .on_request = true},
    {"extras", ft_give_extras, FOURFOLD_TYPE_NESTED, POSITION, LARGE, .on_request = true},
    {0},
};

void ft_give_state(Row *row)
{
    give_open(row, '{');
    for (const Key *key = ft_state_keys; key->name; key++) {
        if (!key->on_request && (!key->board || key->board == row->board)) {
            give_key(row, key->name);
            key->give(row);
        }
    }
    give_close(row, '}');
}
