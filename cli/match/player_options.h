/* The options that name the players and describe them. */
#ifndef CLI_MATCH_PLAYER_OPTIONS_H
#define CLI_MATCH_PLAYER_OPTIONS_H

#include <stdbool.h>

/* Each is an Option's `take`, whose context is the Settings. */
bool take_engine(void *context, const char *name, const char *value);
bool take_bot(void *context, const char *name, const char *value);
bool take_player_name(void *context, const char *name, const char *value);
bool take_engine_option(void *context, const char *name, const char *value);
bool take_dialect(void *context, const char *name, const char *value);
bool take_limit(void *context, const char *name, const char *value);

#endif
