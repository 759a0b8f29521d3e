#include "record/game_text.h"

/* Columns are counted only on the last line, and not if that ends right there. */
void ff_advance_by_lines(const Kernel *kernel, fourfold_place *place, Slice text,
                         const char *readable_end)
{
    const char *end = slice_end(text);
    const char *last_line = end;
    while (last_line > text.data && !is_line_break(peek(end, readable_end)) &&
           !is_line_break((unsigned char)last_line[-1])) {
        last_line--;
    }
    uint64_t lines = kernel->count_lines(slice_between(text.data, last_line));
    place->line += lines;
    place->column = lines ? 1 : place->column;
    place->offset += (uint64_t)(last_line - text.data);
    if (last_line < end) {
        ff_advance(place, slice_between(last_line, end));
    }
}

GameText ff_game_text_of(const Kernel *kernel, Slice text, GameSpan span, fourfold_place *place)
{
    GameText game = {.type = span.is_not_game ? TEXT_NOT_GAME : TEXT_GAME,
                     .doubt = span.doubt,
                     .readable_end = slice_end(text),
                     .preamble = {text.data, span.start},
                     .text = {text.data + span.start, span.end - span.start},
                     .epilogue = {text.data + span.end, span.next - span.end}};
    game.is_open_ended = !span.is_closed && !span.is_all_tags &&
                         ff_skip_blanks(game.epilogue.data, slice_end(text)) == slice_end(text);
    if (game.text.length > FOURFOLD_MAX_GAME_BYTES) {
        game.type = TEXT_OVERSIZED;
    }
    ff_advance_by_lines(kernel, place, game.preamble, slice_end(text));
    game.place = *place;
    ff_advance_by_lines(kernel, place, (Slice){game.text.data, span.next - span.start},
                        slice_end(text));
    place->index++;
    return game;
}
