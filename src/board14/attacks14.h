/* Which squares a piece attacks on the large board. */
#pragma once

#include "board14/hooks14.h"
#include "board14/reserves14.h"

ALWAYS_INLINE Bits file_line(unsigned square)
{
    return ff_tables14.file[square % GRID_WIDTH];
}

ALWAYS_INLINE Bits rank_line(unsigned square)
{
    return ff_tables14.rank[square / GRID_WIDTH];
}

ALWAYS_INLINE Bits rising_line(unsigned square)
{
    return ff_tables14.rising[square % GRID_WIDTH + 15 - square / GRID_WIDTH];
}

ALWAYS_INLINE Bits falling_line(unsigned square)
{
    return ff_tables14.falling[square % GRID_WIDTH + square / GRID_WIDTH];
}

/* The two squares differ and share a line. */
ALWAYS_INLINE Bits line_through(unsigned a, unsigned b)
{
    int files = file_of(a) - file_of(b);
    int ranks = rank_of(a) - rank_of(b);
    if (files == 0) {
        return file_line(a);
    }
    if (ranks == 0) {
        return rank_line(a);
    }
    return files == ranks ? rising_line(a) : falling_line(a);
}

ALWAYS_INLINE Bits straight_lines(unsigned square)
{
    return ff_tables14.lines[0][square];
}

ALWAYS_INLINE Bits diagonal_lines(unsigned square)
{
    return ff_tables14.lines[1][square];
}

/* Strictly between two squares that share a line. */
ALWAYS_INLINE Bits between14(unsigned a, unsigned b)
{
    /* The line is diagonal if both file and rank differ. The XOR keeps the squares whose numbers
     * lie between the two. */
    const Bits *lines = ff_tables14.lines[((a ^ b) % GRID_WIDTH != 0) & ((a ^ b) >= GRID_WIDTH)];
    return lines[a] & lines[b] & (ff_tables14.below[a] ^ ff_tables14.below[b]);
}

/* For a line with one square on each rank: its part between the nearest blocked ranks. */
ALWAYS_INLINE Bits reach_across_ranks(unsigned square, Bits line, const Bits *blocked)
{
    uint32_t ranks = ranks_in(*blocked & line);
    uint32_t below = (1U << square / GRID_WIDTH * BITS_PER_RANK) - 1;
    uint32_t above = ~below << BITS_PER_RANK;
    /* The extra bits stand for the first and last ranks, in case nothing blocks. */
    unsigned low = highest_bit((ranks & below) | 1) / BITS_PER_RANK;
    unsigned high = lowest_bit((ranks & above) | 1U << 15 * BITS_PER_RANK) / BITS_PER_RANK;
    return line & ff_tables14.from_rank[low] & ff_tables14.up_to_rank[high];
}

ALWAYS_INLINE Bits reach_along_rank(unsigned square, const Bits *blocked)
{
    unsigned files = files_on_rank(blocked, rank_of(square));
    unsigned own = 1U << square % GRID_WIDTH;
    /* -(2 * own) has every bit above `own`; east ^ (east - 1) has those up to the first blocker. */
    unsigned east = files & -(2 * own);
    unsigned from_west = ~0U << highest_bit((files & (own - 1)) | 1);
    return on_every_rank((east ^ (east - 1)) & from_west) & rank_line(square);
}

/* These two include the square itself, and the walls that stop them. */
ALWAYS_INLINE Bits straight_reach(unsigned square, const Bits *blocked)
{
    return reach_across_ranks(square, file_line(square), blocked) |
           reach_along_rank(square, blocked);
}

ALWAYS_INLINE Bits diagonal_reach(unsigned square, const Bits *blocked)
{
    return reach_across_ranks(square, rising_line(square), blocked) |
           reach_across_ranks(square, falling_line(square), blocked);
}

/* The ordinary pawns, of any seat, that attack the square. */
ALWAYS_INLINE Bits pawn_attackers14(const Position14 *position, unsigned square)
{
    Bits placed = NO_BITS;
#pragma GCC unroll 4
    for (Seat seat = 0; seat < SEATS; seat++) {
        placed |= ff_tables14.pawn_attackers[seat][square] & position->army[seat];
    }
    return placed & position->traits[TRAIT_PAWN];
}

/* Pawns, knights and kings. */
ALWAYS_INLINE Bits near_attackers14(const Position14 *position, unsigned square)
{
    return pawn_attackers14(position, square) |
           (ff_tables14.knight[square] & position->traits[TRAIT_KNIGHT]) |
           (ff_tables14.king[square] & position->traits[TRAIT_KING]);
}

/* Those of `by` that attack the square as an ordinary piece would. */
ALWAYS_INLINE Bits ordinary_attackers14(const Position14 *position, unsigned square, Bits by,
                                        const Bits *blocked)
{
    by &= ~only(square);
    Bits found = ff_tables14.knight[square] & position->traits[TRAIT_KNIGHT] & by;
    if (intersect(ff_tables14.king[square], by)) {
        found = near_attackers14(position, square) & by;
    }
    Bits straight = position->traits[TRAIT_STRAIGHT] & by;
    Bits diagonal = position->traits[TRAIT_DIAGONAL] & by;
    if (intersect(straight, straight_lines(square))) {
        found |= straight & straight_reach(square, blocked);
    }
    if (intersect(diagonal, diagonal_lines(square))) {
        found |= diagonal & diagonal_reach(square, blocked);
    }
    return found;
}

/* The playable squares that the live piece on `from` attacks, by the table of pieces, even
 * if it is frozen. */
void ff_attacks14(const Position14 *position, unsigned from, Bits *attacks);
/* False if the fairy piece on `from` cannot attack `to` by a stride or as a pawn, wherever the
 * other pieces stand. Otherwise the squares on which that depends are added to `path`. */
bool ff_fairy_path14(const Position14 *position, unsigned from, unsigned to, Bits *path);
/* The pieces among `by` that attack the square. */
void ff_attackers14(const Position14 *position, unsigned square, const Bits *by, Bits *attackers);

/* The same for the seat's enemies, but only those that would check its royal there. */
void ff_tested_checkers14(const Position14 *position, unsigned square, Seat seat, Bits *checkers);

ALWAYS_INLINE Bits enemy_attackers14(const Position14 *position, unsigned square, Seat seat)
{
    if (LIKELY(!has_rule(position, RULE_TESTED_MOVES))) {
        return ordinary_attackers14(position, square, enemies_of(position, seat),
                                    &position->blocked);
    }
    Bits attackers;
    ff_tested_checkers14(position, square, seat, &attackers);
    return attackers;
}

/* The enemy pieces that attack the seat's royal. */
ALWAYS_INLINE Bits checkers14(const Position14 *position, Seat seat)
{
    if (!is_checkable(position, seat)) {
        return NO_BITS;
    }
    return enemy_attackers14(position, position->royal[seat], seat);
}

/* Those that attacked it when the turn began, and have not moved since. */
ALWAYS_INLINE Bits standing_checkers14(const Position14 *position, Seat seat)
{
    if (LIKELY(!is_mid_turn(position))) {
        return checkers14(position, seat);
    }
    Bits checkers = NO_BITS;
    for (unsigned i = 0; i < MOST_STANDING_CHECKS; i++) {
        checkers |= only(position->reserves.standing_checks[seat][i]);
    }
    return checkers & live_pieces(position);
}

/* Whether the seat may end its move in this position. */
ALWAYS_INLINE bool is_royal_safe(const Position14 *position, Seat seat)
{
    return has_rule(position, RULE_NO_CHECK) || !any(checkers14(position, seat));
}

/* Whether the live piece on the square is a royal that may take nothing. */
ALWAYS_INLINE bool is_peaceful(const Position14 *position, unsigned square)
{
    return has_rule(position, RULE_PEACEFUL_ROYALS) &&
           position->royal[cell_seat(position->cells[square])] == square;
}

/* The pieces that the seat may take. */
ALWAYS_INLINE Bits prey_of(const Position14 *position, Seat seat)
{
    Bits prey = enemies_of(position, seat) | (position->dead & position->rules->dead_prey);
    bool is_unusual = has_rule(position, RULE_TESTED_MOVES);
    for (Seat other = 0; UNLIKELY(is_unusual) && other < SEATS; other++) {
        if (is_immune(position, other)) {
            prey &= ~position->army[other];
        } else if (has_rule(position, RULE_FRIENDLY_FIRE)) {
            prey |= position->army[other] & ~only(position->royal[other]);
        }
    }
    return prey;
}

/* The steps of a pawn of this seat along a set of AHEAD and ASLANT. Returns their number. */
ALWAYS_INLINE unsigned pawn_steps14(Seat seat, unsigned directions, int steps[3])
{
    unsigned count = 0;
    if (directions & AHEAD) {
        steps[count++] = forward14(seat);
    }
    if (directions & ASLANT) {
        steps[count++] = forward14(seat) - sideways14(seat);
        steps[count++] = forward14(seat) + sideways14(seat);
    }
    return count;
}
