/* The board as a picture. It has its own background, so that it reads on a light or a dark page. */
#include "draw/diagram.h"
#include "draw/escape.h"
#include "draw/shapes.h"
#include "draw/status.h"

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
    Diagram diagram;
    Buffer *out;
    int width;     /* without the margins */
    int font_size; /* of the lines under the board */
    int bottom;    /* how far down the drawing has got */
} Picture;

static void put_square(Buffer *out, const char *class, int x, int y)
{
    ff_buffer_add_format(out, "<path class=\"ff-%s\" d=\"M%d %dh100v100h-100z\"/>\n", class, x, y);
}

static void put_mark(Buffer *out, const char *mark, Army army, int x, int y)
{
    ff_buffer_add_format(out, "<use href=\"#ff-%s\" class=\"ff-%s\" x=\"%d\" y=\"%d\"/>\n", mark,
                         ff_army_name(army), x, y);
}

static void put_cell(Buffer *out, const Cell *cell, int x, int y)
{
    const char *shade = cell->dark ? "dark" : "light";
    put_square(out, cell->wall ? "wall" : shade, x, y);
    if (cell->fog) {
        put_square(out, "fog", x, y);
    }
    if (cell->moved) {
        put_square(out, "moved", x, y);
    }
    if (cell->checked) {
        put_square(out, "check", x, y);
    }
    if (cell->frozen) {
        put_mark(out, "frozen", ARMY_NONE, x, y);
    }
    if (cell->jumped) {
        put_mark(out, "jumped", ARMY_NONE, x, y);
    }
    if (cell->gate) {
        put_mark(out, "gate", cell->gate_army, x, y);
    }
    if (cell->letter != 0) {
        ff_place_shape(out, cell, x, y);
    }
}

/* Each name stands beside the outermost square of its line, wherever the outline runs. */
static void put_coordinates(const Picture *picture)
{
    const Diagram *diagram = &picture->diagram;
    Buffer *out = picture->out;
    ff_buffer_add_format(out, "<g font-size=\"%d\" fill=\"#a9a397\">\n",
                         picture->font_size * 3 / 4);
    for (int row = 0; row < diagram->rows; row++) {
        int column = 0;
        while (column < diagram->columns - 1 && diagram->cells[row][column].hidden) {
            column++;
        }
        ff_buffer_add_format(out, "<text x=\"%d\" y=\"%d\">%s</text>\n", column * SQUARE - 28,
                             row * SQUARE + 60, ff_row_name(diagram, row).text);
    }
    for (int column = 0; column < diagram->columns; column++) {
        int row = diagram->rows - 1;
        while (row > 0 && diagram->cells[row][column].hidden) {
            row--;
        }
        ff_buffer_add_format(out, "<text x=\"%d\" y=\"%d\">%s</text>\n", column * SQUARE + 50,
                             (row + 1) * SQUARE + 36, ff_column_name(diagram, column).text);
    }
    buffer_add_text(out, "</g>\n");
}

static void put_board(Picture *picture)
{
    const Diagram *diagram = &picture->diagram;
    ff_buffer_add_format(picture->out, "<g transform=\"translate(%d)\">\n",
                         (picture->width - diagram->columns * SQUARE) / 2);
    for (int row = 0; row < diagram->rows; row++) {
        for (int column = 0; column < diagram->columns; column++) {
            if (!diagram->cells[row][column].hidden) {
                put_cell(picture->out, &diagram->cells[row][column], column * SQUARE, row * SQUARE);
            }
        }
    }
    put_coordinates(picture);
    buffer_add_text(picture->out, "</g>\n");
    picture->bottom = diagram->rows * SQUARE + MARGIN;
}

static void put_name(const Picture *picture, fourfold_player player, size_t limit)
{
    const char *name = picture->diagram.drawing.names[player];
    const char *colour = ff_army_title(ff_army_of(&picture->diagram, player));
    ff_add_label(picture->out, name != NULL ? name : colour, limit, CHARSET_XML);
}

static void put_card(const Picture *picture, fourfold_player player, int x, int y)
{
    const Diagram *diagram = &picture->diagram;
    Buffer *out = picture->out;
    bool to_move = !ff_shows_ending(diagram) && diagram->state.turn == player;
    ff_buffer_add_format(
        out,
        "<g transform=\"translate(%d %d)\"><rect width=\"%d\" height=\"%d\" rx=\"18\" "
        "fill=\"#3a3733\" stroke=\"%s\" stroke-width=\"3\"/>\n",
        x, y, CARD_WIDTH, CARD_HEIGHT, to_move ? "#f0eadd" : "none");
    Cell king = {.letter = 'K', .army = ff_army_of(diagram, player)};
    ff_place_shape(out, &king, ff_shows_points(diagram) ? 14 : 70, 54);
    buffer_add_text(out, "<text x=\"120\" y=\"42\" font-size=\"27\">");
    put_name(picture, player, CARD_NAME_LIMIT);
    buffer_add_text(out, "</text>\n");
    if (ff_shows_points(diagram)) {
        int points = diagram->state.points[player];
        ff_buffer_add_format(
            out, "<text x=\"166\" y=\"128\" font-size=\"%d\" font-weight=\"700\">%d</text>\n",
            points < 1000 ? 58 : 28, points);
    }
    buffer_add_text(out, "<text x=\"120\" y=\"180\" font-size=\"25\" fill=\"#bdb7ab\">");
    /* On the small board, the status line tells of a check. */
    const char *standing =
        diagram->state.board == FOURFOLD_BOARD_8 ? "" : ff_player_status(diagram, player);
    buffer_add_text(out, standing);
    ff_add_lives(diagram, player, *standing != '\0' ? ", " : "", out);
    buffer_add_text(out, "</text></g>\n");
}

static bool has_free_corners(const Diagram *diagram)
{
    int last = FOURFOLD_BOARD_14 - 1;
    bool vacant = diagram->rows == last + 1 && diagram->columns == last + 1;
    for (int row = 0; vacant && row < CORNER; row++) {
        for (int column = 0; column < CORNER; column++) {
            vacant &= diagram->cells[row][column].hidden &&
                      diagram->cells[row][last - column].hidden &&
                      diagram->cells[last - row][column].hidden &&
                      diagram->cells[last - row][last - column].hidden;
        }
    }
    return vacant;
}

/* Each card goes in the corner at its player's left hand. */
static void put_cards_in_corners(const Picture *picture)
{
    for (fourfold_player player = 0; player < 4; player++) {
        int side = (player - picture->diagram.quarter_turns + 4) % 4;
        put_card(picture, player, side < 2 ? 0 : picture->width - CARD_WIDTH,
                 side == 1 || side == 2 ? 0 : picture->width - CARD_HEIGHT);
    }
}

static void put_cards_in_a_row(Picture *picture)
{
    int full_width = 4 * CARD_WIDTH + 3 * CARD_GAP;
    int percent = 100 * picture->width / full_width;
    /* Whole numbers only: a locale may write a fraction with a comma. */
    ff_buffer_add_format(picture->out, "<g transform=\"translate(0 %d)scale(%d.%02d)\">\n",
                         picture->bottom, percent / 100, percent % 100);
    int seats = picture->diagram.state.two_player ? 2 : 4;
    int x = (4 - seats) * (CARD_WIDTH + CARD_GAP) / 2;
    for (fourfold_player player = 0; player < 4; player++) {
        if (ff_is_seated(&picture->diagram, player)) {
            put_card(picture, player, x, 0);
            x += CARD_WIDTH + CARD_GAP;
        }
    }
    buffer_add_text(picture->out, "</g>\n");
    picture->bottom += CARD_HEIGHT * percent / 100 + CARD_GAP;
}

/* A panel with every kind in the player's pocket once, and its number if there are several; then
 * the points to spend and the spells. What does not fit in a row goes on in the next. */
static void put_pocket(Picture *picture, fourfold_player player)
{
    enum { PLACE = SQUARE + 30, LETTER = 16 }; /* widths */
    const Pocket *pocket = &picture->diagram.pockets[player];
    Army army = ff_army_of(&picture->diagram, player);
    Buffer words = {0};
    ff_add_reserves(&picture->diagram, player, "", &words);
    int in_row = picture->width / PLACE - 1;
    int places = (int)pocket->length;
    int word_places = ((int)words.length * LETTER + PLACE - 1) / PLACE;
    if (places % in_row && places % in_row + word_places > in_row) {
        places += in_row - places % in_row;
    }
    int height = SQUARE * (1 + (places - (places && !words.length)) / in_row);

    Buffer *out = picture->out;
    ff_buffer_add_format(out,
                         "<g class=\"ff-pocket\" transform=\"translate(0 %d)\" font-size=\"36\">"
                         "<rect width=\"%d\" height=\"%d\" rx=\"18\" fill=\"#6b655c\"/>\n"
                         "<text x=\"70\" y=\"62\" font-size=\"30\">%s</text>\n",
                         picture->bottom, picture->width, height, ff_army_title(army));
    for (int i = 0; i < (int)pocket->length; i++) {
        int x = PLACE * (1 + i % in_row);
        int y = SQUARE * (i / in_row);
        ff_place_shape(out, &(Cell){.letter = pocket->kinds[i].letter, .army = army}, x, y);
        if (pocket->kinds[i].count > 1) {
            ff_buffer_add_format(out, "<text x=\"%d\" y=\"%d\">%u</text>\n", x + SQUARE + 4, y + 88,
                                 pocket->kinds[i].count);
        }
    }
    if (words.length > 0) {
        ff_buffer_add_format(
            out, "<text x=\"%d\" y=\"%d\" font-size=\"30\" text-anchor=\"end\">%.*s</text>\n",
            picture->width - 24, height - 38, (int)words.length, words.data);
    }
    buffer_add_text(out, "</g>\n");
    out->failed |= words.failed;
    fourfold_buffer_free(&words);
    picture->bottom += height + CARD_GAP;
}

static void begin_line(Picture *picture, int percent, const char *attributes)
{
    int size = picture->font_size * percent / 100;
    picture->bottom += size * 3 / 2;
    ff_buffer_add_format(picture->out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\"%s>",
                         picture->width / 2, picture->bottom - size / 3, size, attributes);
}

static void put_players(Picture *picture)
{
    const Diagram *diagram = &picture->diagram;
    fourfold_player black = diagram->state.board == FOURFOLD_BOARD_8 ? 1 : FOURFOLD_YELLOW;
    if (!diagram->state.two_player && has_free_corners(diagram)) {
        put_cards_in_corners(picture);
    } else if (!diagram->state.two_player || diagram->state.has_lives) {
        put_cards_in_a_row(picture);
    } else if (diagram->drawing.names[0] != NULL || diagram->drawing.names[black] != NULL) {
        begin_line(picture, 100, "");
        put_name(picture, FOURFOLD_WHITE, HEADING_NAME_LIMIT);
        buffer_add_text(picture->out, " &#8211; ");
        put_name(picture, black, HEADING_NAME_LIMIT);
        buffer_add_text(picture->out, "</text>\n");
    }
}

static void put_body(Picture *picture)
{
    put_board(picture);
    bool has_panels = ff_shows_pockets(&picture->diagram) || picture->diagram.reserves.has_spells;
    for (fourfold_player player = 0; player < 4 && has_panels; player++) {
        if (ff_is_seated(&picture->diagram, player)) {
            put_pocket(picture, player);
        }
    }
    put_players(picture);
    if (picture->diagram.drawing.caption != NULL) {
        begin_line(picture, 85, " fill=\"#bdb7ab\"");
        ff_add_label(picture->out, picture->diagram.drawing.caption, CAPTION_LIMIT, CHARSET_XML);
        buffer_add_text(picture->out, "</text>\n");
    }
    begin_line(picture, 100, " font-weight=\"700\"");
    ff_add_status(&picture->diagram, picture->out);
    buffer_add_text(picture->out, "</text>\n");
}

static void put_head(const Picture *picture, Buffer *out)
{
    int width = picture->width + 2 * MARGIN;
    int height = picture->bottom + MARGIN * 3 / 2;
    ff_buffer_add_format(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
        "viewBox=\"%d %d %d %d\" role=\"img\" font-family=\"system-ui,sans-serif\" "
        "text-anchor=\"middle\" fill=\"#f0eadd\">\n<title>",
        PIXELS, PIXELS * height / width, -MARGIN, -MARGIN, width, height);
    ff_add_status(&picture->diagram, out);
    buffer_add_text(out, "</title>\n");
    ff_define_shapes(out);
    ff_buffer_add_format(
        out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"24\" fill=\"#292724\"/>\n",
        -MARGIN, -MARGIN, width, height);
}

fourfold_status fourfold_draw_svg(const fourfold_position *position,
                                  const fourfold_drawing *drawing, fourfold_buffer *out)
{
    /* The body comes first, because the head states its height. */
    fourfold_buffer body = {0};
    Picture picture = {.out = &body};
    if (out == NULL || ff_build_diagram(&picture.diagram, position, drawing) != FOURFOLD_OK) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    int board_width = picture.diagram.columns * SQUARE;
    picture.width = board_width > NARROWEST ? board_width : NARROWEST;
    picture.font_size = 12 + picture.width / 50;
    put_body(&picture);

    size_t start = out->length;
    out->failed |= body.failed;
    put_head(&picture, out);
    fourfold_buffer_append(out, body.data, body.length);
    buffer_add_text(out, "</svg>\n");
    fourfold_buffer_free(&body);
    return buffer_finish(out, start);
}
