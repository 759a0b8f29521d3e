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

Plain plain_read(const fourfold_position *position, const PlainRules *rules)
{
    fourfold_state state = FOURFOLD_INIT(fourfold_state);
    fourfold_position_state(position, &state);
    Plain plain = {.rules = rules,
                   .turn = state.turn,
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
    };
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (parts[i].differs && !(parts[i].in_play_only && a->over)) {
            return parts[i].name;
        }
    }
    return NULL;
}
