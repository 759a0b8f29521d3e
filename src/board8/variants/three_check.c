/* Three-check: the third check wins. */
#include "board8/variant_loops8.h"

static void validate(VariantPosition8 *position, Faults *faults)
{
    const uint8_t *given = position->reserves.checks_given;
    ff_check_pieces8(&position->board, faults);
    if (given[WHITE] == CHECKS_TO_WIN && given[BLACK] == CHECKS_TO_WIN) {
        ADD_FAULT(faults, FOURFOLD_BAD_POSITION, "both sides have given their third check");
    }
}

static inline void play(VariantPosition8 *after, const VariantPosition8 *before, Move move)
{
    Colour us = turn8(&before->board);
    make8(&after->board, &before->board, move, us);
    if (is_in_check8(&after->board, !us)) {
        after->reserves.checks_given[us]++;
    }
}

static bool is_irreversible(const VariantPosition8 *after, const VariantPosition8 *before)
{
    Colour us = turn8(&before->board);
    return is_irreversible8(&after->board, &before->board) ||
           after->reserves.checks_given[us] != before->reserves.checks_given[us];
}

static inline Outcome8 outcome(const VariantPosition8 *position)
{
    const uint8_t *given = position->reserves.checks_given;
    Colour leader = given[BLACK] == CHECKS_TO_WIN;
    return won_if(given[leader] == CHECKS_TO_WIN, FOURFOLD_THREE_CHECKS, leader);
}

static bool can_win(const VariantPosition8 *position, Colour colour)
{
    return position->board.colour[colour] & ~position->board.kings;
}

static const Rules8 RULES = {
    .validate = validate,
    .play = play,
    .is_irreversible = is_irreversible,
    .outcome = outcome,
    .can_win = can_win,
    .counts_checks = true,
    OWN_LOOPS,
};

const Variant VARIANT_NAMED(three_check) = {
    .number = FOURFOLD_THREE_CHECK,
    .board = FOURFOLD_BOARD_8,
    .name = "3check",
    .title = "Three-check",
    .spellings = "threecheck",
    .start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 3+3 0 1",
    .rules8 = &RULES,
    .has_usual_openings = true,
};
