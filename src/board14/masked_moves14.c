/* The fast generator for ordinary pieces, from a check mask and the pins. Castling, en passant
 * and positions in which a royal can be taken go to tested_moves14.c. */
#include "board14/attacks14.h"
#include "board14/castling14.h"
#include "board14/generate14.h"
#include "board14/variants/variants.h"

typedef struct {
    bool counting;
    Move *moves;
    size_t count;
    Bits tally; /* when counting: further moves, by word */
    Bits reach; /* all that the pieces attack, whether or not they may go there */
} Sink14;

typedef struct {
    const Position14 *position;
    Seat seat;
    unsigned king;
    Bits own, enemies, prey;
    Bits goals; /* the empty squares and the prey */
    bool has_pins;
    Bits pinned;
    Bits allowed; /* where a move answers the check; everywhere if there is none */
} Scene;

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

ALWAYS_INLINE void add_piece(Sink14 *sink, const Scene *scene, unsigned from, Bits reach,
                             Bits goals)
{
    sink->reach |= reach;
    Bits targets = reach & goals;
    if (UNLIKELY(scene->has_pins) && intersect(scene->pinned, only(from))) {
        targets &= line_through(scene->king, from);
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
ALWAYS_INLINE void emit_pawns14(Sink14 *sink, const Scene *scene, Bits targets, int step,
                                MoveType type)
{
    const Rules14 *rules = scene->position->rules;
    Bits last_rank = rules->promotion_rank[scene->seat];
    if (UNLIKELY(intersect(targets, last_rank))) {
        for (Walk walk = walk_over(targets & last_rank); step_on(&walk);) {
            for (unsigned i = 0; i < rules->settings.movement.promotion_count; i++) {
                emit14(sink, new_move14(step_from(walk.square, -step), walk.square,
                                        rules->settings.movement.promotions[i], type));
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

ALWAYS_INLINE void add_pawn_set(Sink14 *sink, const Scene *scene, Bits pawns, Bits allowed)
{
    const Position14 *position = scene->position;
    int up = forward14(scene->seat);
    int side = sideways14(scene->seat);
    Bits ahead = shifted(pawns, up);
    Bits single = ahead & ~position->blocked;
    Bits from_base = single & shifted(position->rules->base_rank[scene->seat], up);
    Bits left = shifted(ahead, -side);
    Bits right = shifted(ahead, side);
    sink->reach |= left | right;
    emit_pawns14(sink, scene, single & allowed, up, MOVE_NORMAL);
    emit_pawns14(sink, scene, shifted(from_base, up) & ~position->blocked & allowed, 2 * up,
                 MOVE_DOUBLE_STEP);
    if (intersect(left | right, scene->prey)) {
        emit_pawns14(sink, scene, left & scene->prey & allowed, up - side, MOVE_NORMAL);
        emit_pawns14(sink, scene, right & scene->prey & allowed, up + side, MOVE_NORMAL);
    }
}

ALWAYS_INLINE void add_pawns(Sink14 *sink, const Scene *scene)
{
    const Position14 *position = scene->position;
    Bits pawns = position->traits[TRAIT_PAWN] & scene->own;
    Bits beside_skipped = NO_BITS;
#pragma GCC unroll 3
    for (Seat pusher = 1; pusher < SEATS; pusher++) {
        unsigned skipped = position->skipped[(scene->seat + pusher) % SEATS];
        beside_skipped |= ff_tables14.pawn_attackers[scene->seat][skipped];
    }
    if (UNLIKELY(intersect(pawns, beside_skipped | scene->pinned))) {
        for (Walk walk = walk_over(pawns & beside_skipped); step_on(&walk);) {
            sink->count += ff_tested_piece_moves14(position, walk.square, next_slot(sink));
        }
        pawns &= ~beside_skipped;
        for (Walk walk = walk_over(pawns & scene->pinned); step_on(&walk);) {
            Bits line = line_through(scene->king, walk.square);
            add_pawn_set(sink, scene, only(walk.square), scene->allowed & line);
        }
        pawns &= ~scene->pinned;
    }
    add_pawn_set(sink, scene, pawns, scene->allowed);
}

ALWAYS_INLINE void add_officers(Sink14 *sink, const Scene *scene)
{
    const Bits *traits = scene->position->traits;
    const Bits *blocked = &scene->position->blocked;
    Bits goals = scene->goals & scene->allowed;
    for (Walk walk = walk_over(traits[TRAIT_KNIGHT] & scene->own); step_on(&walk);) {
        add_piece(sink, scene, walk.square, ff_tables14.knight[walk.square], goals);
    }
    /* A slider that is hemmed in needs no look. */
    Bits across = shifted(scene->goals, 1) | shifted(scene->goals, -1);
    Bits free_diagonally = shifted(across, GRID_WIDTH) | shifted(across, -GRID_WIDTH);
    Bits free_straight =
        across | shifted(scene->goals, GRID_WIDTH) | shifted(scene->goals, -GRID_WIDTH);
    for (Walk walk = walk_over(traits[TRAIT_DIAGONAL] & scene->own & free_diagonally);
         step_on(&walk);) {
        add_piece(sink, scene, walk.square, diagonal_reach(walk.square, blocked), goals);
    }
    for (Walk walk = walk_over(traits[TRAIT_STRAIGHT] & scene->own & free_straight);
         step_on(&walk);) {
        add_piece(sink, scene, walk.square, straight_reach(walk.square, blocked), goals);
    }
    Bits commoners = traits[TRAIT_KING] & scene->own & ~only(scene->king);
    if (LIKELY(!any(commoners))) {
        return;
    }
    for (Walk walk = walk_over(commoners); step_on(&walk);) {
        add_piece(sink, scene, walk.square, ff_tables14.king[walk.square], goals);
    }
}

ALWAYS_INLINE void add_king(Sink14 *sink, const Scene *scene)
{
    const Position14 *position = scene->position;
    unsigned king = scene->king;
    sink->reach |= ff_tables14.king[king];
    Bits without_king = position->blocked & ~only(king);
    for (Walk walk = walk_over(ff_tables14.king[king] & scene->goals); step_on(&walk);) {
        if (!any(ordinary_attackers14(position, walk.square, scene->enemies, &without_king))) {
            emit14(sink, new_move14(king, walk.square, NO_KIND, MOVE_NORMAL));
        }
    }
#pragma GCC unroll 2
    for (Direction direction = DOWNWARD; direction <= UPWARD; direction++) {
        int step = castling_step(scene->seat, direction);
        bool is_open =
            !(position->cells[step_from(king, step)] | position->cells[step_from(king, 2 * step)]);
        if (UNLIKELY(is_open && position->castling_rook[scene->seat][direction] != NO_SQUARE)) {
            sink->count += ff_tested_castling14(position, scene->seat, direction, next_slot(sink));
        }
    }
}

ALWAYS_INLINE void find_checks_and_pins(Scene *scene)
{
    const Position14 *position = scene->position;
    unsigned king = scene->king;
    scene->pinned = NO_BITS;
    scene->allowed = ~NO_BITS;
    Bits close =
        ff_tables14.king[king] | (ff_tables14.knight[king] & position->traits[TRAIT_KNIGHT]);
    if (UNLIKELY(intersect(close, scene->enemies))) {
        Bits near = near_attackers14(position, king) & scene->enemies;
        if (any(near)) {
            scene->allowed = count_squares(near) == 1 ? near : NO_BITS;
        }
    }

    Bits snipers = (straight_lines(king) & position->traits[TRAIT_STRAIGHT]) |
                   (diagonal_lines(king) & position->traits[TRAIT_DIAGONAL]);
    if (!intersect(snipers, scene->enemies)) {
        return;
    }
    for (Walk walk = walk_over(snipers & scene->enemies); step_on(&walk);) {
        Bits path = between14(king, walk.square);
        Bits blockers = path & position->blocked;
        if (!any(blockers)) {
            scene->allowed &= path | only(walk.square);
        } else if (!intersect(blockers, ~scene->own) && count_squares(blockers) == 1) {
            scene->pinned |= blockers;
        }
    }
    scene->has_pins = any(scene->pinned);
}

ALWAYS_INLINE size_t generate14(const Position14 *position, Seat seat, bool counting, Move *moves)
{
    Sink14 sink = {counting, moves, 0, NO_BITS, NO_BITS};
    Scene scene = {.position = position,
                   .seat = seat,
                   .king = position->royal[seat],
                   .own = position->army[seat],
                   .enemies = enemies_of(position, seat)};
    scene.prey = scene.enemies | (position->dead & position->rules->dead_prey);
    scene.goals = ~position->blocked | scene.prey;
    find_checks_and_pins(&scene);
    add_pawns(&sink, &scene);
    add_officers(&sink, &scene);
    add_king(&sink, &scene);

    /* Taking a royal kills its army, which may lift any check or pin. */
    const uint8_t *royal = position->royal;
    Bits royals = only(royal[0]) | only(royal[1]) | only(royal[2]) | only(royal[3]);
    if (UNLIKELY(intersect(sink.reach, royals & scene.enemies))) {
        return ff_tested_moves14(position, seat, moves);
    }
    return sink.count + sum_of_words(sink.tally);
}

size_t ff_legal_moves14(const Position14 *position, Seat seat, Move *moves)
{
    if (UNLIKELY(position->rules->irregular)) {
        return ff_tested_moves14(position, seat, moves);
    }
    return generate14(position, seat, false, moves);
}

size_t ff_count_moves14(const Position14 *position, Seat seat)
{
    if (UNLIKELY(position->rules->irregular)) {
        return ff_tested_moves14(position, seat, NULL);
    }
    switch (seat) {
    case FOURFOLD_RED:
        return generate14(position, FOURFOLD_RED, true, NULL);
    case FOURFOLD_BLUE:
        return generate14(position, FOURFOLD_BLUE, true, NULL);
    case FOURFOLD_YELLOW:
        return generate14(position, FOURFOLD_YELLOW, true, NULL);
    default:
        return generate14(position, FOURFOLD_GREEN, true, NULL);
    }
}

/* Most checks can be walked away from, which is quicker to see than all the moves. */
static bool can_flee(const Position14 *position, Seat seat)
{
    unsigned king = position->royal[seat];
    Bits enemies = enemies_of(position, seat);
    Bits without_king = position->blocked & ~only(king);
    for (Walk walk = walk_over(ff_tables14.king[king] & ~position->blocked); step_on(&walk);) {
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
    if (!position->rules->irregular && can_flee(position, seat)) {
        return false;
    }
    return !is_royal_safe(position, seat) && ff_count_moves14(position, seat) == 0;
}
