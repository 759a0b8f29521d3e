/* The move of one piece, inline for the loops that make millions of them. */
#pragma once

#include "board14/castling14.h"
#include "board14/make14.h"
#include "board14/pieces14.h"
#include "board14/scoring14.h"

/* Copies the position, but for its reserves, with `cell` moved from one square to the other. */
ALWAYS_INLINE void copy_with_move(Position14 *restrict after, const Position14 *restrict before,
                                  unsigned from, unsigned to, Cell cell)
{
    Bits cleared = only(from) | only(to);
    copy_sets_without(after, before, cleared);
    after->blocked |= only(to);
    after->army[cell_seat(cell)] = (before->army[cell_seat(cell)] & ~cleared) | only(to);
    /* Most pieces have one trait or two, so the lowest and the highest are set without a branch. */
    unsigned traits = ff_kinds[cell_kind(cell)].traits;
    after->traits[lowest_bit(traits)] = (before->traits[lowest_bit(traits)] & ~cleared) | only(to);
    after->traits[highest_bit(traits)] =
        (before->traits[highest_bit(traits)] & ~cleared) | only(to);
    if (UNLIKELY(count_bits(traits) > 2)) {
        /* No piece has more than three: this is the middle one. */
        after->traits[lowest_bit(traits & (traits - 1))] |= only(to);
    }
    size_t copied = offsetof(Position14, ownerless);
#pragma GCC unroll 12
    for (; copied + sizeof(Bits) <= offsetof(Position14, reserves); copied += sizeof(Bits)) {
        *(Bits *)((char *)after + copied) = *(const Bits *)((const char *)before + copied);
    }
    memcpy((char *)after + copied, (const char *)before + copied,
           offsetof(Position14, reserves) - copied);
    after->cells[from] = 0;
    after->cells[to] = cell;
}

ALWAYS_INLINE void set_en_passant(Position14 *position, Seat seat, unsigned from, unsigned to,
                                  bool gives_right)
{
    /* All ones is NO_SQUARE. */
    unsigned none = (unsigned)gives_right - 1;
    position->skipped[seat] = (uint8_t)((from + to) / 2 | none);
    position->pushed[seat] = (uint8_t)(to | none);
}

/* Moves a live piece to an empty square, in place. No rule is applied. */
ALWAYS_INLINE void shift_piece(Position14 *position, Cell cell, unsigned from, unsigned to)
{
    Bits both = only(from) | only(to);
    position->cells[from] = 0;
    position->cells[to] = cell;
    position->blocked ^= both;
    position->army[cell_seat(cell)] ^= both;
    for (unsigned traits = ff_kinds[cell_kind(cell)].traits; traits; traits &= traits - 1) {
        position->traits[lowest_bit(traits)] ^= both;
    }
}

typedef struct {
    uint64_t castlers, royals; /* not 0 if one stands on either square */
} Watched;

/* Compares both squares with all sixteen watched ones at once. */
ALWAYS_INLINE Watched watched_on(const Position14 *position, unsigned from, unsigned to)
{
    typedef uint8_t Squares __attribute__((vector_size(sizeof position->watched)));
    Squares watched;
    memcpy(&watched, position->watched, sizeof watched);
    Squares hits = (Squares)((watched == (uint8_t)from) | (watched == (uint8_t)to));
    uint64_t kings = load_word((const char *)&hits + 8);
    return (Watched){load_word(&hits) | (uint32_t)kings, kings >> 32};
}

/* Whether a move that is not quiet takes a live piece, and nothing more follows from that. */
ALWAYS_INLINE bool is_plain_capture(const Position14 *before, unsigned to, MoveType type)
{
    Cell victim = before->cells[to];
    return type == MOVE_NORMAL && !(victim & CELL_DEAD) && before->royal[cell_seat(victim)] != to &&
           before->pushed[cell_seat(victim)] != to && !has_rule(before, RULE_MOVE_HOOKS);
}

/* As ff_move_pieces14, for any move but castling. The reserves are not copied. */
ALWAYS_INLINE Taken move_one_piece(Position14 *restrict after, const Position14 *restrict before,
                                   unsigned from, unsigned to, Kind promotion, MoveType type)
{
    Taken taken = {0, 0, 0};
    Cell mover = before->cells[from];
    Seat seat = cell_seat(mover);
    copy_with_move(after, before, from, to, promotion ? new_cell(promotion, seat) : mover);

    /* All ones, or none after a pawn's move: that resets both counts without a branch. */
    uint32_t kept = (uint32_t)is_pawn_kind(cell_kind(mover)) - 1;
    after->halfmove_clock = (before->halfmove_clock + is_active(before, seat)) & kept;
    after->reversible_plies = (before->reversible_plies + 1) & kept;
    bool gives_right = type == MOVE_DOUBLE_STEP && !promotion && has_rule(before, RULE_EN_PASSANT);
    set_en_passant(after, seat, from, to, gives_right);

    if (UNLIKELY(watched_on(before, from, to).castlers)) {
        ff_forfeit_castling(after, from);
        ff_forfeit_castling(after, to);
    }
    after->royal[seat] = before->royal[seat] == from ? (uint8_t)to : before->royal[seat];
    if (LIKELY(type <= MOVE_DOUBLE_STEP) && !before->cells[to]) {
        return taken;
    }
    if (LIKELY(is_plain_capture(before, to, type))) {
        Cell victim = before->cells[to];
        after->halfmove_clock = after->reversible_plies = 0;
        return (Taken){ff_kinds[cell_kind(victim)].points, 0, seat_bit(cell_seat(victim))};
    }
    if (UNLIKELY(type == MOVE_SIDEWAYS)) {
        after->halfmove_clock = before->halfmove_clock + is_active(before, seat);
        after->reversible_plies = before->reversible_plies + 1;
        return taken;
    }
    return ff_capture14(after, before, new_move14(from, to, promotion, type));
}

/* All that ff_judge_move14 comes to, if no royal is in check or taken, and the game has neither
 * RULE_MOVE_HOOKS nor RULE_TESTED_MOVES. */
ALWAYS_INLINE void end_plain_turn(Position14 *position, Taken taken)
{
    if (taken.points) {
        award_for_play(position, position->turn, taken.points);
    }
    position->maybe_in_check = 0;
    pass_turn(position);
}
