/* What the command line says about a match. Nothing changes it once games have begun. */
#ifndef CLI_MATCH_SETTINGS_H
#define CLI_MATCH_SETTINGS_H

#include "dialects.h"
#include "schedule.h"
#include "statistics.h"
#include "support/arguments.h"

enum { MAX_GAMES = 100000000, NAME_BYTES = 80 };

/* 0 for none. */
typedef struct Limits {
    uint64_t nodes, depth, movetime;
} Limits;

typedef struct Player {
    const char *command; /* as it was given; NULL for a bot */
    char **words;        /* of the command, ending in NULL */
    const char *bot;     /* a type of zombie; NULL for an engine */
    const char *given_name;
    fourfold_buffer options; /* lines of NAME=VALUE */
    Limits limits;
    const Dialect *dialect;
    /* Settled by introduce_players. */
    char name[NAME_BYTES];
    fourfold_buffer variant_setup; /* the commands that choose the game */
    bool takes_rules;              /* it has the option `Rules` */
} Player;

/* A score that has held for so many moves of each side. With 0 moves there is no such rule. */
typedef struct ScoreRule {
    uint64_t centipawns, moves;
    uint64_t from_ply;
} ScoreRule;

typedef struct Settings {
    Arguments arguments;
    Player players[MAX_PLAYERS];
    size_t player_count;
    fourfold_buffer options; /* for all engines */
    bool gauntlet;
    uint64_t games; /* 0 if not given */
    uint64_t concurrency;
    const char *output, *log;

    Limits limits;
    const char *time_control;
    uint64_t margin;  /* milliseconds; MARGIN_NOT_GIVEN for the default */
    uint64_t timeout; /* seconds */

    const char *position, *openings;
    uint64_t opening_plies, random_plies, seed;
    bool shuffle;

    ScoreRule resign, draw;
    uint64_t max_plies;
    bool has_sprt;
    Sprt sprt;
} Settings;

#define MARGIN_NOT_GIVEN UINT64_MAX

/* False if the command is not to run; `arguments.exit_status` then says how it ends. */
bool settings_parse(Settings *settings, int argc, char **argv);
void settings_free(Settings *settings);

#endif
