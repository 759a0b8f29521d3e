#include "uci_read.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char SPACES[] = " \t";

const char *after_word(const char *line, const char *word)
{
    line += strspn(line, SPACES);
    size_t length = strlen(word);
    if (strncmp(line, word, length) != 0 || (line[length] && !strchr(SPACES, line[length]))) {
        return NULL;
    }
    return line + length + strspn(line + length, SPACES);
}

static const char *skip_word(const char *text)
{
    text += strcspn(text, SPACES);
    return text + strspn(text, SPACES);
}

static bool read_integer(const char *text, int32_t *number)
{
    enum { LARGEST = 999999999 };
    char *end = NULL;
    long long value = text ? strtoll(text, &end, 10) : 0;
    if (!text || end == text) {
        return false;
    }
    value = value < LARGEST ? value : LARGEST;
    *number = (int32_t)(value > -LARGEST ? value : -LARGEST);
    return true;
}

/* `cp 31`, `mate -2`, a plain `31`, or one for each seat: `R 31 B 0 Y -5 G 12`. */
static void read_score(const char *text, const Dialect *dialect, fourfold_player mover,
                       Score *score)
{
    if (after_word(text, "R")) {
        for (int words = 0; words < 2 * mover + 1; words++) {
            text = skip_word(text);
        }
    }
    if (read_integer(after_word(text, "mate"), &score->value)) {
        score->kind = MATE_IN_MOVES;
    } else if (read_integer(after_word(text, "cp"), &score->value) ||
               read_integer(text, &score->value)) {
        score->kind = IN_CENTIPAWNS;
    }
    if (score->kind == IN_CENTIPAWNS && dialect->mate_score &&
        abs(score->value) >= dialect->mate_score) {
        /* Such an engine stops at the depth at which it first sees the mate. */
        int32_t moves = score->depth > 1 ? (score->depth + 1) / 2 : 1;
        *score = (Score){MATE_IN_MOVES, score->value > 0 ? moves : -moves, score->depth};
    }
}

void read_info(const char *text, const Dialect *dialect, fourfold_player mover, Score *score)
{
    Score found = {.depth = score->depth};
    int32_t line = 1;
    const char *score_text = NULL;
    for (; *text && !(*text == 's' && after_word(text, "string")); text = skip_word(text)) {
        if (*text == 'd') {
            read_integer(after_word(text, "depth"), &found.depth);
        } else if (*text == 'm') {
            read_integer(after_word(text, "multipv"), &line);
        } else if (*text == 's' && !score_text) {
            score_text = after_word(text, "score");
        }
    }
    if (score_text && line <= 1) {
        read_score(score_text, dialect, mover, &found);
    }
    if (found.kind != NO_SCORE) {
        *score = found;
    }
}

static fourfold_move parse(const fourfold_position *position, const char *text)
{
    fourfold_move move = FOURFOLD_NO_MOVE;
    return fourfold_position_parse_move(position, text, &move, NULL) ? FOURFOLD_NO_MOVE : move;
}

static size_t square_length(const char *text)
{
    size_t digits = islower((unsigned char)*text) ? strspn(text + 1, "0123456789") : 0;
    return digits == 1 || digits == 2 ? 1 + digits : 0;
}

fourfold_move read_engine_move(const fourfold_position *position, const char *text)
{
    size_t from = square_length(text);
    const char *to = text + from + (text[from] == '-' || text[from] == 'x');
    const char *rest = to + square_length(to);
    const char *letter = rest + (*rest == '=');
    bool promotes = isalpha((unsigned char)*letter);
    const char *marks = promotes ? letter + 1 : rest;
    if (!from || rest == to || marks[strspn(marks, "+#")]) {
        return parse(position, text);
    }
    char plain[FOURFOLD_MAX_MOVE_TEXT] = "";
    int length = snprintf(plain, sizeof plain, "%.*s%.*s", (int)from, text, (int)(rest - to), to);
    plain[length] = (char)(promotes ? tolower((unsigned char)*letter) : '\0');
    fourfold_move move = parse(position, plain);
    /* Engines differ on what to call the queen of FFA, which is worth one point. */
    if (!move && (plain[length] == 'q' || plain[length] == 'd')) {
        plain[length] = plain[length] == 'q' ? 'd' : 'q';
        move = parse(position, plain);
    }
    return move;
}
