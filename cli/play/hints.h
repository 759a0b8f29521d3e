/* The legal moves as words: listed, completed, and offered in place of a mistyped one. */
#ifndef CLI_PLAY_HINTS_H
#define CLI_PLAY_HINTS_H

#include <fourfold.h>

typedef struct Word {
    char text[FOURFOLD_MAX_MOVE_TEXT];
    char coordinates[FOURFOLD_MAX_MOVE_TEXT]; /* empty for a word that is not a move */
    int distance;                             /* from what was typed */
} Word;

/* Start from all zeros, and release with fourfold_buffer_free(&words.store). */
typedef struct Words {
    fourfold_buffer store;
    Word *items;
    size_t count;
} Words;

void words_add(Words *words, const char *text);
/* Adds the legal moves in sorted order; with `square`, only those from there. */
void words_add_moves(Words *words, const fourfold_position *position, const char *square);

/* Keeps the words that begin so; or, if none does, the coordinates that do. Returns the number of
 * bytes that all those kept begin with. */
size_t words_keep_completions(Words *words, const char *prefix);
/* Keeps the few moves that are nearest to the text, nearest first, and any other word that is
 * one slip away from it. */
void words_keep_nearest(Words *words, const char *text);

/* Prints the words in columns that fit a terminal. */
void words_print(const Words *words);

#endif
