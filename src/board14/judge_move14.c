/* The consequences of a move: scores, checks, and the players that it puts out. */
#include "board14/attacks14.h"
#include "board14/castling14.h"
#include "board14/endings14.h"
#include "board14/generate14.h"
#include "board14/hooks14.h"
#include "board14/make14.h"
#include "board14/recheck14.h"
#include "board14/scoring14.h"

/* The attackers that the seat's royal has gained in this turn. A piece that has moved, or has
 * entered behind one, counts as new. */
static unsigned count_new_checkers(const Position14 *before, Seat seat, Move move,
                                   const Bits *checkers)
{
    if (!has_seat(before->maybe_in_check, seat)) {
        return count_squares(*checkers);
    }
    Bits old = standing_checkers14(before, seat) & ~only(move_from(move)) & ~only(move_to(move));
    return count_squares(*checkers & ~old);
}

/* Returns the seats in check. Two active kings newly checked score 1, and three score 5. */
ALWAYS_INLINE unsigned judge_checks(Position14 *after, const Position14 *before, Move move,
                                    unsigned rechecks, Marks *marks)
{
    static const int32_t BONUS[SEATS] = {0, 0, 1, 5};
    Seat mover = before->turn;
    unsigned in_check = 0;
    unsigned scoring_checks = 0;
    for (rechecks &= ~(unsigned)seat_bit(mover); rechecks; rechecks &= rechecks - 1) {
        Seat seat = lowest_bit(rechecks);
        Bits checkers = checkers14(after, seat);
        if (LIKELY(!any(checkers))) {
            continue;
        }
        in_check |= seat_bit(seat);
        unsigned gained = count_new_checkers(before, seat, move, &checkers);
        if (gained) {
            marks->checks++;
            scoring_checks += is_active(after, seat);
            if (UNLIKELY(has_rule(after, RULE_MOVE_HOOKS))) {
                run_after_check(after, seat, gained);
            }
        }
    }
    if (scoring_checks) {
        award_for_play(after, mover, BONUS[scoring_checks]);
    }
    return in_check;
}

/* Mate is judged for every opponent, not only the next, so one move can put out several. */
static unsigned eliminate_mated_players(Position14 *position, Seat mover, unsigned in_check)
{
    unsigned outs = 0;
    for (Seat seat = next_seat(mover); seat != mover; seat = next_seat(seat)) {
        /* An army that has just died or changed hands alters who is in check. */
        if ((outs || has_seat(in_check, seat)) && ff_is_checkmated14(position, seat)) {
            ff_put_out(position, seat, FOURFOLD_PLAYER_CHECKMATED, mover);
            outs++;
        }
    }
    return outs;
}

/* Returns how many of their owners were still taking turns. */
static NEVER_INLINE unsigned put_out_for_royals(Position14 *position, Seat mover, unsigned seats)
{
    unsigned outs = count_bits(seats & position->moving);
    for (Seat seat = next_seat(mover); seat != mover; seat = next_seat(seat)) {
        if (has_seat(seats, seat) && !is_over14(position)) {
            ff_put_out(position, seat, FOURFOLD_PLAYER_CAPTURED, mover);
        }
    }
    return outs;
}

/* Upkeep that only unusual starts and rules need; all of them have RULE_TESTED_MOVES. */
static void update_unusual_armies(Position14 *position, Seat mover, Move move, Taken taken)
{
    if (taken.seats) {
        ff_review_armies_after_capture(position, taken.seats);
    }
    /* FEN4 takes a player's only king for the royal. */
    if (move_kind(move) == KING && position->royal[mover] == NO_SQUARE &&
        !has_rule(position, RULE_NO_ROYALS) && contains(&position->army[mover], move_to(move))) {
        position->royal[mover] = (uint8_t)move_to(move);
    }
    if (position->rules->custom_castling) {
        ff_follow_castling_rooks(position);
    }
}

static NEVER_INLINE Marks run_closing_hooks(Position14 *after, const Position14 *before, Move move,
                                            Marks marks)
{
    run_after_mates(after, before, move, &marks);
    run_after_move(after, before->turn);
    return marks;
}

/* All that follows once a move's captures have been scored. */
ALWAYS_INLINE Marks close_turn(Position14 *restrict after, const Position14 *restrict before,
                               Move move, Taken taken, unsigned rechecks, Marks marks)
{
    uint32_t traits = before->rules->traits;
    Seat mover = before->turn;
    unsigned in_check = judge_checks(after, before, move, rechecks, &marks);
    /* Some rules whose moves are tested let the mover stay in check. */
    after->maybe_in_check = (uint8_t)(traits & RULE_TESTED_MOVES ? ALL_SEATS : in_check);
    if (UNLIKELY(in_check) && !(traits & RULE_PARTNERS) && !is_over14(after)) {
        marks.outs += eliminate_mated_players(after, mover, in_check);
    }
    if (UNLIKELY(traits & RULE_MOVE_HOOKS)) {
        marks = run_closing_hooks(after, before, move, marks);
    }
    if (UNLIKELY(after->gone != before->gone || taken.seats & ~before->active)) {
        ff_judge_last_player(after, after->active != before->active);
    }
    pass_turn(after);
    return marks;
}

/* The turn goes on. Its checks are judged at its end, against those that stood when it began. */
static void pause_turn(Position14 *after, const Position14 *before, Move move, Stage stage)
{
    Bits unmoved = live_pieces(after);
    if (stage == DUCK_IS_DUE) {
        unmoved &= ~only(move_from(move)) & ~only(move_to(move));
    }
    after->turn = before->turn;
    after->reserves.stage = (uint8_t)stage;
    for (Seat seat = 0; seat < SEATS; seat++) {
        Bits standing = standing_checkers14(before, seat) & unmoved;
        for (unsigned i = 0; i < MOST_STANDING_CHECKS; i++) {
            after->reserves.standing_checks[seat][i] = (uint8_t)first_square(standing);
            standing &= ~only(first_square(standing));
        }
    }
}

/* Judges a move as far as can be done before the duck has moved. Returns false, having changed
 * nothing, if no duck's move follows. */
static bool wait_for_duck(Position14 *after, const Position14 *before, Move move, Taken taken,
                          Marks *marks)
{
    if (!has_rule(before, RULE_DUCK) || move_type(move) > MOVE_DROP || placing_seats(before)) {
        return false;
    }
    Position14 waiting = *after;
    waiting.reserves.stage = DUCK_IS_DUE;
    Marks so_far = close_turn(&waiting, before, move, taken, 0, *marks);
    if (is_over14(&waiting) || !has_seat(waiting.moving, before->turn) || !any(~waiting.blocked)) {
        return false;
    }
    pause_turn(&waiting, before, move, DUCK_IS_DUE);
    *after = waiting;
    *marks = so_far;
    return true;
}

/* Stands in for close_turn under RULE_RESERVES. */
static NEVER_INLINE Marks judge_step(Position14 *restrict after, const Position14 *restrict before,
                                     Move move, Taken taken, Marks marks)
{
    if (move_type(move) == MOVE_SPELL) {
        pause_turn(after, before, move, SPELL_IS_CAST);
        return marks;
    }
    if (wait_for_duck(after, before, move, taken, &marks)) {
        return marks;
    }
    run_before_checks(after, &marks);
    /* A field that lapses as the next turn comes may bring a check, or a mate. */
    after->reserves.timed = NO_SEAT;
    ff_begin_turn(after, next_to_move(after));
    marks = close_turn(after, before, move, taken, ALL_SEATS, marks);
    ff_begin_turn(after, after->turn);
    return marks;
}

/* Checks are looked for only on the royals of `rechecks`. */
ALWAYS_INLINE Marks judge_move(Position14 *restrict after, const Position14 *restrict before,
                               Move move, Taken taken, unsigned rechecks)
{
    uint32_t traits = before->rules->traits;
    Seat mover = before->turn;
    Marks marks = {0, 0};
    if (taken.points) {
        award_for_play(after, mover, taken.points);
    }
    if (UNLIKELY(taken.royals)) {
        marks.outs = put_out_for_royals(after, mover, taken.royals);
        rechecks = ALL_SEATS; /* their pieces may have changed hands */
    }
    if (UNLIKELY(traits & RULE_TESTED_MOVES)) {
        update_unusual_armies(after, mover, move, taken);
        if (traits & RULE_RESERVES) {
            return judge_step(after, before, move, taken, marks);
        }
    }
    return close_turn(after, before, move, taken, rechecks, marks);
}

bool ff_judge_move14(Position14 *restrict after, const Position14 *restrict before, Move move,
                     Taken taken, unsigned rechecks, Marks *marks)
{
    if (has_seat(rechecks, before->turn) &&
        !is_allowed14(after, before, before->turn, move, taken)) {
        return false;
    }
    *marks = judge_move(after, before, move, taken, rechecks);
    return true;
}

bool ff_try_move14(Position14 *restrict after, const Position14 *restrict before, Move move,
                   unsigned rechecks, Marks *marks)
{
    Taken taken = ff_move_pieces14(after, before, move);
    return ff_judge_move14(after, before, move, taken, rechecks, marks);
}

void ff_make14(Position14 *restrict after, const Position14 *restrict before, Move move)
{
    Taken taken = ff_move_pieces14(after, before, move);
    if ((before->rules->traits & (RULE_PARTNERS | RULE_LIVES)) != RULE_PARTNERS) {
        judge_move(after, before, move, taken, royals_to_recheck(before, move));
        return;
    }
    /* With partners, a check that costs no life has no effect before its victim's turn. */
    judge_move(after, before, move, taken, 0);
    after->maybe_in_check = ALL_SEATS;
}
