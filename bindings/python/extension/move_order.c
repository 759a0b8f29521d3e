#include "move_order.h"

#include <stdlib.h>
#include <string.h>

typedef int32_t Orders __attribute__((vector_size(16)));
enum { LANES = 4, VECTORS = 4, BLOCK = LANES * VECTORS };
enum { ORDERED_CHARACTERS = 6, MOST_COUNTED = 512 };

/* The text as a number with a digit for each character, or 0 if it does not fit. */
static int32_t order_of(const char *text)
{
    static const char DIGITS[] = "0123456789@BNPQRabcdefghijklmnqr";
    int32_t order = 0;
    for (size_t i = 0; i < ORDERED_CHARACTERS; i++) {
        order *= (int32_t)sizeof DIGITS;
        const char *digit = *text ? strchr(DIGITS, *text) : NULL;
        if (digit) {
            order += (int32_t)(digit - DIGITS) + 1;
            text++;
        }
    }
    return *text ? 0 : order;
}

static KnownMove describe(const View *view, fourfold_move move)
{
    char text[FOURFOLD_MAX_MOVE_TEXT];
    fourfold_move_coordinates(move, text, sizeof text);
    uint32_t letter = fourfold_move_promotion(move) | fourfold_move_drop(move);
    ShownMove shown = {view->cell[fourfold_move_from(move)], view->cell[fourfold_move_to(move)],
                       (uint8_t)letter, NO_CELL};
    const char *at = strchr(text, '@');
    if (at && shown.from != NO_CELL) {
        shown.gate = view->cell[FOURFOLD_SQUARE(at[1] - 'a', strtol(at + 2, NULL, 10) - 1)];
    } else if (at && !letter) {
        shown.letter = (uint8_t)text[0]; /* of the word in "freeze@g8" */
    }
    return (KnownMove){move, order_of(text), shown};
}

static inline const KnownMove *look_up(View *view, fourfold_move move)
{
    KnownMove *known = &view->known[(uint32_t)(move * 2654435761U) >> (32 - KNOWN_MOVE_BITS)];
    if (known->move != move) {
        *known = describe(view, move);
    }
    return known;
}

/* For each of a block of orders, how many of them all are less. */
static void count_lesser(const int32_t *orders, size_t count, size_t first, int32_t *places)
{
    Orders block[VECTORS];
    Orders lesser[VECTORS] = {{0}};
    memcpy(block, orders + first, sizeof block);
    for (size_t i = 0; i < count; i++) {
#pragma GCC unroll 4
        for (size_t j = 0; j < VECTORS; j++) {
            lesser[j] -= block[j] > orders[i];
        }
    }
    memcpy(places + first, lesser, sizeof lesser);
}

/* A move's place is the number of those before it. For a short list, counting them takes less time
 * than a sort loses to mispredicted branches. False unless each has an order of its own. */
static bool sort_by_counting(View *view, const fourfold_move *moves, size_t count,
                             fourfold_move *sorted, ShownMove *shown)
{
    int32_t orders[MOST_COUNTED + BLOCK];
    int32_t places[MOST_COUNTED + BLOCK];
    ShownMove listed[MOST_COUNTED];
    for (size_t i = 0; i < count; i++) {
        const KnownMove *known = look_up(view, moves[i]);
        if (!known->order) {
            return false;
        }
        orders[i] = known->order;
        listed[i] = known->shown;
    }
    memset(orders + count, 0, BLOCK * sizeof *orders);
    for (size_t first = 0; first < count; first += BLOCK) {
        count_lesser(orders, count, first, places);
    }
    size_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        size_t place = (size_t)places[i];
        sorted[place] = moves[i];
        shown[place] = listed[i];
        sum += place;
    }
    return sum == count * (count - 1) / 2; /* a tie leaves it short */
}

static int by_text(const void *a, const void *b)
{
    return strcmp(((const WrittenMove *)a)->text, ((const WrittenMove *)b)->text);
}

void sort_moves(View *view, const fourfold_move *moves, size_t count, fourfold_move *sorted,
                ShownMove *shown, WrittenMove *scratch)
{
    if (count <= MOST_COUNTED && sort_by_counting(view, moves, count, sorted, shown)) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        scratch[i].move = moves[i];
        fourfold_move_coordinates(moves[i], scratch[i].text, sizeof scratch[i].text);
    }
    qsort(scratch, count, sizeof *scratch, by_text);
    for (size_t i = 0; i < count; i++) {
        sorted[i] = scratch[i].move;
        shown[i] = look_up(view, sorted[i])->shown;
    }
}
