#include "hints.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { MOST_NEAREST = 5, SLIP = 2, UNLIKELY = 1000, USUAL_WIDTH = 80 };

static void add(Words *words, const Word *word)
{
    fourfold_buffer_append(&words->store, word, sizeof *word);
    words->items = (Word *)words->store.data;
    words->count = words->store.length / sizeof *word;
}

void words_add(Words *words, const char *text)
{
    Word word = {0};
    snprintf(word.text, sizeof word.text, "%s", text);
    add(words, &word);
}

static int compare_words(const void *a, const void *b)
{
    const Word *first = a;
    const Word *second = b;
    return first->distance != second->distance ? first->distance - second->distance
                                               : strcmp(first->text, second->text);
}

static void sort(Words *words)
{
    if (words->count > 0) {
        qsort(words->items, words->count, sizeof(Word), compare_words);
    }
}

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

void words_add_moves(Words *words, const fourfold_position *position, const char *square)
{
    fourfold_move moves[FOURFOLD_MAX_MOVES];
    size_t count = fourfold_position_legal_moves(position, moves, FOURFOLD_MAX_MOVES);
    for (size_t i = 0; i < count; i++) {
        /* A drop or a spell is listed under the square that it goes on. */
        fourfold_square from = fourfold_move_from(moves[i]);
        from = from != FOURFOLD_NO_SQUARE ? from : fourfold_move_to(moves[i]);
        char name[8];
        snprintf(name, sizeof name, "%c%d", 'a' + FOURFOLD_FILE(from), FOURFOLD_RANK(from) + 1);
        if (square == NULL || strcmp(name, square) == 0) {
            Word word = {0};
            fourfold_position_notation(position, moves[i], word.text, sizeof word.text);
            fourfold_move_coordinates(moves[i], word.coordinates, sizeof word.coordinates);
            add(words, &word);
        }
    }
    sort(words);
}

size_t words_keep_completions(Words *words, const char *prefix)
{
    bool by_text = false;
    for (size_t i = 0; i < words->count; i++) {
        by_text |= starts_with(words->items[i].text, prefix);
    }
    size_t kept = 0;
    for (size_t i = 0; i < words->count; i++) {
        Word word = words->items[i];
        if (!by_text) {
            memcpy(word.text, word.coordinates, sizeof word.text);
        }
        if (starts_with(word.text, prefix)) {
            words->items[kept++] = word;
        }
    }
    words->count = kept;
    if (kept == 0) {
        return 0;
    }
    const char *first = words->items[0].text;
    size_t shared = strlen(first);
    for (size_t i = 1; i < kept; i++) {
        while (strncmp(first, words->items[i].text, shared) != 0 ||
               fourfold_utf8_continues(first[shared])) {
            shared--;
        }
    }
    return shared;
}

/* Leaves out the marks, which people forget and which tell no two moves apart. */
static int strip_marks(const char *text, char out[FOURFOLD_MAX_MOVE_TEXT])
{
    int length = 0;
    for (; *text != '\0' && length < FOURFOLD_MAX_MOVE_TEXT; text++) {
        if (strchr("-x=+#!? ", *text) == NULL) {
            out[length++] = *text;
        }
    }
    return length;
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

/* Half a slip for the wrong case, or for the neighbouring file or rank. */
static int substitution_cost(char a, char b)
{
    if (a == b) {
        return 0;
    }
    return (a ^ b) == 'a' - 'A' || abs(a - b) == 1 ? SLIP / 2 : SLIP;
}

/* A character added, dropped, changed, or swapped with the next, is one slip. */
static int typing_distance(const char *typed, const char *meant)
{
    char a[FOURFOLD_MAX_MOVE_TEXT];
    char b[FOURFOLD_MAX_MOVE_TEXT];
    int rows = strip_marks(typed, a);
    int columns = strip_marks(meant, b);
    int cost[FOURFOLD_MAX_MOVE_TEXT + 1][FOURFOLD_MAX_MOVE_TEXT + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            int best = SLIP * (i + j);
            if (i > 0 && j > 0) {
                best = smaller(cost[i - 1][j], cost[i][j - 1]) + SLIP;
                best = smaller(best, cost[i - 1][j - 1] + substitution_cost(a[i - 1], b[j - 1]));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                best = smaller(best, cost[i - 2][j - 2] + SLIP);
            }
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

void words_keep_nearest(Words *words, const char *text)
{
    for (size_t i = 0; i < words->count; i++) {
        Word *word = &words->items[i];
        word->distance = typing_distance(text, word->text);
        if (*word->coordinates != '\0') {
            word->distance = smaller(word->distance, typing_distance(text, word->coordinates));
        } else if (word->distance > SLIP) {
            word->distance = UNLIKELY;
        }
    }
    sort(words);
    size_t kept = 0;
    while (kept < words->count && kept < MOST_NEAREST && words->items[kept].distance < UNLIKELY &&
           words->items[kept].distance <= words->items[0].distance + SLIP / 2) {
        kept++;
    }
    words->count = kept;
}

static int characters(const char *text)
{
    int count = 0;
    for (; *text != '\0'; text++) {
        count += !fourfold_utf8_continues(*text);
    }
    return count;
}

void words_print(const Words *words)
{
    struct winsize window = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    int room = window.ws_col > 0 ? window.ws_col : USUAL_WIDTH;
    int width = 0;
    for (size_t i = 0; i < words->count; i++) {
        int needed = characters(words->items[i].text) + 2;
        width = needed > width ? needed : width;
    }
    int used = 0;
    for (size_t i = 0; i < words->count; i++) {
        const char *text = words->items[i].text;
        used += width;
        if (used + width > room || i + 1 == words->count) {
            puts(text);
            used = 0;
        } else {
            printf("%s%*s", text, width - characters(text), "");
        }
    }
}
