/* Moves and actions, a line each, after a byte that picks the start. A refused step changes
 * nothing, and the game that results can be saved, restored and taken back. */
#include "checks.h"

#include <string.h>

enum { MAX_STEPS = 64 };

static const struct {
    const char *position, *rules;
} starts[] = {{"start", NULL},
              {"4PC", NULL},
              {"r3k2r/6P1/8/Pp6/3p4/1N3N2/1p6/R3K2R w KQkq b6 98 60", NULL},
              {"2PC", NULL},
              {"1rk3r1/p6p/8/8/8/8/P6P/1RK3R1 w GBgb - 0 1", NULL},
              {"chaturaji", NULL},
              {"2PC", "EnPassant Crazyhouse AllowPassing Prom=8 PromoteTo=QXΘ"},
              {"2PC", "EnPassant SeirawanSetup Atomic"},
              {"2PC", "EnPassant DuckChess Spell=1+3 Stalemate=win"},
              {"chaturaji", "DuckChess Crazyhouse DeadKingWalking BarePieceLoses"},
              {"chaturaji", "Spell=2+5! SeirawanSetup DeadKingWalking"},
              {"4PC", "Setup=4 Crazyhouse"}};

static fourfold_buffer fen_of(const fourfold_game *game)
{
    fourfold_buffer fen = {0};
    append_fen(&fen, fourfold_game_position(game));
    return fen;
}

static void require_fen(const fourfold_game *game, fourfold_buffer expected)
{
    fourfold_buffer fen = fen_of(game);
    require_same(&fen, &expected);
}

/* A step of one byte picks a legal move, so that play can go deep. */
static void try_step(fourfold_game *game, const char *step, uint64_t *seed)
{
    static fourfold_move moves[FOURFOLD_MAX_MOVES];
    size_t count =
        fourfold_position_legal_moves(fourfold_game_position(game), moves, FOURFOLD_MAX_MOVES);
    if (strlen(step) == 1 && count > 0) {
        REQUIRE(fourfold_game_play_move(game, moves[(uint8_t)*step % count], NULL) == FOURFOLD_OK);
        return;
    }
    fourfold_buffer before = fen_of(game);
    fourfold_error error;
    if (fourfold_game_step(game, step, seed, &error) == FOURFOLD_OK) {
        fourfold_buffer_free(&before);
        return;
    }
    require_clear_error(&error);
    require_fen(game, before);
}

static void check_saving(const fourfold_game *game)
{
    fourfold_buffer text = {0};
    fourfold_game *restored = NULL;
    fourfold_error error;
    REQUIRE(fourfold_game_save(game, &text) == FOURFOLD_OK);
    if (fourfold_game_load(text.data, text.length, NULL, &restored, &error) != FOURFOLD_OK) {
        give_up(error.message, __FILE__, __LINE__);
    }
    require_fen(restored, fen_of(game));
    REQUIRE(fourfold_game_is_over(restored) == fourfold_game_is_over(game));
    fourfold_buffer again = {0};
    REQUIRE(fourfold_game_save(restored, &again) == FOURFOLD_OK);
    require_same(&text, &again);
    fourfold_game_free(restored);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0) {
        return 0;
    }
    fourfold_game *game = NULL;
    size_t choice = data[0] % (sizeof starts / sizeof starts[0]);
    fourfold_options options = FOURFOLD_INIT(fourfold_options);
    options.rules = starts[choice].rules;
    REQUIRE(fourfold_game_new(starts[choice].position, &options, &game, NULL) == FOURFOLD_OK);
    fourfold_buffer first_fen = fen_of(game);

    uint64_t seed = 1;
    const char *rest = (const char *)data + 1;
    const char *end = (const char *)data + size;
    for (int steps = 0; steps < MAX_STEPS && rest < end; steps++) {
        const char *line_end = memchr(rest, '\n', (size_t)(end - rest));
        fourfold_buffer step = {0};
        append_text(&step, rest, (size_t)((line_end ? line_end : end) - rest));
        try_step(game, step.data, &seed);
        fourfold_buffer_free(&step);
        rest = line_end ? line_end + 1 : end;
    }
    check_position(fourfold_game_position(game));
    check_saving(game);
    for (int steps = 0; fourfold_game_undo(game, NULL) == FOURFOLD_OK; steps++) {
        REQUIRE(steps < MAX_STEPS);
    }
    require_fen(game, first_fen);
    fourfold_game_free(game);
    return 0;
}
