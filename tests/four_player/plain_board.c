/* Who attacks whom, and what a move does to the pieces and the rights. */
#include "plain.h"

#include <stdlib.h>

static const fourfold_piece EMPTY = {0, FOURFOLD_NOBODY, false};

bool plain_has_two_sides(const Plain *plain)
{
    return plain->rules->teams || plain->rules->two_players;
}

bool plain_are_enemies(const Plain *plain, int seat, int other)
{
    int teammate = plain->rules->teammate;
    if (!plain->rules->teams) {
        return seat != other;
    }
    return (seat == FOURFOLD_RED || seat == teammate) !=
           (other == FOURFOLD_RED || other == teammate);
}

bool plain_owns(const Plain *plain, int seat, int square)
{
    fourfold_piece piece = plain->cell[square];
    return piece.letter != 0 && !piece.dead && piece.owner == seat;
}

int plain_count_active(const Plain *plain)
{
    int count = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        count += plain->fate[seat] == FOURFOLD_PLAYER_ACTIVE;
    }
    return count;
}

int plain_count_pieces(const Plain *plain, int seat)
{
    int count = plain_count_banked(plain, seat);
    for (int square = 0; square <= LAST_SQUARE; square++) {
        count += plain_owns(plain, seat, square);
    }
    return count;
}

bool plain_has_no_check(const Plain *plain)
{
    return plain->rules->capture_the_king || plain->rules->fog_of_war || plain->rules->duck;
}

bool plain_may_capture(const Plain *plain, int square)
{
    return !(plain->rules->atomic || plain->rules->fatal_capture) ||
           square != plain->royal[plain->cell[square].owner];
}

bool plain_has_army(const Plain *plain, int seat)
{
    for (int square = 0; square <= LAST_SQUARE; square++) {
        if (plain_owns(plain, seat, square) && square != plain->royal[seat]) {
            return true;
        }
    }
    return false;
}

bool plain_should_move(const Plain *plain, int seat)
{
    return plain->fate[seat] == FOURFOLD_PLAYER_ACTIVE || plain_has_army(plain, seat) ||
           (plain->royal[seat] != NONE && plain->rules->dead_king_walking);
}

static bool holds(const Squares *squares, int square)
{
    for (int i = 0; i < squares->count; i++) {
        if (squares->square[i] == square) {
            return true;
        }
    }
    return false;
}

static bool is_blown_up(const Plain *plain, int centre, int square)
{
    if (!plain->rules->atomic || !plain_are_neighbours(centre, square)) {
        return false;
    }
    fourfold_piece piece = plain->cell[square];
    if (piece.letter == 0 || plain_is_pawn(piece.letter)) {
        return false;
    }
    return piece.dead ? !plain->rules->dead_wall
                      : piece.owner != FOURFOLD_NOBODY && !plain->immune[piece.owner];
}

Squares plain_checkers(const Plain *plain, int seat)
{
    Squares checkers;
    checkers.count = 0;
    if (plain->royal[seat] == NONE || plain->immune[seat] || !plain->moving[seat]) {
        return checkers;
    }
    for (int square = 0; square <= LAST_SQUARE; square++) {
        fourfold_piece piece = plain->cell[square];
        if (piece.letter != 0 && piece.owner != FOURFOLD_NOBODY && !piece.dead &&
            plain_are_enemies(plain, seat, piece.owner) && plain->moving[piece.owner] &&
            plain_may_capture(plain, square) && !plain_is_frozen(plain, square) &&
            !is_blown_up(plain, plain->royal[seat], plain->royal[piece.owner])) {
            Squares reach = plain_reach(plain, square);
            if (holds(&reach, plain->royal[seat])) {
                checkers.square[checkers.count++] = square;
            }
        }
    }
    return checkers;
}

bool plain_can_take(const Plain *plain, int seat, int square)
{
    fourfold_piece piece = plain->cell[square];
    if (piece.dead) {
        return !plain->rules->dead_wall;
    }
    return piece.letter != 0 && piece.owner != FOURFOLD_NOBODY && !plain->immune[piece.owner] &&
           (plain_are_enemies(plain, seat, piece.owner) ||
            (plain->rules->any_capture && square != plain->royal[piece.owner]));
}

Squares plain_victims(const Plain *plain, PlainMove move)
{
    fourfold_piece piece = plain->cell[move.from];
    Squares victims;
    victims.count = 0;
    if (move.kind != PIECE_MOVE) {
        return victims;
    }
    if (move.rook == NONE && plain->cell[move.to].letter != 0) {
        victims.square[victims.count++] = move.to;
    }
    if (!plain_is_pawn(piece.letter) || !plain_may_capture(plain, move.from)) {
        return victims;
    }
    Squares reach = plain_reach(plain, move.from);
    for (int pusher = 0; pusher < SEATS && holds(&reach, move.to); pusher++) {
        if (plain->skipped[pusher] == move.to && plain_are_enemies(plain, piece.owner, pusher) &&
            plain_can_take(plain, piece.owner, plain->pushed[pusher])) {
            victims.square[victims.count++] = plain->pushed[pusher];
        }
    }
    return victims;
}

bool plain_takes_live_piece(const Plain *plain, PlainMove move)
{
    Squares victims = plain_victims(plain, move);
    return victims.count > 0 && !plain->cell[victims.square[victims.count - 1]].dead;
}

void plain_take_over(Plain *plain, int winner, int victim)
{
    if (!plain->rules->takeover || winner == FOURFOLD_NOBODY ||
        plain->fate[winner] != FOURFOLD_PLAYER_ACTIVE) {
        return;
    }
    for (int square = 0; square < NONE; square++) {
        if (plain_owns(plain, victim, square) && square != plain->royal[victim] &&
            plain->cell[square].letter != 'K' && !plain_is_pawn(plain->cell[square].letter)) {
            plain->cell[square].owner = (int8_t)winner;
        }
    }
}

void plain_retire(Plain *plain, int seat, fourfold_fate fate)
{
    plain_forfeit_reserves(plain, seat);
    if (plain->fate[seat] == FOURFOLD_PLAYER_ACTIVE) {
        int players = plain_count_active(plain);
        plain->clock -= players > 2 ? plain->clock / players : 0;
        plain->fate[seat] = fate;
    }
}

void plain_kill(Plain *plain, int seat, fourfold_fate fate)
{
    for (int square = 0; square <= LAST_SQUARE; square++) {
        plain->reserves.promoted_from[square] *= !plain_owns(plain, seat, square);
        plain->cell[square].dead |= plain_owns(plain, seat, square);
    }
    plain_retire(plain, seat, fate);
    plain->moving[seat] = false;
    plain->royal[seat] = plain->skipped[seat] = plain->pushed[seat] = NONE;
    plain->kingside[seat] = plain->queenside[seat] = false;
}

/* The rook on the edge of the usual home row, or else the first along the line. */
static int find_rook(const Plain *plain, int seat, Step step)
{
    int found = NONE;
    for (int square = plain_shift(plain->royal[seat], step); square != NONE;
         square = plain_shift(square, step)) {
        fourfold_piece piece = plain->cell[square];
        int along = seat % 2 == 0 ? FOURFOLD_FILE(square) : FOURFOLD_RANK(square);
        if (piece.letter == 'R' && piece.owner == seat &&
            (found == NONE || along == 3 || along == 10)) {
            found = square;
        }
    }
    return found;
}

int plain_castling_rook(const Plain *plain, int seat, bool kingside)
{
    if (plain->royal[seat] == NONE || !(kingside ? plain->kingside : plain->queenside)[seat]) {
        return NONE;
    }
    /* The short side is that of the nearer end of the home line. */
    int royal = plain->royal[seat];
    int along = seat % 2 == 0 ? FOURFOLD_FILE(royal) : FOURFOLD_RANK(royal);
    int sign = (along >= GRID / 2) == kingside ? 1 : -1;
    return find_rook(plain, seat, seat % 2 == 0 ? (Step){sign, 0} : (Step){0, sign});
}

/* Of two rights, the one called short is that of the nearer rook, whichever end that is at. */
static bool are_names_swapped(const Plain *plain, int seat)
{
    int near_end = plain_castling_rook(plain, seat, true);
    int far_end = plain_castling_rook(plain, seat, false);
    return near_end != NONE && far_end != NONE &&
           abs(far_end - plain->royal[seat]) < abs(near_end - plain->royal[seat]);
}

/* Clears a square, and every right that depends on the piece there. */
static void lift(Plain *plain, int square)
{
    for (int seat = 0; seat < SEATS; seat++) {
        bool royal = square == plain->royal[seat];
        plain->kingside[seat] &= !royal && square != plain_castling_rook(plain, seat, true);
        plain->queenside[seat] &= !royal && square != plain_castling_rook(plain, seat, false);
        if (square == plain->pushed[seat]) {
            plain->skipped[seat] = plain->pushed[seat] = NONE;
        }
    }
    plain->cell[square] = EMPTY;
}

static void capture(Plain *plain, int taker, int square)
{
    int owner = (int)plain->cell[square].owner;
    if (owner != FOURFOLD_NOBODY && square == plain->royal[owner]) {
        plain_take_over(plain, taker, owner);
        plain_kill(plain, owner, FOURFOLD_PLAYER_CAPTURED);
    }
    lift(plain, square);
}

/* What a capture of a live piece does to the capturer, and to its neighbours. */
static void finish_capture(Plain *plain, const Plain *before, PlainMove move)
{
    fourfold_piece capturer = before->cell[move.from];
    for (int square = 0; square <= LAST_SQUARE; square++) {
        if (square != move.from && is_blown_up(before, move.to, square)) {
            capture(plain, capturer.owner, square);
        }
    }
    if (plain->rules->atomic) {
        lift(plain, move.to);
    } else if (plain->rules->fatal_capture && !plain_is_pawn(capturer.letter)) {
        plain->cell[move.to].dead = true;
    }
}

void plain_move_pieces(Plain *plain, PlainMove move)
{
    Plain before = *plain;
    fourfold_piece piece = plain->cell[move.from];
    int seat = (int)piece.owner;
    int halfway = (move.from + move.to) / 2;
    Squares victims = plain_victims(plain, move);
    for (int i = 0; i < victims.count; i++) {
        capture(plain, seat, victims.square[i]);
    }
    lift(plain, move.from);
    plain->skipped[seat] = plain->pushed[seat] = NONE;
    if (plain_is_pawn(piece.letter) && plain->rules->en_passant && !move.promotion &&
        plain_rank_for(seat, move.to) == plain_rank_for(seat, move.from) + 2) {
        plain->skipped[seat] = halfway;
        plain->pushed[seat] = move.to;
    }
    if (move.rook != NONE) {
        fourfold_piece rook = plain->cell[move.rook];
        plain->cell[move.rook] = EMPTY;
        plain->cell[halfway] = rook;
    }
    if (move.rook != NONE && plain->rules->opposite_side_castling) {
        int rival = (seat + 2) % SEATS;
        bool is_short = (move.rook == plain_castling_rook(&before, seat, true)) !=
                        are_names_swapped(&before, seat);
        bool kingside = is_short != are_names_swapped(&before, rival);
        (kingside ? plain->kingside : plain->queenside)[rival] = false;
    }
    if (move.from == plain->royal[seat]) {
        plain->royal[seat] = move.to;
    }
    piece.letter = move.promotion ? move.promotion : piece.letter;
    plain->cell[move.to] = piece;
    if (plain_takes_live_piece(&before, move)) {
        finish_capture(plain, &before, move);
    }
}
