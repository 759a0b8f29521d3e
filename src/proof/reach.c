/* At first every piece is taken for a wall. Each round lets the pieces go wherever the walls allow,
 * and strikes off the walls that could then move or be taken. When a round changes nothing, no move
 * can lead out of the ranges, so by induction no series of moves can. */
#include "proof/reach.h"

#include "proof/steps.h"

typedef struct {
    const Position8 *position;
    Reach *reach;
    Bitboard strays;   /* by origin: the pieces that may be taken, and the pawns that may leave
                        * their files or promote */
    Bitboard prey[2];  /* where this colour may have a piece to be taken */
    Bitboard takes[2]; /* where this colour may take one */
    bool has_grown;
} Growth;

static Bitboard flood(Kind kind, Bitboard squares, Bitboard open)
{
    for (Bitboard fresh = squares; fresh; squares |= fresh) {
        fresh = steps_of(kind, fresh) & open & ~squares;
    }
    return squares;
}

static Bitboard guarded_by(const Position8 *position, Bitboard walls, Colour colour)
{
    walls &= position->colour[colour];
    return pawn_attacks8(walls & position->pawns, colour) |
           steps_of(KNIGHT, walls & position->knights) |
           steps_of(BISHOP, walls & (position->diagonal | position->kings)) |
           steps_of(ROOK, walls & (position->straight | position->kings));
}

/* Where a pawn can go without taking. It never passes a pawn that stays on the file for good: not
 * the present square of an enemy's, nor the farthest square of its own side's. */
static Bitboard lane_of(const Growth *growth, unsigned origin, Colour colour)
{
    const Position8 *position = growth->position;
    const Reach *reach = growth->reach;
    Bitboard ahead = front_span(bit(origin), colour);
    Bitboard staying = ahead & position->pawns & ~growth->strays;
    Bitboard stops = (ahead & reach->walls) | (staying & position->colour[!colour]);
    for (size_t i = 0; staying & position->colour[colour] && i < reach->counts[colour]; i++) {
        const Range *other = &reach->ranges[colour][i];
        if (staying & bit(other->origin)) {
            stops |= other->squares & ~pushed(other->squares, !colour);
        }
    }
    return bit(origin) | (ahead & ~stops & ~front_span(stops, colour));
}

/* En passant needs no rule: a pawn that can step twice can also stop on the square between. */
static void grow_pawn(Growth *growth, Range *range, Colour colour)
{
    Bitboard open = ~growth->reach->walls;
    Bitboard prey = growth->prey[!colour];
    Bitboard lane = lane_of(growth, range->origin, colour);
    Bitboard beyond = 0;
    for (Bitboard fresh = pawn_attacks8(lane, colour) & prey; fresh;) {
        beyond |= fresh;
        fresh = ((pushed(fresh, colour) & open) | (pawn_attacks8(fresh, colour) & prey)) & ~beyond;
    }
    range->squares |= lane | beyond;
    range->attacks = pawn_attacks8(range->squares, colour);
    Bitboard promoted = range->squares & home_rank(!colour);
    if (beyond | promoted) {
        growth->strays |= bit(range->origin);
    }
    if (promoted) {
        range->promoted = flood(QUEEN, promoted, open) | flood(KNIGHT, promoted, open);
        range->attacks |= steps_of(QUEEN, range->promoted) | steps_of(KNIGHT, range->promoted);
    }
}

Bitboard ff_discovery_squares(const Reach *reach, Colour colour, unsigned square)
{
    Bitboard diagonal = 0;
    Bitboard straight = 0;
    for (size_t i = 1; i < reach->counts[colour]; i++) {
        const Range *range = &reach->ranges[colour][i];
        Kind kind = range->kind;
        diagonal |= range->promoted | (kind == BISHOP || kind == QUEEN ? range->squares : 0);
        straight |= range->promoted | (kind == ROOK || kind == QUEEN ? range->squares : 0);
    }
    Bitboard found = 0;
    for (Bitboard left = (diagonal & diagonal_attacks(square, reach->walls)) |
                         (straight & straight_attacks(square, reach->walls));
         left; left &= left - 1) {
        found |= ff_tables8.between[square][lowest_bit(left)];
    }
    return found & reach->ranges[colour][0].squares & ~ff_tables8.king[square];
}

/* Whether the colour's king, by taking the wall on this square, always gives stalemate. The other
 * side can move only its king. */
static bool taking_stalemates(const Growth *growth, Colour colour, unsigned square)
{
    const Reach *reach = growth->reach;
    Bitboard left_free = reach->ranges[!colour][0].squares & ~ff_tables8.king[square];
    /* His range will not do for his flights: it lacks the walls that he too may take only last. */
    Bitboard barred = ff_tables8.king[square] | reach->guarded[colour] |
                      (reach->walls & growth->position->colour[!colour]);
    if (steps_of(KING, left_free) & ~barred) {
        return false;
    }
    for (; left_free; left_free &= left_free - 1) {
        if (ff_discovery_squares(reach, colour, lowest_bit(left_free)) & ff_tables8.king[square]) {
            return false;
        }
    }
    return true;
}

/* Where a king may take a piece, and the game go on. */
static Bitboard king_takes(const Growth *growth, Colour colour)
{
    const Reach *reach = growth->reach;
    Bitboard takes = reach->ranges[colour][0].attacks & ~reach->guarded[!colour];
    /* A king that is a wall itself would free the squares that it guards. */
    if (!reach->moves_only_king[!colour] || !has_several(reach->ranges[colour][0].squares)) {
        return takes;
    }
    for (Bitboard walls = takes & reach->walls; walls; walls &= walls - 1) {
        if (taking_stalemates(growth, colour, lowest_bit(walls))) {
            takes &= ~bit(lowest_bit(walls));
        }
    }
    return takes;
}

static void grow(Growth *growth, Range *range, Colour colour)
{
    const Reach *reach = growth->reach;
    Range before = *range;
    Bitboard barred = range->kind == KING ? reach->guarded[!colour] : 0;
    if (range->kind == PAWN) {
        grow_pawn(growth, range, colour);
    } else {
        range->squares = flood(range->kind, range->squares, ~(reach->walls | barred));
        range->attacks = steps_of(range->kind, range->squares);
    }
    growth->has_grown |= range->squares != before.squares || range->promoted != before.promoted;
    if (range->kind == KING) {
        growth->takes[colour] |= king_takes(growth, colour);
    } else {
        growth->takes[colour] |= range->attacks;
        growth->prey[colour] |= range->squares | range->promoted;
    }
}

/* Returns the origins of the pieces that are no walls. */
static Bitboard grow_colour(Growth *growth, Colour colour)
{
    Bitboard loose = 0;
    for (size_t i = 0; i < growth->reach->counts[colour]; i++) {
        Range *range = &growth->reach->ranges[colour][i];
        grow(growth, range, colour);
        if (range->kind != KING && (range->squares | range->promoted) & growth->takes[!colour]) {
            growth->strays |= bit(range->origin);
        }
        loose |= has_several(range->squares) ? bit(range->origin) : 0;
    }
    return loose | growth->strays;
}

static void list_pieces(const Position8 *position, Colour colour, Reach *reach)
{
    size_t count = 0;
    for (Kind kind = KING; kind >= PAWN; kind--) {
        for (Bitboard left = pieces_of_kind(position, kind) & position->colour[colour]; left;
             left &= left - 1) {
            unsigned origin = lowest_bit(left);
            reach->ranges[colour][count++] = (Range){bit(origin), 0, 0, origin, kind};
        }
    }
    reach->counts[colour] = count;
}

static bool queens_freely(const Reach *reach, Colour colour)
{
    for (size_t i = 0; i < reach->counts[colour]; i++) {
        if (reach->ranges[colour][i].promoted & reach->ranges[!colour][0].squares) {
            return true;
        }
    }
    return false;
}

bool ff_find_reach(const Position8 *position, Colour winner, Reach *reach)
{
    if (ff_legal_en_passant8(position) != NO_EN_PASSANT) {
        return false;
    }
    Growth growth = {.position = position, .reach = reach, .takes = {0, 0}};
    reach->walls = occupied8(position) & ~position->castling;
    for (Colour colour = WHITE; colour <= BLACK; colour++) {
        list_pieces(position, colour, reach);
        /* In Chess960 a king and a rook that are both hemmed in may still change places. */
        if (position->castling & position->colour[colour]) {
            reach->walls &= ~bit(king_square(position, colour));
        }
    }
    do {
        Growth before = growth;
        Bitboard walls = reach->walls;
        growth.has_grown = false;
        for (Colour colour = WHITE; colour <= BLACK; colour++) {
            reach->guarded[colour] = guarded_by(position, walls, colour);
            reach->moves_only_king[colour] =
                !position->castling && !(position->colour[colour] & ~position->kings & ~walls);
        }
        Bitboard loose = grow_colour(&growth, WHITE);
        reach->walls &= ~(loose | grow_colour(&growth, BLACK));
        if (queens_freely(reach, winner)) {
            return false;
        }
        growth.has_grown |= reach->walls != walls || growth.strays != before.strays ||
                            memcmp(growth.takes, before.takes, sizeof growth.takes) != 0 ||
                            memcmp(growth.prey, before.prey, sizeof growth.prey) != 0;
    } while (growth.has_grown);
    return true;
}
