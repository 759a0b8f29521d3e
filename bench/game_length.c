/* Usage: game_length PLIES
 * Makes up a long two-player game, and times a referee's work on its first PLIES plies: playing
 * each from SAN, and asking whether the game is over or a draw can be claimed. */
#include <fourfold.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { LONGEST = 10000, PLIES_TO_TIME = 1000000, SEEDS_TO_TRY = 1000, LAST_QUIET_PLY = 138 };

static char notation[LONGEST][FOURFOLD_MAX_MOVE_TEXT];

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

static bool play_unless_it_ends(fourfold_game *game, fourfold_move move)
{
    char *text = notation[fourfold_game_plies(game)];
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

static bool play_cheapest_move(fourfold_game *game, uint64_t *seed)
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
                play_unless_it_ends(game, move)) {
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

static bool make_up_game(void)
{
    size_t plies = 0;
    for (uint64_t attempt = 0; attempt < SEEDS_TO_TRY && plies < LONGEST; attempt++) {
        uint64_t seed = attempt;
        fourfold_game *game = new_game();
        for (plies = 0; plies < LONGEST && play_cheapest_move(game, &seed);) {
            plies++;
        }
        fourfold_game_free(game);
    }
    return plies == LONGEST;
}

static void referee(size_t plies)
{
    fourfold_game *game = new_game();
    for (size_t ply = 0; ply < plies; ply++) {
        if (fourfold_game_play(game, notation[ply], NULL) != FOURFOLD_OK ||
            fourfold_game_is_over(game)) {
            abort();
        }
        fourfold_game_claimable(game);
    }
    fourfold_game_free(game);
}

int main(int count, char **arguments)
{
    size_t plies = count == 2 ? strtoul(arguments[1], NULL, 10) : 0;
    if (plies < 1 || plies > LONGEST) {
        fprintf(stderr, "usage: game_length PLIES, from 1 to %d\n", LONGEST);
        return 2;
    }
    if (!make_up_game()) {
        fprintf(stderr, "game_length: found no game of %d plies\n", LONGEST);
        return 1;
    }
    clock_t start = clock();
    size_t played = 0;
    for (; played < PLIES_TO_TIME; played += plies) {
        referee(plies);
    }
    printf("%zu in %f s\n", played, (double)(clock() - start) / CLOCKS_PER_SEC);
    return 0;
}
