/* A position on the large board with all that play changes. It is copied rather than undone. */
#pragma once

#include "base/hash.h"
#include "board14/rules14.h"

/* A kind, an owner and whether it is dead, in one byte; 0 for an empty square or a wall of the
 * start. A blocker that play can bring or move has CELL_DEAD and no kind. */
typedef uint8_t Cell;
enum { CELL_DEAD = 0x80 };

/* Along the home line: towards lower or higher squares. */
typedef enum { DOWNWARD, UPWARD } Direction;

struct Position14 {
    Bits army[SEATS];         /* live pieces */
    Bits traits[TRAIT_COUNT]; /* live pieces, but for a resigned king that stands still */
    Bits blocked;             /* pieces and walls */
    Bits dead;
    Bits ownerless; /* where a dead piece, if one is there, was set up with no owner */
    Cell cells[256];
    const Rules14 *rules;
    int32_t points[SEATS], lives[SEATS];
    uint32_t halfmove_clock;
    uint32_t reversible_plies; /* since the last move that no position can be repeated across */
    /* Squares, or NO_SQUARE. */
    union {
        struct {
            uint8_t castling_rook[SEATS][2]; /* by Direction */
            uint8_t castling_king[SEATS];
            uint8_t royal[SEATS];
        };
        uint8_t watched[4 * SEATS]; /* a move from or to one of these needs a closer look */
    };
    uint8_t skipped[SEATS], pushed[SEATS]; /* the en passant right, by pusher */
    uint8_t fate[SEATS];                   /* fourfold_fate */
    uint8_t leaving[SEATS];                /* the Action that a seat takes when its turn comes */
    /* Sets of seats. */
    uint8_t active;         /* played by a player */
    uint8_t moving;         /* take turns: the active seats, and zombies */
    uint8_t gone;           /* have no live piece */
    uint8_t worthless;      /* their king has been paid for */
    uint8_t maybe_in_check; /* at least those that are */
    uint8_t winners;
    uint8_t turn;
    uint8_t ending; /* fourfold_ending */
    uint8_t padding[8];
    Reserves14 reserves; /* copied, and meaningful, only under RULE_RESERVES */
};

_Static_assert(sizeof(void *) < 8 || sizeof(Position14) % sizeof(Bits) == 0,
               "no set in an aligned array straddles a cache line");

/* Bits 0 to 4 are the kind, 5 and 6 the seat, and 7 is CELL_DEAD. */
ALWAYS_INLINE Cell new_cell(Kind kind, Seat seat)
{
    return (Cell)(kind | seat << 5);
}

ALWAYS_INLINE Kind cell_kind(Cell cell)
{
    return cell & 0x1FU;
}

ALWAYS_INLINE Seat cell_seat(Cell cell)
{
    return cell >> 5 & 3U;
}

ALWAYS_INLINE Kind blocker_kind(Cell cell)
{
    return DUCK_KIND + cell_seat(cell);
}

/* The kind of a piece or of a blocker. */
ALWAYS_INLINE Kind any_cell_kind(Cell cell)
{
    return cell && !cell_kind(cell) ? blocker_kind(cell) : cell_kind(cell);
}

/* Whether the game has any of these traits. */
ALWAYS_INLINE bool has_rule(const Position14 *position, uint32_t traits)
{
    return position->rules->traits & traits;
}

/* How much of the position is in use. */
ALWAYS_INLINE size_t position14_bytes(const Position14 *position)
{
    return has_rule(position, RULE_RESERVES) ? sizeof *position : offsetof(Position14, reserves);
}

/* The same as assignment, but quicker. */
ALWAYS_INLINE void copy_position14(Position14 *restrict to, const Position14 *restrict from)
{
    memcpy(to, from, offsetof(Position14, reserves));
    if (UNLIKELY(has_rule(from, RULE_RESERVES))) {
        to->reserves = from->reserves;
    }
}

ALWAYS_INLINE bool is_active(const Position14 *position, Seat seat)
{
    return has_seat(position->active, seat);
}

/* The active seats whose resignation or timeout waits for their turn. */
ALWAYS_INLINE unsigned leavers_of(const Position14 *position)
{
    unsigned seats = 0;
    for (Seat seat = 0; seat < SEATS; seat++) {
        seats |= position->leaving[seat] ? seat_bit(seat) : 0U;
    }
    return seats;
}

/* The same as a quick test. */
ALWAYS_INLINE bool has_leavers(const Position14 *position)
{
    static const uint8_t NOBODY[SEATS] = {ACTION_NONE};
    return memcmp(position->leaving, NOBODY, SEATS) != 0;
}

ALWAYS_INLINE bool is_over14(const Position14 *position)
{
    return position->ending != FOURFOLD_CONTINUE;
}

ALWAYS_INLINE bool is_immune(const Position14 *position, Seat seat)
{
    return has_seat(position->rules->immune & ~position->active, seat);
}

/* Whether the seat has a royal that gets check marks, and can be mated. */
ALWAYS_INLINE bool is_checkable(const Position14 *position, Seat seat)
{
    return has_seat(position->moving, seat) && position->royal[seat] != NO_SQUARE &&
           !is_immune(position, seat);
}

ALWAYS_INLINE unsigned team_of(const Position14 *position, Seat seat)
{
    return seat_bit(seat) | seat_bit(position->rules->partner[seat]);
}

ALWAYS_INLINE bool is_out_of_lives(const Position14 *position, Seat seat)
{
    return has_rule(position, RULE_LIVES) && position->lives[seat] == 0 &&
           is_checkable(position, seat);
}

/* Whether the taker may take this seat's live pieces. */
ALWAYS_INLINE bool can_be_taken_by(const Position14 *position, Seat seat, Seat taker)
{
    return !has_seat(team_of(position, taker), seat) && !is_immune(position, seat);
}

/* Whether the square holds a bounty: a piece that is dead in all but its colour and its worth. */
ALWAYS_INLINE bool is_bounty(const Position14 *position, unsigned square)
{
    return contains(&position->rules->bounties, square) && position->cells[square] &&
           has_seat(position->rules->absent, cell_seat(position->cells[square]));
}

/* Between two teams or two players, the first to go out ends the game, and no army dies for it. */
ALWAYS_INLINE bool has_two_sides(const Position14 *position)
{
    return has_rule(position, RULE_PARTNERS) || position->rules->two_player;
}

/* Whether the game would go on, and a king would walk, if a player left now. */
ALWAYS_INLINE bool leaves_walking_king(const Position14 *position)
{
    return has_rule(position, RULE_WALKING_KINGS) && !has_two_sides(position) &&
           count_bits(position->active) > 2;
}

ALWAYS_INLINE Bits live_pieces(const Position14 *position)
{
    return position->army[0] | position->army[1] | position->army[2] | position->army[3];
}

/* The ducks, and the walls that pawns have become. */
ALWAYS_INLINE Bits blockers14(const Position14 *position)
{
    return position->blocked & ~(position->rules->walls | position->dead | live_pieces(position));
}

/* A piece's move is its owner's. Any other step is that of the seat to move. */
ALWAYS_INLINE Seat mover_of(const Position14 *position, Move move)
{
    return is_board_move(move) ? cell_seat(position->cells[move_from(move)]) : position->turn;
}

ALWAYS_INLINE Bits enemies_of(const Position14 *position, Seat seat)
{
    Bits team = position->army[seat] | position->army[position->rules->partner[seat]];
    return live_pieces(position) & ~team;
}

/* The next seat that takes turns. */
ALWAYS_INLINE Seat next_to_move(const Position14 *position)
{
    /* Two copies of the set side by side let the search wrap round; 8 keeps the turn if none moves.
     */
    unsigned ahead = (position->moving * 0x11U) >> (position->turn + 1);
    return (position->turn + 1 + lowest_bit(ahead | 8)) % SEATS;
}

ALWAYS_INLINE void pass_turn(Position14 *position)
{
    position->turn = (uint8_t)next_to_move(position);
}

/* Up to two steps off the board, this lands in the margin, which is blocked. */
ALWAYS_INLINE unsigned step_from(unsigned square, int step)
{
    return (square + (unsigned)step) % 256;
}

ALWAYS_INLINE Move new_move14(unsigned from, unsigned to, Kind promotion, MoveType type)
{
    return MOVE_LARGE | new_move(from, to, promotion, type);
}

ALWAYS_INLINE Move new_action14(Action action, Seat seat)
{
    return MOVE_LARGE | new_action(action, seat);
}

ALWAYS_INLINE Move new_pass14(void)
{
    return new_move14(NO_SQUARE, NO_SQUARE, NO_KIND, MOVE_PASS);
}
