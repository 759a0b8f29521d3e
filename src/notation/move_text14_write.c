#include "model/reserves14.h"
#include "notation/fen4.h"
#include "notation/move_text14.h"

static void write_piece_on(Writer *writer, Kind kind, unsigned square)
{
    if (written_kind(kind)) {
        put_character(writer, ff_kinds[written_kind(kind)].letter);
    }
    put_square(writer, square);
}

static void write_repeated(Writer *writer, char mark, unsigned count)
{
    while (count-- > 0) {
        put_char(writer, mark);
    }
}

static void write_drop(Writer *writer, const MoveText14 *move, unsigned square)
{
    put_char(writer, '@');
    put_char(writer, FEN4_COLOURS[move->colour - 1]);
    put_character(writer, ff_kinds[move->dropped].letter);
    put_char(writer, '-');
    put_square(writer, square);
}

static void write_board_move(Writer *writer, const MoveText14 *move)
{
    if (move->castling != NO_WING) {
        put_text(writer, move->castling == KINGSIDE ? "O-O" : "O-O-O");
    } else {
        write_piece_on(writer, move->piece, move->from);
        put_char(writer, move->captures ? 'x' : '-');
        write_piece_on(writer, move->victim, move->to);
    }
    if (move->promotion) {
        put_char(writer, '=');
        put_character(writer, ff_kinds[move->promotion].letter);
    }
    if (move->dropped) {
        put_char(writer, '&');
        write_drop(writer, move, move->gate);
    }
}

static void write_step(Writer *writer, const MoveText14 *move)
{
    if (LIKELY(move->type == MOVE_NORMAL)) {
        write_board_move(writer, move);
    } else if (move->type == MOVE_DROP) {
        write_drop(writer, move, move->to);
    } else if (move->type == MOVE_PASS) {
        put_char(writer, 'P');
    } else if (move->type == MOVE_SPELL) {
        put_text(writer, ff_spell_names[move->spell]);
        put_char(writer, '@');
        put_square(writer, move->to);
    } else {
        put_character(writer, DUCK);
        if (move->from != NO_SQUARE) {
            put_square(writer, move->from);
        }
        put_char(writer, '-');
        put_square(writer, move->to);
    }
}

static void write_steps(Writer *writer, const MoveText14 *first, const MoveText14 *last)
{
    static const char *const ACTIONS[] = {"", "R", "T", "S", "#", "D", ""};
    if (!first->has_move) {
        put_text(writer, ACTIONS[first->action]);
    }
    for (const MoveText14 *step = first; first->has_move && step <= last; step++) {
        write_step(writer, step);
        write_repeated(writer, '&', step < last && step->type == MOVE_SPELL);
    }
    write_repeated(writer, '+', last->marks.checks);
    write_repeated(writer, '#', last->marks.outs);
    if (first->has_move) {
        put_text(writer, ACTIONS[first->action]);
    }
    write_repeated(writer, 'S', last->stalemates);
}

void ff_write_move14(Writer *writer, const MoveText14 *move)
{
    write_steps(writer, move, move);
}

void ff_write_turn14(Writer *writer, const TurnText14 *turn)
{
    write_steps(writer, &turn->steps[0], &turn->steps[turn->count - 1]);
}
