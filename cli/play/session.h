/* A game in play, and who sits at it. */
#ifndef CLI_PLAY_SESSION_H
#define CLI_PLAY_SESSION_H

#include <fourfold.h>

enum { MAX_SEAT_CHOICES = 16 };

/* The values of --seat, such as "blue=muncher". A later one overrides an earlier. */
typedef struct SeatChoices {
    const char *values[MAX_SEAT_CHOICES];
    int count;
} SeatChoices;

typedef struct Table {
    fourfold_game *game;
    const fourfold_options *options;
    const char *encoding; /* of the files that are loaded, or NULL */
    SeatChoices choices;
    const char *zombies[4]; /* the type that plays each seat; NULL for a person */
    uint64_t seed;
    fourfold_player bottom; /* the seat that the board is seen from */
    char *path;             /* where `save` goes; NULL until there is such a place */
    const char *output;     /* -o, where the game goes on leaving; or NULL */
    bool unsaved;
    bool refused; /* some line could not be carried out */
} Table;

const fourfold_position *table_position(const Table *table);
fourfold_state table_state(const Table *table);

/* Takes the game, and gives out the seats. Returns false if a choice names no seat of this game;
 * the others still hold. */
bool table_begin(Table *table, fourfold_game *game);
void table_free(Table *table);

bool table_has_person(const Table *table);
bool table_awaits_person(const Table *table, const fourfold_game *game);
/* Plays a move as the zombie or walking king whose turn it is; `announce` prints it. */
bool table_move_zombie(Table *table, bool announce);

/* The zombie's type, or the name in the loaded record, or NULL. */
const char *table_name(const Table *table, fourfold_player player);
void table_show(const Table *table);
/* Says why a line was not carried out, on standard error. */
void table_refuse(Table *table, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
