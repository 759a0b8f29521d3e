/* What a step does to the board and the reserves, beyond moving a piece from square to square. */
#include "board14/make14.h"
#include "board14/pieces14.h"

static void bring_from_bank(Position14 *position, Seat seat, Kind kind, unsigned square)
{
    ff_place14(position, square, new_cell(kind, seat));
    /* An army that is being set up has as many of each piece as it can pay for. */
    if (!placing_seats(position) || kind == KING) {
        --*in_bank(position, seat, kind);
    }
    /* FEN4 takes a player's only king for the royal. */
    if (kind == KING && position->royal[seat] == NO_SQUARE && !has_rule(position, RULE_NO_ROYALS)) {
        position->royal[seat] = (uint8_t)square;
    }
}

/* The pawn on the square becomes a blocker, if it has outlived its move. */
static void block(Position14 *position, Seat seat, Kind kind, unsigned square)
{
    if (!contains(&position->army[seat], square)) {
        return;
    }
    ff_lift14(position, square);
    ff_place_blocker14(position, square, kind);
    position->pushed[seat] = position->skipped[seat] = NO_SQUARE;
    if (position->royal[seat] == square) {
        position->royal[seat] = NO_SQUARE;
    }
}

static void cast(Position14 *position, Seat seat, Spell spell, unsigned square)
{
    Casts *casts = &position->reserves.spells[seat][spell];
    casts->left--;
    casts->lock = casts->left ? position->rules->spell_lock & MOST_CASTS : 0;
    add_field(&position->reserves, seat, position->rules->field_life, spell, square);
    position->reserves.stage = SPELL_IS_CAST;
}

/* A drop or a pass takes the place of a move. */
static void count_ply(Position14 *position, Seat seat, bool resets_clock)
{
    position->halfmove_clock =
        resets_clock ? 0 : position->halfmove_clock + is_active(position, seat);
    position->reversible_plies++;
    position->pushed[seat] = position->skipped[seat] = NO_SQUARE;
}

void ff_finish_step14(Position14 *after, const Position14 *before, Move move)
{
    Seat seat = mover_of(before, move);
    Kind kind = move_kind(move);
    unsigned to = move_to(move);
    if (move_type(move) == MOVE_DROP) {
        bring_from_bank(after, seat, kind, to);
        count_ply(after, seat, is_pawn_kind(kind));
    } else if (move_type(move) == MOVE_PASS) {
        count_ply(after, seat, false);
    } else if (move_type(move) == MOVE_SPELL) {
        cast(after, seat, (Spell)kind, to);
    } else if (move_type(move) == MOVE_DUCK) {
        if (move_from(move) != NO_SQUARE) {
            ff_lift14(after, move_from(move));
        }
        ff_place_blocker14(after, to, DUCK_KIND);
    } else if (move_gate(move)) {
        bring_from_bank(after, seat, kind, gate_square(move));
    } else if (kind >= KIND_COUNT) {
        block(after, seat, kind, to);
    }
    run_after_step(after, before, move);
}
