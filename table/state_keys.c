/* The keys of the state. */
#include "table/keys.h"

static bool has_player(uint32_t players, fourfold_player player)
{
    return players >> player & 1;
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

static void give_dead(Row *row)
{
    fourfold_proof proof = FOURFOLD_INIT(fourfold_proof);
    fourfold_status status = fourfold_position_winnable(row->position, FOURFOLD_NOBODY,
                                                        FOURFOLD_GAME_PROOF_NODES, &proof, NULL);
    row->failed |= status == FOURFOLD_NO_MEMORY;
    if (status) {
        give_null(row);
    } else {
        give_boolean(row, proof.answer == FOURFOLD_CANNOT_MATE);
    }
}

static bool counts_checks(const Row *row)
{
    return row->state.has_lives && row->board == FOURFOLD_BOARD_8;
}

static void give_remaining_checks(Row *row)
{
    if (!counts_checks(row)) {
        give_null(row);
        return;
    }
    give_open(row, '{');
    for (fourfold_player player = FOURFOLD_WHITE; player <= FOURFOLD_BLACK; player++) {
        give_key(row, fourfold_player_name(row->board, player));
        give_integer(row, row->state.lives[!player]);
    }
    give_close(row, '}');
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
    {{"fen", FOURFOLD_TYPE_TEXT, .help = "the position as FEN or FEN4"},
     give_fen,
     POSITION,
     .shortcut = SHORTCUT_FEN},
    {{"turn", FOURFOLD_TYPE_TEXT, .help = "the player to move"}, give_turn, .needs = STATE},
    {{"status", FOURFOLD_TYPE_TEXT, .help = "continue, or how the game has ended"},
     give_status,
     .needs = HISTORY},
    {{"winners", FOURFOLD_TYPE_TEXT_LIST, .help = "the players who have won"},
     give_winners,
     .needs = HISTORY},
    {{"check", FOURFOLD_TYPE_BOOLEAN, .help = "whether the player to move is in check"},
     give_check,
     .needs = STATE},
    {{"claimable", FOURFOLD_TYPE_TEXT_LIST, .help = "the draws that may be claimed now"},
     give_claimable,
     .needs = HISTORY},
    {{"halfmove_clock", FOURFOLD_TYPE_INTEGER, .help = "plies since a capture or pawn move"},
     give_halfmove_clock,
     .needs = STATE},
    {{"repetitions", FOURFOLD_TYPE_INTEGER, .help = "how often this position has stood"},
     give_repetitions,
     .needs = HISTORY},
    {{"max_repetitions", FOURFOLD_TYPE_INTEGER, .help = "the most since an irreversible move"},
     give_max_repetitions,
     .needs = HISTORY},
    {{"castling_rights", FOURFOLD_TYPE_NESTED, "who may still castle, and where", .board = SMALL},
     give_castling_rights,
     .needs = STATE},
    {{"en_passant_file", FOURFOLD_TYPE_INTEGER, "0 to 7 after a double push", .board = SMALL},
     give_en_passant_file,
     .needs = STATE},
    {{"fullmove_number", FOURFOLD_TYPE_INTEGER, "the move number, from 1", .board = SMALL},
     give_fullmove_number,
     .needs = STATE},
    {{"pockets", FOURFOLD_TYPE_NESTED, .help = "the pieces in hand, where the rules have any"},
     ft_give_pockets,
     .needs = STATE,
     .applies = ft_has_pockets},
    {{"remaining_checks", FOURFOLD_TYPE_NESTED, "those still to give, in Three-check",
      .board = SMALL},
     give_remaining_checks,
     .needs = STATE,
     .applies = counts_checks},
    {{"points", FOURFOLD_TYPE_INTEGER_LIST, "the scores in seat order", .board = LARGE},
     give_points,
     .needs = STATE},
    {{"players", FOURFOLD_TYPE_TEXT_LIST, "active, or how each one left", .board = LARGE},
     give_players,
     .needs = STATE},
    {{"leaving", FOURFOLD_TYPE_TEXT_LIST, "who will leave on their turn", .board = LARGE},
     give_leaving,
     .needs = HISTORY},
    {{"lives", FOURFOLD_TYPE_INTEGER_LIST, "checks left under N-check", .board = LARGE},
     give_lives,
     .needs = STATE},
    {{"reserves", FOURFOLD_TYPE_NESTED, "gates, points to spend, ducks and spells", .board = LARGE},
     ft_give_reserves,
     .needs = POSITION,
     .applies = ft_has_reserves},
    {{"moves", FOURFOLD_TYPE_TEXT_LIST, "the legal moves as coordinates", .on_request = true},
     ft_give_moves,
     .needs = POSITION},
    {{"notation", FOURFOLD_TYPE_TEXT_LIST, "the legal moves in notation", .on_request = true},
     ft_give_notation,
     .needs = POSITION},
    {{"dead", FOURFOLD_TYPE_BOOLEAN, "whether neither side can mate, by proof", .board = SMALL,
      .on_request = true},
     give_dead,
     .needs = POSITION},
    {{"claimable_by_move", FOURFOLD_TYPE_NESTED, "the moves that would allow a claim",
      .on_request = true},
     ft_give_claimable_by_move,
     .needs = GAME},
    {{"repetition_history", FOURFOLD_TYPE_NESTED, "the positions that may repeat, with counts",
      .on_request = true},
     ft_give_repetition_history,
     .needs = GAME},
    {{"pieces", FOURFOLD_TYPE_NESTED, "every piece, with its square and owner", .on_request = true},
     ft_give_pieces,
     .needs = POSITION},
    {{"walls", FOURFOLD_TYPE_TEXT_LIST, "the squares that are out of play", .board = LARGE,
      .on_request = true},
     ft_give_walls,
     .needs = POSITION},
    {{"hidden", FOURFOLD_TYPE_TEXT_LIST, "the squares in the fog of a player's view",
      .board = LARGE, .on_request = true},
     ft_give_hidden,
     .needs = POSITION},
    {{"extras", FOURFOLD_TYPE_NESTED, "FEN4's extras", .board = LARGE, .on_request = true},
     ft_give_extras,
     .needs = POSITION},
    {.info.name = NULL},
};

void ft_give_state(Row *row)
{
    give_open(row, '{');
    for (const Key *key = ft_state_keys; key->info.name; key++) {
        if (!key->info.on_request && (!key->info.board || key->info.board == row->board) &&
            (!key->applies || key->applies(row))) {
            give_key(row, key->info.name);
            key->give(row);
        }
    }
    give_close(row, '}');
}
