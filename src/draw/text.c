/* The board as text. Every mark is a character, so that colour is never the only sign of it. */
#include "draw/diagram.h"
#include "draw/escape.h"
#include "draw/status.h"
#include "model/square.h"

#include <string.h>

enum { NAME_LIMIT = 32, CAPTION_LIMIT = 200, MIDDLE_DOT = 0xB7, BLACK_KING_GLYPH = 0x265A };

#define RESET "\033[0m"

typedef struct {
    Diagram diagram;
    Buffer *out;
    Charset charset;
    bool colour;
    bool glyphs;   /* chess symbols, whose owner only colour can tell */
    bool prefixed; /* the owner's initial stands before each letter, as in FEN4 */
} TextBoard;

/* Numbers of the terminal's 256 colours. */
typedef struct {
    int light, dark, moved, checked, wall, frozen;
} Squares;

static const Squares TWO_PLAYER_SQUARES = {137, 95, 100, 160, 238, 67};
static const Squares FOUR_PLAYER_SQUARES = {237, 235, 240, 53, 245, 23};
static const int ARMY_COLOURS[] = {202, 33, 226, 122, 231, 16, 244, 231};

/* ASCII for the letters that have none. Pieces are capitals, so these are free. */
static uint32_t shown_letter(const TextBoard *board, uint32_t letter)
{
    static const struct {
        uint32_t letter;
        char ascii;
    } stand_ins[] = {{0x3B1, 'a'}, {0x3B2, 'b'}, {0x3B3, 'c'},
                     {0x3B4, 'd'}, {0x394, '^'}, {0x398, '@'}};
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
        if (stand_ins[i].letter == letter) {
            return board->charset == CHARSET_ASCII ? (uint32_t)stand_ins[i].ascii : letter;
        }
    }
    /* Any other may be wider than one column. */
    return letter < 0x80 ? letter : '?';
}

/* The place of an ordinary piece among Unicode's chess symbols, or -1. */
static int ordinary_index(uint32_t letter)
{
    static const char order[] = "KQRBNP";
    const char *found = letter > 0 && letter < 0x80 ? strchr(order, (int)letter) : NULL;
    return found != NULL ? (int)(found - order) : -1;
}

static void put_piece(const TextBoard *board, const Cell *cell)
{
    static const char initials[] = "rbygryd ";
    uint32_t letter = shown_letter(board, cell->letter);
    if (board->prefixed) {
        fourfold_buffer_append(board->out, &initials[cell->army], 1);
    } else if (board->glyphs && ordinary_index(letter) >= 0) {
        letter = BLACK_KING_GLYPH + (uint32_t)ordinary_index(letter);
    } else if (!board->glyphs && cell->army == ARMY_BLACK) {
        letter += 'a' - 'A';
    }
    ff_add_escaped(board->out, letter, board->charset);
}

static void put_contents(const TextBoard *board, const Cell *cell)
{
    if (cell->letter != 0) {
        put_piece(board, cell);
        return;
    }
    uint32_t mark = board->charset == CHARSET_ASCII ? '.' : MIDDLE_DOT;
    if (cell->wall) {
        mark = '#';
    } else if (cell->fog) {
        mark = '~';
    } else if (cell->hidden || board->colour) {
        mark = ' ';
    }
    if (board->prefixed) {
        buffer_add_text(board->out, cell->wall ? "#" : " ");
    }
    ff_add_escaped(board->out, mark, board->charset);
}

static int background(const TextBoard *board, const Cell *cell)
{
    const Squares *squares =
        board->diagram.state.two_player ? &TWO_PLAYER_SQUARES : &FOUR_PLAYER_SQUARES;
    if (cell->wall) {
        return squares->wall;
    }
    if (cell->checked) {
        return squares->checked;
    }
    if (cell->frozen) {
        return squares->frozen;
    }
    if (cell->moved) {
        return squares->moved;
    }
    return cell->dark ? squares->dark : squares->light;
}

/* The two characters that go around a cell's contents. */
static const char *brackets(const Cell *cell)
{
    if (cell->checked) {
        return cell->moved ? "[!" : "!!";
    }
    if (cell->jumped) {
        return cell->frozen ? "{)" : "()";
    }
    if (cell->frozen || cell->moved) {
        return cell->frozen ? "{}" : "[]";
    }
    if (cell->royal && cell->letter != 'K') {
        return cell->gate ? "_*" : " *";
    }
    return cell->gate ? "__" : "  ";
}

static void put_cell(const TextBoard *board, const Cell *cell)
{
    if (board->colour && cell->hidden) {
        buffer_add_text(board->out, RESET);
    } else if (board->colour) {
        ff_buffer_add_format(board->out, "\033[38;5;%d;48;5;%dm", ARMY_COLOURS[cell->army],
                             background(board, cell));
    }
    const char *around = brackets(cell);
    fourfold_buffer_append(board->out, around, 1);
    put_contents(board, cell);
    fourfold_buffer_append(board->out, around + 1, 1);
}

static void end_line(Buffer *out)
{
    while (!out->failed && out->data[out->length - 1] == ' ') {
        out->length--;
    }
    buffer_add_text(out, "\n");
}

static void put_board(const TextBoard *board)
{
    const Diagram *diagram = &board->diagram;
    for (int row = 0; row < diagram->rows; row++) {
        ff_buffer_add_format(board->out, "%2s ", ff_row_name(diagram, row).text);
        for (int column = 0; column < diagram->columns; column++) {
            put_cell(board, &diagram->cells[row][column]);
        }
        buffer_add_text(board->out, board->colour ? RESET : "");
        end_line(board->out);
    }
    buffer_add_text(board->out, "   ");
    for (int column = 0; column < diagram->columns; column++) {
        ff_buffer_add_format(board->out, "%*s ", board->prefixed ? 3 : 2,
                             ff_column_name(diagram, column).text);
    }
    end_line(board->out);
}

static bool is_first_with_letter(const Diagram *diagram, int place, uint32_t letter)
{
    for (int before = 0; before < place; before++) {
        if (diagram->cells[before / diagram->columns][before % diagram->columns].letter == letter) {
            return false;
        }
    }
    return true;
}

/* Names the fairy pieces on the board, if there are any. */
static void put_legend(const TextBoard *board)
{
    const Diagram *diagram = &board->diagram;
    bool any = false;
    for (int place = 0; place < diagram->rows * diagram->columns; place++) {
        uint32_t letter = diagram->cells[place / diagram->columns][place % diagram->columns].letter;
        const char *name = ordinary_index(letter) < 0 ? fourfold_piece_name(letter) : NULL;
        if (name != NULL && is_first_with_letter(diagram, place, letter)) {
            buffer_add_text(board->out, any ? ", " : "Pieces: ");
            ff_add_escaped(board->out, shown_letter(board, letter), board->charset);
            ff_buffer_add_format(board->out, " %s", name);
            any = true;
        }
    }
    buffer_add_text(board->out, any ? "\n" : "");
}

static void put_fields(const TextBoard *board)
{
    const fourfold_reserves *reserves = &board->diagram.reserves;
    for (uint32_t i = 0; i < reserves->field_count; i++) {
        fourfold_spell_field field = reserves->fields[i];
        ff_buffer_add_format(board->out, "%s%s's %s@%s for %u %s", i > 0 ? ", " : "Fields: ",
                             ff_army_title(ff_army_of(&board->diagram, field.caster)),
                             fourfold_spell_name(field.spell), square_name(field.centre).text,
                             field.life, field.life == 1 ? "round" : "rounds");
    }
    buffer_add_text(board->out, reserves->field_count > 0 ? "\n" : "");
}

static void put_pocket(const TextBoard *board, const Pocket *pocket)
{
    buffer_add_text(board->out,
                    board->diagram.state.board == FOURFOLD_BOARD_8 ? "  pocket [" : "  bank [");
    for (unsigned i = 0; i < pocket->length; i++) {
        for (unsigned left = pocket->kinds[i].count; left > 0; left--) {
            ff_add_escaped(board->out, shown_letter(board, pocket->kinds[i].letter),
                           board->charset);
        }
    }
    buffer_add_text(board->out, "]");
}

static void put_player(const TextBoard *board, fourfold_player player)
{
    const Diagram *diagram = &board->diagram;
    Buffer *out = board->out;
    Army army = ff_army_of(diagram, player);
    if (board->colour) {
        ff_buffer_add_format(out, "\033[48;5;%dm  " RESET " ", ARMY_COLOURS[army]);
    }
    ff_buffer_add_format(out, "%-6s", ff_army_title(army));
    if (ff_shows_points(diagram)) {
        ff_buffer_add_format(out, " %4d", diagram->state.points[player]);
    }
    ff_add_lives(diagram, player, "  ", out);
    if (ff_shows_pockets(diagram)) {
        put_pocket(board, &diagram->pockets[player]);
    }
    ff_add_reserves(diagram, player, "  ", out);
    if (diagram->drawing.names[player] != NULL) {
        buffer_add_text(out, "  ");
        ff_add_label(out, diagram->drawing.names[player], NAME_LIMIT, board->charset);
    }
    const char *standing = ff_player_status(diagram, player);
    if (*standing != '\0') {
        ff_buffer_add_format(out, "  (%s)", standing);
    }
    end_line(out);
}

/* A player has a line when there is something to say beyond the status. */
static void put_players(const TextBoard *board)
{
    const Diagram *diagram = &board->diagram;
    for (fourfold_player player = 0; player < 4; player++) {
        bool notable = !diagram->state.two_player && *ff_player_status(diagram, player) != '\0';
        if (ff_is_seated(diagram, player) &&
            (notable || ff_shows_points(diagram) || diagram->state.has_lives ||
             ff_shows_pockets(diagram) || diagram->reserves.has_spells ||
             diagram->drawing.names[player] != NULL)) {
            put_player(board, player);
        }
    }
}

fourfold_status fourfold_draw_text(const fourfold_position *position,
                                   const fourfold_drawing *drawing, fourfold_buffer *out)
{
    TextBoard board = {.out = out};
    const Diagram *diagram = &board.diagram;
    if (out == NULL || ff_build_diagram(&board.diagram, position, drawing) != FOURFOLD_OK) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    board.charset = diagram->drawing.unicode ? CHARSET_UNICODE : CHARSET_ASCII;
    board.colour = diagram->drawing.colour;
    board.glyphs = diagram->drawing.colour && diagram->drawing.unicode;
    board.prefixed = !board.glyphs && diagram->state.board == FOURFOLD_BOARD_14;

    size_t start = out->length;
    put_board(&board);
    buffer_add_text(out, "\n");
    put_legend(&board);
    put_fields(&board);
    put_players(&board);
    if (diagram->drawing.caption != NULL) {
        ff_add_label(out, diagram->drawing.caption, CAPTION_LIMIT, board.charset);
        buffer_add_text(out, "\n");
    }
    ff_add_status(diagram, out);
    buffer_add_text(out, "\n");
    return buffer_finish(out, start);
}
