/* Usage: game_length PLIES
 * Makes up two-player games of this length, and times a referee's work on them: playing each move
 * from SAN, and asking whether the game is over or a draw can be claimed. Every length has as many
 * distinct plies, since the processor would learn one short game by heart. */
#include <fourfold.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { DISTINCT_PLIES = 10000, PLIES_TO_TIME = 1000000, ATTEMPTS = 1000, LAST_QUIET_PLY = 138 };

typedef char MoveText[FOURFOLD_MAX_MOVE_TEXT];

/* How much a move uses up of what can reset the seventy-five-move count. */
typedef enum { QUIET, PAWN_STEP, PIECE_CAPTURE, WASTEFUL } Cost;

static Cost cost_of(const fourfold_position *position, fourfold_move move)
{
    fourfold_square from = fourfold_move_from(move), to = fourfold_move_to(move);
    uint32_t victim = fourfold_position_piece(position, to).letter;
    if (victim) {
        return victim == 'P' ? WASTEFUL : PIECE_CAPTURE;
    }
    if (fourfold_position_piece(position, from).letter != 'P') {
        return QUIET;
    }
    return abs(FOURFOLD_RANK(to) - FOURFOLD_RANK(from)) == 1 ? PAWN_STEP : WASTEFUL;
}

static bool play_unless_it_ends(fourfold_game *game, fourfold_move move, MoveText text)
{
    fourfold_position_notation(fourfold_game_position(game), move, text, FOURFOLD_MAX_MOVE_TEXT);
    if (fourfold_game_play_move(game, move, NULL) != FOURFOLD_OK) {
        return false;
    }
    if (!fourfold_game_is_over(game)) {
        return true;
    }
    fourfold_game_undo(game, NULL);
    return false;
}

static bool play_cheapest_move(fourfold_game *game, MoveText text, uint64_t *seed)
{
    fourfold_move moves[FOURFOLD_MAX_MOVES];
    fourfold_state state = FOURFOLD_INIT(fourfold_state);
    fourfold_position_state(fourfold_game_position(game), &state);
    size_t count =
        fourfold_position_legal_moves(fourfold_game_position(game), moves, FOURFOLD_MAX_MOVES);
    *seed = *seed * 6364136223846793005U + 1;

    Cost cheapest = state.halfmove_clock > LAST_QUIET_PLY ? PAWN_STEP : QUIET;
    for (unsigned extra = 0; extra <= WASTEFUL; extra++) {
        for (size_t i = 0; i < count; i++) {
            fourfold_move move = moves[(i + (*seed >> 33)) % count];
            if (cost_of(fourfold_game_position(game), move) ==
                    (cheapest + extra) % (WASTEFUL + 1) &&
                play_unless_it_ends(game, move, text)) {
                return true;
            }
        }
    }
    return false;
}

static fourfold_game *new_game(void)
{
    fourfold_game *game;
    if (fourfold_game_new("start", NULL, &game, NULL) != FOURFOLD_OK) {
        abort();
    }
    return game;
}

static bool make_up_game(MoveText *moves, size_t length, uint64_t *seed)
{
    size_t plies = 0;
    for (int attempt = 0; attempt < ATTEMPTS && plies < length; attempt++) {
        fourfold_game *game = new_game();
        for (plies = 0; plies < length && play_cheapest_move(game, moves[plies], seed);) {
            plies++;
        }
        fourfold_game_free(game);
    }
    return plies == length;
}

static void referee(MoveText *moves, size_t length)
{
    fourfold_game *game = new_game();
    for (size_t ply = 0; ply < length; ply++) {
        if (fourfold_game_play(game, moves[ply], NULL) != FOURFOLD_OK ||
            fourfold_game_is_over(game)) {
            abort();
        }
        fourfold_game_claimable(game);
    }
    fourfold_game_free(game);
}

int main(int count, char **arguments)
{
    size_t length = count == 2 ? strtoul(arguments[1], NULL, 10) : 0;
    if (length == 0 || DISTINCT_PLIES % length != 0) {
        fprintf(stderr, "usage: game_length PLIES, a divisor of %d\n", DISTINCT_PLIES);
        return 2;
    }
    static MoveText moves[DISTINCT_PLIES];
    uint64_t seed = 1;
    for (size_t first = 0; first < DISTINCT_PLIES; first += length) {
        if (!make_up_game(moves + first, length, &seed)) {
            fprintf(stderr, "game_length: found no game of %zu plies\n", length);
            return 1;
        }
    }
    clock_t start = clock();
    for (size_t played = 0; played < PLIES_TO_TIME; played += length) {
        referee(moves + played % DISTINCT_PLIES, length);
    }
    printf("%d in %f s\n", PLIES_TO_TIME, (double)(clock() - start) / CLOCKS_PER_SEC);
    return 0;
}
