/* Reading and editing a setup. */
#include "binding.h"

#include <stdlib.h>

fourfold_status js_setup_parse(const char *text, fourfold_setup **setup)
{
    return fourfold_setup_parse(text, strlen(text), setup, &failure);
}

fourfold_status js_setup_fen(const fourfold_setup *setup, uint32_t flags)
{
    size_t room = fourfold_setup_fen(setup, flags, NULL, 0) + 1;
    char *into = fourfold_buffer_reserve(&output, room);
    output.length = into ? fourfold_setup_fen(setup, flags, into, room) : 0;
    return FOURFOLD_OK;
}

fourfold_status js_extras_text(const fourfold_setup *setup)
{
    size_t room = fourfold_setup_extras_text(setup, NULL, 0) + 1;
    char *into = fourfold_buffer_reserve(&output, room);
    output.length = into ? fourfold_setup_extras_text(setup, into, room) : 0;
    return FOURFOLD_OK;
}

fourfold_status js_setup_piece(const fourfold_setup *setup, fourfold_square square)
{
    put_piece(fourfold_setup_piece(setup, square));
    return FOURFOLD_OK;
}

fourfold_status js_set_piece(fourfold_setup *setup, fourfold_square square, uint32_t letter,
                             int8_t owner, bool dead)
{
    return fourfold_setup_set_piece(setup, square, (fourfold_piece){letter, owner, dead}, &failure);
}

static void put_flags(const bool flags[4])
{
    put_open('[');
    for (int seat = 0; seat < 4; seat++) {
        put_boolean(flags[seat]);
    }
    put_close(']');
}

fourfold_status js_fields(const fourfold_setup *setup)
{
    fourfold_fields fields = FOURFOLD_INIT(fourfold_fields);
    fourfold_setup_fields(setup, &fields);
    put_open('[');
    put_integer(fields.turn);
    put_integer((int64_t)fields.halfmove_clock);
    put_integer((int64_t)fields.fullmove_number);
    put_integer_if(fields.en_passant_file >= 0, fields.en_passant_file);
    put_flags(fields.kingside);
    put_flags(fields.queenside);
    put_flags(fields.dead);
    for (int seat = 0; seat < 4; seat++) {
        put_integer((int64_t)fields.points[seat]);
    }
    put_close(']');
    return FOURFOLD_OK;
}

/* `kingside`, `queenside` and `dead` are sets of players. `points` holds four numbers. */
fourfold_status js_set_fields(fourfold_setup *setup, fourfold_player turn, uint64_t halfmove_clock,
                              uint64_t fullmove_number, int32_t en_passant_file, uint32_t kingside,
                              uint32_t queenside, uint32_t dead, const void *points)
{
    fourfold_fields fields = FOURFOLD_INIT(fourfold_fields);
    fourfold_setup_fields(setup, &fields);
    fields.turn = turn;
    fields.halfmove_clock = halfmove_clock;
    fields.fullmove_number = fullmove_number;
    fields.en_passant_file = en_passant_file;
    for (int seat = 0; seat < 4; seat++) {
        fields.kingside[seat] = kingside >> seat & 1;
        fields.queenside[seat] = queenside >> seat & 1;
        fields.dead[seat] = dead >> seat & 1;
    }
    memcpy(fields.points, points, sizeof fields.points);
    return fourfold_setup_set_fields(setup, &fields, &failure);
}

fourfold_status js_problems(const fourfold_setup *setup, const char *variant, const char *rules)
{
    fourfold_options options;
    fourfold_status status = read_options(variant, rules, &options);
    if (status) {
        return status;
    }
    size_t count = fourfold_setup_validate(setup, &options, NULL, 0);
    fourfold_error *reasons = calloc(count + 1, sizeof *reasons);
    if (!reasons) {
        return FOURFOLD_NO_MEMORY;
    }
    fourfold_setup_validate(setup, &options, reasons, count);
    put_open('[');
    for (size_t i = 0; i < count; i++) {
        put_error(&reasons[i]);
    }
    put_close(']');
    free(reasons);
    return FOURFOLD_OK;
}
