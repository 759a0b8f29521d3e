#include "drawings.h"

#include <string.h>

/* What is drawn, without the definitions. */
static char *body_of(const fourfold_game *game, fourfold_drawing drawing)
{
    return strstr(svg_of(game, drawing), "</defs>");
}

static size_t occurrences(const char *text, const char *part)
{
    size_t count = 0;
    for (const char *at = strstr(text, part); at != NULL; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

static void assert_piece(const char *body, const char *army, const char *shape, int column, int row)
{
    assert_contains(body, printed("\"ff-%s\" transform=\"translate(%d %d)\"><use href=\"#ff-%s\"",
                                  army, 100 * column, 100 * row, shape));
}

TEST(draws_only_the_squares_of_the_playing_area)
{
    static const struct {
        const char *position;
        size_t squares;
    } boards[] = {{"start", 64}, {"4PC", 160}, {"2PC", 64}, {"chaturaji", 64}, {MENAGERIE, 19}};
    for (size_t i = 0; i < COUNT(boards); i++) {
        fourfold_game *game = new_game(boards[i].position);
        const char *body = body_of(game, drawing_of(game));
        assert_int_equal(occurrences(body, "ff-light") + occurrences(body, "ff-dark"),
                         boards[i].squares);
    }
}

TEST(marks_the_last_move_and_the_check)
{
    fourfold_game *game = game_after("start", "f3 e5 g4 Qh4");
    const char *body = body_of(game, drawing_of(game));
    assert_contains(body, "\"ff-dark\" d=\"M0 700h");
    assert_contains(body, "\"ff-moved\" d=\"M300 0h");
    assert_contains(body, "\"ff-moved\" d=\"M700 400h");
    assert_contains(body, "\"ff-check\" d=\"M400 700h");
    assert_piece(body, "black", "Q", 7, 4);
    assert_contains(body, ">Checkmate: Black wins<");
}

TEST(shows_walls_dead_pieces_fairy_letters_and_scores)
{
    fourfold_game *game = new_game(MENAGERIE);
    const char *body = body_of(game, drawing_of(game));
    assert_contains(body, "\"ff-wall\" d=\"M100 200h");
    assert_piece(body, "dead", "R", 0, 1);
    assert_piece(body, "red", "\u03B1", 0, 3);
    assert_piece(body, "red", "D", 2, 3);
    assert_piece(body, "red", "fairy", 0, 4);
    assert_contains(body, ">A</text><use href=\"#ff-royal\"/>");
    assert_contains(body, ">40<");
    assert_contains(body, ">1 life<");
}

TEST(turns_the_board_to_the_seat)
{
    static const char *const armies[] = {"red", "blue", "yellow", "green"};
    fourfold_game *game = new_game("4PC");
    fourfold_drawing drawing = drawing_of(game);
    for (drawing.seat = 0; drawing.seat < 4; drawing.seat++) {
        assert_piece(body_of(game, drawing), armies[drawing.seat], "K", 7, 13);
    }
    drawing.seat = FOURFOLD_YELLOW;
    assert_piece(body_of(new_game("2PC"), drawing), "black", "K", 3, 7);
}

TEST(every_shape_that_is_used_is_defined)
{
    fourfold_game *game = new_game(MENAGERIE);
    const char *svg = svg_of(game, drawing_of(game));
    assert_true(occurrences(svg, "#ff-") > 20);
    for (const char *use = strstr(svg, "#ff-"); use != NULL; use = strstr(use + 1, "#ff-")) {
        assert_contains(svg, printed("id=\"%.*s\"", (int)strcspn(use + 1, "\")"), use + 1));
    }
}

TEST(names_and_captions_stay_text)
{
    fourfold_game *game = new_game("4PC");
    fourfold_drawing drawing = drawing_of(game);
    drawing.names[FOURFOLD_BLUE] = "<b>&\"\x01\xFF";
    drawing.names[FOURFOLD_GREEN] = repeated("\u00E9", 100);
    drawing.caption = "</text>\xEF\xBF\xBF";
    const char *body = body_of(game, drawing);
    assert_contains(body, ">&#60;b&#62;&#38;&#34; \u00FF<");
    assert_contains(body, printed(">%s\u2026<", repeated("\u00E9", 13)));
    assert_contains(body, ">&#60;/text&#62;?<");
}
