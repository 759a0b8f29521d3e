#include "uci_write.h"

#include "support/seats.h"
#include "support/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void append_text(fourfold_buffer *out, const char *text)
{
    fourfold_buffer_append(out, text, strlen(text));
}

static void append_trimmed(fourfold_buffer *out, const char *text, const char *end)
{
    while (text < end && *text == ' ') {
        text++;
    }
    while (text < end && end[-1] == ' ') {
        end--;
    }
    fourfold_buffer_append(out, text, (size_t)(end - text));
}

void append_setoptions(fourfold_buffer *out, const fourfold_buffer *options)
{
    out->failed |= options->failed;
    for (size_t at = 0; at < options->length;) {
        const char *line = options->data + at;
        const char *end = memchr(line, '\n', options->length - at);
        const char *equals = memchr(line, '=', (size_t)(end - line));
        append_text(out, "setoption name ");
        append_trimmed(out, line, equals ? equals : end);
        if (equals) {
            append_text(out, " value ");
            append_trimmed(out, equals + 1, end);
        }
        append_text(out, "\n");
        at += (size_t)(end + 1 - line);
    }
}

static void append_cell(fourfold_buffer *out, const Dialect *dialect, const char *cell, int length)
{
    int skipped = dialect->plain_fen4 && length == 3 && *cell == 'd';
    bool is_queen = dialect->only_queens && cell[length - 1] == 'D';
    append_format(out, "%.*s%s%.1s", length - skipped - is_queen, cell + skipped,
                  is_queen ? "Q" : "", cell + length);
}

static void append_fen4(fourfold_buffer *out, const Dialect *dialect, const char *fen)
{
    const char *board = strrchr(fen, '-') + 1;
    const char *extras = dialect->plain_fen4 ? strchr(fen, '{') : NULL;
    fourfold_buffer_append(out, fen, (size_t)((extras ? extras : board) - fen));
    long empty = 0;
    for (const char *cell = board; *cell;) {
        int length = (int)strcspn(cell, ",/");
        long count = *cell == 'x' && dialect->plain_fen4 ? 1 : strtol(cell, NULL, 10);
        const char *end = cell + length;
        empty += count;
        if (empty && (!count || *end != ',')) {
            append_format(out, "%ld%.1s", empty, count ? end : ",");
            empty = 0;
        }
        if (!count) {
            append_cell(out, dialect, cell, length);
        }
        cell = end + (*end != '\0');
    }
}

static void append_move(fourfold_buffer *out, const Dialect *dialect, fourfold_move move)
{
    char text[1 + FOURFOLD_MAX_MOVE_TEXT] = " ";
    size_t length = 1 + fourfold_move_coordinates(move, text + 1, sizeof text - 1);
    bool promotes = fourfold_move_promotion(move) && islower((unsigned char)text[length - 1]);
    if (promotes && dialect->only_queens && !dialect->dashed_moves && text[length - 1] == 'd') {
        text[length - 1] = 'q';
    }
    if (!dialect->dashed_moves || fourfold_move_from(move) == FOURFOLD_NO_SQUARE) {
        fourfold_buffer_append(out, text, length);
        return;
    }
    int from = 2 + (int)strspn(text + 2, "0123456789");
    append_format(out, "%.*s-%.*s", from, text, (int)length - from - promotes, text + from);
    if (promotes) {
        append_format(out, "=%c", toupper((unsigned char)text[length - 1]));
    }
}

void append_position_command(fourfold_buffer *out, const Dialect *dialect, const History *history)
{
    fourfold_state state = state_of(fourfold_game_position(history->game));
    const char *fen = history->fen.data;
    if (state.variant == FOURFOLD_STANDARD &&
        strcmp(fen, fourfold_variant_start(state.variant)) == 0) {
        append_text(out, "position startpos");
    } else if ((dialect->plain_fen4 || dialect->only_queens) && state.board == FOURFOLD_BOARD_14) {
        append_format(out, "position %s ", dialect->fen_word);
        append_fen4(out, dialect, fen);
    } else {
        append_format(out, "position %s %s", dialect->fen_word, fen);
    }
    append_text(out, history->moves.length ? " moves" : "");
    const fourfold_move *moves = (const fourfold_move *)(const void *)history->moves.data;
    for (size_t i = 0; i < history->moves.length / sizeof *moves; i++) {
        append_move(out, dialect, moves[i]);
    }
    append_text(out, "\n");
}

static void append_limit(fourfold_buffer *out, const char *word, uint64_t limit)
{
    if (limit) {
        append_format(out, " %s %" PRIu64, word, limit);
    }
}

/* UCI knows no delay; an increment is the nearest thing. */
static void append_clocks(fourfold_buffer *out, fourfold_board board, const fourfold_clocks *clocks)
{
    for (fourfold_player seat = 0; fourfold_player_name(board, seat); seat++) {
        append_format(out, " %.1stime %" PRId64, fourfold_player_name(board, seat),
                      clocks->left[seat]);
    }
    for (fourfold_player seat = 0; fourfold_player_name(board, seat); seat++) {
        append_format(out, " %.1sinc %" PRId64, fourfold_player_name(board, seat),
                      clocks->increment + clocks->delay);
    }
    append_limit(out, "movestogo", clocks->moves_to_go);
}

/* For an engine that cannot read clocks, we share out its time. */
static uint64_t time_for_move(const fourfold_clocks *clocks, fourfold_player seat)
{
    enum { USUAL_MOVES_TO_GO = 30 };
    int64_t left = clocks->left[seat];
    int64_t moves = clocks->moves_to_go ? clocks->moves_to_go : USUAL_MOVES_TO_GO;
    int64_t share = left / moves + clocks->increment * 3 / 4;
    return (uint64_t)((share < left / 2 ? share : left / 2) + clocks->delay * 3 / 4 + 1);
}

/* A view's FEN4 does not tell fog from empty squares, and so not whether a pawn is blocked. */
static void append_choices(fourfold_buffer *out, const Dialect *dialect,
                           const fourfold_position *view)
{
    fourfold_move moves[FOURFOLD_MAX_MOVES];
    size_t count = fourfold_position_legal_moves(view, moves, FOURFOLD_MAX_MOVES);
    append_text(out, " searchmoves");
    for (size_t i = 0; i < count; i++) {
        append_move(out, dialect, moves[i]);
    }
}

void append_go_command(fourfold_buffer *out, const Player *player, const History *history)
{
    const fourfold_game *game = history->game;
    unsigned obeys = player->dialect->obeys;
    append_text(out, "go");
    append_limit(out, "nodes", obeys & BY_NODES ? player->limits.nodes : 0);
    append_limit(out, "depth", obeys & BY_DEPTH ? player->limits.depth : 0);
    append_limit(out, "movetime", obeys & BY_MOVETIME ? player->limits.movetime : 0);
    fourfold_clocks clocks = FOURFOLD_INIT(fourfold_clocks);
    if (fourfold_game_clocks(game, &clocks)) {
        fourfold_state state = state_of(fourfold_game_position(game));
        if (obeys & BY_CLOCK) {
            append_clocks(out, state.board, &clocks);
        } else if (obeys & BY_MOVETIME) {
            append_limit(out, "movetime", time_for_move(&clocks, state.turn));
        }
    }
    if (history->view) {
        append_choices(out, player->dialect, history->view);
    }
    append_text(out, "\n");
}
