/* The calls on a setup that try it as a position. */
#include "api/position.h"
#include "api/setup.h"
#include "notation/fen.h"
#include "notation/fen4.h"

size_t fourfold_setup_fen(const fourfold_setup *setup, uint32_t flags, char *out, size_t capacity)
{
    Writer writer = writer_into(out, capacity);
    if (setup->board == FOURFOLD_BOARD_14) {
        (flags & FOURFOLD_FEN_OLD_FEN4 ? ff_write_old_fen4 : ff_write_fen4)(&writer, &setup->large);
        return finish_writing(&writer);
    }
    /* A legal position is written as it would be played: without the rights that have no rook. */
    fourfold_position position;
    if (ff_open_position(&position, setup, NULL, &(Faults){0})) {
        return fourfold_position_fen(&position, flags, out, capacity);
    }
    ff_write_fen(&writer, &setup->small, flags & FOURFOLD_FEN_SHREDDER);
    return finish_writing(&writer);
}

size_t fourfold_setup_validate(const fourfold_setup *setup, const fourfold_options *options,
                               fourfold_error *reasons, size_t capacity)
{
    Faults faults = {reasons, capacity, 0, FOURFOLD_OK};
    fourfold_position position;
    if (ff_open_position(&position, setup, options, &faults)) {
        ff_release_position(&position);
    }
    return faults.count;
}
