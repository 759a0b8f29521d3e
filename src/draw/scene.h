/* What both drawings show: the board as it is seen from one seat, and the state in words. */
#ifndef FOURFOLD_DRAW_SCENE_H
#define FOURFOLD_DRAW_SCENE_H

#include "fourfold.h"

/* The colour of a piece. The first four equal the players of the large board. */
typedef enum {
    ARMY_RED,
    ARMY_BLUE,
    ARMY_YELLOW,
    ARMY_GREEN,
    ARMY_WHITE,
    ARMY_BLACK,
    ARMY_DEAD,
    ARMY_NONE
} Army;

typedef struct {
    fourfold_square square;
    uint32_t letter; /* 0 for no piece; the duck is a piece of ARMY_NONE */
    Army army;
    bool hidden; /* outside the playing area */
    bool wall;
    bool dark;
    bool moved; /* either end of the last move */
    bool royal;
    bool checked;
} Cell;

typedef struct {
    fourfold_drawing drawing;
    fourfold_state state;
    int quarter_turns; /* 0 with the first player at the bottom, 1 with Blue, and so on */
    int columns;
    int rows;
    Cell cells[FOURFOLD_BOARD_14][FOURFOLD_BOARD_14]; /* by row from the top, then by column */
} Scene;

/* Crops the board to the squares that are drawn. Refuses a seat that the board does not have. */
fourfold_status ff_scene_build(Scene *scene, const fourfold_position *position,
                               const fourfold_drawing *drawing);

Army ff_scene_army(const Scene *scene, fourfold_player player);
/* Whether the player takes part; Blue and Green do not in a two-player game. */
bool ff_scene_is_seated(const Scene *scene, fourfold_player player);
bool ff_scene_has_points(const Scene *scene);
bool ff_scene_is_over(const Scene *scene);

typedef struct {
    char text[4];
} Coordinate;

Coordinate ff_scene_column_name(const Scene *scene, int column);
Coordinate ff_scene_row_name(const Scene *scene, int row);

#endif
