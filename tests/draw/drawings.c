#include "drawings.h"

#define HIDDEN_RANK "x,x,x,x,x,x,x,x,x,x,x,x,x,x"
#define RANK(cells) "x,x,x,x," cells ",x,x,x,x,x,x/"

/* clang-format off */
const char MENAGERIE[] =
    "R-0,1,0,1-0,0,0,0-0,0,0,0-12,3,40,0-0-{'royal':('e5','','',''),'lives':(3,3,1,3)}-"
    HIDDEN_RANK "/" HIDDEN_RANK "/" HIDDEN_RANK "/" HIDDEN_RANK "/" HIDDEN_RANK "/"
    RANK("2,yP,yK")
    RANK("dR,3")
    RANK("1,X,2")
    RANK("r\u03B1,1,rD,1")
    RANK("rA,3")
    HIDDEN_RANK "/" HIDDEN_RANK "/" HIDDEN_RANK "/" HIDDEN_RANK;
/* clang-format on */

fourfold_drawing drawing_of(const fourfold_game *game)
{
    fourfold_drawing drawing = FOURFOLD_INIT(fourfold_drawing);
    drawing.last_move = fourfold_game_last_move(game);
    return drawing;
}

char *text_of(const fourfold_game *game, fourfold_drawing drawing)
{
    fourfold_buffer out = {0};
    assert_int_equal(fourfold_draw_text(fourfold_game_position(game), &drawing, &out), FOURFOLD_OK);
    return take_text(&out);
}

char *svg_of(const fourfold_game *game, fourfold_drawing drawing)
{
    fourfold_buffer out = {0};
    assert_int_equal(fourfold_draw_svg(fourfold_game_position(game), &drawing, &out), FOURFOLD_OK);
    return take_text(&out);
}
