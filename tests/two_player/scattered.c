#include "scattered.h"

Plain scattered(Random *random)
{
    Plain plain = plain_from_fen("8/8/8/8/8/8/8/8 w - - 0 1", true);
    for (size_t left = random_below(random, 24); left > 0; left--) {
        char piece = "PPPNBRQpppnbrq"[random_below(random, 14)];
        size_t rank = (piece | 0x20) == 'p' ? 1 + random_below(random, 6) : random_below(random, 8);
        plain.cells[rank][random_below(random, 8)] = piece;
    }
    plain.turn = (int)random_below(random, 2);
    for (int player = 0; player < 2; player++) {
        size_t king = 1 + random_below(random, 6);
        bool is_home = random_below(random, 2);
        char *rank = plain.cells[is_home ? 7 * player : 3 + (player == 0)];
        rank[king] = "Kk"[player];
        if (is_home) {
            int *rooks = plain.castling_rook[player];
            rooks[0] = (int)(king + 1 + random_below(random, 7 - king));
            rooks[1] = (int)random_below(random, king);
            rank[rooks[0]] = rank[rooks[1]] = "Rr"[player];
        }
    }
    int ahead = plain.turn ? -1 : 1;
    int rank = plain.turn ? 3 : 4;
    for (int file = 0; file < 8; file++) {
        if (plain.cells[rank][file] == "pP"[plain.turn] && !plain.cells[rank + ahead][file] &&
            !plain.cells[rank + 2 * ahead][file]) {
            plain.en_passant_file = file;
        }
    }
    return plain;
}
