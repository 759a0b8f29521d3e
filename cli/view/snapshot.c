#include "snapshot.h"

#include "support/json.h"
#include "support/seats.h"

#include <stdio.h>

static char army_initial(const fourfold_state *state, fourfold_piece piece)
{
    if (piece.dead) {
        return 'd';
    }
    if (piece.owner == FOURFOLD_NOBODY) {
        return 'n';
    }
    if (state->two_player && seat_title(state, piece.owner) != NULL) {
        return piece.owner == FOURFOLD_WHITE ? 'w' : 'k';
    }
    return "rbyg"[piece.owner];
}

static void describe_cell(const fourfold_state *state, fourfold_square square, fourfold_piece piece,
                          char *out)
{
    char army = army_initial(state, piece);
    if (army != 'n' || (piece.letter != 'X' && piece.letter != 'x')) {
        *out++ = army;
    }
    out += fourfold_utf8_encode(piece.letter, out);
    if (army != 'd' && army != 'n' && state->royal[piece.owner] == square) {
        if (piece.letter != 'K') {
            *out++ = '*';
        }
        if (state->in_check >> piece.owner & 1) {
            *out = '+';
        }
    }
}

bool snapshot_take(Snapshot *snapshot, const fourfold_position *position)
{
    snapshot->state = state_of(position);
    memset(snapshot->cells, 0, sizeof snapshot->cells);
    for (int rank = 0; rank < snapshot->state.board; rank++) {
        for (int file = 0; file < snapshot->state.board; file++) {
            fourfold_square square = FOURFOLD_SQUARE(file, rank);
            fourfold_piece piece = fourfold_position_piece(position, square);
            if (piece.letter != 0) {
                describe_cell(&snapshot->state, square, piece, snapshot->cells[square]);
            }
        }
    }
    memset(snapshot->pockets, 0, sizeof snapshot->pockets);
    for (fourfold_player player = 0; snapshot->state.board == FOURFOLD_BOARD_8 && player < 2;
         player++) {
        fourfold_position_pocket(position, player, snapshot->pockets[player],
                                 sizeof *snapshot->pockets);
    }
    snapshot->fen.length = snapshot->status.length = 0;
    size_t length = fourfold_position_fen(position, 0, NULL, 0);
    char *fen = fourfold_buffer_reserve(&snapshot->fen, length + 1);
    if (fen != NULL) {
        snapshot->fen.length = fourfold_position_fen(position, 0, fen, length + 1);
    }
    return fen != NULL && fourfold_draw_status(position, &snapshot->status) == FOURFOLD_OK;
}

void snapshot_free(Snapshot *snapshot)
{
    fourfold_buffer_free(&snapshot->fen);
    fourfold_buffer_free(&snapshot->status);
}

static void put_change(fourfold_sink *sink, int place, const char *text, size_t length)
{
    char key[16];
    snprintf(key, sizeof key, "%d", place);
    put_key(sink, key);
    sink->text(sink, text, length);
}

/* Where the part of the FEN that ends at `end` begins. */
static size_t part_start(const char *fen, size_t end)
{
    size_t start = end > 0 ? end - 1 : 0;
    while (start > 0 && strchr("/- ", fen[start - 1]) == NULL) {
        start--;
    }
    return start;
}

static void write_fen_changes(const fourfold_buffer *fen, const fourfold_buffer *old,
                              fourfold_sink *sink)
{
    size_t end = fen->length;
    size_t old_end = old->length;
    for (int part = 0; end > 0 || old_end > 0; part++) {
        size_t start = part_start(fen->data, end);
        size_t old_start = part_start(old->data, old_end);
        size_t length = end - start;
        if (length != old_end - old_start ||
            memcmp(fen->data + start, old->data + old_start, length) != 0) {
            put_change(sink, part, fen->data + start, length);
        }
        end = start;
        old_end = old_start;
    }
}

void snapshot_write_position(const Snapshot *snapshot, const Snapshot *before, fourfold_sink *sink)
{
    sink->text(sink, snapshot->status.data, snapshot->status.length);
    sink->open(sink, '{');
    for (int square = 0; square < 256; square++) {
        const char *cell = snapshot->cells[square];
        if (memcmp(cell, before->cells[square], sizeof snapshot->cells[square]) != 0) {
            put_change(sink, square, cell, strlen(cell));
        }
    }
    sink->close(sink, '}');
    sink->open(sink, '{');
    write_fen_changes(&snapshot->fen, &before->fen, sink);
    sink->close(sink, '}');
}

static void put_player_set(fourfold_sink *sink, const char *name, uint32_t set)
{
    if (set != 0) {
        open_field(sink, name, '[');
        for (fourfold_player player = 0; player < 4; player++) {
            if (set >> player & 1) {
                sink->integer(sink, player);
            }
        }
        sink->close(sink, ']');
    }
}

static void put_four(fourfold_sink *sink, const char *name, const int32_t values[4])
{
    open_field(sink, name, '[');
    for (fourfold_player player = 0; player < 4; player++) {
        sink->integer(sink, values[player]);
    }
    sink->close(sink, ']');
}

void snapshot_write_players(const Snapshot *snapshot, const Snapshot *before, fourfold_sink *sink)
{
    const fourfold_state *now = &snapshot->state;
    const fourfold_state *old = &before->state;
    if (now->ending == FOURFOLD_CONTINUE) {
        put_integer_field(sink, "turn", now->turn);
    }
    put_player_set(sink, "checked", now->in_check);
    put_player_set(sink, "winners", now->winners);
    bool first = old->size == 0;
    if (now->has_lives && (first || memcmp(now->lives, old->lives, sizeof now->lives) != 0)) {
        put_four(sink, "lives", now->lives);
    }
    if (now->board == FOURFOLD_BOARD_8) {
        if (now->has_pockets &&
            (first || memcmp(snapshot->pockets, before->pockets, sizeof before->pockets) != 0)) {
            open_field(sink, "pockets", '[');
            put_text(sink, snapshot->pockets[FOURFOLD_WHITE]);
            put_text(sink, snapshot->pockets[FOURFOLD_BLACK]);
            sink->close(sink, ']');
        }
        return;
    }
    if (first || memcmp(now->points, old->points, sizeof now->points) != 0) {
        put_four(sink, "points", now->points);
    }
    if (first || memcmp(now->players, old->players, sizeof now->players) != 0) {
        open_field(sink, "fates", '[');
        for (fourfold_player player = 0; player < 4; player++) {
            put_text(sink, fourfold_fate_name(now->players[player]));
        }
        sink->close(sink, ']');
    }
}
