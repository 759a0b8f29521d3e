/* A position on the large board with all that play changes. It is copied rather than undone. */
#pragma once

#include "base/hash.h"
#include "board14/bits.h"
#include "model/move_text.h"
#include "model/rules.h"
#include "model/setup.h"

typedef unsigned Seat;
enum { NO_SEAT = SEATS, ALL_SEATS = 0xF };

/* A kind, an owner and whether it is dead, in one byte; 0 for an empty square or a wall. */
typedef uint8_t Cell;
enum { CELL_DEAD = 0x80 };

/* The settings as they apply to one board. They do not change during a game. */
typedef struct {
    Rules settings; /* with the board's usual promotion filled in */
    Bits walls;     /* all that is not playable, the grid's margin too */
    Bits hill;
    Bits base_rank[SEATS], promotion_rank[SEATS];
    Bits dead_prey;         /* the squares on which a dead piece may be taken */
    uint8_t partner[SEATS]; /* oneself, outside Teams */
    uint8_t immune;         /* the seats that cannot be harmed once they are zombies */
    bool teams, two_player, has_lives;
    bool custom_castling; /* some right's rook is not on a standard setup's square */
    bool irregular;       /* check and pin masks do not suffice: moves are played and tested */
} Rules14;

/* Along the home line: towards lower or higher squares. */
typedef enum { DOWNWARD, UPWARD } Direction;

typedef struct {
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
} Position14;

_Static_assert(sizeof(void *) < 8 || sizeof(Position14) % sizeof(Bits) == 0,
               "no set in an aligned array straddles a cache line");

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

ALWAYS_INLINE Seat next_seat(Seat seat)
{
    return (seat + 1) % SEATS;
}

ALWAYS_INLINE bool has_seat(unsigned seats, Seat seat)
{
    return seats >> seat & 1;
}

ALWAYS_INLINE uint8_t seat_bit(Seat seat)
{
    return (uint8_t)(1U << seat);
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

ALWAYS_INLINE Bits live_pieces(const Position14 *position)
{
    return position->army[0] | position->army[1] | position->army[2] | position->army[3];
}

ALWAYS_INLINE Bits enemies_of(const Position14 *position, Seat seat)
{
    Bits team = position->army[seat] | position->army[position->rules->partner[seat]];
    return live_pieces(position) & ~team;
}

/* Hands the turn to the next seat that takes turns. */
ALWAYS_INLINE void pass_turn(Position14 *position)
{
    unsigned ahead = (position->moving * 0x11U) >> (position->turn + 1);
    position->turn = (uint8_t)((position->turn + 1 + lowest_bit(ahead | 8)) % SEATS);
}

/* One step towards the seat's far edge, and one along its home line. */
ALWAYS_INLINE int forward14(Seat seat)
{
    static const int STEPS[SEATS] = {GRID_WIDTH, 1, -GRID_WIDTH, -1};
    return STEPS[seat];
}

ALWAYS_INLINE int sideways14(Seat seat)
{
    return seat % 2 ? GRID_WIDTH : 1;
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

/* The one gate from a setup. `rules` is filled in, and must outlive the position. */
bool ff_position14_from_setup(Position14 *position, Rules14 *rules, const Setup14 *setup,
                              const Rules *settings, Faults *faults);
/* `setup` borrows its strings from `start`, the setup that the game began with, and `message`. */
void ff_position14_to_setup(const Position14 *position, const Setup14 *start, Setup14 *setup,
                            Phrase *message);
fourfold_piece ff_piece14(const Position14 *position, const Setup14 *start, unsigned square);

/* All that the rule of repetition compares, besides the cells. */
typedef struct {
    uint64_t words[6];
} Rights14;

Rights14 ff_rights14(const Position14 *position);
Key ff_key14(const Position14 *position);
