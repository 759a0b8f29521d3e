/* A UCI engine that answers at once with a random move, so that a match costs little but its
 * referee. It plays only the moves that are new to it. */
#include <fourfold.h>

#include <stdio.h>
#include <string.h>

static char line[1 << 18], known[1 << 18];

static void follow(fourfold_game **game, const fourfold_options *options)
{
    size_t length = strlen(known);
    bool goes_on = strstr(known, " moves ") && strncmp(line, known, length) == 0;
    memcpy(known, line, strlen(line) + 1);
    char *moves = line + length;
    if (!goes_on) {
        moves = strstr(line, " moves ");
        if (moves) {
            *moves = '\0';
            moves += strlen(" moves ");
        }
        const char *fen = strstr(line, "fen ");
        fourfold_game_free(*game);
        fourfold_game_new(fen ? fen + strlen("fen ") : "start", options, game, NULL);
    }
    for (char *move = moves ? strtok(moves, " ") : NULL; move; move = strtok(NULL, " ")) {
        fourfold_game_play(*game, move, NULL);
    }
}

int main(int count, char **arguments)
{
    fourfold_options options = FOURFOLD_INIT(fourfold_options);
    if (count != 2 || fourfold_variant_parse(arguments[1], &options.variant, NULL)) {
        fputs("usage: instant_engine VARIANT\n", stderr);
        return 2;
    }
    fourfold_game *game = NULL;
    uint64_t seed = 1;
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\n")] = '\0';
        if (strcmp(line, "uci") == 0 || strcmp(line, "isready") == 0) {
            puts(line[0] == 'u' ? "id name Instant\nuciok" : "readyok");
        } else if (strncmp(line, "position ", strlen("position ")) == 0) {
            follow(&game, &options);
        } else if (game && strncmp(line, "go ", strlen("go ")) == 0) {
            fourfold_move move = FOURFOLD_NO_MOVE;
            char text[FOURFOLD_MAX_MOVE_TEXT];
            fourfold_position_choose_move(fourfold_game_position(game), "rando", &seed, &move,
                                          NULL);
            fourfold_move_coordinates(move, text, sizeof text);
            printf("info depth 1 score cp 12 nodes 1 pv %s\nbestmove %s\n", text, text);
        }
        fflush(stdout);
    }
    fourfold_game_free(game);
    return 0;
}
