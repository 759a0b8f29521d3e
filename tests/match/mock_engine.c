/* An engine for the tests, which captures when it can. Its arguments are NAME=VALUE:
 *
 *   name=TEXT      its `id name`
 *   dialect=NAME   speak as that four-player engine does, and exit on anything that it would not
 * read fault=KIND     misbehave so; see `misbehave` at=N           on the Nth `go` of its life; 0
 * for on `uci`. The default is 2 once=FILE      only if it can be the first to make this file
 *   stubborn=FILE  start a child, add both process numbers to the file, and never end
 *   score=TEXT     what follows `score`
 *   delay=MS       before each move
 *   seed=N         for its choices */
#include <fourfold.h>

#include <ctype.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { UNREADABLE = 9 };

static char **arguments;
static fourfold_game *game;
static fourfold_variant variant;

static const char *setting(const char *name, const char *otherwise)
{
    size_t length = strlen(name);
    for (char **word = arguments; *word; word++) {
        if (strncmp(*word, name, length) == 0 && (*word)[length] == '=') {
            return *word + length + 1;
        }
    }
    return otherwise;
}

static int number(const char *name, const char *otherwise)
{
    return (int)strtol(setting(name, otherwise), NULL, 10);
}

static bool has(const char *name, const char *value)
{
    return strcmp(setting(name, ""), value) == 0;
}

static bool uses_dashes(void)
{
    return has("dialect", "titan") || has("dialect", "hornet");
}

static void require(bool holds)
{
    if (!holds) {
        _exit(UNREADABLE);
    }
}

static void sleep_for_ever(void)
{
    fflush(stdout);
    for (;;) {
        pause();
    }
}

static void repeat_for_ever(FILE *stream, const char *text, int gap)
{
    for (;;) {
        fputs(text, stream);
        if (gap) {
            fflush(stream);
            poll(NULL, 0, gap);
        }
    }
}

/* Returns whether it has answered. */
static bool misbehave(int turn)
{
    const char *once = setting("once", NULL);
    if (turn != number("at", "2") || (once && open(once, O_CREAT | O_EXCL, 0600) < 0)) {
        return false;
    }
    if (has("fault", "crash")) {
        raise(SIGKILL);
    } else if (has("fault", "exit")) {
        fputs("no network \033[31mfound\n", stderr);
        _exit(3);
    } else if (has("fault", "hang")) {
        sleep_for_ever();
    } else if (has("fault", "chatter")) {
        repeat_for_ever(stdout, "info string thinking\n", 50);
    } else if (has("fault", "flood")) {
        repeat_for_ever(stdout, "info string and on and on and on and on and on and on\n", 0);
    } else if (has("fault", "endless-line")) {
        repeat_for_ever(stdout, "and on and on ", 0);
    } else if (has("fault", "flood-errors")) {
        static char text[1 << 16];
        repeat_for_ever(stderr, memset(text, 'e', sizeof text - 1), 0);
    } else if (has("fault", "move")) {
        printf("bestmove %s\n", setting("move", ""));
        return true;
    }
    return false;
}

/* Turns `j1-i3` and `=Q` into coordinates, for the dialects that are sent them. */
static void play(const char *word)
{
    char move[FOURFOLD_MAX_MOVE_TEXT] = "";
    require((strchr(word, '-') != NULL) == uses_dashes() && strlen(word) < sizeof move);
    size_t length = 0;
    for (; *word; word += 1 + strspn(word + 1, "-=")) {
        move[length++] = (char)(uses_dashes() ? tolower(*word) : *word);
    }
    if (has("dialect", "tetrarch") && variant == FOURFOLD_FFA && isalpha(move[length - 1])) {
        require(move[length - 1] == 'q');
        move[length - 1] = 'd';
    }
    require(fourfold_game_play(game, move, NULL) == FOURFOLD_OK);
}

static void set_position(char *text)
{
    char *moves = strstr(text, " moves ");
    if (moves) {
        *moves = '\0';
    }
    const char *word = has("dialect", "hornet") ? "fen4 " : "fen ";
    bool is_usual = strcmp(text, "startpos") == 0 && !setting("dialect", NULL);
    require(is_usual || strncmp(text, word, strlen(word)) == 0);
    require(!has("dialect", "hornet") || !strpbrk(text, "x{dD"));
    require(!has("dialect", "tetrarch") || !strchr(text, 'D'));
    fourfold_options options = {.size = sizeof options, .variant = variant};
    fourfold_game_free(game);
    require(!fourfold_game_new(is_usual ? "start" : text + strlen(word), &options, &game, NULL));
    for (char *move = moves ? strtok(moves + 7, " ") : NULL; move; move = strtok(NULL, " ")) {
        play(move);
    }
}

static void print_move(fourfold_move move)
{
    char text[FOURFOLD_MAX_MOVE_TEXT];
    size_t length = fourfold_move_coordinates(move, text, sizeof text);
    char promotion = (char)fourfold_move_promotion(move);
    if (uses_dashes()) {
        int from = 1 + (int)strspn(text + 1, "0123456789");
        text[length - (promotion != 0)] = '\0';
        printf("bestmove %.*s-%s%s%.1s\n", from, text, text + from, promotion ? "=" : "",
               (char[]){promotion, '\0'});
        return;
    }
    if (has("dialect", "tetrarch") && promotion == 'D') {
        text[length - 1] = 'q';
    }
    printf("bestmove %s ponder a1a1\r\n", text);
}

static void go(const char *limits)
{
    static int turns;
    if (misbehave(++turns)) {
        return;
    }
    bool by_depth = strncmp(limits, "depth ", 6) == 0;
    require(by_depth || !(has("dialect", "athena") || has("dialect", "hornet")));
    require(by_depth || !has("dialect", "titan") || strncmp(limits, "movetime ", 9) == 0);
    require(!setting("dialect", NULL) || !strstr(limits, "wtime"));
    poll(NULL, 0, number("delay", "0"));

    const fourfold_position *position = fourfold_game_position(game);
    uint64_t seed = fourfold_position_key(position) + (uint64_t)number("seed", "0");
    fourfold_move move = FOURFOLD_NO_MOVE;
    require(!fourfold_position_choose_move(position, "muncher", &seed, &move, NULL));
    if (setting("score", NULL)) {
        printf("info depth 3 pv a1a1 score %s nps 1\n", setting("score", ""));
        puts("info depth 3 multipv 2 score cp -777\ninfo string score cp 555\ninfo depth 4");
    }
    print_move(move);
    if (has("fault", "twice")) {
        print_move(move);
    }
}

static void greet(void)
{
    misbehave(0);
    printf("A banner\nid name %s\n", setting("name", "Mock"));
    puts("option name Hash type spin default 1\noption name Clear Hash type button");
    if (has("dialect", "tetrarch")) {
        puts("option name Mode type combo default teams var teams var ffa");
    } else if (!setting("dialect", NULL)) {
        puts("option name UCI_Variant type combo default chess var chess var teams var ffa");
    }
    puts("uciok");
}

static void start_child(const char *path)
{
    signal(SIGTERM, SIG_IGN);
    pid_t child = fork();
    if (child == 0) {
        sleep_for_ever();
    }
    FILE *file = fopen(path, "a");
    require(file != NULL);
    fprintf(file, "%ld\n%ld\n", (long)getpid(), (long)child);
    fclose(file);
}

int main(int count, char **words)
{
    (void)count;
    arguments = words + 1;
    if (setting("stubborn", NULL)) {
        start_child(setting("stubborn", ""));
    }
    if (setting("dialect", NULL)) {
        variant = has("dialect", "hornet") ? FOURFOLD_FFA : FOURFOLD_TEAMS;
    }
    static char line[1 << 18];
    while (fgets(line, sizeof line, stdin) && strcmp(line, "quit\n") != 0) {
        line[strcspn(line, "\n")] = '\0';
        if (strcmp(line, "uci") == 0) {
            greet();
        } else if (strcmp(line, "isready") == 0) {
            puts("readyok");
        } else if (strstr(line, "name UCI_Variant value ") || strstr(line, "name Mode value ")) {
            require(!fourfold_variant_parse(strrchr(line, ' ') + 1, &variant, NULL));
        } else if (strncmp(line, "position ", 9) == 0) {
            set_position(line + 9);
        } else if (strncmp(line, "go ", 3) == 0) {
            go(line + 3);
        }
        fflush(stdout);
    }
    fourfold_game_free(game);
    if (setting("stubborn", NULL)) {
        sleep_for_ever();
    }
    return 0;
}
