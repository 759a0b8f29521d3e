/* The consequences of a move: scores, checks, and the players that it puts out. */
#include "board14/attacks14.h"
#include "board14/castling14.h"
#include "board14/elimination14.h"
#include "board14/generate14.h"
#include "board14/make14.h"
#include "board14/recheck14.h"
#include "board14/variants/variants.h"

/* The attackers that the seat's royal has gained. A piece that has moved counts as new. */
static unsigned count_new_checkers(const Position14 *before, Seat seat, Move move,
                                   const Bits *checkers)
{
    if (!has_seat(before->maybe_in_check, seat)) {
        return count_squares(*checkers);
    }
    Bits old = checkers14(before, seat) & ~only(move_to(move));
    return count_squares(*checkers & ~old);
}

/* Returns the seats in check. Two active kings newly checked score 1, and three score 5. */
ALWAYS_INLINE unsigned judge_checks(Position14 *after, const Position14 *before, Move move,
                                    unsigned suspects, Marks *marks)
{
    static const int32_t BONUS[SEATS] = {0, 0, 1, 5};
    Seat mover = before->turn;
    unsigned in_check = 0;
    unsigned scoring_checks = 0;
    for (suspects &= ~(unsigned)seat_bit(mover); suspects; suspects &= suspects - 1) {
        Seat seat = lowest_bit(suspects);
        Bits checkers = checkers14(after, seat);
        if (LIKELY(!any(checkers))) {
            continue;
        }
        in_check |= seat_bit(seat);
        unsigned gained = count_new_checkers(before, seat, move, &checkers);
        if (gained) {
            marks->checks++;
            scoring_checks += is_active(after, seat);
            lose_lives(after, seat, gained);
        }
    }
    if (scoring_checks) {
        award_for_play(after, mover, BONUS[scoring_checks]);
    }
    return in_check;
}

/* Mate is judged for every opponent, not only the next, so one move can put out several. */
static unsigned put_out_mated_players(Position14 *position, Seat mover, unsigned in_check)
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

/* What only unusual setups and rules ask for. */
static void apply_variants(Position14 *position, Seat mover, Move move, Taken taken)
{
    if (taken.seats) {
        ff_review_thinned_armies(position, taken.seats);
    }
    /* FEN4 takes a player's only king for the royal. */
    if (move_kind(move) == KING && position->royal[mover] == NO_SQUARE &&
        !position->rules->settings.legality.giveaway) {
        position->royal[mover] = (uint8_t)move_to(move);
    }
    if (position->rules->custom_castling) {
        ff_follow_castling_rooks(position);
    }
}

/* Checks are looked for only on the royals of `suspects`. */
ALWAYS_INLINE Marks judge_move(Position14 *restrict after, const Position14 *restrict before,
                               Move move, Taken taken, unsigned suspects)
{
    const Rules14 *rules = before->rules;
    Seat mover = before->turn;
    Marks marks = {0, 0};
    award_for_play(after, mover, taken.points);
    if (UNLIKELY(taken.royal_of != NO_SEAT)) {
        marks.outs = has_seat(before->moving, taken.royal_of);
        ff_put_out(after, taken.royal_of, FOURFOLD_PLAYER_CAPTURED, mover);
    }
    if (UNLIKELY(rules->irregular)) {
        apply_variants(after, mover, move, taken);
    }

    unsigned in_check = judge_checks(after, before, move, suspects, &marks);
    /* Some irregular rules let the mover stay in check. */
    after->maybe_in_check = (uint8_t)(rules->irregular ? ALL_SEATS : in_check);
    if (UNLIKELY(in_check) && !rules->teams && !is_over14(after)) {
        marks.outs += put_out_mated_players(after, mover, in_check);
    }
    if (UNLIKELY(rules->irregular)) {
        ff_judge_king_of_the_hill(after, mover);
    }
    if (UNLIKELY(after->gone != before->gone || taken.seats & ~before->active)) {
        ff_judge_last_player(after, after->active != before->active);
    }
    pass_turn(after);
    return marks;
}

bool ff_try_move14(Position14 *restrict after, const Position14 *restrict before, Move move,
                   unsigned suspects, Marks *marks)
{
    Taken taken = ff_move_pieces14(after, before, move);
    if (has_seat(suspects, before->turn) && !is_royal_safe(after, before->turn)) {
        return false;
    }
    *marks = judge_move(after, before, move, taken, suspects);
    return true;
}

void ff_make14(Position14 *restrict after, const Position14 *restrict before, Move move)
{
    Taken taken = ff_move_pieces14(after, before, move);
    if (!before->rules->teams || before->rules->has_lives) {
        judge_move(after, before, move, taken, royals_to_recheck(before, move));
        return;
    }
    /* In Teams a check has no effect before its victim's turn. */
    judge_move(after, before, move, taken, 0);
    after->maybe_in_check = ALL_SEATS;
}

static Marks play_move_or_action(Position14 *restrict after, const Position14 *restrict before,
                                 Move ply)
{
    if (!moves_a_piece(ply)) {
        *after = *before;
        return ff_take_action14(after, ply);
    }
    Position14 resigned;
    if (move_action(ply)) {
        resigned = *before;
        ff_resign_army(&resigned, resigned.turn, move_action(ply));
    }
    Marks marks = {0, 0};
    ff_try_move14(after, move_action(ply) ? &resigned : before, ply, ALL_SEATS, &marks);
    return marks;
}

Seat ff_stalemated_by14(const Position14 *after, Move ply)
{
    Seat seat = moves_a_piece(ply) ? after->turn : move_seat(ply);
    bool is_stuck = !is_over14(after) && has_seat(after->moving, seat) && !after->leaving[seat] &&
                    ff_count_moves14(after, seat) == 0;
    return is_stuck && !ff_is_checkmated14(after, seat) ? seat : NO_SEAT;
}

Marks ff_play_ply14(Position14 *restrict after, const Position14 *restrict before, Move ply)
{
    Marks marks = play_move_or_action(after, before, ply);
    /* Newer exports put an S after the capture of a king, where it means no stalemate. */
    if (UNLIKELY(ply & MOVE_WITH_STALEMATE) && !captures_royal(before, ply)) {
        Seat seat = ff_stalemated_by14(after, ply);
        if (seat != NO_SEAT) {
            ff_take_action14(after, new_action14(ACTION_STALEMATED, seat));
        }
    }
    return marks;
}

Move ff_forced_ply14(const Position14 *position)
{
    Seat seat = position->turn;
    if (is_over14(position)) {
        return FOURFOLD_NO_MOVE;
    }
    Action action = (Action)position->leaving[seat];
    if (ff_count_moves14(position, seat) == 0) {
        if (ff_is_checkmated14(position, seat)) {
            action = ACTION_MATED;
        } else if (!action) {
            action = ACTION_STALEMATED;
        }
    }
    return action ? new_action14(action, seat) : FOURFOLD_NO_MOVE;
}

void ff_settle14(Position14 *position)
{
    for (Move ply; (ply = ff_forced_ply14(position)) != FOURFOLD_NO_MOVE;) {
        ff_take_action14(position, ply);
    }
}
