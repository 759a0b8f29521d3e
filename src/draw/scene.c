#include "scene.h"

#include <stdio.h>
#include <string.h>

enum { DRAWN_WALL = 'X', HIDDEN_WALL = 'x' };

typedef struct {
    int top, bottom, left, right;
} Frame;

Army ff_scene_army(const Scene *scene, fourfold_player player)
{
    if (!scene->state.two_player) {
        return (Army)player;
    }
    if (scene->state.board == FOURFOLD_BOARD_14 && player % 2 == 1) {
        return (Army)player;
    }
    return player == FOURFOLD_WHITE ? ARMY_WHITE : ARMY_BLACK;
}

bool ff_scene_is_seated(const Scene *scene, fourfold_player player)
{
    if (scene->state.board == FOURFOLD_BOARD_8) {
        return player <= FOURFOLD_BLACK;
    }
    return !scene->state.two_player || ff_scene_army(scene, player) >= ARMY_WHITE;
}

bool ff_scene_has_points(const Scene *scene)
{
    return !scene->state.two_player && scene->state.variant != FOURFOLD_TEAMS;
}

bool ff_scene_is_over(const Scene *scene)
{
    return scene->state.ending != FOURFOLD_CONTINUE;
}

static Coordinate coordinate(fourfold_square square, bool file)
{
    Coordinate name = {{(char)('a' + FOURFOLD_FILE(square))}};
    if (!file) {
        snprintf(name.text, sizeof name.text, "%d", FOURFOLD_RANK(square) + 1);
    }
    return name;
}

Coordinate ff_scene_column_name(const Scene *scene, int column)
{
    return coordinate(scene->cells[0][column].square, scene->quarter_turns % 2 == 0);
}

Coordinate ff_scene_row_name(const Scene *scene, int row)
{
    return coordinate(scene->cells[row][0].square, scene->quarter_turns % 2 == 1);
}

/* The square at a place of the whole, uncropped board. */
static fourfold_square square_at(const Scene *scene, int row, int column)
{
    int last = scene->state.board - 1;
    int file = column;
    int rank = last - row;
    for (int turn = 0; turn < scene->quarter_turns; turn++) {
        int old_file = file;
        file = rank;
        rank = last - old_file;
    }
    return FOURFOLD_SQUARE(file, rank);
}

static Cell read_cell(const Scene *scene, const fourfold_position *position, fourfold_square square)
{
    fourfold_piece piece = fourfold_position_piece(position, square);
    fourfold_move move = scene->drawing.last_move;
    Cell cell = {.square = square, .letter = piece.letter, .army = ARMY_NONE};
    cell.dark = (FOURFOLD_FILE(square) + FOURFOLD_RANK(square)) % 2 == 0;
    cell.moved = move != FOURFOLD_NO_MOVE &&
                 (square == fourfold_move_from(move) || square == fourfold_move_to(move));
    if (piece.dead) {
        cell.army = ARMY_DEAD;
    } else if (piece.letter != 0 && piece.owner != FOURFOLD_NOBODY) {
        cell.army = ff_scene_army(scene, piece.owner);
        cell.royal = scene->state.royal[piece.owner] == square;
        cell.checked = cell.royal && (scene->state.in_check >> piece.owner & 1);
    } else if (piece.letter == DRAWN_WALL || piece.letter == HIDDEN_WALL) {
        cell.wall = piece.letter == DRAWN_WALL;
        cell.hidden = !cell.wall;
        cell.letter = 0;
    }
    return cell;
}

static Frame frame_of_drawn_cells(const Scene *scene)
{
    int width = scene->state.board;
    Frame frame = {width, 0, width, 0};
    for (int row = 0; row < width; row++) {
        for (int column = 0; column < width; column++) {
            if (!scene->cells[row][column].hidden) {
                frame.top = row < frame.top ? row : frame.top;
                frame.left = column < frame.left ? column : frame.left;
                frame.right = column > frame.right ? column : frame.right;
                frame.bottom = row;
            }
        }
    }
    return frame.top < width ? frame : (Frame){0, width - 1, 0, width - 1};
}

static void crop(Scene *scene)
{
    Frame frame = frame_of_drawn_cells(scene);
    scene->rows = frame.bottom - frame.top + 1;
    scene->columns = frame.right - frame.left + 1;
    for (int row = 0; row < scene->rows; row++) {
        memmove(scene->cells[row], &scene->cells[frame.top + row][frame.left],
                (size_t)scene->columns * sizeof(Cell));
    }
}

fourfold_status ff_scene_build(Scene *scene, const fourfold_position *position,
                               const fourfold_drawing *drawing)
{
    if (position == NULL || (drawing != NULL && drawing->size == 0)) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    *scene = (Scene){.state = FOURFOLD_INIT(fourfold_state)};
    if (drawing != NULL) {
        memcpy(&scene->drawing, drawing,
               drawing->size < sizeof *drawing ? drawing->size : sizeof *drawing);
    }
    fourfold_position_state(position, &scene->state);
    fourfold_board board = scene->state.board;
    if (fourfold_player_name(board, scene->drawing.seat) == NULL) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    scene->quarter_turns = scene->drawing.seat * (board == FOURFOLD_BOARD_8 ? 2 : 1);
    for (int row = 0; row < board; row++) {
        for (int column = 0; column < board; column++) {
            scene->cells[row][column] = read_cell(scene, position, square_at(scene, row, column));
        }
    }
    crop(scene);
    return FOURFOLD_OK;
}
