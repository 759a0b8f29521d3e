#include "move_order.h"

#include <stdlib.h>
#include <string.h>

typedef int32_t Orders __attribute__((vector_size(16)));
enum { LANES = sizeof(Orders) / sizeof(int32_t), ORDERED_CHARACTERS = 6, MOST_COUNTED = 512 };

/* The text as a number with a digit for each character, or 0 if it does not fit. */
static int32_t order_of(const char *text)
{
    static const char DIGITS[] = "0123456789@BNPQRabcdefghijklmnqr";
    size_t length = strlen(text);
    if (length > ORDERED_CHARACTERS || strspn(text, DIGITS) < length) {
        return 0;
    }
    int32_t order = 0;
    for (size_t i = 0; i < ORDERED_CHARACTERS; i++) {
        order *= (int32_t)sizeof DIGITS;
        order += i < length ? (int32_t)(strchr(DIGITS, text[i]) - DIGITS) + 1 : 0;
    }
    return order;
}

static KnownMove describe(fourfold_move move)
{
    char text[FOURFOLD_MAX_MOVE_TEXT];
    fourfold_move_coordinates(move, text, sizeof text);
    uint32_t letter = fourfold_move_promotion(move) | fourfold_move_drop(move);
    KnownMove known = {.move = move,
                       .order = order_of(text),
                       .from = fourfold_move_from(move),
                       .to = fourfold_move_to(move),
                       .gate = FOURFOLD_NO_SQUARE,
                       .letter = (uint8_t)letter};
    const char *at = strchr(text, '@');
    if (at && known.from != FOURFOLD_NO_SQUARE) {
        known.gate = FOURFOLD_SQUARE(at[1] - 'a', strtol(at + 2, NULL, 10) - 1);
    } else if (at && !letter) {
        known.letter = (uint8_t)text[0]; /* of the word in "freeze@g8" */
    }
    return known;
}

static KnownMove look_up(MoveSorter *sorter, fourfold_move move)
{
    KnownMove *known = &sorter->known[(uint32_t)(move * 2654435761U) >> (32 - KNOWN_MOVE_BITS)];
    if (known->move != move) {
        *known = describe(move);
    }
    return *known;
}

/* A move's place is the number of those before it. For a short list, counting them takes less time
 * than a sort loses to mispredicted branches. */
static void sort_by_counting(MoveSorter *sorter, size_t count)
{
    Orders orders[MOST_COUNTED / LANES + 1];
    orders[count / LANES] = (Orders){0} + INT32_MAX;
    for (size_t i = 0; i < count; i++) {
        memcpy((char *)orders + i * sizeof(int32_t), &sorter->listed[i].order, sizeof(int32_t));
        sorter->sorted[i].move = FOURFOLD_NO_MOVE;
    }
    for (size_t i = 0; i < count; i++) {
        Orders earlier = {0};
        for (size_t j = 0; j * LANES < count; j++) {
            earlier -= orders[j] < sorter->listed[i].order;
        }
        KnownMove *place = &sorter->sorted[earlier[0] + earlier[1] + earlier[2] + earlier[3]];
        while (place->move) {
            place++;
        }
        *place = sorter->listed[i];
    }
}

static int by_text(const void *a, const void *b)
{
    return strcmp(((const WrittenMove *)a)->text, ((const WrittenMove *)b)->text);
}

static void sort_by_text(MoveSorter *sorter, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        WrittenMove *written = &sorter->written[i];
        written->known = sorter->listed[i];
        fourfold_move_coordinates(written->known.move, written->text, sizeof written->text);
    }
    qsort(sorter->written, count, sizeof(WrittenMove), by_text);
    for (size_t i = 0; i < count; i++) {
        sorter->sorted[i] = sorter->written[i].known;
    }
}

size_t sort_legal_moves(MoveSorter *sorter, const fourfold_position *position)
{
    fourfold_move moves[FOURFOLD_MAX_MOVES];
    size_t count = fourfold_position_legal_moves(position, moves, FOURFOLD_MAX_MOVES);
    bool can_count = count <= MOST_COUNTED;
    for (size_t i = 0; i < count; i++) {
        sorter->listed[i] = look_up(sorter, moves[i]);
        can_count &= sorter->listed[i].order != 0;
    }
    (can_count ? sort_by_counting : sort_by_text)(sorter, count);
    return count;
}
