/* Squares on the grid of 16 by 16 that the interface and the large board use. */
#pragma once

#include "base/writer.h"
#include "fourfold.h"

enum {
    NO_SQUARE = FOURFOLD_NO_SQUARE,
    GRID_WIDTH = 16,
    LARGE_WIDTH = 14,
    GRID_CELLS = GRID_WIDTH * LARGE_WIDTH,
    CORNER_WIDTH = 3, /* also the margin around an 8x8 board on the large one */
    SEATS = 4
};

static inline unsigned square_at(int file, int rank)
{
    return (unsigned)(rank * GRID_WIDTH + file);
}

static inline int file_of(unsigned square)
{
    return (int)(square % GRID_WIDTH);
}

static inline int rank_of(unsigned square)
{
    return (int)(square / GRID_WIDTH);
}

static inline bool is_within(int file, int rank, int width)
{
    return file >= 0 && file < width && rank >= 0 && rank < width;
}

static inline bool is_on_board(unsigned square, int width)
{
    return is_within(file_of(square), rank_of(square), width);
}

static inline bool is_corner(unsigned square)
{
    int last = LARGE_WIDTH - 1 - CORNER_WIDTH;
    return (file_of(square) < CORNER_WIDTH || file_of(square) > last) &&
           (rank_of(square) < CORNER_WIDTH || rank_of(square) > last);
}

/* Between the small board's numbers, 0-63, and the grid. */
static inline unsigned to_grid(unsigned small)
{
    return small + (small & 070);
}

static inline unsigned from_grid(unsigned square)
{
    return (square + (square & 7)) / 2;
}

static inline void put_square(Writer *writer, unsigned square)
{
    put_char(writer, 'a' + file_of(square));
    int number = (int)rank_of(square) + 1;
    if (number >= 10) {
        put_char(writer, '0' + number / 10);
    }
    put_char(writer, '0' + number % 10);
}

typedef struct {
    char text[4];
} SquareName;

static inline SquareName square_name(unsigned square)
{
    SquareName name;
    Writer writer = writer_into(name.text, sizeof name.text);
    put_square(&writer, square);
    finish_writing(&writer);
    return name;
}

/* Reads a square of the large board and returns what follows it, or NULL. */
static inline const char *scan_square(const char *at, const char *end, uint8_t *square)
{
    if (!is_lower(peek(at, end)) || !is_digit(peek(at + 1, end)) || at[1] == '0') {
        return NULL;
    }
    int file = at[0] - 'a';
    int rank = at[1] - '0';
    for (at += 2; is_digit(peek(at, end)) && rank <= LARGE_WIDTH; at++) {
        rank = 10 * rank + (*at - '0');
    }
    if (!is_within(file, rank - 1, LARGE_WIDTH)) {
        return NULL;
    }
    *square = (uint8_t)square_at(file, rank - 1);
    return at;
}

/* The same, but the file may be a capital. */
static inline const char *scan_square_of_any_case(const char *at, const char *end, uint8_t *square)
{
    char name[4] = {0};
    memcpy(name, at, end - at < 4 ? (size_t)(end - at) : 4);
    name[0] = (char)(is_upper((unsigned char)name[0]) ? name[0] - 'A' + 'a' : name[0]);
    const char *after = scan_square(name, name + 4, square);
    return after ? at + (after - name) : NULL;
}
