#include "drawings.h"

#include <string.h>

static char *plain(const fourfold_game *game)
{
    return text_of(game, drawing_of(game));
}

static void assert_status(const fourfold_game *game, const char *status)
{
    char *text = plain(game);
    text[strlen(text) - 1] = '\0';
    assert_string_equal(strrchr(text, '\n') + 1, status);

    fourfold_buffer alone = {0};
    assert_int_equal(fourfold_draw_status(fourfold_game_position(game), &alone), FOURFOLD_OK);
    assert_int_equal(alone.length, strlen(status));
    assert_memory_equal(alone.data, status, alone.length);
    fourfold_buffer_free(&alone);
}

TEST(marks_the_last_move_and_the_check_without_colour)
{
    assert_string_equal(plain(game_after("start", "f3 e5 g4 Qh4")), " 8  r  n  b [.] k  b  n  r\n"
                                                                    " 7  p  p  p  p  .  p  p  p\n"
                                                                    " 6  .  .  .  .  .  .  .  .\n"
                                                                    " 5  .  .  .  .  p  .  .  .\n"
                                                                    " 4  .  .  .  .  .  .  P [q]\n"
                                                                    " 3  .  .  .  .  .  P  .  .\n"
                                                                    " 2  P  P  P  P  P  .  .  P\n"
                                                                    " 1  R  N  B  Q !K! B  N  R\n"
                                                                    "    a  b  c  d  e  f  g  h\n"
                                                                    "\n"
                                                                    "Checkmate: Black wins\n");
}

TEST(tells_walls_dead_and_fairy_pieces_apart_in_ascii)
{
    assert_string_equal(plain(new_game(MENAGERIE)),
                        " 9   .   .  yP  yK\n"
                        " 8  dR   .   .   .\n"
                        " 7   .  ##   .   .\n"
                        " 6  ra   .  rD   .\n"
                        " 5  rA*  .   .   .\n"
                        "     e   f   g   h\n"
                        "\n"
                        "Pieces: a berolina, D promoted queen, A amazon\n"
                        "Red      12  3 lives\n"
                        "Blue      3  (dead)\n"
                        "Yellow   40  1 life\n"
                        "Green     0  (dead)\n"
                        "Red to move\n");
}

TEST(each_seat_has_its_own_army_at_the_bottom)
{
    static const char *const bottoms[] = {
        " 1              rR  rN  rB  rQ  rK  rB  rN  rR\n     a   b   c",
        " a              bR  bN  bB  bQ  bK  bB  bN  bR\n    14  13  12",
        "14              yR  yN  yB  yQ  yK  yB  yN  yR\n     n   m   l",
        " n              gR  gN  gB  gQ  gK  gB  gN  gR\n     1   2   3"};
    fourfold_game *game = new_game("4PC");
    fourfold_drawing drawing = drawing_of(game);
    for (drawing.seat = 0; drawing.seat < 4; drawing.seat++) {
        assert_contains(text_of(game, drawing), bottoms[drawing.seat]);
    }
    drawing.seat = FOURFOLD_BLACK;
    assert_contains(text_of(new_game("start"), drawing), " 8  r  n  b  k  q  b  n  r\n    h  g");
}

TEST(refuses_a_seat_that_the_board_lacks)
{
    fourfold_drawing drawing = FOURFOLD_INIT(fourfold_drawing);
    fourfold_buffer out = {0};
    drawing.seat = FOURFOLD_GREEN;
    assert_int_equal(fourfold_draw_text(new_position("start"), &drawing, &out),
                     FOURFOLD_BAD_ARGUMENT);
    drawing.seat = FOURFOLD_NOBODY;
    assert_int_equal(fourfold_draw_svg(new_position("4PC"), &drawing, &out), FOURFOLD_BAD_ARGUMENT);
    assert_int_equal(out.length, 0);
}

TEST(colour_and_unicode_appear_only_on_request)
{
    fourfold_game *game = new_game(MENAGERIE);
    fourfold_drawing drawing = drawing_of(game);
    drawing.unicode = true;
    assert_contains(text_of(game, drawing), "r\u03B1");
    assert_lacks(text_of(game, drawing), "\033");
    drawing.colour = true;
    assert_contains(text_of(game, drawing), "m \u265A ");
    drawing.unicode = false;
    assert_contains(text_of(game, drawing), "m yK ");
}

TEST(the_last_line_is_the_status)
{
    assert_status(game_after("start", "e4 f5 Qh5"), "Black to move, in check");
    assert_status(game_after("start", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"),
                  "White to move; may claim a draw by repetition");
    assert_status(game_after("start", "e4 e5 agree"), "Agreement: draw");
    assert_status(game_after("2PC", "h5-h7"), "Black to move");
    fourfold_game *teams = new_game_with("4PC", FOURFOLD_TEAMS, NULL);
    play(teams, "resign");
    assert_status(teams, "Resignation: Blue and Green win");
    assert_status(game_after("4PC", "resign resign resign"),
                  "One player left: Green wins on points");
}

TEST(names_cannot_command_a_terminal)
{
    fourfold_game *game = new_game("start");
    fourfold_drawing drawing = drawing_of(game);
    drawing.names[FOURFOLD_WHITE] = "a\033[2Jb\xC2\x9B\n\xE9";
    drawing.caption = "one\ntwo";
    assert_contains(text_of(game, drawing), "White   a [2Jb  ?\none two\n");
    drawing.unicode = true;
    assert_contains(text_of(game, drawing), "a [2Jb  \u00E9\n");
}

TEST(reads_no_further_than_the_size_given)
{
    fourfold_game *game = new_game("start");
    fourfold_drawing drawing = drawing_of(game);
    drawing.caption = "beyond the size";
    drawing.size = offsetof(fourfold_drawing, names);
    assert_lacks(text_of(game, drawing), drawing.caption);
}
