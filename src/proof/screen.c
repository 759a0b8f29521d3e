#include "proof/screen.h"

#include "board8/endings8.h"
#include "proof/mate_fit.h"
#include "proof/steps.h"

/* The screen follows the moves of a player who has only a few, and so many of them in all. */
enum { FEW_MOVES = 3, SCREEN_NODES = 24 };

/* Whether the pieces could get at an enemy pawn, if only pawns stood in their way. */
ALWAYS_INLINE bool can_reach_pawn(const Position8 *position, Kind kind, Bitboard pieces,
                                  Bitboard prey)
{
    for (Bitboard fresh = pieces; fresh; pieces |= fresh) {
        fresh = steps_of(kind, fresh);
        if (fresh & prey) {
            return true;
        }
        fresh &= ~position->pawns & ~pieces;
    }
    return false;
}

/* Whether the colour has pawns, each with an enemy pawn somewhere in front of it, and no knight,
 * rook or queen that could take one of those. It is only a hint. */
static bool looks_locked(const Position8 *position, Colour colour)
{
    Bitboard own = position->colour[colour];
    Bitboard pawns = position->pawns & own;
    Bitboard prey = position->pawns & ~own;
    return pawns && !(pawns & ~front_span(prey, !colour)) &&
           !can_reach_pawn(position, ROOK, position->straight & own, prey) &&
           !can_reach_pawn(position, KNIGHT, position->knights & own, prey);
}

/* A quick look, which may miss them: it counts only single steps of pieces that no pin can hold. */
static bool has_many_moves(const Position8 *position)
{
    Colour us = turn8(position);
    Sides8 sides = sides_of(position, us);
    Bitboard loose =
        sides.own & ~(ff_tables8.straight[sides.king] | ff_tables8.diagonal[sides.king]);
    Bitboard goals = (pushed(loose & position->pawns, us) & ~sides.occupied) |
                     steps_of(ROOK, loose & position->straight) |
                     steps_of(BISHOP, loose & position->diagonal) |
                     steps_of(KNIGHT, loose & position->knights);
    return count_bits(goals & ~sides.own) > FEW_MOVES && !is_in_check8(position, us);
}

static bool screen(const Position8 *position, Colour winner, int *nodes_left)
{
    size_t count = has_many_moves(position) ? MAX_MOVES8 : ff_count_moves8(position);
    if (count == 0) {
        return turn8(position) == winner || !is_in_check8(position, !winner);
    }
    if (!ff_could_mate8(position, winner) ||
        (looks_locked(position, winner) && ff_no_mate_fits(position, winner))) {
        return true;
    }
    if (count > FEW_MOVES || --*nodes_left < 0) {
        return false;
    }
    Move moves[FEW_MOVES];
    ff_legal_moves8(position, moves);
    for (size_t i = 0; i < count; i++) {
        Position8 after;
        make8(&after, position, moves[i], turn8(position));
        if (!screen(&after, winner, nodes_left)) {
            return false;
        }
    }
    return true;
}

bool ff_plainly_cannot_mate(const Position8 *position, Colour winner)
{
    int nodes_left = SCREEN_NODES;
    return screen(position, winner, &nodes_left);
}
