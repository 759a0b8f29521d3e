/* Reading a position: its state, squares, FEN and identity. */
#include "api/position.h"
#include "api/setup.h"
#include "base/sized.h"
#include "board14/key14.h"
#include "board14/setup14.h"
#include "board14/state14.h"
#include "board8/state8.h"
#include "notation/fen4.h"

void fourfold_position_state(const fourfold_position *position, fourfold_state *state)
{
    fourfold_state whole = {.board = board_of(position),
                            .turn = (fourfold_player)turn_of(position),
                            .repetitions = position->repetitions ? position->repetitions : 1,
                            .max_repetitions =
                                position->repetitions ? position->max_repetitions : 1,
                            .royal = {NO_SQUARE, NO_SQUARE, NO_SQUARE, NO_SQUARE},
                            .en_passant_file = -1};
    if (is_small(position)) {
        bool is_judged = position->repetitions || position->outcome.ending;
        ff_state8(&position->small,
                  is_judged ? position->outcome : ff_variant_outcome8(&position->small), &whole);
    } else {
        ff_state14(&position->large, &whole);
    }
    WRITE_SIZED(state, &whole);
}

void ff_snapshot(const fourfold_position *position, fourfold_setup *setup, SetupText *room)
{
    setup->board = board_of(position);
    setup->naming = NOT_NAMED;
    if (is_small(position)) {
        ff_position8_to_setup(&position->small, &setup->small);
    } else {
        ff_position14_to_setup(&position->large, &position->origin->start, &setup->large, room);
    }
}

size_t fourfold_position_fen(const fourfold_position *position, uint32_t flags, char *out,
                             size_t capacity)
{
    fourfold_setup setup;
    SetupText room;
    ff_snapshot(position, &setup, &room);
    Writer writer = writer_into(out, capacity);
    if (is_small(position)) {
        if (flags & FOURFOLD_FEN_LEGAL_EN_PASSANT &&
            ff_variant_en_passant8(&position->small) == NO_EN_PASSANT) {
            setup.small.fields.en_passant_file = -1;
        }
        bool shredder = (flags & FOURFOLD_FEN_SHREDDER) ||
                        ff_needs_file_letters8(&position->small, &setup.small);
        position->kernel->write_fen(&writer, &setup.small, shredder);
    } else {
        (flags & FOURFOLD_FEN_OLD_FEN4 ? ff_write_old_fen4 : ff_write_fen4)(&writer, &setup.large);
    }
    return finish_writing(&writer);
}

fourfold_status fourfold_position_setup(const fourfold_position *position, fourfold_setup **setup)
{
    fourfold_setup borrowed = {0};
    SetupText room;
    ff_snapshot(position, &borrowed, &room);
    return fourfold_setup_copy(&borrowed, setup);
}

fourfold_piece fourfold_position_piece(const fourfold_position *position, fourfold_square square)
{
    fourfold_piece undrawn_wall = {'x', FOURFOLD_NOBODY, false};
    if (!is_on_board(square, board_of(position))) {
        return undrawn_wall;
    }
    if (!is_small(position)) {
        fourfold_piece piece = ff_piece14(&position->large, &position->origin->start, square);
        const Rules14 *rules = position->large.rules;
        bool is_off_board = contains(&rules->walls, square) && !contains(&rules->fog, square);
        return !piece.letter && is_off_board ? undrawn_wall : piece;
    }
    return ff_piece8(&position->small.board, square);
}

size_t fourfold_position_attackers(const fourfold_position *position, fourfold_square square,
                                   fourfold_player player, fourfold_square *squares,
                                   size_t capacity)
{
    if (is_wall(fourfold_position_piece(position, square)) ||
        !fourfold_player_name(board_of(position), player)) {
        return 0;
    }
    fourfold_square all[FOURFOLD_MAX_SQUARES];
    size_t count = is_small(position)
                       ? ff_list_attackers8(&position->small.board, square, (Colour)player, all)
                       : ff_list_attackers14(&position->large, square, (Seat)player, all);
    for (size_t i = 0; i < count && i < capacity; i++) {
        squares[i] = all[i];
    }
    return count;
}

Key ff_key_of(const fourfold_position *position)
{
    return is_small(position) ? ff_variant_key8(&position->small) : ff_key14(&position->large);
}

bool fourfold_position_equal(const fourfold_position *a, const fourfold_position *b)
{
    if (is_small(a) != is_small(b) || turn_of(a) != turn_of(b)) {
        return false;
    }
    return is_small(a) ? ff_equal8(&a->small, &b->small) : ff_equal14(&a->large, &b->large);
}

uint64_t fourfold_position_hash(const fourfold_position *position)
{
    return key_fold(ff_key_of(position));
}

const char *fourfold_position_rules(const fourfold_position *position)
{
    return is_small(position) ? NULL : position->origin->tokens;
}
