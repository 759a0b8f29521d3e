/* The board as text. Every mark is a character, so that colour is never the only sign of it. */
#include "pen.h"
#include "scene.h"
#include "words.h"

#include <string.h>

enum { NAME_LIMIT = 32, CAPTION_LIMIT = 200, MIDDLE_DOT = 0xB7, BLACK_KING_GLYPH = 0x265A };

#define RESET "\033[0m"

typedef struct {
    Scene scene;
    fourfold_buffer *out;
    Ink ink;
    bool colour;
    bool glyphs;   /* chess symbols, whose owner only colour can tell */
    bool prefixed; /* the owner's initial stands before each letter, as in FEN4 */
} Sheet;

/* Numbers of the terminal's 256 colours. */
typedef struct {
    int light, dark, moved, checked, wall;
} Squares;

static const Squares TWO_PLAYER_SQUARES = {137, 95, 100, 160, 238};
static const Squares FOUR_PLAYER_SQUARES = {237, 235, 240, 53, 245};
static const int ARMY_COLOURS[] = {202, 33, 226, 122, 231, 16, 244, 231};

/* ASCII for the letters that have none. Pieces are capitals, so these are free. */
static uint32_t shown_letter(const Sheet *sheet, uint32_t letter)
{
    static const struct {
        uint32_t letter;
        char ascii;
    } stand_ins[] = {{0x3B1, 'a'}, {0x3B2, 'b'}, {0x3B3, 'c'},
                     {0x3B4, 'd'}, {0x394, '^'}, {0x398, '@'}};
    for (size_t i = 0; i < sizeof stand_ins / sizeof *stand_ins; i++) {
        if (stand_ins[i].letter == letter) {
            return sheet->ink == INK_ASCII ? (uint32_t)stand_ins[i].ascii : letter;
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

static void put_piece(const Sheet *sheet, const Cell *cell)
{
    static const char initials[] = "rbygryd ";
    uint32_t letter = shown_letter(sheet, cell->letter);
    if (sheet->prefixed) {
        fourfold_buffer_append(sheet->out, &initials[cell->army], 1);
    } else if (sheet->glyphs && ordinary_index(letter) >= 0) {
        letter = BLACK_KING_GLYPH + (uint32_t)ordinary_index(letter);
    } else if (!sheet->glyphs && cell->army == ARMY_BLACK) {
        letter += 'a' - 'A';
    }
    ff_pen_character(sheet->out, letter, sheet->ink);
}

static void put_contents(const Sheet *sheet, const Cell *cell)
{
    if (cell->letter != 0) {
        put_piece(sheet, cell);
        return;
    }
    uint32_t mark = sheet->ink == INK_ASCII ? '.' : MIDDLE_DOT;
    if (cell->wall) {
        mark = '#';
    } else if (cell->hidden || sheet->colour) {
        mark = ' ';
    }
    if (sheet->prefixed) {
        ff_pen_put(sheet->out, cell->wall ? "#" : " ");
    }
    ff_pen_character(sheet->out, mark, sheet->ink);
}

static int background(const Sheet *sheet, const Cell *cell)
{
    const Squares *squares =
        sheet->scene.state.two_player ? &TWO_PLAYER_SQUARES : &FOUR_PLAYER_SQUARES;
    if (cell->wall) {
        return squares->wall;
    }
    if (cell->checked) {
        return squares->checked;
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
    if (cell->moved) {
        return "[]";
    }
    return cell->royal && cell->letter != 'K' ? " *" : "  ";
}

static void put_cell(const Sheet *sheet, const Cell *cell)
{
    if (sheet->colour && cell->hidden) {
        ff_pen_put(sheet->out, RESET);
    } else if (sheet->colour) {
        ff_pen_print(sheet->out, "\033[38;5;%d;48;5;%dm", ARMY_COLOURS[cell->army],
                     background(sheet, cell));
    }
    const char *around = brackets(cell);
    fourfold_buffer_append(sheet->out, around, 1);
    put_contents(sheet, cell);
    fourfold_buffer_append(sheet->out, around + 1, 1);
}

static void end_line(fourfold_buffer *out)
{
    while (!out->failed && out->data[out->length - 1] == ' ') {
        out->length--;
    }
    ff_pen_put(out, "\n");
}

static void put_board(const Sheet *sheet)
{
    const Scene *scene = &sheet->scene;
    for (int row = 0; row < scene->rows; row++) {
        ff_pen_print(sheet->out, "%2s ", ff_scene_row_name(scene, row).text);
        for (int column = 0; column < scene->columns; column++) {
            put_cell(sheet, &scene->cells[row][column]);
        }
        ff_pen_put(sheet->out, sheet->colour ? RESET : "");
        end_line(sheet->out);
    }
    ff_pen_put(sheet->out, "   ");
    for (int column = 0; column < scene->columns; column++) {
        ff_pen_print(sheet->out, "%*s ", sheet->prefixed ? 3 : 2,
                     ff_scene_column_name(scene, column).text);
    }
    end_line(sheet->out);
}

static bool is_first_with_letter(const Scene *scene, int place, uint32_t letter)
{
    for (int before = 0; before < place; before++) {
        if (scene->cells[before / scene->columns][before % scene->columns].letter == letter) {
            return false;
        }
    }
    return true;
}

/* Names the fairy pieces on the board, if there are any. */
static void put_legend(const Sheet *sheet)
{
    const Scene *scene = &sheet->scene;
    bool any = false;
    for (int place = 0; place < scene->rows * scene->columns; place++) {
        uint32_t letter = scene->cells[place / scene->columns][place % scene->columns].letter;
        const char *name = ordinary_index(letter) < 0 ? fourfold_piece_name(letter) : NULL;
        if (name != NULL && is_first_with_letter(scene, place, letter)) {
            ff_pen_put(sheet->out, any ? ", " : "Pieces: ");
            ff_pen_character(sheet->out, shown_letter(sheet, letter), sheet->ink);
            ff_pen_print(sheet->out, " %s", name);
            any = true;
        }
    }
    ff_pen_put(sheet->out, any ? "\n" : "");
}

static void put_player(const Sheet *sheet, fourfold_player player)
{
    const Scene *scene = &sheet->scene;
    fourfold_buffer *out = sheet->out;
    Army army = ff_scene_army(scene, player);
    if (sheet->colour) {
        ff_pen_print(out, "\033[48;5;%dm  " RESET " ", ARMY_COLOURS[army]);
    }
    ff_pen_print(out, "%-6s", ff_words_army(army));
    if (ff_scene_has_points(scene)) {
        ff_pen_print(out, " %4d", scene->state.points[player]);
    }
    ff_words_lives(scene, player, "  ", out);
    if (scene->drawing.names[player] != NULL) {
        ff_pen_put(out, "  ");
        ff_pen_label(out, scene->drawing.names[player], NAME_LIMIT, sheet->ink);
    }
    const char *standing = ff_words_standing(scene, player);
    if (*standing != '\0') {
        ff_pen_print(out, "  (%s)", standing);
    }
    end_line(out);
}

/* A player has a line when there is something to say beyond the status. */
static void put_players(const Sheet *sheet)
{
    const Scene *scene = &sheet->scene;
    for (fourfold_player player = 0; player < 4; player++) {
        bool notable = !scene->state.two_player && *ff_words_standing(scene, player) != '\0';
        if (ff_scene_is_seated(scene, player) &&
            (notable || ff_scene_has_points(scene) || scene->state.has_lives ||
             scene->drawing.names[player] != NULL)) {
            put_player(sheet, player);
        }
    }
}

fourfold_status fourfold_draw_text(const fourfold_position *position,
                                   const fourfold_drawing *drawing, fourfold_buffer *out)
{
    Sheet sheet = {.out = out};
    const Scene *scene = &sheet.scene;
    if (out == NULL || ff_scene_build(&sheet.scene, position, drawing) != FOURFOLD_OK) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    sheet.ink = scene->drawing.unicode ? INK_UNICODE : INK_ASCII;
    sheet.colour = scene->drawing.colour;
    sheet.glyphs = scene->drawing.colour && scene->drawing.unicode;
    sheet.prefixed = !sheet.glyphs && scene->state.board == FOURFOLD_BOARD_14;

    size_t start = out->length;
    put_board(&sheet);
    ff_pen_put(out, "\n");
    put_legend(&sheet);
    put_players(&sheet);
    if (scene->drawing.caption != NULL) {
        ff_pen_label(out, scene->drawing.caption, CAPTION_LIMIT, sheet.ink);
        ff_pen_put(out, "\n");
    }
    ff_words_status(scene, out);
    ff_pen_put(out, "\n");
    return ff_pen_finish(out, start);
}
