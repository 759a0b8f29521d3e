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

static void take_marks(Snapshot *snapshot, const fourfold_position *position,
                       fourfold_square square)
{
    char *out = snapshot->marks[square];
    for (fourfold_spell spell = 0; fourfold_spell_name(spell); spell++) {
        if (fourfold_position_is_under_spell(position, square, spell)) {
            *out++ = *fourfold_spell_name(spell);
        }
    }
    fourfold_player keeper = fourfold_position_gate(position, square);
    if (keeper != FOURFOLD_NOBODY) {
        *out = army_initial(&snapshot->state, (fourfold_piece){.owner = (int8_t)keeper});
    }
}

static void take_reserves(Snapshot *snapshot, const fourfold_position *position)
{
    snapshot->pockets.length = 0;
    for (fourfold_player player = 0; snapshot->state.has_pockets && player < 4; player++) {
        size_t size = fourfold_position_pocket(position, player, NULL, 0) + 1;
        char *room = fourfold_buffer_reserve(&snapshot->pockets, size);
        if (room != NULL) {
            snapshot->pockets.length += fourfold_position_pocket(position, player, room, size) + 1;
        }
    }
    snapshot->reserves = (fourfold_reserves)FOURFOLD_INIT(fourfold_reserves);
    fourfold_position_reserves(position, &snapshot->reserves);
    memset(snapshot->marks, 0, sizeof snapshot->marks);
    bool has_marks = snapshot->reserves.has_gates || snapshot->reserves.field_count > 0;
    for (int n = 0; has_marks && n < FOURFOLD_MAX_SQUARES; n++) {
        take_marks(snapshot, position,
                   FOURFOLD_SQUARE(n % FOURFOLD_BOARD_14, n / FOURFOLD_BOARD_14));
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
    take_reserves(snapshot, position);
    snapshot->fen.length = snapshot->status.length = 0;
    size_t length = fourfold_position_fen(position, 0, NULL, 0);
    char *fen = fourfold_buffer_reserve(&snapshot->fen, length + 1);
    if (fen != NULL) {
        snapshot->fen.length = fourfold_position_fen(position, 0, fen, length + 1);
    }
    return fen != NULL && !snapshot->pockets.failed &&
           fourfold_draw_status(position, &snapshot->status) == FOURFOLD_OK;
}

void snapshot_free(Snapshot *snapshot)
{
    fourfold_buffer_free(&snapshot->pockets);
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

static void write_pockets(const fourfold_buffer *now, const fourfold_buffer *old,
                          fourfold_sink *sink)
{
    if (now->length == 0 ||
        (now->length == old->length && memcmp(now->data, old->data, now->length) == 0)) {
        return;
    }
    open_field(sink, "pockets", '[');
    for (size_t at = 0; at < now->length; at += strlen(now->data + at) + 1) {
        put_text(sink, now->data + at);
    }
    sink->close(sink, ']');
}

/* By player: the points to spend or -1, then the casts left and the lock of each spell. */
static void write_reserves(const fourfold_reserves *now, const fourfold_reserves *old,
                           fourfold_sink *sink)
{
    if (now->placing == old->placing &&
        memcmp(now->setup_points, old->setup_points, sizeof now->setup_points) == 0 &&
        memcmp(now->casts_left, old->casts_left, sizeof now->casts_left) == 0 &&
        memcmp(now->locks, old->locks, sizeof now->locks) == 0) {
        return;
    }
    open_field(sink, "reserves", '[');
    for (fourfold_player player = 0; player < 4; player++) {
        sink->open(sink, '[');
        sink->integer(sink, now->placing >> player & 1 ? (int64_t)now->setup_points[player] : -1);
        for (fourfold_spell spell = 0; fourfold_spell_name(spell); spell++) {
            sink->integer(sink, now->casts_left[player][spell]);
            sink->integer(sink, now->locks[player][spell]);
        }
        sink->close(sink, ']');
    }
    sink->close(sink, ']');
}

static void write_marks(const Snapshot *snapshot, const Snapshot *before, fourfold_sink *sink)
{
    if (memcmp(snapshot->marks, before->marks, sizeof snapshot->marks) == 0) {
        return;
    }
    open_field(sink, "marks", '{');
    for (int square = 0; square < 256; square++) {
        if (*snapshot->marks[square] != '\0') {
            put_change(sink, square, snapshot->marks[square], strlen(snapshot->marks[square]));
        }
    }
    sink->close(sink, '}');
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
    write_pockets(&snapshot->pockets, &before->pockets, sink);
    if (now->board == FOURFOLD_BOARD_8) {
        return;
    }
    write_reserves(&snapshot->reserves, &before->reserves, sink);
    write_marks(snapshot, before, sink);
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
