/* Positions on the large board, written as lists of pieces. Results are kept: see harness.h.
 *
 *     fourfold_game *game = SCENE("rRd4 bNd9 dyPe5 Xf6", .turn = 'B', .rules = "DeadWall");
 *
 * A seat that is not dead and is given no king gets one at home: h1, a7, g14 or n8. */
#ifndef SCENE_H
#define SCENE_H

#include "support.h"

enum {
    RED = ONLY(FOURFOLD_RED),
    BLUE = ONLY(FOURFOLD_BLUE),
    YELLOW = ONLY(FOURFOLD_YELLOW),
    GREEN = ONLY(FOURFOLD_GREEN)
};

/* Blue's king is cornered on a4, and e9e4 mates it. */
#define BLUE_MATED_BY_E9E4 "bKa4 rRj5 rRe9 "
/* Blue's king is cornered on a4, and c10b10 leaves it no move. */
#define BLUE_STALEMATED_BY_C10B10 "bKa4 rRj5 rRc10 "
/* Steps that take the four kings from home and back. */
#define THERE_AND_BACK "h1h2 a7a6 g14g13 n8n9 h2h1 a6a7 g13g14 n9n8 "
/* White and Black on 8x8, whose kings a scene must place. */
#define TWO_PLAYERS .small = true, .dead = BLUE | GREEN, .extras = "'wb':true,'pawnBaseRank':5"
#define BLUE_RESIGNED "'resigned':(false,true,false,false)"

typedef struct {
    const char *pieces; /* each a FEN4 cell and its square; a later one replaces an earlier */
    char turn;          /* 'R' if left out */
    uint32_t dead;      /* sets of players */
    uint32_t kingside;
    uint32_t queenside;
    int points[4];
    int clock;
    const char *extras; /* without the braces */
    bool no_kings;      /* add none */
    bool small;         /* wall off all but d4 to k11 */
    bool teams;
    const char *rules; /* NULL for the variant's usual ones */
} Scene;

#define SCENE(...) scene_game((Scene){.pieces = __VA_ARGS__})
#define SCENE_FEN(...) scene_fen((Scene){.pieces = __VA_ARGS__})
/* A PGN4 game of these moves, which may begin with further tags. */
#define SCENE_PGN4(moves, ...) scene_pgn4((Scene){.pieces = __VA_ARGS__}, moves)

char *scene_fen(Scene scene);
fourfold_game *scene_game(Scene scene);
char *scene_pgn4(Scene scene, const char *moves);
/* Plays the steps, and returns the game. */
fourfold_game *after(fourfold_game *game, const char *steps);

void assert_points(const fourfold_game *game, int red, int blue, int yellow, int green);
void assert_fate(const fourfold_game *game, fourfold_player player, fourfold_fate fate);
void assert_turn(const fourfold_game *game, fourfold_player player);
/* Each is written as in a scene; a bare square must be empty. */
void assert_pieces(const fourfold_game *game, const char *pieces);
/* Each of the coordinates is in the list of legal moves, and is read as a move. */
void assert_legal(const fourfold_game *game, const char *moves);
/* None is in that list, and each is refused. */
void assert_illegal(fourfold_game *game, const char *moves);
/* The number of paths of this length from the game's position. */
uint64_t paths_from(const fourfold_game *game, unsigned depth);
/* No game can start from this scene. */
void assert_unplayable(Scene scene, fourfold_status code, const char *part);

#endif
