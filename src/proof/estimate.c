/* A weighted sum of features, with weights for each way to mate. They were fitted to the number of
 * nodes that helpmates take, and any others would give the same answers. */
#include "proof/estimate.h"

#include "proof/steps.h"

#include <stdlib.h>

#define CORNERS ((FILE_A | FILE_H) & (RANK_1 | RANK_8))

/* By the best piece that the winner has. */
typedef enum { WITH_QUEEN, WITH_ROOK, WITH_PAWN, WITH_MINORS, PLAN_COUNT } Plan;

/* "The king" is the loser's, and distances are to him unless they say otherwise. */
enum {
    CONSTANT,
    FLIGHTS,       /* the squares that he could step to */
    UNATTACKED,    /* the same, and those that only his own men close */
    OTHER_KING,    /* its distance */
    CORNER,        /* the distance of the nearest that suits the mate */
    RANK,          /* how far he is from the winner's home rank */
    CLOSENESS,     /* of all the winner's pieces */
    NEAREST_MAJOR, /* its distance */
    PROMOTION,     /* the moves to it, where a piece is lacking */
    LOSERS_PIECES,
    LOSERS_PAWNS,
    BLOCKERS,        /* the total distance of the loser's pieces that could hem him in */
    NEAREST_BLOCKER, /* its distance */
    SPOILERS,        /* the number of the loser's other pieces */
    FEATURE_COUNT
};

static const int WEIGHTS[PLAN_COUNT][FEATURE_COUNT] = {
    [WITH_QUEEN] = {100, 1, 1, 2, 2, 4, -1, 2, 0, 2, 0, 0, 0, 0},
    [WITH_ROOK] = {133, 2, 1, 3, 4, 1, -1, 1, 3, 3, 0, 0, 0, 0},
    [WITH_PAWN] = {150, 2, 0, 3, 1, 0, 0, 0, 8, 0, 2, 0, 0, 0},
    [WITH_MINORS] = {190, 2, 0, 3, 8, 0, -1, 0, 2, 0, 3, 1, 2, 8},
};

/* In steps of a king. */
static int distance(unsigned a, unsigned b)
{
    int files = abs((int)(a % 8) - (int)(b % 8));
    int ranks = abs((int)(a / 8) - (int)(b / 8));
    return files > ranks ? files : ranks;
}

static int total_distance(Bitboard squares, unsigned to)
{
    int total = 0;
    for (; squares; squares &= squares - 1) {
        total += distance(lowest_bit(squares), to);
    }
    return total;
}

/* Longer than any on the board if there are no squares. */
static int least_distance(Bitboard squares, unsigned to)
{
    int least = 12;
    for (; squares; squares &= squares - 1) {
        int steps = distance(lowest_bit(squares), to);
        least = steps < least ? steps : least;
    }
    return least;
}

/* The fewest moves in which a pawn could promote, with more for all that stands in its way. */
static int promotion_distance(const Position8 *position, Colour colour)
{
    int least = 12;
    for (Bitboard left = position->pawns & position->colour[colour]; left; left &= left - 1) {
        unsigned square = lowest_bit(left);
        Bitboard ahead = front_span(bit(square), colour);
        int moves = (int)(colour == WHITE ? 7 - square / 8 : square / 8);
        moves += (ahead & position->pawns ? 4 : 0) + (ahead & occupied8(position) ? 1 : 0);
        least = moves < least ? moves : least;
    }
    return least;
}

/* All the squares of each colour that one of these has. */
static Bitboard shades_of(Bitboard squares)
{
    return (squares & DARK_SQUARES ? DARK_SQUARES : 0) |
           (squares & ~DARK_SQUARES ? ~DARK_SQUARES : 0);
}

/* Minor pieces mate in a corner, with the loser's own men beside their king. Those must be unable
 * to take the mating piece or to come between. */
static void add_minor_features(const Position8 *position, Colour winner, unsigned king,
                               int features[FEATURE_COUNT])
{
    Bitboard own = position->colour[winner] & ~position->kings;
    Bitboard other = position->colour[!winner] & ~position->kings & ~position->pawns;
    Bitboard bishops = pieces_of_kind(position, BISHOP);
    Bitboard corners = CORNERS;
    Bitboard blockers = other & ~pieces_of_kind(position, QUEEN);
    if (!(own & position->knights)) {
        corners &= shades_of(own);
        blockers &= position->knights | (bishops & ~shades_of(own));
    } else if (!has_several(own) && blockers && !(blockers & ~bishops)) {
        corners &= shades_of(up_and_down(blockers, 1));
    }
    features[CORNER] = least_distance(corners, king);
    features[BLOCKERS] = total_distance(blockers, king);
    features[NEAREST_BLOCKER] = least_distance(blockers, king);
    features[SPOILERS] = (int)count_bits(other & ~blockers);
    features[PROMOTION] = blockers ? 0 : promotion_distance(position, !winner);
}

static Plan plan_for(const Position8 *position, Bitboard own)
{
    if (own & position->straight) {
        return own & position->straight & position->diagonal ? WITH_QUEEN : WITH_ROOK;
    }
    return own & position->pawns ? WITH_PAWN : WITH_MINORS;
}

unsigned ff_estimate(const Position8 *position, Colour winner)
{
    Sides8 loser = sides_of(position, !winner);
    unsigned king = loser.king;
    Bitboard pieces = ~position->kings & ~position->pawns;
    Bitboard ring = ff_tables8.king[king];
    Bitboard unattacked = ring & ~danger8(position, loser, !winner, zone_of(ring));
    int files = (int)(king % 8 < 4 ? king % 8 : 7 - king % 8);
    int ranks = (int)(king / 8 < 4 ? king / 8 : 7 - king / 8);
    int features[FEATURE_COUNT] = {
        [CONSTANT] = 1,
        [FLIGHTS] = (int)count_bits(unattacked & ~loser.own),
        [UNATTACKED] = (int)count_bits(unattacked),
        [OTHER_KING] = distance(king_square(position, winner), king),
        [CORNER] = files > ranks ? files : ranks,
        [RANK] = (int)(winner == WHITE ? king / 8 : 7 - king / 8),
        [LOSERS_PIECES] = (int)count_bits(loser.own & pieces),
        [LOSERS_PAWNS] = (int)count_bits(loser.own & position->pawns),
    };
    for (Bitboard left = loser.enemy & pieces; left; left &= left - 1) {
        features[CLOSENESS] += 7 - distance(lowest_bit(left), king);
    }
    Plan plan = plan_for(position, loser.enemy);
    if (plan == WITH_MINORS) {
        add_minor_features(position, winner, king, features);
    } else if (plan == WITH_QUEEN) {
        features[NEAREST_MAJOR] =
            least_distance(loser.enemy & pieces_of_kind(position, QUEEN), king);
    } else {
        features[NEAREST_MAJOR] = least_distance(loser.enemy & position->straight, king);
        features[PROMOTION] = promotion_distance(position, winner);
    }
    int sum = 0;
    for (size_t i = 0; i < FEATURE_COUNT; i++) {
        sum += WEIGHTS[plan][i] * features[i];
    }
    return sum > 0 ? (unsigned)sum : 0;
}
