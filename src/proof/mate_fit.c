/* In a mate the king's square is attacked, and each square around it is attacked or holds one of
 * his own pieces. Each piece stands on one square, so the pieces are tried one to a task. */
#include "proof/mate_fit.h"

#include "proof/reach.h"
#include "proof/steps.h"

/* After this many tries, a mate is taken to fit. */
enum { MOST_TRIES = 2000 };

typedef struct {
    const Reach *reach;
    Colour winner;
    unsigned king;     /* the square of the mate */
    Bitboard blockers; /* all that surely stops a slider */
    Bitboard posts;    /* where the winner's king may stand */
    int tries_left;
} Fit;

/* The pieces that have a task, by colour and by their index among the ranges. */
typedef struct {
    uint64_t pieces[2];
} Busy;

static bool can_cover(Fit *fit, Bitboard open, Busy busy);

static Bitboard attacks_of(const Fit *fit, Kind kind, unsigned square, Colour colour)
{
    return kind == PAWN ? ff_tables8.pawn_attacks[colour][square]
                        : piece_attacks8(kind, square, fit->blockers);
}

/* Tries a piece of the winner's on each of the squares from which it attacks the target. */
static bool can_cover_from(Fit *fit, Kind kind, Bitboard squares, unsigned target, Bitboard open,
                           Busy busy)
{
    squares &= attacks_of(fit, kind, target, !fit->winner) & ~bit(fit->king);
    if (kind == KING) {
        squares &= fit->posts;
    }
    Bitboard tried = 0;
    for (; squares; squares &= squares - 1) {
        Bitboard covered = open & attacks_of(fit, kind, lowest_bit(squares), fit->winner);
        if (covered & ~tried) {
            if (can_cover(fit, open & ~covered, busy)) {
                return true;
            }
            tried = covered;
        }
    }
    return false;
}

/* Whether an earlier piece that is still free could do all the same. */
static bool has_free_twin(const Range *ranges, size_t index, uint64_t busy)
{
    const Range *range = &ranges[index];
    return index > 0 && !(busy >> (index - 1) & 1) && range[-1].kind == range->kind &&
           range[-1].squares == range->squares;
}

static bool can_attack(Fit *fit, unsigned target, Bitboard open, Busy busy)
{
    Colour colour = fit->winner;
    const Range *ranges = fit->reach->ranges[colour];
    for (size_t i = 0; i < fit->reach->counts[colour]; i++) {
        const Range *range = &ranges[i];
        if (busy.pieces[colour] >> i & 1 || !(range->attacks & bit(target)) ||
            has_free_twin(ranges, i, busy.pieces[colour])) {
            continue;
        }
        Busy next = busy;
        next.pieces[colour] |= (uint64_t)1 << i;
        if (can_cover_from(fit, range->kind, range->squares, target, open, next) ||
            (range->promoted &&
             (can_cover_from(fit, QUEEN, range->promoted, target, open, next) ||
              can_cover_from(fit, KNIGHT, range->promoted, target, open, next)))) {
            return true;
        }
    }
    return false;
}

static bool can_block(Fit *fit, unsigned target, Bitboard open, Busy busy)
{
    Colour colour = !fit->winner;
    const Range *ranges = fit->reach->ranges[colour];
    for (size_t i = 1; i < fit->reach->counts[colour]; i++) {
        if (busy.pieces[colour] >> i & 1 ||
            !((ranges[i].squares | ranges[i].promoted) & bit(target)) ||
            has_free_twin(ranges, i, busy.pieces[colour])) {
            continue;
        }
        Busy next = busy;
        next.pieces[colour] |= (uint64_t)1 << i;
        if (can_cover(fit, open & ~bit(target), next)) {
            return true;
        }
    }
    return false;
}

/* `open` are the squares still to be attacked or blocked. Each call takes one or more away. */
static bool can_cover(Fit *fit, Bitboard open, Busy busy)
{
    if (!open || --fit->tries_left < 0) {
        return true;
    }
    if (open & bit(fit->king)) {
        return can_attack(fit, fit->king, open, busy);
    }
    unsigned target = lowest_bit(open);
    return can_attack(fit, target, open, busy) || can_block(fit, target, open, busy);
}

/* Where the winner's king may stand when the other is mated on this square. A loser who can move
 * only his king has just come from a square beside it, and the winner's king was not near that
 * one. So it stands near all of those only if it has itself given the mate, by discovery. */
static Bitboard king_posts(const Position8 *position, const Reach *reach, Colour winner,
                           unsigned king)
{
    Bitboard apart = ~ff_tables8.king[king];
    if (!reach->moves_only_king[!winner]) {
        return apart;
    }
    Bitboard posts = steps_of(KING, ff_discovery_squares(reach, winner, king));
    for (Bitboard left = ff_tables8.king[king] & reach->ranges[!winner][0].squares; left;
         left &= left - 1) {
        posts |= ~ff_tables8.king[lowest_bit(left)];
    }
    /* The mate may also come at once, with no move of the loser's before it. */
    if (turn8(position) == winner && king == king_square(position, !winner)) {
        posts |= bit(king_square(position, winner));
    }
    return posts & apart;
}

bool ff_no_mate_fits(const Position8 *position, Colour winner)
{
    Reach reach;
    if (!ff_find_reach(position, winner, &reach)) {
        return false;
    }
    Bitboard checks = 0;
    for (size_t i = 1; i < reach.counts[winner]; i++) {
        checks |= reach.ranges[winner][i].attacks;
    }
    Bitboard coverable = checks | reach.ranges[winner][0].attacks;
    for (size_t i = 1; i < reach.counts[!winner]; i++) {
        coverable |= reach.ranges[!winner][i].squares | reach.ranges[!winner][i].promoted;
    }
    Fit fit = {.reach = &reach,
               .winner = winner,
               .blockers = reach.walls & ~bit(king_square(position, !winner)),
               .tries_left = MOST_TRIES};
    for (Bitboard left = reach.ranges[!winner][0].squares & checks; left; left &= left - 1) {
        fit.king = lowest_bit(left);
        /* A wall of the winner's beside the king is guarded, or the king could take it. */
        Bitboard flights = ff_tables8.king[fit.king] & ~reach.walls & ~reach.guarded[winner];
        if (flights & ~coverable) {
            continue;
        }
        fit.posts = king_posts(position, &reach, winner, fit.king);
        if (can_cover(&fit, flights | bit(fit.king), (Busy){{0, 0}})) {
            return false;
        }
    }
    return true;
}
