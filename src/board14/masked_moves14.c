/* The fast generator for ordinary pieces, from a check mask and the pins. Castling, en passant
 * and positions in which a royal can be taken go to tested_moves14.c. */
#include "board14/attacks14.h"
#include "board14/castling14.h"
#include "board14/generate14.h"
#include "board14/steps14.h"

/* Where the moves go: into a list, or only into a count. */
typedef struct {
    bool counting;
    Move *moves;
    size_t count;
    Bits tally; /* when counting: further moves, by word */
    Bits reach; /* all that the pieces attack, whether or not they may go there */
} Sink14;

/* The board as the mover sees it. */
typedef struct {
    const Position14 *position;
    Seat seat;
    unsigned king;
    Bits own, enemies, prey;
    Bits goals; /* the empty squares and the prey */
    bool has_pins;
    Bits pinned;
    Bits allowed; /* where a move answers the check; everywhere if there is none */
} Side14;

ALWAYS_INLINE void emit14(Sink14 *sink, Move move)
{
    if (!sink->counting) {
        sink->moves[sink->count] = move;
    }
    sink->count++;
}

ALWAYS_INLINE Move *next_slot(const Sink14 *sink)
{
    return sink->counting ? NULL : sink->moves + sink->count;
}

ALWAYS_INLINE void add_piece(Sink14 *sink, const Side14 *side, unsigned from, Bits reach,
                             Bits goals)
{
    sink->reach |= reach;
    Bits targets = reach & goals;
    if (UNLIKELY(side->has_pins) && intersect(side->pinned, only(from))) {
        targets &= line_through(side->king, from);
    }
    if (sink->counting) {
        sink->tally += count_by_word(targets);
        return;
    }
    for (Walk walk = walk_over(targets); step_on(&walk);) {
        emit14(sink, new_move14(from, walk.square, NO_KIND, MOVE_NORMAL));
    }
}

/* Each target is reached from `step` squares before it. */
ALWAYS_INLINE void emit_pawns14(Sink14 *sink, const Side14 *side, Bits targets, int step,
                                MoveType type)
{
    const Rules14 *rules = side->position->rules;
    Bits last_rank = rules->promotion_rank[side->seat];
    if (UNLIKELY(intersect(targets, last_rank))) {
        for (Walk walk = walk_over(targets & last_rank); step_on(&walk);) {
            for (unsigned i = 0; i < rules->promotion_count; i++) {
                emit14(sink, new_move14(step_from(walk.square, -step), walk.square,
                                        rules->promotions[i], type));
            }
        }
        targets &= ~last_rank;
    }
    if (sink->counting) {
        sink->tally += count_by_word(targets);
        return;
    }
    for (Walk walk = walk_over(targets); step_on(&walk);) {
        emit14(sink, new_move14(step_from(walk.square, -step), walk.square, NO_KIND, type));
    }
}

ALWAYS_INLINE void add_pawn_set(Sink14 *sink, const Side14 *side, Bits pawns, Bits allowed)
{
    const Position14 *position = side->position;
    int up = forward14(side->seat);
    int across = sideways14(side->seat);
    Bits ahead = shifted(pawns, up);
    Bits single = ahead & ~position->blocked;
    Bits from_base = single & shifted(position->rules->base_rank[side->seat], up);
    Bits left = shifted(ahead, -across);
    Bits right = shifted(ahead, across);
    sink->reach |= left | right;
    Bits twice = shifted(from_base, up) & ~position->blocked;
    if (sink->counting) { /* No square is in both sets. */
        emit_pawns14(sink, side, (single | twice) & allowed, up, MOVE_NORMAL);
    } else {
        emit_pawns14(sink, side, single & allowed, up, MOVE_NORMAL);
        emit_pawns14(sink, side, twice & allowed, 2 * up, MOVE_DOUBLE_STEP);
    }
    if (intersect(left | right, side->prey)) {
        emit_pawns14(sink, side, left & side->prey & allowed, up - across, MOVE_NORMAL);
        emit_pawns14(sink, side, right & side->prey & allowed, up + across, MOVE_NORMAL);
    }
}

/* The pawns are not pinned. No step of these promotes. */
ALWAYS_INLINE void add_sideways_steps(Sink14 *sink, const Side14 *side, Bits pawns, int step)
{
    Bits targets = shifted(pawns, step) & ~side->position->blocked & side->allowed;
    if (sink->counting) {
        sink->tally += count_by_word(targets);
        return;
    }
    for (Walk walk = walk_over(targets); step_on(&walk);) {
        emit14(sink,
               new_move14(step_from(walk.square, -step), walk.square, NO_KIND, MOVE_SIDEWAYS));
    }
}

ALWAYS_INLINE void add_pawns(Sink14 *sink, const Side14 *side, bool sideways)
{
    const Position14 *position = side->position;
    Bits pawns = position->traits[TRAIT_PAWN] & side->own;
    /* A pawn that might take en passant has its moves tested. */
    Bits beside_skipped = NO_BITS;
#pragma GCC unroll 3
    for (Seat pusher = 1; pusher < SEATS; pusher++) {
        unsigned skipped = position->skipped[(side->seat + pusher) % SEATS];
        beside_skipped |= ff_tables14.pawn_attackers[side->seat][skipped];
    }
    if (UNLIKELY(intersect(pawns, beside_skipped | side->pinned))) {
        for (Walk walk = walk_over(pawns & beside_skipped); step_on(&walk);) {
            sink->count += ff_tested_piece_moves14(position, walk.square, next_slot(sink));
        }
        pawns &= ~beside_skipped;
        for (Walk walk = walk_over(pawns & side->pinned); step_on(&walk);) {
            Bits line = line_through(side->king, walk.square);
            add_pawn_set(sink, side, only(walk.square), side->allowed & line);
        }
        pawns &= ~side->pinned;
    }
    add_pawn_set(sink, side, pawns, side->allowed);
    if (sideways) {
        add_sideways_steps(sink, side, pawns, -sideways14(side->seat));
        add_sideways_steps(sink, side, pawns, sideways14(side->seat));
    }
}

ALWAYS_INLINE void add_pieces(Sink14 *sink, const Side14 *side)
{
    const Bits *traits = side->position->traits;
    const Bits *blocked = &side->position->blocked;
    Bits goals = side->goals & side->allowed;
    for (Walk walk = walk_over(traits[TRAIT_KNIGHT] & side->own); step_on(&walk);) {
        add_piece(sink, side, walk.square, ff_tables14.knight[walk.square], goals);
    }
    /* A slider that is hemmed in needs no look. */
    Bits across = shifted(side->goals, 1) | shifted(side->goals, -1);
    Bits free_diagonally = shifted(across, GRID_WIDTH) | shifted(across, -GRID_WIDTH);
    Bits free_straight =
        across | shifted(side->goals, GRID_WIDTH) | shifted(side->goals, -GRID_WIDTH);
    for (Walk walk = walk_over(traits[TRAIT_DIAGONAL] & side->own & free_diagonally);
         step_on(&walk);) {
        add_piece(sink, side, walk.square, diagonal_reach(walk.square, blocked), goals);
    }
    for (Walk walk = walk_over(traits[TRAIT_STRAIGHT] & side->own & free_straight);
         step_on(&walk);) {
        add_piece(sink, side, walk.square, straight_reach(walk.square, blocked), goals);
    }
    Bits other_kings = traits[TRAIT_KING] & side->own & ~only(side->king);
    if (LIKELY(!any(other_kings))) {
        return;
    }
    for (Walk walk = walk_over(other_kings); step_on(&walk);) {
        add_piece(sink, side, walk.square, ff_tables14.king[walk.square], goals);
    }
}

ALWAYS_INLINE void add_king(Sink14 *sink, const Side14 *side, Bits wanted)
{
    const Position14 *position = side->position;
    unsigned king = side->king;
    sink->reach |= ff_tables14.king[king];
    if (!intersect(ff_tables14.king[king], side->goals)) {
        return;
    }
    Bits without_king = position->blocked & ~only(king);
    for (Walk walk = walk_over(ff_tables14.king[king] & side->goals & wanted); step_on(&walk);) {
        if (!any(ordinary_attackers14(position, walk.square, side->enemies, &without_king))) {
            emit14(sink, new_move14(king, walk.square, NO_KIND, MOVE_NORMAL));
        }
    }
#pragma GCC unroll 2
    for (Direction direction = DOWNWARD; direction <= UPWARD; direction++) {
        int step = castling_step(side->seat, direction);
        bool is_open =
            !(position->cells[step_from(king, step)] | position->cells[step_from(king, 2 * step)]);
        if (UNLIKELY(is_open && position->castling_rook[side->seat][direction] != NO_SQUARE)) {
            sink->count += ff_tested_castling14(position, side->seat, direction, next_slot(sink));
        }
    }
}

ALWAYS_INLINE void find_checks_and_pins(Side14 *side)
{
    const Position14 *position = side->position;
    unsigned king = side->king;
    side->pinned = NO_BITS;
    side->allowed = ~NO_BITS;
    Bits close =
        ff_tables14.king[king] | (ff_tables14.knight[king] & position->traits[TRAIT_KNIGHT]);
    if (UNLIKELY(intersect(close, side->enemies))) {
        Bits near = near_attackers14(position, king) & side->enemies;
        if (any(near)) {
            side->allowed = count_squares(near) == 1 ? near : NO_BITS;
        }
    }

    Bits snipers = (straight_lines(king) & position->traits[TRAIT_STRAIGHT]) |
                   (diagonal_lines(king) & position->traits[TRAIT_DIAGONAL]);
    if (!intersect(snipers, side->enemies)) {
        return;
    }
    for (Walk walk = walk_over(snipers & side->enemies); step_on(&walk);) {
        Bits path = between14(king, walk.square);
        Bits blockers = path & position->blocked;
        if (LIKELY(intersect(blockers, ~side->own))) {
            continue;
        }
        if (!any(blockers)) {
            side->allowed &= path | only(walk.square);
        } else if (count_squares(blockers) == 1) {
            side->pinned |= blockers;
            side->has_pins = true;
        }
    }
}

/* Moves to squares that are not `wanted` may be left out, but for en passant. */
ALWAYS_INLINE size_t generate14(const Position14 *position, Seat seat, Bits wanted, bool sideways,
                                bool counting, Move *moves)
{
    Sink14 sink = {counting, moves, 0, NO_BITS, NO_BITS};
    Side14 side = {.position = position,
                   .seat = seat,
                   .king = position->royal[seat],
                   .own = position->army[seat],
                   .enemies = enemies_of(position, seat)};
    side.prey = side.enemies | (position->dead & position->rules->dead_prey);
    side.goals = ~position->blocked | side.prey;
    find_checks_and_pins(&side);
    side.allowed &= wanted;
    add_pawns(&sink, &side, sideways);
    add_pieces(&sink, &side);
    add_king(&sink, &side, wanted);

    /* Taking a royal kills its army, which may lift any check or pin. */
    const uint8_t *royal = position->royal;
    Bits royals = only(royal[0]) | only(royal[1]) | only(royal[2]) | only(royal[3]);
    if (UNLIKELY(intersect(sink.reach, royals & side.enemies))) {
        return ff_tested_moves14(position, seat, moves);
    }
    return sink.count + sum_of_words(sink.tally);
}

/* Ordinary games are told apart by the first test alone. */
ALWAYS_INLINE bool is_unusual(const Position14 *position, Seat seat)
{
    return UNLIKELY(has_rule(position, RULE_TESTED_MOVES | RULE_SIDEWAYS_PAWNS | RULE_LIVES)) &&
           (has_rule(position, RULE_TESTED_MOVES | RULE_SIDEWAYS_PAWNS) ||
            position->lives[seat] == 0);
}

/* Pawns that step sideways have copies of the generator to themselves. With NULL it only counts. */
static NEVER_INLINE size_t unusual_moves(const Position14 *position, Seat seat, Move *moves)
{
    if (has_rule(position, RULE_TESTED_MOVES) || is_out_of_lives(position, seat)) {
        return ff_tested_moves14(position, seat, moves);
    }
    bool sideways = has_rule(position, RULE_SIDEWAYS_PAWNS);
    return moves ? generate14(position, seat, ~NO_BITS, sideways, false, moves)
                 : generate14(position, seat, ~NO_BITS, sideways, true, NULL);
}

size_t ff_legal_moves14(const Position14 *position, Seat seat, Move *moves)
{
    if (UNLIKELY(is_unusual(position, seat))) {
        return unusual_moves(position, seat, moves);
    }
    return generate14(position, seat, ~NO_BITS, false, false, moves);
}

size_t ff_captures14(const Position14 *position, Move *moves)
{
    Seat seat = position->turn;
    size_t count = UNLIKELY(is_unusual(position, seat))
                       ? unusual_moves(position, seat, moves)
                       : generate14(position, seat, position->blocked, false, false, moves);
    return keep_by_capture14(position, true, moves, count);
}

/* A copy for each seat makes its pawns' shifts constants. */
static NEVER_INLINE size_t count_for_red(const Position14 *position)
{
    return generate14(position, FOURFOLD_RED, ~NO_BITS, false, true, NULL);
}

static NEVER_INLINE size_t count_for_blue(const Position14 *position)
{
    return generate14(position, FOURFOLD_BLUE, ~NO_BITS, false, true, NULL);
}

static NEVER_INLINE size_t count_for_yellow(const Position14 *position)
{
    return generate14(position, FOURFOLD_YELLOW, ~NO_BITS, false, true, NULL);
}

static NEVER_INLINE size_t count_for_green(const Position14 *position)
{
    return generate14(position, FOURFOLD_GREEN, ~NO_BITS, false, true, NULL);
}

size_t ff_count_moves14(const Position14 *position, Seat seat)
{
    static size_t (*const COUNT_FOR[SEATS])(const Position14 *) = {
        count_for_red, count_for_blue, count_for_yellow, count_for_green};
    return UNLIKELY(is_unusual(position, seat)) ? unusual_moves(position, seat, NULL)
                                                : COUNT_FOR[seat](position);
}

/* Mostly some pawn can step, which is quicker to see than all the moves. */
static bool can_push_pawn(const Position14 *position, Seat seat)
{
    Side14 side = {.position = position,
                   .seat = seat,
                   .king = position->royal[seat],
                   .own = position->army[seat],
                   .enemies = enemies_of(position, seat)};
    find_checks_and_pins(&side);
    Bits ahead = shifted(position->traits[TRAIT_PAWN] & side.own & ~side.pinned, forward14(seat));
    return intersect(ahead & ~position->blocked,
                     side.allowed & ~position->rules->promotion_rank[seat]);
}

bool ff_can_move14(const Position14 *position, Seat seat)
{
    if (UNLIKELY(is_unusual(position, seat))) {
        return has_rule(position, RULE_RESERVES) ? ff_has_step14(position, seat)
                                                 : unusual_moves(position, seat, NULL) > 0;
    }
    return can_push_pawn(position, seat) || ff_count_moves14(position, seat);
}

/* Most checks can be walked away from, which is quicker to see than all the moves. */
static bool can_flee(const Position14 *position, Seat seat)
{
    unsigned king = position->royal[seat];
    Bits enemies = enemies_of(position, seat);
    Bits without_king = position->blocked & ~only(king);
    for (Walk walk = walk_over(ff_tables14.king[king] & (~position->blocked | enemies));
         step_on(&walk);) {
        if (!any(ordinary_attackers14(position, walk.square, enemies, &without_king))) {
            return true;
        }
    }
    return false;
}

bool ff_is_checkmated14(const Position14 *position, Seat seat)
{
    if (is_out_of_lives(position, seat)) {
        return true;
    }
    if (!has_rule(position, RULE_TESTED_MOVES) && can_flee(position, seat)) {
        return false;
    }
    return !is_royal_safe(position, seat) && ff_count_moves14(position, seat) == 0;
}
