/* Where each piece reaches. */
#include "plain.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* One letter of Betza's notation for each way to move; a capital rides. 'u' is the lame knight of
 * Xiangqi, and 'g' and 'h' are the grasshopper's straight and diagonal hops. */
static const struct {
    uint32_t letter;
    int value;
    const char *ways;
} PIECES[] = {
    {'K', 3, "wf"}, {'Q', 9, "WF"}, {'D', 1, "WF"},   {'R', 5, "W"},  {'B', 5, "F"},
    {'N', 3, "n"},  {'E', 7, "Wn"}, {'A', 12, "WFn"}, {'H', 7, "Fn"}, {'M', 5, "wfn"},
    {'U', 2, "u"},  {'O', 7, "N"},  {'C', 3, "c"},    {'L', 7, "C"},  {'V', 5, "nc"},
    {'F', 1, "f"},  {'W', 1, "w"},  {'I', 1, "a"},    {'J', 3, "A"},  {'S', 1, "d"},
    {'T', 4, "D"},  {'Y', 3, "ad"}, {'Z', 6, "AD"},   {'G', 3, "gh"}, {DRAGON_BISHOP, 6, "Fu"},
};

static size_t row_of(uint32_t letter)
{
    size_t row = 0;
    while (PIECES[row].letter != letter) {
        row++;
    }
    return row;
}

bool plain_is_pawn(uint32_t letter)
{
    return letter == 'P' || (letter >= BEROLINA && letter <= SERGEANT);
}

int plain_value(uint32_t letter)
{
    return plain_is_pawn(letter) ? 1 : PIECES[row_of(letter)].value;
}

bool plain_slides_straight(uint32_t letter)
{
    return !plain_is_pawn(letter) && strchr(PIECES[row_of(letter)].ways, 'W');
}

bool plain_are_neighbours(int square, int other)
{
    return square != NONE && other != NONE && square != other &&
           abs(FOURFOLD_FILE(square) - FOURFOLD_FILE(other)) <= 1 &&
           abs(FOURFOLD_RANK(square) - FOURFOLD_RANK(other)) <= 1;
}

int plain_shift(int square, Step step)
{
    int file = FOURFOLD_FILE(square) + step.file;
    int rank = FOURFOLD_RANK(square) + step.rank;
    if (square == FOURFOLD_NO_SQUARE || file < 0 || file >= GRID || rank < 0 || rank >= GRID) {
        return FOURFOLD_NO_SQUARE;
    }
    return FOURFOLD_SQUARE(file, rank);
}

Step plain_forward(int seat)
{
    static const Step FORWARD[SEATS] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    return FORWARD[seat];
}

int plain_rank_for(int seat, int square)
{
    int along = seat % 2 == 0 ? FOURFOLD_RANK(square) : FOURFOLD_FILE(square);
    return seat < FOURFOLD_YELLOW ? along + 1 : GRID - along;
}

static int forward_steps(int seat, bool straight, bool diagonal, Step steps[3])
{
    Step ahead = plain_forward(seat);
    int count = 0;
    if (straight) {
        steps[count++] = ahead;
    }
    if (diagonal) {
        steps[count++] = (Step){ahead.file + ahead.rank, ahead.rank + ahead.file};
        steps[count++] = (Step){ahead.file - ahead.rank, ahead.rank - ahead.file};
    }
    return count;
}

int plain_pawn_steps(fourfold_piece pawn, Step steps[3])
{
    uint32_t kind = pawn.letter;
    return forward_steps(pawn.owner, kind != BEROLINA && kind != STONE_GENERAL,
                         kind != 'P' && kind != SOLDIER, steps);
}

static bool is_empty(const Plain *plain, int square)
{
    return square != FOURFOLD_NO_SQUARE && plain->cell[square].letter == 0;
}

static void add(Squares *squares, int square)
{
    for (int i = 0; i < squares->count; i++) {
        if (squares->square[i] == square) {
            return;
        }
    }
    if (square != FOURFOLD_NO_SQUARE) {
        squares->square[squares->count++] = square;
    }
}

static void follow(const Plain *plain, int from, char way, Step step, Squares *reach)
{
    int to = plain_shift(from, step);
    if (way == 'u' && !is_empty(plain, plain_shift(from, (Step){step.file / 2, step.rank / 2}))) {
        return;
    }
    if (way == 'g' || way == 'h') {
        while (is_empty(plain, to)) {
            to = plain_shift(to, step);
        }
        to = plain_shift(to, step);
    }
    bool slides = way == 'W' || way == 'F';
    for (; isupper(way) && (is_empty(plain, to) || (slides && plain_is_jumped(plain, to)));
         to = plain_shift(to, step)) {
        add(reach, to);
    }
    add(reach, to);
}

static void follow_all_round(const Plain *plain, int from, char way, Squares *reach)
{
    static const Step LEAPS[] = {
        ['w'] = {1, 0}, ['f'] = {1, 1}, ['d'] = {2, 0}, ['n'] = {2, 1}, ['a'] = {2, 2},
        ['c'] = {3, 1}, ['u'] = {2, 1}, ['g'] = {1, 0}, ['h'] = {1, 1}};
    Step step = LEAPS[tolower(way)];
    for (int turns = 0; turns < 4; turns++, step = (Step){-step.rank, step.file}) {
        follow(plain, from, way, step, reach);
        if (abs(step.file) != abs(step.rank) && step.file * step.rank != 0) {
            follow(plain, from, way, (Step){step.rank, step.file}, reach);
        }
    }
}

Squares plain_reach(const Plain *plain, int from)
{
    fourfold_piece piece = plain->cell[from];
    Squares reach;
    reach.count = 0;
    if (plain_is_pawn(piece.letter)) {
        Step steps[3];
        int count = forward_steps(piece.owner, piece.letter != 'P' && piece.letter != STONE_GENERAL,
                                  piece.letter != BEROLINA && piece.letter != SOLDIER, steps);
        for (int i = 0; i < count; i++) {
            add(&reach, plain_shift(from, steps[i]));
        }
        return reach;
    }
    for (const char *way = PIECES[row_of(piece.letter)].ways; *way; way++) {
        follow_all_round(plain, from, *way, &reach);
    }
    return reach;
}
