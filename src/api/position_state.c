/* Reading a position: its state, squares, FEN and identity. */
#include "api/position.h"
#include "api/setup.h"
#include "base/sized.h"
#include "board14/attacks14.h"
#include "board14/castling14.h"
#include "board14/key14.h"
#include "board14/setup14.h"
#include "board8/attacks8.h"
#include "notation/fen4.h"

static void fill_small_state(const fourfold_position *position, fourfold_state *state)
{
    const Position8 *board = &position->small;
    bool is_judged = position->repetitions || position->outcome.ending;
    Outcome8 outcome = is_judged ? position->outcome : ff_outcome_on_board8(board);
    state->variant = board->chess960 ? FOURFOLD_CHESS960 : FOURFOLD_STANDARD;
    state->ending = outcome.ending;
    state->winners = outcome.winners;
    state->in_check = checkers8(board, turn8(board)) ? 1U << turn8(board) : 0;
    state->claimable = outcome.ending ? 0 : ff_claimable8(board, state->repetitions);
    state->halfmove_clock = board->halfmove_clock;
    state->fullmove_number = board->ply / 2 + 1;
    state->two_player = true;
    if (board->en_passant != NO_EN_PASSANT) {
        state->en_passant_file = (int32_t)(board->en_passant % 8);
    }
    for (Colour colour = WHITE; colour <= BLACK; colour++) {
        state->kingside |= (uint32_t)(castling_rook(board, colour, true) != 0) << colour;
        state->queenside |= (uint32_t)(castling_rook(board, colour, false) != 0) << colour;
        state->royal[colour] = (fourfold_square)to_grid(king_square(board, colour));
    }
}

static void fill_large_state(const Position14 *board, fourfold_state *state)
{
    state->variant = board->rules->variant;
    state->ending = board->ending;
    state->winners = board->winners;
    state->halfmove_clock = board->halfmove_clock;
    state->leaving = leavers_of(board);
    state->has_lives = has_rule(board, RULE_LIVES);
    state->two_player = board->rules->two_player;
    state->keeps_score = !has_two_sides(board);
    for (Seat seat = 0; seat < SEATS; seat++) {
        state->in_check |= (uint32_t)any(checkers14(board, seat)) << seat;
        if (!has_seat(board->gone, seat)) {
            state->kingside |= (uint32_t)has_castling_right(board, seat, KINGSIDE) << seat;
            state->queenside |= (uint32_t)has_castling_right(board, seat, QUEENSIDE) << seat;
        }
        state->royal[seat] = board->royal[seat];
        state->points[seat] = board->points[seat];
        state->players[seat] = board->fate[seat];
        state->lives[seat] = board->lives[seat];
    }
}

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
        fill_small_state(position, &whole);
    } else {
        fill_large_state(&position->large, &whole);
    }
    WRITE_SIZED(state, &whole);
}

void ff_snapshot(const fourfold_position *position, fourfold_setup *setup, Phrase *message)
{
    setup->board = board_of(position);
    setup->naming = NOT_NAMED;
    if (is_small(position)) {
        ff_position8_to_setup(&position->small, &setup->small);
    } else {
        ff_position14_to_setup(&position->large, &position->origin->start, &setup->large, message);
    }
}

size_t fourfold_position_fen(const fourfold_position *position, uint32_t flags, char *out,
                             size_t capacity)
{
    fourfold_setup setup;
    Phrase message;
    ff_snapshot(position, &setup, &message);
    Writer writer = writer_into(out, capacity);
    if (is_small(position)) {
        if (flags & FOURFOLD_FEN_LEGAL_EN_PASSANT &&
            ff_legal_en_passant8(&position->small) == NO_EN_PASSANT) {
            setup.small.fields.en_passant_file = -1;
        }
        position->kernel->write_fen(&writer, &setup.small, flags & FOURFOLD_FEN_SHREDDER);
    } else {
        ff_write_fen4(&writer, &setup.large);
    }
    return finish_writing(&writer);
}

fourfold_status fourfold_position_setup(const fourfold_position *position, fourfold_setup **setup)
{
    fourfold_setup borrowed = {0};
    Phrase message;
    ff_snapshot(position, &borrowed, &message);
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
        return !piece.letter && contains(&position->large.rules->walls, square) ? undrawn_wall
                                                                                : piece;
    }
    Kind kind = kind_on(&position->small, from_grid(square));
    int8_t owner = (int8_t)(position->small.colour[BLACK] >> from_grid(square) & 1);
    return kind ? (fourfold_piece){ff_kinds[kind].letter, owner, false} : no_piece();
}

size_t fourfold_position_attackers(const fourfold_position *position, fourfold_square square,
                                   fourfold_player player, fourfold_square *squares,
                                   size_t capacity)
{
    if (is_wall(fourfold_position_piece(position, square)) ||
        !fourfold_player_name(board_of(position), player)) {
        return 0;
    }
    Bits attackers = NO_BITS;
    if (is_small(position)) {
        const Position8 *board = &position->small;
        for (Bitboard left = attackers8(board, from_grid(square), (Colour)player, occupied8(board));
             left; left &= left - 1) {
            attackers |= only(to_grid(lowest_bit(left)));
        }
    } else {
        ff_attackers14(&position->large, square, &position->large.army[player], &attackers);
    }
    size_t count = 0;
    for (Walk walk = walk_over(attackers); step_on(&walk); count++) {
        if (count < capacity) {
            squares[count] = (fourfold_square)walk.square;
        }
    }
    return count;
}

Key ff_key_of(const fourfold_position *position)
{
    return is_small(position) ? ff_key8(&position->small) : ff_key14(&position->large);
}

bool fourfold_position_equal(const fourfold_position *a, const fourfold_position *b)
{
    if (is_small(a) != is_small(b) || turn_of(a) != turn_of(b)) {
        return false;
    }
    if (is_small(a)) {
        return memcmp(a->small.sets, b->small.sets, sizeof a->small.sets) == 0 &&
               ff_legal_en_passant8(&a->small) == ff_legal_en_passant8(&b->small);
    }
    if (any(a->large.blocked ^ b->large.blocked) ||
        memcmp(a->large.cells, b->large.cells, sizeof a->large.cells) != 0) {
        return false;
    }
    Rights14 first = ff_rights14(&a->large);
    Rights14 second = ff_rights14(&b->large);
    return memcmp(first.words, second.words, sizeof first.words) == 0;
}

uint64_t fourfold_position_hash(const fourfold_position *position)
{
    return key_fold(ff_key_of(position));
}
