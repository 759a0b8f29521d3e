#include "batch.h"

#include <stdlib.h>
#include <string.h>

static void make_view(View *view, const fourfold_position *position, size_t width,
                      size_t quarter_turns)
{
    memset(view->cell, NO_CELL, sizeof view->cell);
    for (size_t i = 0; i < width * width; i++) {
        size_t file = i % width;
        size_t rank = i / width;
        fourfold_square square = FOURFOLD_SQUARE(file, rank);
        for (size_t turn = 0; turn < quarter_turns; turn++) {
            size_t turned = width - 1 - rank;
            rank = file;
            file = turned;
        }
        view->cell[square] = (uint8_t)(rank * width + file);
        uint32_t letter = fourfold_position_piece(position, square).letter;
        view->walls[view->cell[square]] = letter == 'x' || letter == 'X' ? 'X' : 0;
    }
}

bool begin_batch(Batch *batch, const fourfold_game *start, size_t count, bool from_mover)
{
    const fourfold_position *position = fourfold_game_position(start);
    fourfold_state state = FOURFOLD_INIT(fourfold_state);
    fourfold_position_state(position, &state);
    batch->width = (size_t)state.board;
    batch->players = state.board == FOURFOLD_BOARD_8 ? 2 : SEATS;
    batch->from_mover = from_mover;
    batch->has_pockets = state.has_pockets;
    for (size_t seat = 0; seat < batch->players; seat++) {
        make_view(&batch->views[seat], position, batch->width, seat * SEATS / batch->players);
    }
    batch->slots = calloc(count, sizeof(Slot));
    if (!batch->slots || fourfold_game_copy(start, &batch->start)) {
        return false;
    }
    while (batch->count < count && !fourfold_game_copy(start, &batch->slots[batch->count].game)) {
        batch->count++;
    }
    return batch->count == count;
}

void release_batch(Batch *batch)
{
    for (size_t i = 0; i < batch->count; i++) {
        fourfold_game_free(batch->slots[i].game);
        fourfold_game_free(batch->slots[i].finished);
    }
    free(batch->slots);
    fourfold_game_free(batch->start);
}

static size_t row_bytes(const Batch *batch, int array, size_t move_room)
{
    switch (array) {
    case BOARDS:
        return PLANES * batch->width * batch->width;
    case MOVES:
        return sizeof(ShownMove) * move_room;
    case POINTS:
    case FINAL_POINTS:
        return batch->players * sizeof(int32_t);
    case POCKETS:
        return batch->players * LETTERS;
    case WINNERS:
        return batch->players;
    default:
        return sizeof(int32_t);
    }
}

size_t array_bytes(const Batch *batch, int array, size_t move_room)
{
    return batch->count * row_bytes(batch, array, move_room);
}

static void *row_of(const Batch *batch, int array, size_t index)
{
    return batch->arrays[array] + index * row_bytes(batch, array, batch->move_room);
}

/* `seat` is at the bottom, and is the owner numbered 1. */
static void show_board(const Batch *batch, const fourfold_position *position, size_t seat,
                       uint8_t *letters)
{
    const View *view = &batch->views[seat];
    size_t cells = batch->width * batch->width;
    uint8_t *owners = letters + cells;
    memcpy(letters, view->walls, cells);
    memset(owners, 0, cells);
    for (fourfold_player player = FOURFOLD_NOBODY; player < (int)batch->players; player++) {
        /* The number of players is a power of two. */
        size_t owner =
            player == FOURFOLD_NOBODY ? 0 : 1 + (((size_t)player - seat) & (batch->players - 1));
        fourfold_placed_piece pieces[FOURFOLD_MAX_SQUARES];
        for (size_t i = fourfold_position_pieces(position, player, pieces, FOURFOLD_MAX_SQUARES);
             i-- > 0;) {
            uint8_t cell = view->cell[pieces[i].square];
            letters[cell] = (uint8_t)pieces[i].letter;
            owners[cell] = (uint8_t)owner;
        }
    }
}

static void show_pocket(const fourfold_position *position, fourfold_player player, uint8_t *counts)
{
    char pocket[1 << 13];
    fourfold_position_pocket(position, player, pocket, sizeof pocket);
    memset(counts, 0, LETTERS);
    for (const char *letter = pocket; *letter; letter++) {
        if (*letter >= 'A' && *letter <= 'Z') {
            counts[*letter - 'A']++;
        }
    }
}

static void show_moves(Batch *batch, size_t index, View *view)
{
    Slot *slot = &batch->slots[index];
    size_t before = slot->move_count < batch->move_room ? slot->move_count : batch->move_room;
    fourfold_move moves[FOURFOLD_MAX_MOVES];
    size_t count = fourfold_position_legal_moves(fourfold_game_position(slot->game), moves,
                                                 FOURFOLD_MAX_MOVES);
    slot->move_count = count;
    *(int32_t *)row_of(batch, MOVE_COUNTS, index) = (int32_t)count;
    if (count <= batch->move_room) {
        ShownMove *shown = row_of(batch, MOVES, index);
        sort_moves(view, moves, count, batch->moves + index * batch->move_room, shown,
                   batch->scratch);
        memset(shown + count, 0, before > count ? sizeof *shown * (before - count) : 0);
    }
}

void show_game(Batch *batch, size_t index)
{
    const fourfold_position *position = fourfold_game_position(batch->slots[index].game);
    fourfold_player turn = fourfold_position_turn(position);
    size_t seat = batch->from_mover ? (size_t)turn : 0;
    show_board(batch, position, seat, row_of(batch, BOARDS, index));
    show_moves(batch, index, &batch->views[seat]);
    *(int32_t *)row_of(batch, TURNS, index) = turn;
    int32_t *points = row_of(batch, POINTS, index);
    for (size_t player = 0; player < batch->players; player++) {
        points[player] = fourfold_position_points(position, (fourfold_player)player);
    }
    uint8_t *pockets = row_of(batch, POCKETS, index);
    for (size_t player = 0; batch->has_pockets && player < batch->players; player++) {
        show_pocket(position, (fourfold_player)player, pockets + player * LETTERS);
    }
}

static void show_ending(const Batch *batch, size_t index, const fourfold_state *state)
{
    *(int32_t *)row_of(batch, ENDINGS, index) = state->ending;
    int32_t *points = row_of(batch, FINAL_POINTS, index);
    uint8_t *winners = row_of(batch, WINNERS, index);
    for (size_t player = 0; player < batch->players; player++) {
        points[player] = state->points[player];
        winners[player] = state->winners >> player & 1;
    }
}

bool step_game(Batch *batch, size_t index, size_t choice)
{
    static const fourfold_state GOING_ON = {.ending = FOURFOLD_CONTINUE};
    Slot *slot = &batch->slots[index];
    if (fourfold_game_play_move(slot->game, batch->moves[index * batch->move_room + choice],
                                NULL)) {
        return false;
    }
    fourfold_game *fresh = NULL;
    if (!fourfold_game_is_over(slot->game)) {
        show_ending(batch, index, &GOING_ON);
    } else if (fourfold_game_copy(batch->start, &fresh)) {
        fourfold_game_step(slot->game, "undo", NULL, NULL);
        return false;
    } else {
        fourfold_state state = FOURFOLD_INIT(fourfold_state);
        fourfold_position_state(fourfold_game_position(slot->game), &state);
        show_ending(batch, index, &state);
        fourfold_game_free(slot->finished);
        slot->finished = slot->game;
        slot->game = fresh;
    }
    show_game(batch, index);
    return true;
}
