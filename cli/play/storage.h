/* Saving and loading. Each call reports its own failure, and returns an exit status. */
#ifndef CLI_PLAY_STORAGE_H
#define CLI_PLAY_STORAGE_H

#include "session.h"

/* "-" is standard output. NULL is the session's path, or else a new name in the current folder. */
int save_game(Session *session, const char *path);
/* Saves on leaving: to -o, or else as `save` would. If that fails, prints the game. */
int save_on_exit(Session *session);

/* Reads a file that holds one game. */
int load_game(const char *path, const char *encoding, const fourfold_options *options,
              fourfold_game **game);

#endif
