/* A UCI engine for both boards and all four seats: alpha-beta with quiescence, a hash table and
 * time control. It plays its own team against all the others, and counts material, points and
 * development.
 *
 *     printf 'position fen 4PC moves h2h3\ngo depth 4\n' | engine
 *
 * It reads no commands while it thinks, so `stop` has no effect: give `go` a limit. */
#include <fourfold.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_PLY = 48, WON = 1000000, TABLE_SIZE = 1 << 19, MAX_HISTORY = 256, PAWN = 100 };

typedef struct {
    uint64_t key; /* the hash, plus the number of the search: older scores were another seat's */
    fourfold_move move;
    int depth;
    int at_least, at_most; /* what is known of the score */
} Entry;

typedef struct {
    fourfold_move move;
    int promise;
} Candidate;

/* Scores are for the engine's own team, whoever is to move. */
typedef struct {
    int alpha, beta;
} Window;

typedef struct {
    fourfold_state root;
    uint32_t team;
    int aim; /* 1, or -1 where material is a burden */
    uint64_t number, nodes, max_nodes;
    int64_t deadline;
    bool stopped;
    const char *choices; /* the moves after `searchmoves`, each after a space; "" for all */
    /* The hashes of the game's last positions, then of the line being searched. */
    uint64_t history[MAX_HISTORY + MAX_PLY];
    size_t played;
    fourfold_move killers[MAX_PLY];
    Candidate candidates[MAX_PLY][FOURFOLD_MAX_MOVES];
    Entry table[TABLE_SIZE];
} Search;

static int64_t milliseconds(void)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* ---- Evaluation ---- */

/* Pawns like to advance, and the other pieces to be near the centre. */
static int placement(int width, fourfold_player player, fourfold_placed_piece piece)
{
    int file = FOURFOLD_FILE(piece.square);
    int rank = FOURFOLD_RANK(piece.square);
    if (piece.letter == 'P') {
        fourfold_player seat = width == FOURFOLD_BOARD_8 ? 2 * player : player;
        int line = seat % 2 ? file : rank;
        int steps = seat < 2 ? line : width - 1 - line;
        return steps * steps;
    }
    return piece.letter == 'K' ? 0
                               : 2 * width - abs(2 * file + 1 - width) - abs(2 * rank + 1 - width);
}

static int pocket_value(const fourfold_position *position, fourfold_board board,
                        fourfold_player player)
{
    char pocket[64];
    fourfold_position_pocket(position, player, pocket, sizeof pocket);
    int value = 0;
    for (const char *letter = pocket; *letter; letter++) {
        value += fourfold_piece_value(board, (unsigned char)*letter);
    }
    return value;
}

static int evaluate(const Search *search, const fourfold_position *position)
{
    fourfold_board board = search->root.board;
    int ours = 0;
    int theirs = 0;
    for (fourfold_player player = 0; player < 4; player++) {
        fourfold_placed_piece pieces[FOURFOLD_MAX_SQUARES];
        int worth = search->root.has_pockets ? PAWN * pocket_value(position, board, player) : 0;
        for (size_t i = fourfold_position_pieces(position, player, pieces, FOURFOLD_MAX_SQUARES);
             i-- > 0;) {
            worth += PAWN * fourfold_piece_value(board, pieces[i].letter) +
                     placement(board, player, pieces[i]);
        }
        worth *= search->aim;
        if (search->root.keeps_score) {
            worth +=
                PAWN * (fourfold_position_points(position, player) - search->root.points[player]);
        }
        *(search->team >> player & 1 ? &ours : &theirs) += worth;
    }
    /* Among three rivals, the loss of one is only a third of a gain. */
    return ours - theirs / (search->root.keeps_score ? 3 : 1);
}

/* A nearer win is a better one. */
static int final_score(const Search *search, const fourfold_position *position, int ply)
{
    fourfold_state state = FOURFOLD_INIT(fourfold_state);
    fourfold_position_state(position, &state);
    if (!state.winners) {
        return 0;
    }
    return state.winners & search->team ? WON - ply : ply - WON;
}

static bool is_decisive(int score)
{
    return abs(score) >= WON - MAX_PLY;
}

/* ---- Search ---- */

static int by_promise(const void *a, const void *b)
{
    const Candidate *first = a;
    const Candidate *second = b;
    if (first->promise != second->promise) {
        return second->promise - first->promise;
    }
    return (first->move > second->move) - (first->move < second->move);
}

static bool is_among(fourfold_move move, const char *choices)
{
    char word[1 + FOURFOLD_MAX_MOVE_TEXT] = " ";
    size_t length = 1 + fourfold_move_coordinates(move, word + 1, sizeof word - 1);
    const char *found = strstr(choices, word);
    while (found && found[length] && found[length] != ' ') {
        found = strstr(found + 1, word);
    }
    return found != NULL;
}

/* Lists the moves to search, the likeliest first: the table's, captures that lose nothing, and the
 * last quiet move that was too good at this ply. Quiescence has only those captures. */
static size_t order_moves(Search *search, const fourfold_position *position, int ply,
                          bool is_quiescent, fourfold_move first)
{
    static fourfold_move moves[FOURFOLD_MAX_MOVES];
    size_t total = is_quiescent
                       ? fourfold_position_captures(position, moves, FOURFOLD_MAX_MOVES)
                       : fourfold_position_legal_moves(position, moves, FOURFOLD_MAX_MOVES);
    size_t count = 0;
    for (size_t i = 0; i < total; i++) {
        if (ply == 0 && search->choices[0] && !is_among(moves[i], search->choices)) {
            continue;
        }
        int promise = moves[i] == search->killers[ply];
        if (fourfold_position_captured_piece(position, moves[i]).letter) {
            promise = 2 + 4 * fourfold_position_exchange_value(position, moves[i]);
        }
        if (!is_quiescent || promise >= 2) {
            search->candidates[ply][count++] =
                (Candidate){moves[i], moves[i] == first ? WON : promise};
        }
    }
    qsort(search->candidates[ply], count, sizeof(Candidate), by_promise);
    return count;
}

static bool is_out_of_time(Search *search)
{
    search->nodes++;
    search->stopped |= search->nodes > search->max_nodes ||
                       (search->nodes % 64 == 0 && milliseconds() >= search->deadline);
    return search->stopped;
}

/* Records the position, and returns whether it has stood before. */
static bool repeats(Search *search, const fourfold_position *position, uint64_t hash, int ply)
{
    size_t now = search->played + (size_t)ply;
    search->history[now] = hash;
    size_t reach = fourfold_position_halfmove_clock(position);
    for (size_t back = 1; back <= reach && back <= now; back++) {
        if (search->history[now - back] == hash) {
            return true;
        }
    }
    return false;
}

static int alpha_beta(Search *search, const fourfold_position *position, int depth, int ply,
                      Window window);

/* Narrows the window by a score that the side to move can have. */
static bool improves(Window *window, bool is_ours, int score)
{
    if (is_ours ? score <= window->alpha : score >= window->beta) {
        return false;
    }
    *(is_ours ? &window->alpha : &window->beta) = score;
    return true;
}

/* Below depth 1 this is quiescence: the side to move may stand on the evaluation, or capture. */
// NOLINTNEXTLINE(misc-no-recursion): at most MAX_PLY deep
static int try_moves(Search *search, const fourfold_position *position, int depth, int ply,
                     Window window, fourfold_move *best)
{
    fourfold_player turn = fourfold_position_turn(position);
    bool is_ours = search->team >> turn & 1;
    bool is_quiescent = depth <= 0 && (depth < -2 || !fourfold_position_in_check(position, turn));
    if (is_quiescent) {
        improves(&window, is_ours, evaluate(search, position));
    }
    size_t count =
        window.alpha < window.beta ? order_moves(search, position, ply, is_quiescent, *best) : 0;
    for (size_t i = 0; i < count && window.alpha < window.beta && !search->stopped; i++) {
        fourfold_move move = search->candidates[ply][i].move;
        fourfold_position_memory memory;
        int score = alpha_beta(search, fourfold_position_after(position, move, &memory), depth - 1,
                               ply + 1, window);
        if (!search->stopped && improves(&window, is_ours, score)) {
            *best = move;
        }
    }
    if (window.alpha >= window.beta && count &&
        !fourfold_position_captured_piece(position, *best).letter) {
        search->killers[ply] = *best;
    }
    return is_ours ? window.alpha : window.beta;
}

// NOLINTNEXTLINE(misc-no-recursion): at most MAX_PLY deep
static int alpha_beta(Search *search, const fourfold_position *position, int depth, int ply,
                      Window window)
{
    if (fourfold_position_ending(position)) {
        return final_score(search, position, ply);
    }
    /* The others play on, but the engine is out. */
    if (search->root.keeps_score &&
        !fourfold_position_pieces(position, search->root.turn, NULL, 0)) {
        return search->aim * (ply - WON);
    }
    uint64_t hash = fourfold_position_hash(position);
    if (is_out_of_time(search) || ply == MAX_PLY - 1 || depth < -8) {
        return evaluate(search, position);
    }
    if (repeats(search, position, hash, ply)) {
        return search->root.keeps_score ? evaluate(search, position) - PAWN : 0;
    }

    Entry *entry = &search->table[hash % TABLE_SIZE];
    uint64_t key = hash + search->number;
    fourfold_move best = entry->key == key ? entry->move : FOURFOLD_NO_MOVE;
    if (entry->key == key && entry->depth >= depth) {
        if (entry->at_least >= window.beta || entry->at_least == entry->at_most) {
            return entry->at_least;
        }
        if (entry->at_most <= window.alpha) {
            return entry->at_most;
        }
    }
    int score = try_moves(search, position, depth, ply, window, &best);
    /* The score of a win depends on the way to it, so only its move is kept. */
    if (depth > 0 && !search->stopped) {
        *entry =
            (Entry){key, best, depth, score > window.alpha && !is_decisive(score) ? score : -WON,
                    score < window.beta && !is_decisive(score) ? score : WON};
    }
    return score;
}

/* Searches ever deeper, and writes the best move, if any, to `text`. A spell or a duck's move
 * counts as one. */
static void think(Search *search, const fourfold_position *position, int max_depth,
                  char text[FOURFOLD_MAX_MOVE_TEXT])
{
    int64_t began = milliseconds();
    search->history[search->played] = fourfold_position_hash(position);
    search->nodes = 0;
    search->number++;
    memset(search->killers, 0, sizeof search->killers);
    search->stopped =
        search->root.ending || !order_moves(search, position, 0, false, FOURFOLD_NO_MOVE);
    fourfold_move best = search->candidates[0][0].move;
    for (int depth = 1; depth <= max_depth && !search->stopped; depth++) {
        int score = try_moves(search, position, depth, 0, (Window){-WON, WON}, &best);
        fourfold_move_coordinates(best, text, FOURFOLD_MAX_MOVE_TEXT);
        if (search->stopped) {
            break;
        }
        int seats = search->root.two_player ? 2 : 4;
        int moves = (WON - abs(score) + seats - 1) / seats;
        printf("info depth %d score %s %d nodes %" PRIu64 " time %" PRId64 " pv %s\n", depth,
               is_decisive(score) ? "mate" : "cp",
               is_decisive(score) ? score / abs(score) * moves : score, search->nodes,
               milliseconds() - began, text);
        search->stopped = is_decisive(score);
    }
}

/* ---- UCI ---- */

typedef struct {
    fourfold_variant variant;
    bool chess960;
    char rules[1024];
    fourfold_game *game; /* NULL after a position that was refused */
    Search search;
} Engine;

static const char SPACES[] = " \t\r\n";

/* Ends the text at the marker and returns what follows it, or "" if there is none. */
static char *split_at(char *text, const char *marker)
{
    char *found = strstr(text, marker);
    if (!found) {
        return text + strlen(text);
    }
    *found = '\0';
    return found + strlen(marker);
}

static void list_options(void)
{
    puts("id name Fourfold example\nid author the Fourfold project");
    printf("option name UCI_Variant type combo default auto var auto");
    for (fourfold_variant variant = 1; fourfold_variant_name(variant); variant++) {
        printf(" var %s", fourfold_variant_name(variant));
    }
    puts("\noption name UCI_Chess960 type check default false");
    puts("option name Rules type string default <empty>\nuciok");
}

static void set_option(Engine *engine, char *name)
{
    const char *value = split_at(name, " value ");
    fourfold_error error;
    if (strcmp(name, "name UCI_Variant") == 0) {
        engine->variant = FOURFOLD_DEFAULT_VARIANT;
        if (strcmp(value, "auto") != 0 && fourfold_variant_parse(value, &engine->variant, &error)) {
            printf("info string %s\n", error.message);
        }
    } else if (strcmp(name, "name UCI_Chess960") == 0) {
        engine->chess960 = strcmp(value, "true") == 0;
    } else if (strncmp(name, "name Rules", strlen("name Rules")) == 0) {
        snprintf(engine->rules, sizeof engine->rules, "%s",
                 strcmp(value, "<empty>") != 0 ? value : "");
    }
}

static void set_position(Engine *engine, char *text)
{
    char *moves = split_at(text, " moves");
    const char *start = split_at(text, "fen ");
    fourfold_options options = FOURFOLD_INIT(fourfold_options);
    options.variant = engine->chess960 && engine->variant <= FOURFOLD_STANDARD ? FOURFOLD_CHESS960
                                                                               : engine->variant;
    options.rules = engine->rules[0] ? engine->rules : NULL;
    if (!start[0]) {
        start = options.variant ? fourfold_variant_start(options.variant) : "start";
    }

    fourfold_game_free(engine->game);
    engine->game = NULL;
    Search *search = &engine->search;
    search->played = 0;
    fourfold_error error;
    fourfold_status status = fourfold_game_new(start, &options, &engine->game, &error);
    for (char *move = strtok(moves, SPACES); move && !status; move = strtok(NULL, SPACES)) {
        if (search->played == MAX_HISTORY) {
            memmove(search->history, search->history + 1, --search->played * sizeof(uint64_t));
        }
        search->history[search->played++] =
            fourfold_position_hash(fourfold_game_position(engine->game));
        status = fourfold_game_step(engine->game, move, NULL, &error);
    }
    if (status) {
        printf("info string %s\n", error.message);
        fourfold_game_free(engine->game);
        engine->game = NULL;
    }
}

/* The number after a word of `go`. `prefix` is "", or the first letter of a player's name. */
static int64_t limit(const char *line, const char *prefix, const char *name, int64_t otherwise)
{
    char word[32];
    snprintf(word, sizeof word, " %.1s%s ", prefix, name);
    const char *found = strstr(line, word);
    return found ? strtol(found + strlen(word), NULL, 10) : otherwise;
}

static int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* Some time is kept back, since the clock also runs while the move is on its way. */
static int64_t share_of_clock(int64_t clock, int64_t increment, int64_t moves_to_go)
{
    enum { RESERVE = 100, USUAL_MOVES_TO_GO = 30 };
    int64_t usable = clock > RESERVE ? clock - RESERVE : 0;
    int64_t moves = moves_to_go > 0 ? moves_to_go : USUAL_MOVES_TO_GO;
    return smaller(usable / moves + increment / 2, usable / 2);
}

static void search_within_limits(Engine *engine, const char *line,
                                 char text[FOURFOLD_MAX_MOVE_TEXT])
{
    Search *search = &engine->search;
    const fourfold_position *position = fourfold_game_position(engine->game);
    search->root = (fourfold_state)FOURFOLD_INIT(fourfold_state);
    fourfold_position_state(position, &search->root);
    search->team = fourfold_position_team(position, search->root.turn);
    bool gives_away = strstr(engine->rules, "Giveaway") ||
                      strcmp(fourfold_variant_name(search->root.variant), "antichess") == 0;
    search->aim = gives_away ? -1 : 1;

    const char *player = fourfold_player_name(search->root.board, search->root.turn);
    int64_t clock = limit(line, player, "time", INT64_MAX);
    int64_t depth = limit(line, "", "depth", 0);
    int64_t nodes = limit(line, "", "nodes", 0);
    bool is_limited = depth > 0 || nodes > 0 || clock != INT64_MAX;
    int64_t budget = limit(line, "", "movetime", is_limited ? INT32_MAX : 1000);
    if (clock != INT64_MAX) {
        budget = smaller(budget, share_of_clock(clock, limit(line, player, "inc", 0),
                                                limit(line, "", "movestogo", 0)));
    }
    search->deadline = milliseconds() + budget;
    search->max_nodes = nodes > 0 ? (uint64_t)nodes : UINT64_MAX;
    think(search, position, depth > 0 && depth < MAX_PLY ? (int)depth : MAX_PLY, text);
}

/* In the fog there may be no enemy in sight, and so no game to search. The first choice will do. */
static void go(Engine *engine, char *line)
{
    const char *choices = engine->search.choices = split_at(line, " searchmoves");
    const char *first = choices[0] ? choices + 1 : "0000";
    char text[FOURFOLD_MAX_MOVE_TEXT];
    snprintf(text, sizeof text, "%.*s", (int)strcspn(first, " "), first);
    if (engine->game) {
        search_within_limits(engine, line, text);
    }
    printf("bestmove %s\n", text);
}

int main(void)
{
    static Engine engine;
    static char line[1 << 20];
    char start[] = "startpos";
    set_position(&engine, start);
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\r\n")] = '\0';
        char command[16] = "";
        int length = 0;
        sscanf(line, "%15s %n", command, &length);
        if (strcmp(command, "uci") == 0) {
            list_options();
        } else if (strcmp(command, "isready") == 0) {
            puts("readyok");
        } else if (strcmp(command, "setoption") == 0) {
            set_option(&engine, line + length);
        } else if (strcmp(command, "position") == 0) {
            set_position(&engine, line + length);
        } else if (strcmp(command, "go") == 0) {
            go(&engine, line);
        } else if (strcmp(command, "quit") == 0) {
            break;
        }
        fflush(stdout);
    }
    fourfold_game_free(engine.game);
    return 0;
}
