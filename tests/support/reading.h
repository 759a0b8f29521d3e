/* Passing text through the reader, and through trees. Results are kept: see harness.h. */
#ifndef READING_H
#define READING_H

#include "harness.h"

enum { MAX_KEPT_WARNINGS = 4 };

/* What the reader said of one game. Strings are never NULL. */
typedef struct {
    fourfold_place place;
    fourfold_board board;
    fourfold_variant variant;
    fourfold_error error; /* all zeros if the game is accepted */
    fourfold_error warnings[MAX_KEPT_WARNINGS];
    size_t warning_count;
    size_t plies;
    fourfold_state state; /* all zeros if the start is unusable */
    char *fen;
    char *text;    /* as it stood */
    char *tags;    /* a line `Name=value` for each */
    char *written; /* its tree, written out */
} Judged;

typedef struct {
    Judged *games;
    size_t count;
    fourfold_status status; /* of the last call of fourfold_reader_next */
} Reading;

/* All zeros reads a string on one thread, with every default. */
typedef struct {
    const fourfold_options *options;
    fourfold_place start;
    size_t length; /* 0 for up to the NUL */
    uint32_t threads;
    size_t chunk_bytes;
    size_t read_bytes; /* the most that one read delivers */
    bool read_fails;   /* where the text ends */
    bool no_trees;     /* judge alone, and leave `written` empty */
} ReadingWay;

/* Unless `no_trees` is set, the text is read twice, with trees and without, and the verdicts must
 * agree. */
Reading read_games_with(const char *text, ReadingWay way);
Reading read_games(const char *text);
/* The text must hold one game. */
const Judged *read_game(const char *text);
/* It must also be accepted, with no warning. */
const Judged *read_clean_game(const char *text);
/* All that was said of every game but `written`, for comparing. */
char *reading_summary(Reading reading);

/* The game has this warning and no other, and is accepted. */
void assert_warned(const Judged *game, fourfold_status code, const char *part);
void assert_place(const fourfold_error *error, uint64_t line, uint64_t column);

fourfold_tree *keep_tree(fourfold_tree *tree);
fourfold_tree *new_tree(const char *text);
char *written(const fourfold_tree *tree, uint32_t flags);

#endif
