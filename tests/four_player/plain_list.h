/* What plain_moves.c and plain_steps.c share in listing the steps of the seat to move. */
#ifndef PLAIN_LIST_H
#define PLAIN_LIST_H

#include "plain.h"

typedef struct {
    const Plain *plain;
    PlainMove *moves;
    int count;
    bool wants_one; /* so any move will do, even where another is forced */
} List;

static inline bool wants_more(const List *list)
{
    return !list->wants_one || list->count == 0;
}

static inline bool is_free(const Plain *plain, int square)
{
    return square != NONE && plain->cell[square].letter == 0;
}

/* Whether a step that fits the board leaves the royals as the rules ask. */
bool plain_is_allowed(const Plain *plain, PlainMove move);
/* Adds it if so. */
void plain_offer(List *list, PlainMove move);
/* Returns whether a capture is forced. */
bool plain_offer_piece_moves(List *list);

#endif
