#include "games.h"

#include <stdlib.h>
#include <string.h>

fourfold_square square_named(const char *name)
{
    return FOURFOLD_SQUARE(name[0] - 'a', strtol(name + 1, NULL, 10) - 1);
}

static void release_setup(void *setup)
{
    fourfold_setup_free(setup);
}

static void release_position(void *position)
{
    fourfold_position_free(position);
}

static void release_game(void *game)
{
    fourfold_game_free(game);
}

fourfold_setup *new_setup(const char *text)
{
    fourfold_setup *setup = NULL;
    fourfold_error error;
    assert_accepted(fourfold_setup_parse(text, strlen(text), &setup, &error), &error, text);
    return keep(setup, release_setup);
}

fourfold_position *new_position(const char *text)
{
    fourfold_position *position = NULL;
    fourfold_error error;
    assert_accepted(fourfold_position_new(text, NULL, &position, &error), &error, text);
    return keep(position, release_position);
}

fourfold_game *new_game(const char *position)
{
    return new_game_with(position, FOURFOLD_DEFAULT_VARIANT, NULL);
}

fourfold_game *new_game_with(const char *position, fourfold_variant variant, const char *rules)
{
    fourfold_options options = FOURFOLD_INIT(fourfold_options);
    options.variant = variant;
    options.rules = rules;
    fourfold_game *game = NULL;
    fourfold_error error;
    assert_accepted(fourfold_game_new(position, &options, &game, &error), &error, position);
    return keep(game, release_game);
}

void play(fourfold_game *game, const char *steps)
{
    uint64_t seed = 1;
    char *rest = NULL;
    for (char *step = strtok_r(printed("%s", steps), " ", &rest); step;
         step = strtok_r(NULL, " ", &rest)) {
        fourfold_error error;
        if (fourfold_game_step(game, step, &seed, &error) != FOURFOLD_OK) {
            fail_with("%s was refused: %s\nat %s", step, error.message, game_fen(game));
        }
    }
}

fourfold_game *game_after(const char *position, const char *steps)
{
    fourfold_game *game = new_game(position);
    play(game, steps);
    return game;
}

char *saved(const fourfold_game *game)
{
    fourfold_buffer text = {0};
    assert_int_equal(fourfold_game_save(game, &text), FOURFOLD_OK);
    return take_text(&text);
}

fourfold_game *loaded(const char *text)
{
    fourfold_game *game = NULL;
    fourfold_error error;
    assert_accepted(fourfold_game_load(text, strlen(text), NULL, &game, &error), &error, text);
    return keep(game, release_game);
}

fourfold_state position_state(const fourfold_position *position)
{
    fourfold_state state = FOURFOLD_INIT(fourfold_state);
    fourfold_position_state(position, &state);
    return state;
}

fourfold_state game_state(const fourfold_game *game)
{
    return position_state(fourfold_game_position(game));
}

char *position_fen(const fourfold_position *position, uint32_t flags)
{
    size_t size = fourfold_position_fen(position, flags, NULL, 0) + 1;
    char *fen = kept_bytes(size);
    fourfold_position_fen(position, flags, fen, size);
    return fen;
}

char *game_fen(const fourfold_game *game)
{
    return position_fen(fourfold_game_position(game), 0);
}

char *setup_fen(const fourfold_setup *setup)
{
    size_t size = fourfold_setup_fen(setup, 0, NULL, 0) + 1;
    char *fen = kept_bytes(size);
    fourfold_setup_fen(setup, 0, fen, size);
    return fen;
}

fourfold_move move_named(const fourfold_position *position, const char *text)
{
    fourfold_move move = FOURFOLD_NO_MOVE;
    fourfold_error error;
    if (fourfold_position_parse_move(position, text, &move, &error) != FOURFOLD_OK) {
        fail_with("%s was refused: %s\nat %s", text, error.message, position_fen(position, 0));
    }
    return move;
}

char *notation_of(const fourfold_position *position, fourfold_move move)
{
    char *text = kept_bytes(FOURFOLD_MAX_MOVE_TEXT);
    fourfold_position_notation(position, move, text, FOURFOLD_MAX_MOVE_TEXT);
    return text;
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(a, b);
}

char *move_list(const fourfold_move *moves, size_t count)
{
    char(*texts)[FOURFOLD_MAX_MOVE_TEXT] = kept_bytes(count * sizeof *texts);
    for (size_t i = 0; i < count; i++) {
        fourfold_move_coordinates(moves[i], texts[i], sizeof *texts);
    }
    qsort(texts, count, sizeof *texts, compare_texts);
    fourfold_buffer list = {0};
    for (size_t i = 0; i < count; i++) {
        if (i > 0) {
            fourfold_buffer_append(&list, " ", 1);
        }
        fourfold_buffer_append(&list, texts[i], strlen(texts[i]));
    }
    return take_text(&list);
}

char *legal_moves(const fourfold_position *position)
{
    fourfold_move moves[FOURFOLD_MAX_MOVES];
    return move_list(moves, fourfold_position_legal_moves(position, moves, COUNT(moves)));
}

char *described(const fourfold_position *position)
{
    fourfold_state s = position_state(position);
    char *text = printed(
        "%s\n%s\n%s, turn %d, %s, winners %x, checks %x, claims %x, castling "
        "%x %x, clock %u, move %u, passed %d, repetitions %u of %u",
        position_fen(position, 0), legal_moves(position), fourfold_variant_name(s.variant), s.turn,
        fourfold_ending_name(s.ending), s.winners, s.in_check, s.claimable, s.kingside, s.queenside,
        s.halfmove_clock, s.fullmove_number, s.en_passant_file, s.repetitions, s.max_repetitions);
    for (int seat = 0; s.board == FOURFOLD_BOARD_14 && seat < 4; seat++) {
        text = printed("%s\n%s, %d points, %d lives, royal %d, leaving %u", text,
                       fourfold_fate_name(s.players[seat]), s.points[seat], s.lives[seat],
                       s.royal[seat], s.leaving >> seat & 1);
    }
    return text;
}

void assert_fen(const fourfold_game *game, const char *fen)
{
    assert_string_equal(game_fen(game), fen);
}

void assert_ending(const fourfold_game *game, fourfold_ending ending, uint32_t winners)
{
    fourfold_state state = game_state(game);
    if (state.ending != ending || state.winners != winners) {
        fail_with("expected %s with winners %x, got %s with %x\nat %s",
                  fourfold_ending_name(ending), winners, fourfold_ending_name(state.ending),
                  state.winners, game_fen(game));
    }
    assert_int_equal(fourfold_game_is_over(game), ending != FOURFOLD_CONTINUE);
}

void assert_moves_from(const fourfold_game *game, const char *square, const char *moves)
{
    fourfold_move found[FOURFOLD_MAX_MOVES];
    size_t count = fourfold_position_moves_from(fourfold_game_position(game), square_named(square),
                                                found, COUNT(found));
    assert_string_equal(move_list(found, count), moves);
}

void assert_notation(const fourfold_game *game, const char *move, const char *notation)
{
    const fourfold_position *position = fourfold_game_position(game);
    assert_string_equal(notation_of(position, move_named(position, move)), notation);
}

void assert_refused(fourfold_game *game, const char *step, fourfold_status code, const char *part)
{
    const char *before = described(fourfold_game_position(game));
    size_t plies = fourfold_game_plies(game);
    uint64_t seed = 1;
    fourfold_error error;
    fourfold_status status = fourfold_game_step(game, step, &seed, &error);
    if (status == FOURFOLD_OK) {
        fail_with("%s was accepted at %s", step, before);
    }
    assert_error(&error, code, part);
    assert_int_equal(status, code);
    assert_string_equal(described(fourfold_game_position(game)), before);
    assert_int_equal(fourfold_game_plies(game), plies);
}

void assert_bad_position(const char *text, const char *part)
{
    fourfold_game *game = NULL;
    fourfold_error error;
    if (fourfold_game_new(text, NULL, &game, &error) == FOURFOLD_OK) {
        fail_with("accepted: %s", text);
    }
    assert_error(&error, FOURFOLD_BAD_POSITION, part);
}
