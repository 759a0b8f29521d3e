/* The board as a picture. It brings its own paper, so that it reads on a light or a dark page. */
#include "pen.h"
#include "scene.h"
#include "shapes.h"
#include "words.h"

enum {
    SQUARE = 100,
    MARGIN = 60,
    NARROWEST = 8 * SQUARE, /* a smaller board is centred, to leave room for the words */
    CORNER = 3,             /* in squares */
    CARD_WIDTH = 240,
    CARD_HEIGHT = 200,
    CARD_GAP = 16,
    CARD_NAME_LIMIT = 14,
    HEADING_NAME_LIMIT = 24,
    CAPTION_LIMIT = 66,
    PIXELS = 640
};

typedef struct {
    Scene scene;
    fourfold_buffer *out;
    int width;     /* without the margins */
    int font_size; /* of the lines under the board */
    int bottom;    /* how far down the drawing has got */
} Picture;

static void put_square(fourfold_buffer *out, const char *class, int x, int y)
{
    ff_pen_print(out, "<path class=\"ff-%s\" d=\"M%d %dh100v100h-100z\"/>\n", class, x, y);
}

static void put_cell(fourfold_buffer *out, const Cell *cell, int x, int y)
{
    const char *shade = cell->dark ? "dark" : "light";
    put_square(out, cell->wall ? "wall" : shade, x, y);
    if (cell->moved) {
        put_square(out, "moved", x, y);
    }
    if (cell->checked) {
        put_square(out, "check", x, y);
    }
    if (cell->letter != 0) {
        ff_shapes_place(out, cell, x, y);
    }
}

/* Each name stands beside the outermost square of its line, wherever the outline runs. */
static void put_coordinates(const Picture *picture)
{
    const Scene *scene = &picture->scene;
    fourfold_buffer *out = picture->out;
    ff_pen_print(out, "<g font-size=\"%d\" fill=\"#a9a397\">\n", picture->font_size * 3 / 4);
    for (int row = 0; row < scene->rows; row++) {
        int column = 0;
        while (column < scene->columns - 1 && scene->cells[row][column].hidden) {
            column++;
        }
        ff_pen_print(out, "<text x=\"%d\" y=\"%d\">%s</text>\n", column * SQUARE - 28,
                     row * SQUARE + 60, ff_scene_row_name(scene, row).text);
    }
    for (int column = 0; column < scene->columns; column++) {
        int row = scene->rows - 1;
        while (row > 0 && scene->cells[row][column].hidden) {
            row--;
        }
        ff_pen_print(out, "<text x=\"%d\" y=\"%d\">%s</text>\n", column * SQUARE + 50,
                     (row + 1) * SQUARE + 36, ff_scene_column_name(scene, column).text);
    }
    ff_pen_put(out, "</g>\n");
}

static void put_board(Picture *picture)
{
    const Scene *scene = &picture->scene;
    ff_pen_print(picture->out, "<g transform=\"translate(%d)\">\n",
                 (picture->width - scene->columns * SQUARE) / 2);
    for (int row = 0; row < scene->rows; row++) {
        for (int column = 0; column < scene->columns; column++) {
            if (!scene->cells[row][column].hidden) {
                put_cell(picture->out, &scene->cells[row][column], column * SQUARE, row * SQUARE);
            }
        }
    }
    put_coordinates(picture);
    ff_pen_put(picture->out, "</g>\n");
    picture->bottom = scene->rows * SQUARE + MARGIN;
}

static void put_name(const Picture *picture, fourfold_player player, size_t limit)
{
    const char *name = picture->scene.drawing.names[player];
    const char *colour = ff_words_army(ff_scene_army(&picture->scene, player));
    ff_pen_label(picture->out, name != NULL ? name : colour, limit, INK_XML);
}

static void put_card(const Picture *picture, fourfold_player player, int x, int y)
{
    const Scene *scene = &picture->scene;
    fourfold_buffer *out = picture->out;
    bool to_move = !ff_scene_is_over(scene) && scene->state.turn == player;
    ff_pen_print(out,
                 "<g transform=\"translate(%d %d)\"><rect width=\"%d\" height=\"%d\" rx=\"18\" "
                 "fill=\"#3a3733\" stroke=\"%s\" stroke-width=\"3\"/>\n",
                 x, y, CARD_WIDTH, CARD_HEIGHT, to_move ? "#f0eadd" : "none");
    Cell king = {.letter = 'K', .army = ff_scene_army(scene, player)};
    ff_shapes_place(out, &king, ff_scene_has_points(scene) ? 14 : 70, 54);
    ff_pen_put(out, "<text x=\"120\" y=\"42\" font-size=\"27\">");
    put_name(picture, player, CARD_NAME_LIMIT);
    ff_pen_put(out, "</text>\n");
    if (ff_scene_has_points(scene)) {
        int points = scene->state.points[player];
        ff_pen_print(out,
                     "<text x=\"166\" y=\"128\" font-size=\"%d\" font-weight=\"700\">%d</text>\n",
                     points < 1000 ? 58 : 28, points);
    }
    ff_pen_put(out, "<text x=\"120\" y=\"180\" font-size=\"25\" fill=\"#bdb7ab\">");
    const char *standing = ff_words_standing(scene, player);
    ff_pen_put(out, standing);
    ff_words_lives(scene, player, *standing != '\0' ? ", " : "", out);
    ff_pen_put(out, "</text></g>\n");
}

static bool has_free_corners(const Scene *scene)
{
    int last = FOURFOLD_BOARD_14 - 1;
    bool vacant = scene->rows == last + 1 && scene->columns == last + 1;
    for (int row = 0; vacant && row < CORNER; row++) {
        for (int column = 0; column < CORNER; column++) {
            vacant &= scene->cells[row][column].hidden && scene->cells[row][last - column].hidden &&
                      scene->cells[last - row][column].hidden &&
                      scene->cells[last - row][last - column].hidden;
        }
    }
    return vacant;
}

/* Each card goes in the corner at its player's left hand. */
static void put_cards_in_corners(const Picture *picture)
{
    for (fourfold_player player = 0; player < 4; player++) {
        int side = (player - picture->scene.quarter_turns + 4) % 4;
        put_card(picture, player, side < 2 ? 0 : picture->width - CARD_WIDTH,
                 side == 1 || side == 2 ? 0 : picture->width - CARD_HEIGHT);
    }
}

static void put_cards_in_a_row(Picture *picture)
{
    int full_width = 4 * CARD_WIDTH + 3 * CARD_GAP;
    int percent = 100 * picture->width / full_width;
    /* Whole numbers only: a locale may write a fraction with a comma. */
    ff_pen_print(picture->out, "<g transform=\"translate(0 %d)scale(%d.%02d)\">\n", picture->bottom,
                 percent / 100, percent % 100);
    int seats = picture->scene.state.two_player ? 2 : 4;
    int x = (4 - seats) * (CARD_WIDTH + CARD_GAP) / 2;
    for (fourfold_player player = 0; player < 4; player++) {
        if (ff_scene_is_seated(&picture->scene, player)) {
            put_card(picture, player, x, 0);
            x += CARD_WIDTH + CARD_GAP;
        }
    }
    ff_pen_put(picture->out, "</g>\n");
    picture->bottom += CARD_HEIGHT * percent / 100 + CARD_GAP;
}

static void begin_line(Picture *picture, int percent, const char *attributes)
{
    int size = picture->font_size * percent / 100;
    picture->bottom += size * 3 / 2;
    ff_pen_print(picture->out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\"%s>", picture->width / 2,
                 picture->bottom - size / 3, size, attributes);
}

static void put_players(Picture *picture)
{
    const Scene *scene = &picture->scene;
    fourfold_player black = scene->state.board == FOURFOLD_BOARD_8 ? 1 : FOURFOLD_YELLOW;
    if (!scene->state.two_player && has_free_corners(scene)) {
        put_cards_in_corners(picture);
    } else if (!scene->state.two_player || scene->state.has_lives) {
        put_cards_in_a_row(picture);
    } else if (scene->drawing.names[0] != NULL || scene->drawing.names[black] != NULL) {
        begin_line(picture, 100, "");
        put_name(picture, FOURFOLD_WHITE, HEADING_NAME_LIMIT);
        ff_pen_put(picture->out, " &#8211; ");
        put_name(picture, black, HEADING_NAME_LIMIT);
        ff_pen_put(picture->out, "</text>\n");
    }
}

static void put_body(Picture *picture)
{
    put_board(picture);
    put_players(picture);
    if (picture->scene.drawing.caption != NULL) {
        begin_line(picture, 85, " fill=\"#bdb7ab\"");
        ff_pen_label(picture->out, picture->scene.drawing.caption, CAPTION_LIMIT, INK_XML);
        ff_pen_put(picture->out, "</text>\n");
    }
    begin_line(picture, 100, " font-weight=\"700\"");
    ff_words_status(&picture->scene, picture->out);
    ff_pen_put(picture->out, "</text>\n");
}

static void put_head(const Picture *picture, fourfold_buffer *out)
{
    int width = picture->width + 2 * MARGIN;
    int height = picture->bottom + MARGIN * 3 / 2;
    ff_pen_print(out,
                 "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                 "viewBox=\"%d %d %d %d\" role=\"img\" font-family=\"system-ui,sans-serif\" "
                 "text-anchor=\"middle\" fill=\"#f0eadd\">\n<title>",
                 PIXELS, PIXELS * height / width, -MARGIN, -MARGIN, width, height);
    ff_words_status(&picture->scene, out);
    ff_pen_put(out, "</title>\n");
    ff_shapes_define(out);
    ff_pen_print(
        out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"24\" fill=\"#292724\"/>\n",
        -MARGIN, -MARGIN, width, height);
}

fourfold_status fourfold_draw_svg(const fourfold_position *position,
                                  const fourfold_drawing *drawing, fourfold_buffer *out)
{
    /* The body comes first, because the head states its height. */
    fourfold_buffer body = {0};
    Picture picture = {.out = &body};
    if (out == NULL || ff_scene_build(&picture.scene, position, drawing) != FOURFOLD_OK) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    int board_width = picture.scene.columns * SQUARE;
    picture.width = board_width > NARROWEST ? board_width : NARROWEST;
    picture.font_size = 12 + picture.width / 50;
    put_body(&picture);

    size_t start = out->length;
    out->failed |= body.failed;
    put_head(&picture, out);
    fourfold_buffer_append(out, body.data, body.length);
    ff_pen_put(out, "</svg>\n");
    fourfold_buffer_free(&body);
    return ff_pen_finish(out, start);
}
