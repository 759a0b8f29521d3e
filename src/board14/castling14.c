#include "board14/castling14.h"

enum { LOW_ROOK = CORNER_WIDTH, HIGH_ROOK = LARGE_WIDTH - 1 - CORNER_WIDTH, UPPER_HALF = 7 };

static int place_on_line(Seat seat, unsigned square)
{
    return seat % 2 ? rank_of(square) : file_of(square);
}

static bool is_own(const Position14 *position, unsigned square, Kind kind, Seat seat)
{
    Cell cell = position->cells[square];
    bool has_owner = !(cell & CELL_DEAD) || !contains(&position->ownerless, square);
    /* A walking king may castle with its dead rook. */
    bool may_serve = !(cell & CELL_DEAD) || !is_active(position, seat);
    return (cell & ~CELL_DEAD) == new_cell(kind, seat) && has_owner && may_serve;
}

/* Where a standard setup has this rook, if the king stands as in one; else NO_SQUARE. */
static unsigned usual_rook_square(Seat seat, unsigned king, Direction direction)
{
    int place = place_on_line(seat, king);
    if (place != UPPER_HALF - 1 && place != UPPER_HALF) {
        return NO_SQUARE;
    }
    return step_from(king,
                     ((direction == UPWARD ? HIGH_ROOK : LOW_ROOK) - place) * sideways14(seat));
}

static unsigned find_rook(const Position14 *position, Seat seat, Direction direction)
{
    unsigned king = position->castling_king[seat];
    unsigned usual = usual_rook_square(seat, king, direction);
    Kind kind = position->rules->castling_piece[seat];
    if (!kind) {
        return NO_SQUARE;
    }
    if (is_own(position, usual, kind, seat)) {
        return usual;
    }
    int step = castling_step(seat, direction);
    for (unsigned square = step_from(king, step); !contains(&position->rules->walls, square);
         square = step_from(square, step)) {
        if (is_own(position, square, kind, seat)) {
            return square;
        }
    }
    return NO_SQUARE;
}

/* A player who is out keeps their rights in FEN4, so a dead king is looked for too. */
static unsigned find_king(const Position14 *position, Seat seat)
{
    if (!has_seat(position->gone, seat)) {
        return position->royal[seat];
    }
    for (Walk walk = walk_over(position->dead); step_on(&walk);) {
        if (is_own(position, walk.square, KING, seat)) {
            return walk.square;
        }
    }
    return NO_SQUARE;
}

/* Kingside is the nearer rook; with one right left, or a tie, it is the nearer edge. */
Direction ff_direction_of_wing(const Position14 *position, Seat seat, Wing wing)
{
    const uint8_t *rooks = position->castling_rook[seat];
    int king = position->castling_king[seat];
    bool upward = place_on_line(seat, (unsigned)king) >= UPPER_HALF;
    if (rooks[DOWNWARD] != NO_SQUARE && rooks[UPWARD] != NO_SQUARE &&
        rooks[UPWARD] - king != king - rooks[DOWNWARD]) {
        upward = rooks[UPWARD] - king < king - rooks[DOWNWARD];
    }
    return upward == (wing == KINGSIDE) ? UPWARD : DOWNWARD;
}

static void forget_idle_king(Position14 *position, Seat seat)
{
    const uint8_t *rooks = position->castling_rook[seat];
    if (rooks[DOWNWARD] == NO_SQUARE && rooks[UPWARD] == NO_SQUARE) {
        position->castling_king[seat] = NO_SQUARE;
    }
}

void ff_grant_castling(Position14 *position, Rules14 *rules, const fourfold_fields *fields)
{
    for (Seat seat = 0; seat < SEATS; seat++) {
        unsigned king = find_king(position, seat);
        if (king == NO_SQUARE) {
            continue;
        }
        position->castling_king[seat] = (uint8_t)king;
        Direction kingside = ff_direction_of_wing(position, seat, KINGSIDE);
        for (Direction direction = DOWNWARD; direction <= UPWARD; direction++) {
            if (!(direction == kingside ? fields->kingside[seat] : fields->queenside[seat])) {
                continue;
            }
            unsigned rook = find_rook(position, seat, direction);
            position->castling_rook[seat][direction] = (uint8_t)rook;
            if (rook != NO_SQUARE && rook != usual_rook_square(seat, king, direction)) {
                rules->custom_castling = true;
            }
        }
        forget_idle_king(position, seat);
    }
}

void ff_forfeit_castling(Position14 *position, unsigned square)
{
    for (Seat seat = 0; seat < SEATS; seat++) {
        for (Direction direction = DOWNWARD; direction <= UPWARD; direction++) {
            uint8_t *rook = &position->castling_rook[seat][direction];
            if (*rook == square || position->castling_king[seat] == square) {
                *rook = NO_SQUARE;
                position->reversible_plies = 0;
            }
        }
        forget_idle_king(position, seat);
    }
}

void ff_follow_castling_rooks(Position14 *position)
{
    for (Seat seat = 0; seat < SEATS; seat++) {
        for (Direction direction = DOWNWARD; direction <= UPWARD; direction++) {
            uint8_t *rook = &position->castling_rook[seat][direction];
            if (*rook != NO_SQUARE) {
                *rook = (uint8_t)find_rook(position, seat, direction);
            }
        }
        forget_idle_king(position, seat);
    }
}

Move ff_castling_move14(const Position14 *position, Seat seat, Direction direction)
{
    unsigned king = position->castling_king[seat];
    unsigned rook = position->castling_rook[seat][direction];
    if (rook == NO_SQUARE) {
        return FOURFOLD_NO_MOVE;
    }
    int step = castling_step(seat, direction);
    unsigned goal = step_from(king, 2 * step);
    bool passed_rook = false;
    bool passed_goal = false;
    for (unsigned square = king; !passed_rook || !passed_goal;) {
        square = step_from(square, step);
        if (square != rook && contains(&position->blocked, square)) {
            return FOURFOLD_NO_MOVE;
        }
        passed_rook |= square == rook;
        passed_goal |= square == goal;
    }
    /* Another kind of royal may have an ordinary move to the goal, so it names its rook. */
    if (cell_kind(position->cells[king]) != KING) {
        return new_move14(king, rook, NO_KIND, MOVE_CASTLE_ONTO_ROOK);
    }
    return new_move14(king, goal, NO_KIND, MOVE_CASTLE);
}
