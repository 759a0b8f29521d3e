/* What both drawings show: the board as it is seen from one seat, and the state in words. */
#pragma once

#include "base/buffer.h"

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
    bool fog;
    bool dark;
    bool moved; /* either end of the last move */
    bool royal;
    bool checked;
    bool frozen, jumped;
    bool gate;
    Army gate_army;
} Cell;

enum { POCKET_KINDS = 16 };

/* Each kind of piece in hand once. */
typedef struct {
    struct {
        uint32_t letter;
        unsigned count;
    } kinds[POCKET_KINDS];
    unsigned length;
} Pocket;

typedef struct {
    fourfold_drawing drawing;
    fourfold_state state;
    int quarter_turns; /* 0 with the first player at the bottom, 1 with Blue, and so on */
    int columns;
    int rows;
    Cell cells[FOURFOLD_BOARD_14][FOURFOLD_BOARD_14]; /* by row from the top, then by column */
    Pocket pockets[4];
    fourfold_reserves reserves;
} Diagram;

/* Crops the board to the squares that are drawn. Refuses a seat that the board does not have. */
fourfold_status ff_build_diagram(Diagram *diagram, const fourfold_position *position,
                                 const fourfold_drawing *drawing);

/* "red", "white", "dead" and so on. */
const char *ff_army_name(Army army);
/* "Red", "White" and so on, for an army that has a player. */
const char *ff_army_title(Army army);

Army ff_army_of(const Diagram *diagram, fourfold_player player);
/* Whether the player takes part; Blue and Green do not in a two-player game. */
bool ff_is_seated(const Diagram *diagram, fourfold_player player);
bool ff_shows_points(const Diagram *diagram);
bool ff_shows_pockets(const Diagram *diagram);
bool ff_shows_ending(const Diagram *diagram);

typedef struct {
    char text[4];
} Coordinate;

Coordinate ff_column_name(const Diagram *diagram, int column);
Coordinate ff_row_name(const Diagram *diagram, int row);
