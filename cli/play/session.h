/* The game that is being played, and who plays each seat. */
#ifndef CLI_PLAY_SESSION_H
#define CLI_PLAY_SESSION_H

#include <fourfold.h>

enum { MAX_SEAT_CHOICES = 16 };

/* The values of --seat, such as "blue=muncher". A later one overrides an earlier. */
typedef struct SeatChoices {
    const char *values[MAX_SEAT_CHOICES];
    int count;
} SeatChoices;

typedef struct Session {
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
} Session;

const fourfold_position *session_position(const Session *session);
fourfold_state session_state(const Session *session);

/* Takes the game, and gives out the seats. Returns false if a choice names no seat of this game;
 * the others still hold. */
bool session_begin(Session *session, fourfold_game *game);
void session_free(Session *session);

/* The position as the person at the keyboard may see it, to be freed. Where several play under
 * FogOfWar, that is the one to move. NULL without memory. */
fourfold_position *session_view(const Session *session);

bool session_has_human(const Session *session);
bool session_is_human_turn(const Session *session, const fourfold_game *game);
/* Plays a move as the zombie or walking king whose turn it is; `announce` prints it. */
bool session_move_zombie(Session *session, bool announce);

/* The zombie's type, or the name in the loaded record, or NULL. */
const char *session_player_name(const Session *session, fourfold_player player);
void session_show(const Session *session);
/* Says why a line was not carried out, on standard error. */
void session_refuse(Session *session, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

#endif
