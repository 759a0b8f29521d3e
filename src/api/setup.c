/* Making and reading setups. */
#include "api/setup.h"

#include "notation/extras.h"
#include "notation/fen.h"
#include "notation/fen4.h"
#include "variants/registry.h"

#include <stdlib.h>

static fourfold_status parse_scharnagl(Slice number, Setup8 *setup, fourfold_error *error)
{
    uint64_t value;
    if (!ff_parse_number(number, &value) || value >= SCHARNAGL_NUMBERS) {
        return FAIL(error, FOURFOLD_BAD_POSITION, "\"%s\" is not a %s number from 0 to 959",
                    ff_quote(number).text, ff_ordinary_variant(true)->title);
    }
    ff_scharnagl_start(setup, (unsigned)value);
    setup->castles_onto_rook = true;
    return FOURFOLD_OK;
}

static fourfold_status check_length(size_t length, fourfold_error *error)
{
    if (length <= FOURFOLD_MAX_POSITION_BYTES) {
        return FOURFOLD_OK;
    }
    return FAIL(error, FOURFOLD_LIMIT, "the position is longer than %d KiB",
                FOURFOLD_MAX_POSITION_BYTES >> 10);
}

fourfold_status ff_parse_setup(Slice text, fourfold_setup *setup, fourfold_error *error)
{
    fourfold_status status = check_length(text.length, error);
    if (status) {
        return status;
    }
    Slice name = ff_trim(text);
    setup->board = FOURFOLD_BOARD_14;
    setup->naming = ff_named_setup14(name, &setup->large);
    if (setup->naming) {
        return FOURFOLD_OK;
    }
    if (ff_looks_like_fen4(name)) {
        return ff_parse_fen4(text, &setup->large, error);
    }

    setup->board = FOURFOLD_BOARD_8;
    if (starts_with(name.data, slice_end(name), "960:")) {
        return parse_scharnagl((Slice){name.data + 4, name.length - 4}, &setup->small, error);
    }
    if (!ff_equal_ignoring_case(name, "start")) {
        return ff_parse_fen(text, &setup->small, error);
    }
    setup->naming = NAMED_START8;
    ff_scharnagl_start(&setup->small, STANDARD_SCHARNAGL_NUMBER);
    return FOURFOLD_OK;
}

void ff_release_setup(fourfold_setup *setup)
{
    if (setup->board == FOURFOLD_BOARD_14) {
        ff_extras_release(&setup->large.extras);
    }
}

fourfold_status fourfold_setup_new(fourfold_board board, fourfold_setup **setup)
{
    if (board != FOURFOLD_BOARD_8 && board != FOURFOLD_BOARD_14) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    fourfold_setup empty = {.board = board};
    if (board == FOURFOLD_BOARD_8) {
        ff_setup8_init(&empty.small);
        return fourfold_setup_copy(&empty, setup);
    }
    ff_setup14_init(&empty.large);
    for (unsigned square = 0; square < GRID_CELLS; square++) {
        empty.large.cells[square].letter = ff_is_playable(&empty.large, square) ? 0 : 'x';
    }
    return fourfold_setup_copy(&empty, setup);
}

fourfold_status fourfold_setup_parse(const char *text, size_t length, fourfold_setup **setup,
                                     fourfold_error *error)
{
    fourfold_setup *made = malloc(sizeof *made);
    if (!made) {
        return FAIL_NO_MEMORY(error);
    }
    Slice whole = {length ? text : "", length};
    fourfold_status status = ff_parse_setup(whole, made, error);
    if (status) {
        ff_locate_in(error, whole);
        free(made);
        return status;
    }
    *setup = made;
    return FOURFOLD_OK;
}

fourfold_status fourfold_setup_copy(const fourfold_setup *setup, fourfold_setup **copy)
{
    fourfold_setup *made = malloc(sizeof *made);
    if (!made) {
        return FOURFOLD_NO_MEMORY;
    }
    *made = *setup;
    if (setup->board == FOURFOLD_BOARD_14 &&
        !ff_extras_copy(&made->large.extras, &setup->large.extras)) {
        free(made);
        return FOURFOLD_NO_MEMORY;
    }
    *copy = made;
    return FOURFOLD_OK;
}

void fourfold_setup_free(fourfold_setup *setup)
{
    if (setup) {
        ff_release_setup(setup);
    }
    free(setup);
}

fourfold_board fourfold_setup_board(const fourfold_setup *setup)
{
    return setup->board;
}

size_t fourfold_setup_extras_text(const fourfold_setup *setup, char *out, size_t capacity)
{
    Writer writer = writer_into(out, capacity);
    if (setup->board == FOURFOLD_BOARD_14) {
        ff_write_extras(&writer, &setup->large.extras);
    }
    return finish_writing(&writer);
}

static fourfold_status parse_whole_extras(Slice text, Extras *extras, fourfold_error *error)
{
    const char *end = slice_end(text);
    const char *at = ff_skip_spaces(text.data, end);
    ff_extras_init(extras);
    fourfold_status status = check_length(text.length, error);
    if (!status && at < end) {
        status = ff_parse_extras(text, &at, extras, error);
    }
    if (status || (at = ff_skip_spaces(at, end)) == end) {
        return status;
    }
    ff_extras_release(extras);
    return FAIL_AT(error, FOURFOLD_BAD_POSITION, (uint64_t)(at - text.data),
                   "\"%s\" follows the extras", ff_quote(slice_between(at, end)).text);
}

fourfold_status fourfold_setup_set_extras_text(fourfold_setup *setup, const char *text,
                                               fourfold_error *error)
{
    if (setup->board != FOURFOLD_BOARD_14) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT, "only the large board has extras");
    }
    Extras extras;
    fourfold_status status = parse_whole_extras(slice_of(text), &extras, error);
    if (status) {
        ff_locate_in(error, slice_of(text));
        return status;
    }
    ff_extras_release(&setup->large.extras);
    setup->large.extras = extras;
    return FOURFOLD_OK;
}
