/* A legal two-player position. It is small enough to be copied rather than undone. */
#pragma once

#include "base/hash.h"
#include "model/move.h"
#include "model/setup.h"

typedef uint64_t Bitboard;
typedef unsigned Colour;
enum { WHITE, BLACK };

enum {
    NO_EN_PASSANT = 64,
    SET_COUNT = 8,
    KEY_PAIRS8 = SET_COUNT / 2 + 1, /* how many pairs of words board_key8 adds */
    /* Setups may hold any material. A square is reached by at most 16 pieces, and a piece
     * reaches at most 27, which keeps even those well below this. */
    MAX_MOVES8 = 768
};

#define FILE_A ((Bitboard)0x0101010101010101U)
#define FILE_H (FILE_A << 7)
#define RANK_1 ((Bitboard)0xFF)
#define RANK_8 (RANK_1 << 56)
#define DARK_SQUARES ((Bitboard)0xAA55AA55AA55AA55U)

typedef struct {
    union {
        struct {
            Bitboard colour[2];
            Bitboard pawns, knights;
            Bitboard diagonal, straight; /* queens are in both */
            Bitboard kings;
            Bitboard castling; /* the rooks that may still castle */
        };
        Bitboard sets[SET_COUNT];
    };
    uint32_t ply; /* 0 before White's first move */
    uint32_t halfmove_clock;
    uint32_t en_passant;        /* the square skipped by any double push, or NO_EN_PASSANT */
    uint32_t castles_onto_rook; /* a flag; it fills the word so that copies are whole */
} Position8;

ALWAYS_INLINE Bitboard bit(unsigned square)
{
    return (Bitboard)1 << square % 64;
}

ALWAYS_INLINE bool has_several(Bitboard squares)
{
    return squares & (squares - 1); /* what is left without the lowest */
}

ALWAYS_INLINE Colour turn8(const Position8 *position)
{
    return position->ply & 1;
}

ALWAYS_INLINE Bitboard occupied8(const Position8 *position)
{
    return position->colour[WHITE] | position->colour[BLACK];
}

ALWAYS_INLINE unsigned king_square(const Position8 *position, Colour colour)
{
    return lowest_bit(position->kings & position->colour[colour]);
}

ALWAYS_INLINE Bitboard home_rank(Colour colour)
{
    return colour == WHITE ? RANK_1 : RANK_8;
}

/* Of both colours. */
ALWAYS_INLINE Bitboard pieces_of_kind(const Position8 *position, Kind kind)
{
    Bitboard diagonal = position->diagonal;
    Bitboard straight = position->straight;
    Bitboard sets[] = {[PAWN] = position->pawns,        [KNIGHT] = position->knights,
                       [BISHOP] = diagonal & ~straight, [ROOK] = straight & ~diagonal,
                       [QUEEN] = diagonal & straight,   [KING] = position->kings};
    return sets[kind];
}

ALWAYS_INLINE Kind kind_on(const Position8 *position, unsigned square)
{
    /* A queen adds up from a bishop and a rook, less two. */
    unsigned diagonal = position->diagonal >> square & 1;
    unsigned straight = position->straight >> square & 1;
    return (position->pawns >> square & 1) * PAWN + (position->knights >> square & 1) * KNIGHT +
           diagonal * BISHOP + straight * ROOK - (diagonal & straight) * (BISHOP + ROOK - QUEEN) +
           (position->kings >> square & 1) * KING;
}

/* The rook that may castle on that side of the king, or an empty set. */
ALWAYS_INLINE Bitboard castling_rook(const Position8 *position, Colour colour, bool kingside)
{
    /* One less than the king's bit is every square below it. */
    Bitboard west = (position->kings & position->colour[colour]) - 1;
    return position->castling & position->colour[colour] & (kingside ? ~west : west);
}

/* Whether nothing before `after` can stand again. */
ALWAYS_INLINE bool is_irreversible8(const Position8 *after, const Position8 *before)
{
    return after->halfmove_clock == 0 || after->castling != before->castling;
}

/* `en_passant` is the square if the capture is legal. */
ALWAYS_INLINE Key board_key8(const Position8 *position, unsigned en_passant)
{
    Key key = {0, 0};
#pragma GCC unroll 4
    for (size_t pair = 0; pair < SET_COUNT / 2; pair++) {
        key_add(&key, pair, position->sets[2 * pair], position->sets[2 * pair + 1]);
    }
    key_add(&key, SET_COUNT / 2, turn8(position), en_passant);
    return key;
}

/* The en passant square if the capture is legal, or NO_EN_PASSANT. */
unsigned ff_legal_en_passant8(const Position8 *position);
/* Covers what the rule of repetition compares. */
Key ff_key8(const Position8 *position);

/* `moves` has room for MAX_MOVES8. */
size_t ff_legal_moves8(const Position8 *position, Move *moves);
size_t ff_count_moves8(const Position8 *position);
bool ff_can_move8(const Position8 *position);
