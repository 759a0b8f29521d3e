#include "scene.h"

#include <string.h>

enum { WIDTH = 14 };

typedef struct {
    const char *cell[256]; /* by square; NULL if empty */
} Cells;

static char *next_word(const char **text)
{
    *text += strspn(*text, " ");
    size_t length = strcspn(*text, " ");
    *text += length;
    return length > 0 ? printed("%.*s", (int)length, *text - length) : NULL;
}

/* Cuts the square off the end of a word, and leaves the cell. */
static fourfold_square cut_square(char *word)
{
    char *name = word + strlen(word) - 1;
    while (*name >= '0' && *name <= '9') {
        name--;
    }
    fourfold_square square = square_named(name);
    *name = '\0';
    return square;
}

static Cells place(Scene scene)
{
    static const char *const KINGS[] = {"rK", "bK", "yK", "gK"};
    static const char *const HOMES[] = {"h1", "a7", "g14", "n8"};
    Cells cells = {{NULL}};
    for (int i = 0; i < WIDTH * WIDTH; i++) {
        bool outer_file = i % WIDTH < 3 || i % WIDTH > 10;
        bool outer_rank = i / WIDTH < 3 || i / WIDTH > 10;
        if (scene.small ? outer_file || outer_rank : outer_file && outer_rank) {
            cells.cell[FOURFOLD_SQUARE(i % WIDTH, i / WIDTH)] = "x";
        }
    }
    for (int seat = 0; seat < 4 && !scene.no_kings; seat++) {
        if (!(scene.dead & ONLY(seat)) && !strstr(scene.pieces, KINGS[seat])) {
            cells.cell[square_named(HOMES[seat])] = KINGS[seat];
        }
    }
    for (char *word = next_word(&scene.pieces); word; word = next_word(&scene.pieces)) {
        fourfold_square square = cut_square(word);
        cells.cell[square] = *word ? word : NULL;
    }
    return cells;
}

static char *rank_text(const Cells *cells, int rank)
{
    char *text = printed("%s", "");
    int empty = 0;
    for (int file = 0; file < WIDTH; file++) {
        const char *cell = cells->cell[FOURFOLD_SQUARE(file, rank)];
        empty += !cell;
        if (empty > 0 && (cell || file == WIDTH - 1)) {
            text = printed("%s,%d", text, empty);
        }
        if (cell) {
            text = printed("%s,%s", text, cell);
            empty = 0;
        }
    }
    return text + 1;
}

static char *flags(uint32_t set)
{
    return printed("%d,%d,%d,%d", !!(set & RED), !!(set & BLUE), !!(set & YELLOW), !!(set & GREEN));
}

char *scene_fen(Scene scene)
{
    Cells cells = place(scene);
    char *fen = printed("%c-%s-%s-%s-%d,%d,%d,%d-%d-%s", scene.turn ? scene.turn : 'R',
                        flags(scene.dead), flags(scene.kingside), flags(scene.queenside),
                        scene.points[0], scene.points[1], scene.points[2], scene.points[3],
                        scene.clock, scene.extras ? printed("{%s}-", scene.extras) : "");
    for (int rank = WIDTH - 1; rank >= 0; rank--) {
        fen = printed("%s%s%s", fen, rank_text(&cells, rank), rank > 0 ? "/" : "");
    }
    return fen;
}

fourfold_game *scene_game(Scene scene)
{
    return new_game_with(scene_fen(scene), scene.teams ? FOURFOLD_TEAMS : FOURFOLD_FFA,
                         scene.rules);
}

char *scene_pgn4(Scene scene, const char *moves)
{
    const char *usual = scene.teams ? "EnPassant" : "DeadKingWalking EnPassant PromoteTo=D";
    return printed("[Variant \"%s\"]\n[RuleVariants \"%s\"]\n[StartFen4 \"%s\"]\n%s\n",
                   scene.teams ? "Teams" : "FFA", scene.rules ? scene.rules : usual,
                   scene_fen(scene), moves);
}

fourfold_game *after(fourfold_game *game, const char *steps)
{
    play(game, steps);
    return game;
}

void assert_points(const fourfold_game *game, int red, int blue, int yellow, int green)
{
    fourfold_state state = game_state(game);
    const int32_t *points = state.points;
    assert_string_equal(printed("%d %d %d %d", points[0], points[1], points[2], points[3]),
                        printed("%d %d %d %d", red, blue, yellow, green));
}

void assert_fate(const fourfold_game *game, fourfold_player player, fourfold_fate fate)
{
    assert_string_equal(fourfold_fate_name(game_state(game).players[player]),
                        fourfold_fate_name(fate));
}

void assert_turn(const fourfold_game *game, fourfold_player player)
{
    assert_string_equal(fourfold_player_name(FOURFOLD_BOARD_14, game_state(game).turn),
                        fourfold_player_name(FOURFOLD_BOARD_14, player));
}

void assert_pieces(const fourfold_game *game, const char *pieces)
{
    fourfold_setup *wanted = new_setup(SCENE_FEN(pieces, .no_kings = true));
    for (char *word = next_word(&pieces); word; word = next_word(&pieces)) {
        fourfold_square square = cut_square(printed("%s", word));
        fourfold_piece want = fourfold_setup_piece(wanted, square);
        fourfold_piece got = fourfold_position_piece(fourfold_game_position(game), square);
        if (got.letter != want.letter ||
            (got.letter != 0 && (got.owner != want.owner || got.dead != want.dead))) {
            fail_with("expected %s at %s", word, game_fen(game));
        }
    }
}

static bool is_listed(const fourfold_game *game, const char *move)
{
    return strstr(printed(" %s ", legal_moves(fourfold_game_position(game))),
                  printed(" %s ", move));
}

void assert_legal(const fourfold_game *game, const char *moves)
{
    for (char *move = next_word(&moves); move; move = next_word(&moves)) {
        move_named(fourfold_game_position(game), move);
        if (!is_listed(game, move)) {
            fail_with("%s is not listed at %s", move, game_fen(game));
        }
    }
}

void assert_illegal(fourfold_game *game, const char *moves)
{
    for (char *move = next_word(&moves); move; move = next_word(&moves)) {
        if (is_listed(game, move)) {
            fail_with("%s is listed at %s", move, game_fen(game));
        }
        assert_refused(game, move, FOURFOLD_ILLEGAL_MOVE, "");
    }
}

void assert_unplayable(Scene scene, fourfold_status code, const char *part)
{
    fourfold_options options = FOURFOLD_INIT(fourfold_options);
    options.variant = scene.teams ? FOURFOLD_TEAMS : FOURFOLD_FFA;
    options.rules = scene.rules;
    fourfold_game *game = NULL;
    fourfold_error error;
    if (fourfold_game_new(scene_fen(scene), &options, &game, &error) == FOURFOLD_OK) {
        fail_with("accepted: %s with %s", scene_fen(scene), scene.rules ? scene.rules : "no rules");
    }
    assert_error(&error, code, part);
}

uint64_t paths_from(const fourfold_game *game, unsigned depth)
{
    uint64_t count = 0;
    assert_int_equal(
        fourfold_position_perft(fourfold_game_position(game), depth, NULL, &count, NULL),
        FOURFOLD_OK);
    return count;
}
