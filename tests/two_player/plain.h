/* Chess written the slow and obvious way, as the oracle for the library's move generator. */
#ifndef PLAIN_H
#define PLAIN_H

#include <stdbool.h>
#include <stddef.h>

enum { PLAIN_MAX_MOVES = 1024, PLAIN_NONE = -1 };

typedef struct {
    char cells[8][8]; /* by rank and file: a letter as in FEN, or 0 */
    int turn;
    int castling_rook[2][2]; /* by player, kingside then queenside: a file or PLAIN_NONE */
    int en_passant_file;
    int halfmove_clock;
    int fullmove_number;
    bool chess960;
} Plain;

typedef struct {
    char coordinates[6];
    Plain after;
} PlainMove;

/* Reads a well-formed Shredder-FEN. */
Plain plain_from_fen(const char *fen, bool chess960);
/* A kept Shredder-FEN. */
char *plain_fen(const Plain *plain);
int plain_attackers(const Plain *plain, int rank, int file, int player);
bool plain_in_check(const Plain *plain, int player);
size_t plain_moves(const Plain *plain, PlainMove moves[PLAIN_MAX_MOVES]);

#endif
