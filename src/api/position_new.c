/* Making, sharing and freeing positions. */
#include "api/position.h"
#include "api/setup.h"
#include "base/sized.h"
#include "board14/setup14.h"
#include "notation/fen.h"
#include "variants/registry.h"

#include <stdlib.h>

static const char *usual_tokens(const fourfold_setup *setup, const Variant *variant)
{
    if (setup->naming == NAMED_CHATURAJI) {
        return "CaptureTheKing EnPassant PointsForMate=3 PromoteTo=R";
    }
    if (is_two_player(&setup->large)) {
        return "EnPassant Play4Mate";
    }
    return variant->usual_rules;
}

static void pass_on(Faults *faults, const fourfold_error *error)
{
    ADD_FAULT(faults, error->code, "%s", error->message);
}

Origin *ff_new_origin(const Setup14 *setup, const char *tokens)
{
    size_t size = strlen(tokens) + 1;
    Origin *origin = malloc(sizeof *origin + size);
    if (!origin) {
        return NULL;
    }
    atomic_init(&origin->users, 1);
    origin->start = *setup;
    memcpy(origin->tokens, tokens, size);
    if (ff_extras_copy(&origin->start.extras, &setup->extras)) {
        return origin;
    }
    free(origin);
    return NULL;
}

static bool open_large(fourfold_position *position, const fourfold_setup *setup,
                       fourfold_options options, Faults *faults)
{
    const Variant *variant =
        options.variant ? variant_numbered(options.variant) : ff_default_variant(FOURFOLD_BOARD_14);
    const char *tokens = options.rules ? options.rules : usual_tokens(setup, variant);
    Origin *origin = ff_new_origin(&setup->large, tokens);
    if (!origin) {
        ADD_FAULT(faults, FOURFOLD_NO_MEMORY, "out of memory");
        return false;
    }
    position->origin = origin;
    fourfold_error error;
    if (ff_parse_rules(slice_of(tokens), &origin->start, &origin->rules.list, &error)) {
        pass_on(faults, &error);
        ff_release_position(position);
        return false;
    }
    StartForm form = setup->naming ? START_BY_NAME : START_BY_SQUARES;
    ff_arrange_start(&origin->rules.list, &origin->start,
                     setup->naming == NAMED_FOUR_PLAYER ? START_USUAL_FOR_FOUR : form);
    if (ff_position14_from_setup(&position->large, &origin->rules, &origin->start, variant,
                                 faults)) {
        return true;
    }
    ff_release_position(position);
    return false;
}

static bool open_small(fourfold_position *position, const fourfold_setup *setup,
                       fourfold_variant number, Faults *faults)
{
    const Variant *variant = number ? position->kernel->variants[number - 1] : NULL;
    const Rules8 *rules = variant ? variant->rules8 : NULL;
    Setup8 own_start;
    bool has_own_start = rules && setup->naming == NAMED_START8 &&
                         !ff_parse_fen(slice_of(variant->start), &own_start, NULL);
    VariantPosition8 *small = &position->small;
    bool is_legal =
        ff_position8_from_setup(small, has_own_start ? &own_start : &setup->small, rules,
                                variant ? variant->castling : CASTLES_AS_SHOWN, faults);
    small->variant = rules ? number : ff_ordinary_variant(small->board.castles_onto_rook)->number;
    return is_legal;
}

bool ff_open_position(fourfold_position *position, const fourfold_setup *setup,
                      const fourfold_options *options, Faults *faults)
{
    fourfold_options given = FOURFOLD_INIT(fourfold_options);
    memset(position, 0, offsetof(fourfold_position, small));
    position->kernel = ff_choose_kernel();
    bool is_large = setup->board == FOURFOLD_BOARD_14;
    fourfold_error error;
    if (READ_OPTIONS(&given, options, &error) ||
        ff_parse_piece_letters(given.piece_letters, &position->letters, &error)) {
        pass_on(faults, &error);
    } else if (given.variant && !fourfold_variant_name(given.variant)) {
        ADD_FAULT(faults, FOURFOLD_BAD_ARGUMENT, "there is no variant number %d",
                  (int)given.variant);
    } else if (given.variant && is_large_variant(given.variant) != is_large) {
        ADD_FAULT(faults, FOURFOLD_UNSUPPORTED_RULE, "the variant %s is not played from a %s",
                  fourfold_variant_name(given.variant), is_large ? "FEN4" : "FEN");
    } else if (is_large) {
        return open_large(position, setup, given, faults);
    } else if (given.rules && ff_trim(slice_of(given.rules)).length) {
        ADD_FAULT(faults, FOURFOLD_UNSUPPORTED_RULE,
                  "the rules \"%s\" are for the large board, and this is a FEN",
                  ff_quote(slice_of(given.rules)).text);
    } else {
        return open_small(position, setup, given.variant, faults);
    }
    return false;
}

fourfold_status ff_open_text(fourfold_position *position, const char *text,
                             const fourfold_options *options, fourfold_error *error)
{
    if (!text) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT, "no position is given");
    }
    fourfold_setup setup;
    fourfold_status status = ff_parse_setup(slice_of(text), &setup, error);
    if (status) {
        ff_locate_in(error, slice_of(text));
        return status;
    }
    Faults faults = {error, error != NULL, 0, FOURFOLD_OK};
    ff_open_position(position, &setup, options, &faults);
    ff_release_setup(&setup);
    return faults.first;
}

void ff_share_position(fourfold_position *to, const fourfold_position *from)
{
    borrow_position(to, from);
    if (to->origin) {
        atomic_fetch_add_explicit(&to->origin->users, 1, memory_order_relaxed);
    }
}

void ff_release_position(fourfold_position *position)
{
    Origin *origin = position->origin;
    position->origin = NULL;
    if (origin && atomic_fetch_sub_explicit(&origin->users, 1, memory_order_acq_rel) == 1) {
        ff_extras_release(&origin->start.extras);
        free(origin);
    }
}

/* Plays the forced plies, and moves the position to the heap. */
static fourfold_status hand_out(fourfold_position *opened, fourfold_position **position,
                                fourfold_error *error)
{
    if (!is_small(opened)) {
        opened->kernel->settle14(&opened->large);
    }
    fourfold_status status = fourfold_position_copy(opened, position);
    ff_release_position(opened);
    return status ? FAIL_NO_MEMORY(error) : FOURFOLD_OK;
}

fourfold_status fourfold_position_new(const char *text, const fourfold_options *options,
                                      fourfold_position **position, fourfold_error *error)
{
    fourfold_position opened;
    fourfold_status status = ff_open_text(&opened, text, options, error);
    return status ? status : hand_out(&opened, position, error);
}

fourfold_status fourfold_position_from_setup(const fourfold_setup *setup,
                                             const fourfold_options *options,
                                             fourfold_position **position, fourfold_error *error)
{
    fourfold_position opened;
    Faults faults = {error, error != NULL, 0, FOURFOLD_OK};
    return ff_open_position(&opened, setup, options, &faults) ? hand_out(&opened, position, error)
                                                              : faults.first;
}

fourfold_status fourfold_position_copy(const fourfold_position *position, fourfold_position **copy)
{
    fourfold_position *made = malloc(sizeof *made);
    if (!made) {
        return FOURFOLD_NO_MEMORY;
    }
    ff_share_position(made, position);
    *copy = made;
    return FOURFOLD_OK;
}

void fourfold_position_assign(fourfold_position *to, const fourfold_position *from)
{
    if (to->origin != from->origin) {
        ff_release_position(to);
        ff_share_position(to, from);
    } else if (to != from) {
        borrow_position(to, from);
    }
}

void fourfold_position_free(fourfold_position *position)
{
    if (position) {
        ff_release_position(position);
    }
    free(position);
}
