/* The file that games are added to, one whole game at a time. Failures are reported here. */
#ifndef CLI_MATCH_GAME_FILE_H
#define CLI_MATCH_GAME_FILE_H

#include <fourfold.h>

typedef struct GameFile {
    const char *name;
    int descriptor;
    bool is_standard_output;
    bool can_resume; /* it is an ordinary file, open for reading too, and locked */
} GameFile;

/* NULL or "-" is standard output. What the file holds already is kept. */
bool game_file_open(GameFile *file, const char *path);
bool game_file_add(const GameFile *file, const char *text, size_t length);
void game_file_close(GameFile *file);

#endif
