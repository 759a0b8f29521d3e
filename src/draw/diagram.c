#include "draw/diagram.h"

#include "base/sized.h"
#include "base/text.h"
#include "model/names.h"
#include "model/reserves14.h"

#include <stdio.h>

enum { DRAWN_WALL = 'X', HIDDEN_WALL = 'x' };

typedef struct {
    int top, bottom, left, right;
} Bounds;

const char *ff_army_name(Army army)
{
    if (army >= ARMY_DEAD) {
        return army == ARMY_DEAD ? "dead" : "neutral";
    }
    return army < ARMY_WHITE
               ? fourfold_player_name(FOURFOLD_BOARD_14, (fourfold_player)army)
               : fourfold_player_name(FOURFOLD_BOARD_8, (fourfold_player)(army - ARMY_WHITE));
}

const char *ff_army_title(Army army)
{
    return army < ARMY_WHITE ? ff_player_title(FOURFOLD_BOARD_14, army)
                             : ff_player_title(FOURFOLD_BOARD_8, army - ARMY_WHITE);
}

Army ff_army_of(const Diagram *diagram, fourfold_player player)
{
    if (!diagram->state.two_player) {
        return (Army)player;
    }
    if (diagram->state.board == FOURFOLD_BOARD_14 && player % 2 == 1) {
        return (Army)player;
    }
    return player == FOURFOLD_WHITE ? ARMY_WHITE : ARMY_BLACK;
}

bool ff_is_seated(const Diagram *diagram, fourfold_player player)
{
    if (diagram->state.board == FOURFOLD_BOARD_8) {
        return player <= FOURFOLD_BLACK;
    }
    return !diagram->state.two_player || ff_army_of(diagram, player) >= ARMY_WHITE;
}

bool ff_shows_points(const Diagram *diagram)
{
    return diagram->state.keeps_score;
}

bool ff_shows_pockets(const Diagram *diagram)
{
    return diagram->state.has_pockets;
}

bool ff_shows_ending(const Diagram *diagram)
{
    return diagram->state.ending != FOURFOLD_CONTINUE;
}

static Coordinate coordinate(fourfold_square square, bool file)
{
    Coordinate name = {{(char)('a' + FOURFOLD_FILE(square))}};
    if (!file) {
        snprintf(name.text, sizeof name.text, "%d", FOURFOLD_RANK(square) + 1);
    }
    return name;
}

Coordinate ff_column_name(const Diagram *diagram, int column)
{
    return coordinate(diagram->cells[0][column].square, diagram->quarter_turns % 2 == 0);
}

Coordinate ff_row_name(const Diagram *diagram, int row)
{
    return coordinate(diagram->cells[row][0].square, diagram->quarter_turns % 2 == 1);
}

/* The square at a place of the whole, uncropped board. */
static fourfold_square square_in_view(const Diagram *diagram, int row, int column)
{
    int last = diagram->state.board - 1;
    int file = column;
    int rank = last - row;
    for (int turn = 0; turn < diagram->quarter_turns; turn++) {
        int old_file = file;
        file = rank;
        rank = last - old_file;
    }
    return FOURFOLD_SQUARE(file, rank);
}

static Cell read_cell(const Diagram *diagram, const fourfold_position *position,
                      fourfold_square square)
{
    fourfold_piece piece = fourfold_position_piece(position, square);
    fourfold_move move = diagram->drawing.last_move;
    Cell cell = {.square = square, .letter = piece.letter, .army = ARMY_NONE};
    cell.dark = (FOURFOLD_FILE(square) + FOURFOLD_RANK(square)) % 2 == 0;
    cell.fog = fourfold_position_is_hidden(position, square);
    cell.moved = move != FOURFOLD_NO_MOVE && !cell.fog &&
                 (square == fourfold_move_from(move) || square == fourfold_move_to(move));
    cell.frozen = fourfold_position_is_under_spell(position, square, FOURFOLD_FREEZE);
    cell.jumped = fourfold_position_is_under_spell(position, square, FOURFOLD_JUMP);
    fourfold_player keeper = fourfold_position_gate(position, square);
    cell.gate = keeper != FOURFOLD_NOBODY;
    cell.gate_army = cell.gate ? ff_army_of(diagram, keeper) : ARMY_NONE;
    if (piece.dead) {
        cell.army = ARMY_DEAD;
    } else if (piece.letter != 0 && piece.owner != FOURFOLD_NOBODY) {
        cell.army = ff_army_of(diagram, piece.owner);
        cell.royal = diagram->state.royal[piece.owner] == square;
        cell.checked = cell.royal && (diagram->state.in_check >> piece.owner & 1);
    } else if (piece.letter == DRAWN_WALL || piece.letter == HIDDEN_WALL) {
        cell.wall = piece.letter == DRAWN_WALL;
        cell.hidden = !cell.wall;
        cell.letter = 0;
    }
    return cell;
}

static Bounds bounds_of_drawn_cells(const Diagram *diagram)
{
    int width = diagram->state.board;
    Bounds bounds = {width, 0, width, 0};
    for (int row = 0; row < width; row++) {
        for (int column = 0; column < width; column++) {
            if (!diagram->cells[row][column].hidden) {
                bounds.top = row < bounds.top ? row : bounds.top;
                bounds.left = column < bounds.left ? column : bounds.left;
                bounds.right = column > bounds.right ? column : bounds.right;
                bounds.bottom = row;
            }
        }
    }
    return bounds.top < width ? bounds : (Bounds){0, width - 1, 0, width - 1};
}

static void crop(Diagram *diagram)
{
    Bounds bounds = bounds_of_drawn_cells(diagram);
    diagram->rows = bounds.bottom - bounds.top + 1;
    diagram->columns = bounds.right - bounds.left + 1;
    for (int row = 0; row < diagram->rows; row++) {
        memmove(diagram->cells[row], &diagram->cells[bounds.top + row][bounds.left],
                (size_t)diagram->columns * sizeof(Cell));
    }
}

static void read_pocket(const fourfold_position *position, fourfold_player player, Pocket *pocket)
{
    _Static_assert((int)POCKET_KINDS >= MOST_BANK_KINDS, "a pocket holds any bank");
    char letters[2 * MOST_BANK_KINDS * MOST_IN_BANK + 1];
    const char *end = letters + fourfold_position_pocket(position, player, letters, sizeof letters);
    for (const char *at = letters; at < end;) {
        uint32_t letter;
        at = ff_decode(at, end, &letter);
        if (!pocket->length || pocket->kinds[pocket->length - 1].letter != letter) {
            pocket->kinds[pocket->length++].letter = letter;
        }
        pocket->kinds[pocket->length - 1].count++;
    }
}

fourfold_status ff_build_diagram(Diagram *diagram, const fourfold_position *position,
                                 const fourfold_drawing *drawing)
{
    if (position == NULL) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    *diagram = (Diagram){.state = FOURFOLD_INIT(fourfold_state)};
    if (READ_OPTIONS(&diagram->drawing, drawing, NULL)) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    fourfold_position_state(position, &diagram->state);
    fourfold_board board = diagram->state.board;
    if (fourfold_player_name(board, diagram->drawing.seat) == NULL) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    diagram->quarter_turns = diagram->drawing.seat * (board == FOURFOLD_BOARD_8 ? 2 : 1);
    for (int row = 0; row < board; row++) {
        for (int column = 0; column < board; column++) {
            diagram->cells[row][column] =
                read_cell(diagram, position, square_in_view(diagram, row, column));
        }
    }
    crop(diagram);
    for (fourfold_player player = 0; player < 4 && diagram->state.has_pockets; player++) {
        read_pocket(position, player, &diagram->pockets[player]);
    }
    diagram->reserves = (fourfold_reserves)FOURFOLD_INIT(fourfold_reserves);
    fourfold_position_reserves(position, &diagram->reserves);
    return FOURFOLD_OK;
}
