/* FEN and FEN4: what parses is written in a form that parses to the same, and can be played. */
#include "checks.h"

/* Between them, these read all the extras that only some rules use. */
static const char *const RULES[] = {"EnPassant Crazyhouse Spell=2+3! AllowPassing",
                                    "SeirawanSetup DuckChess PromoteTo=QXΘ", "Setup=9 Atomic"};

/* Shredder-FEN, since X-FEN need not show that a setup is Chess960. */
static fourfold_buffer fen_of(const fourfold_setup *setup)
{
    fourfold_buffer fen = {0};
    size_t size = fourfold_setup_fen(setup, FOURFOLD_FEN_SHREDDER, NULL, 0) + 1;
    fen.length =
        fourfold_setup_fen(setup, FOURFOLD_FEN_SHREDDER, fourfold_buffer_reserve(&fen, size), size);
    return fen;
}

static void check_round_trip(const fourfold_setup *setup)
{
    fourfold_buffer first = fen_of(setup);
    require_plain_text(first.data, first.length, "");
    fourfold_setup *read = NULL;
    REQUIRE(fourfold_setup_parse(first.data, first.length, &read, NULL) == FOURFOLD_OK);
    fourfold_buffer second = fen_of(read);
    require_same(&first, &second);
    fourfold_setup_free(read);
}

static void check_fen_restores(const fourfold_position *position, const char *rules)
{
    fourfold_state state = FOURFOLD_INIT(fourfold_state);
    fourfold_position_state(position, &state);
    fourfold_options options = FOURFOLD_INIT(fourfold_options);
    options.variant = state.variant;
    options.rules = rules;
    fourfold_buffer fen = {0};
    append_fen(&fen, position);
    fourfold_position *read = NULL;
    REQUIRE(fourfold_position_new(fen.data, &options, &read, NULL) == FOURFOLD_OK);
    REQUIRE(fourfold_position_legal_moves(read, NULL, 0) ==
            fourfold_position_legal_moves(position, NULL, 0));
    fourfold_position_free(read);
    fourfold_buffer_free(&fen);
}

static void check_play(const fourfold_setup *setup, fourfold_variant variant, const char *rules)
{
    fourfold_options options = FOURFOLD_INIT(fourfold_options);
    options.variant = variant;
    options.rules = rules;
    fourfold_position *position = NULL;
    fourfold_error error;
    bool is_valid = fourfold_setup_validate(setup, &options, NULL, 0) == 0;
    REQUIRE(is_valid == !fourfold_position_from_setup(setup, &options, &position, &error));
    if (!is_valid) {
        require_clear_error(&error);
        return;
    }
    check_position(position);
    check_fen_restores(position, rules);
    fourfold_position_free(position);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fourfold_setup *setup = NULL;
    fourfold_error error;
    if (fourfold_setup_parse((const char *)data, size, &setup, &error) != FOURFOLD_OK) {
        require_clear_error(&error);
        REQUIRE(error.offset <= size);
        return 0;
    }
    if (fourfold_setup_board(setup) == FUZZ_BOARD) {
        bool is_small = fourfold_setup_board(setup) == FOURFOLD_BOARD_8;
        check_round_trip(setup);
        check_play(setup, FOURFOLD_DEFAULT_VARIANT, NULL);
        for (fourfold_variant variant = 1; fourfold_variant_name(variant); variant++) {
            if (fourfold_variant_board(variant) == FUZZ_BOARD) {
                check_play(setup, variant, NULL);
            }
        }
        for (size_t i = 0; !is_small && i < sizeof RULES / sizeof *RULES; i++) {
            check_play(setup, FOURFOLD_DEFAULT_VARIANT, RULES[i]);
        }
        fourfold_setup *converted = NULL;
        if (!fourfold_setup_convert(setup, is_small ? FOURFOLD_BOARD_14 : FOURFOLD_BOARD_8,
                                    &converted, NULL)) {
            check_round_trip(converted);
        }
        fourfold_setup_free(converted);
    }
    fourfold_setup_free(setup);
    return 0;
}
