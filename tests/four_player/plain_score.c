/* What follows from a move: points, lives, mates, stalemates and the end of the game. */
#include "plain.h"

#include <string.h>

static bool is_active(const Plain *plain, int seat)
{
    return seat != FOURFOLD_NOBODY && plain->fate[seat] == FOURFOLD_PLAYER_ACTIVE;
}

static bool is_seated(const Plain *plain, int seat)
{
    return !plain->rules->two_players || seat % 2 == 0;
}

static bool keeps_score(const Plain *plain)
{
    return !plain->rules->teams && !(plain->rules->two_players && plain->rules->play_for_mate);
}

static void award(Plain *plain, int seat, int points)
{
    if (keeps_score(plain) && is_active(plain, seat)) {
        plain->points[seat] += points;
    }
}

static void share(Plain *plain, int points)
{
    int active = plain_count_active(plain);
    for (int seat = 0; seat < SEATS && active > 0; seat++) {
        award(plain, seat, (points + active - 1) / active);
    }
}

static void end_on_points(Plain *plain)
{
    plain->over = true;
    for (int seat = 0; seat < SEATS; seat++) {
        bool best = keeps_score(plain) ? is_seated(plain, seat) : is_active(plain, seat);
        for (int other = 0; other < SEATS; other++) {
            best &= plain->points[seat] >= plain->points[other];
        }
        plain->winners |= (uint32_t)best << seat;
    }
    /* Between two players, a tie is a draw. */
    if (plain->rules->two_players && plain->winners & (plain->winners - 1)) {
        plain->winners = 0;
    }
}

/* Ends the game in favour of the seat's side, or against it. */
static void end_for(Plain *plain, int seat, bool wins)
{
    plain->over = true;
    for (int other = 0; other < SEATS; other++) {
        bool is_winner = is_seated(plain, other) && plain_are_enemies(plain, seat, other) != wins;
        plain->winners |= (uint32_t)is_winner << other;
    }
}

static int royal_points(const Plain *plain)
{
    static const int RISING[SEATS + 1] = {48, 48, 48, 32, 24};
    int on_board = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        on_board += plain->moving[seat] || plain->royal[seat] != NONE;
    }
    return plain->rules->play_for_mate ? RISING[on_board] : plain->rules->mate_points;
}

static void end_if_one_team_is_left(Plain *plain)
{
    for (int seat = 0; seat < SEATS && !plain->over; seat++) {
        bool is_opposed = false;
        for (int other = 0; other < SEATS; other++) {
            is_opposed |= plain->moving[other] && plain_are_enemies(plain, seat, other);
        }
        if (is_active(plain, seat) && !is_opposed) {
            end_for(plain, seat, true);
        }
    }
}

static void end_if_one_is_left(Plain *plain)
{
    if (plain->rules->teams) {
        end_if_one_team_is_left(plain);
        return;
    }
    if (plain->over || plain_count_active(plain) > 1) {
        return;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        if (!is_active(plain, seat) && plain->royal[seat] != NONE) {
            share(plain, royal_points(plain));
        }
    }
    end_on_points(plain);
}

static int capture_points(const Plain *plain, int mover, int square)
{
    fourfold_piece piece = plain->cell[square];
    if (piece.dead || square == plain->royal[piece.owner] ||
        !plain_are_enemies(plain, mover, piece.owner)) {
        return 0;
    }
    bool opposite = piece.owner == (mover + 2) % SEATS && plain_count_active(plain) == SEATS;
    int times = opposite ? plain->rules->opposite_times : 1;
    return plain->rules->play_for_mate || plain->rules->giveaway
               ? 0
               : plain_value(piece.letter) * times;
}

static void note_old_checks(Plain *plain)
{
    memset(plain->old_checks, 0, sizeof plain->old_checks);
    for (int seat = 0; seat < SEATS; seat++) {
        Squares checkers = plain_checkers(plain, seat);
        for (int i = 0; i < checkers.count; i++) {
            plain->old_checks[checkers.square[i]] |= (uint8_t)(1U << seat);
        }
    }
}

static int count_new_checkers(const Plain *plain, int seat)
{
    Squares now = plain_checkers(plain, seat);
    int count = 0;
    for (int i = 0; i < now.count; i++) {
        count += !(plain->old_checks[now.square[i]] >> seat & 1);
    }
    return count;
}

static void take_lives(Plain *plain, int seat, int count)
{
    plain->lives[seat] -= count < plain->lives[seat] ? count : plain->lives[seat];
}

/* Returns the number of royals newly checked. */
static int score_checks(Plain *plain)
{
    static const int BONUS[SEATS] = {0, 0, 1, 5};
    int kings = 0;
    int checked = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        int checkers = seat == plain->turn ? 0 : count_new_checkers(plain, seat);
        kings += checkers > 0 && is_active(plain, seat);
        checked += checkers > 0;
        take_lives(plain, seat, checkers);
    }
    award(plain, plain->turn, plain->rules->play_for_mate ? 0 : BONUS[kings]);
    return checked;
}

static bool is_mated(const Plain *plain, int seat)
{
    if (plain->rules->checks > 0 && plain->lives[seat] == 0 && plain->moving[seat]) {
        return true;
    }
    return !plain_has_no_check(plain) && plain_checkers(plain, seat).count > 0 &&
           !plain_can_move(plain, seat);
}

static void mate(Plain *plain, int mater, int victim)
{
    award(plain, mater, royal_points(plain));
    plain_take_over(plain, mater, victim);
    plain_kill(plain, victim, FOURFOLD_PLAYER_CHECKMATED);
}

static void stalemate_between_two_sides(Plain *plain, int seat)
{
    StalemateRule rule = plain->rules->stalemate;
    bool decides = rule == STALEMATE_WIN || rule == STALEMATE_LOSS;
    if (decides) {
        award(plain, rule == STALEMATE_WIN ? seat : (seat + 2) % SEATS, plain->rules->mate_points);
    } else {
        share(plain, plain->rules->mate_points);
    }
    plain->over = true;
    if (keeps_score(plain)) {
        end_on_points(plain);
    } else if (decides) {
        end_for(plain, seat, rule == STALEMATE_WIN);
    }
}

static void stalemate(Plain *plain, int seat)
{
    bool active = is_active(plain, seat);
    if (plain->rules->giveaway && active && plain_has_two_sides(plain)) {
        end_for(plain, seat, true);
    } else if (plain->rules->giveaway && active) {
        static const int PRIZES[SEATS] = {600, 400, 200};
        int earlier = 0;
        for (int other = 0; other < SEATS; other++) {
            earlier += plain->fate[other] == FOURFOLD_PLAYER_STALEMATED;
        }
        award(plain, seat, PRIZES[earlier]);
        plain_kill(plain, seat, FOURFOLD_PLAYER_STALEMATED);
    } else if (plain_has_two_sides(plain)) {
        stalemate_between_two_sides(plain, seat);
    } else {
        award(plain, seat, plain->rules->mate_points);
        share(plain, active || plain->royal[seat] == NONE ? 0 : plain->rules->mate_points);
        plain_kill(plain, seat, FOURFOLD_PLAYER_STALEMATED);
    }
}

/* Of the active players who check the seat, the one who moved last. */
static int checking_player(const Plain *plain, int seat)
{
    Squares checkers = plain_checkers(plain, seat);
    for (int back = SEATS - 1; back > 0; back--) {
        for (int i = 0; i < checkers.count; i++) {
            int other = (seat + back) % SEATS;
            if (is_active(plain, other) && plain_owns(plain, other, checkers.square[i])) {
                return other;
            }
        }
    }
    return FOURFOLD_NOBODY;
}

/* Returns whether the mover's own royal has gained an attacker that costs a life. */
static bool judge_self_check(Plain *plain)
{
    int mover = plain->turn;
    const PlainRules *rules = plain->rules;
    if (plain->over || !rules->self_check || !rules->checks || !plain_has_no_check(plain)) {
        return false;
    }
    int checkers = count_new_checkers(plain, mover);
    take_lives(plain, mover, checkers);
    if (checkers > 0 && plain->lives[mover] == 0 && !rules->teams) {
        award(plain, mover, royal_points(plain));
        plain_kill(plain, mover, FOURFOLD_PLAYER_CHECKMATED);
    }
    return checkers > 0;
}

static bool loses_by_bare_piece(const Plain *plain, int seat)
{
    if (!plain->rules->bare_piece_loses || !is_active(plain, seat) ||
        plain_count_pieces(plain, seat) != 1 || plain_anyone_places(plain)) {
        return false;
    }
    PlainMove moves[PLAIN_MAX_MOVES];
    for (int i = plain_legal_moves(plain, seat, moves); i-- > 0;) {
        if (plain_takes_live_piece(plain, moves[i])) {
            return false;
        }
    }
    return true;
}

/* Whether the seat's one active opponent has a bare king, and no hill to win with. */
static bool faces_bare_king(const Plain *plain, int seat)
{
    for (int other = 0; other < SEATS; other++) {
        if (other != seat && is_active(plain, other) &&
            (plain_has_army(plain, other) || plain->royal[other] == NONE ||
             plain->cell[plain->royal[other]].letter != 'K')) {
            return false;
        }
    }
    return plain_count_active(plain) == 2 && !plain->rules->hill;
}

/* A player with one piece resigns. */
static void resign(Plain *plain, int seat)
{
    if (plain->rules->teams) {
        end_for(plain, seat, false);
    } else if (faces_bare_king(plain, seat) && !keeps_score(plain)) {
        plain->over = true;
    } else if (faces_bare_king(plain, seat)) {
        share(plain, plain->rules->mate_points);
        plain_retire(plain, seat, FOURFOLD_PLAYER_RESIGNED);
        plain->royal[seat] = NONE; /* nobody is paid for it */
    } else if (plain->royal[seat] == NONE) {
        plain_kill(plain, seat, FOURFOLD_PLAYER_RESIGNED);
        share(plain, plain->rules->mate_points);
    } else {
        plain_retire(plain, seat, FOURFOLD_PLAYER_RESIGNED);
        plain->moving[seat] = plain_should_move(plain, seat);
    }
}

static void pass_turn(Plain *plain)
{
    while (!plain->over) {
        int seat = plain->turn = (plain->turn + 1) % SEATS;
        if (!plain->moving[seat]) {
            continue;
        }
        plain_age_spells(plain, seat);
        if (is_mated(plain, seat) && plain->rules->teams) {
            end_for(plain, seat, false);
        } else if (is_mated(plain, seat)) {
            mate(plain, checking_player(plain, seat), seat);
        } else if (!plain_can_move(plain, seat)) {
            stalemate(plain, seat);
        } else if (loses_by_bare_piece(plain, seat)) {
            resign(plain, seat);
        } else {
            return;
        }
        end_if_one_is_left(plain);
    }
}

static void judge_hill(Plain *plain, int mover, PlainMove move)
{
    int file = FOURFOLD_FILE(move.to);
    int rank = FOURFOLD_RANK(move.to);
    if (plain->over || !plain->rules->hill || move.to != plain->royal[mover] ||
        !is_active(plain, mover) || file < 6 || file > 7 || rank < 6 || rank > 7) {
        return;
    }
    if (!keeps_score(plain)) {
        end_for(plain, mover, true);
        return;
    }
    award(plain, mover, plain->rules->mate_points * (plain_count_active(plain) - 1));
    end_on_points(plain);
}

static void score_captures(Plain *plain, PlainMove move)
{
    int mover = plain->turn;
    bool resets = plain_is_pawn(plain->cell[move.from].letter) &&
                  plain_rank_for(mover, move.from) != plain_rank_for(mover, move.to);
    resets |= move.kind == DROP && (plain_is_pawn(move.banked) || plain->reserves.placing[mover]);
    Squares victims = plain_victims(plain, move);
    for (int i = 0; i < victims.count; i++) {
        int square = victims.square[i];
        fourfold_piece victim = plain->cell[square];
        award(plain, mover, capture_points(plain, mover, square));
        if (plain->rules->giveaway && !plain->rules->play_for_mate && !victim.dead &&
            victim.owner != mover) {
            award(plain, victim.owner, 3);
        }
        resets |= !victim.dead;
    }
    plain->clock = resets ? 0 : plain->clock + is_active(plain, mover);
}

/* Pays for the royals that the move has taken or blown up, one after the other. */
static void score_royals(Plain *plain, const Plain *before)
{
    Plain paid = *before;
    for (int seat = 0; seat < SEATS; seat++) {
        if (before->royal[seat] != NONE && plain->royal[seat] == NONE) {
            award(plain, before->turn, royal_points(&paid));
            plain_kill(&paid, seat, FOURFOLD_PLAYER_CAPTURED);
            if (plain->rules->teams) {
                end_for(plain, before->turn, true);
            }
        }
    }
}

/* A capture may have left a zombie without its army, or a seat without a piece. */
static void review_armies(Plain *plain)
{
    for (int turns = 1; turns <= SEATS && !plain->over; turns++) {
        int seat = (plain->turn + turns) % SEATS;
        plain->moving[seat] &= plain_should_move(plain, seat);
        if (plain_has_two_sides(plain) && is_seated(plain, seat) && plain->rules->giveaway &&
            plain_count_pieces(plain, seat) == 0) {
            end_for(plain, seat, true);
        }
    }
}

static void finish_placing(Plain *plain, int seat)
{
    uint8_t *king = &plain->reserves.bank[seat]['K'];
    *king *= plain->royal[seat] == NONE;
    if (plain_can_place(plain, seat)) {
        return;
    }
    if (*king && plain_has_two_sides(plain)) {
        end_for(plain, seat, false);
    } else if (*king) {
        plain_kill(plain, seat, FOURFOLD_PLAYER_CAPTURED);
    }
    memset(plain->reserves.bank[seat], 0, SLOTS);
    plain->reserves.budget[seat] = 0;
    plain->reserves.placing[seat] = false;
}

static bool is_duck_due(const Plain *plain, const Plain *before, PlainMove move)
{
    if (!plain->rules->duck || move.kind > DROP || plain_anyone_places(before)) {
        return false;
    }
    Plain ended = *plain;
    judge_hill(&ended, plain->turn, move);
    end_if_one_is_left(&ended);
    return !ended.over && plain->moving[plain->turn];
}

/* Checks are judged once the next player's fields have aged. */
static void ready_next_turn(Plain *plain)
{
    plain->reserves.stage = FOURFOLD_TURN_BEGINS;
    for (int seat = 0; seat < SEATS && !plain->over; seat++) {
        if (plain->reserves.placing[seat]) {
            finish_placing(plain, seat);
        }
    }
    int next = (plain->turn + 1) % SEATS;
    while (!plain->moving[next] && next != plain->turn) {
        next = (next + 1) % SEATS;
    }
    plain_age_spells(plain, next);
}

int plain_play(Plain *plain, PlainMove move)
{
    if (plain->reserves.stage == FOURFOLD_TURN_BEGINS) {
        note_old_checks(plain);
    }
    Plain before = *plain;
    int mover = plain->turn;
    if (move.kind <= PASS) {
        score_captures(plain, move);
        plain->old_checks[move.from] = plain->old_checks[move.to] = 0;
    }
    plain_take_step(plain, move);
    if (move.kind >= FREEZE) {
        return 0;
    }
    score_royals(plain, &before);
    review_armies(plain);
    if (is_duck_due(plain, &before, move)) {
        plain->reserves.stage = FOURFOLD_DUCK_IS_DUE;
        return 0;
    }
    ready_next_turn(plain);
    int checks = score_checks(plain);
    for (int i = 1; i < SEATS && !plain->rules->teams && !plain->over; i++) {
        if (is_mated(plain, (mover + i) % SEATS)) {
            mate(plain, mover, (mover + i) % SEATS);
        }
    }
    checks += judge_self_check(plain);
    judge_hill(plain, mover, move);
    end_if_one_is_left(plain);
    pass_turn(plain);
    return checks;
}
