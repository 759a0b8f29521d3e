/* What makes two positions on the large board the same. */
#pragma once

#include "board14/position14.h"

/* All that the rule of repetition compares, besides the cells. What is added here also needs a
 * fact in api/position_key.c. */
typedef struct {
    uint64_t words[6];
} Rights14;

/* Whether the pusher's double step can still be taken en passant. */
static inline bool has_en_passant(const Rights14 *rights, Seat pusher)
{
    return rights->words[4] >> 16 * pusher & 0xFFFF;
}

/* The reserves, in a form that does not depend on the order of the game's banks. It is all zeros
 * for a position that holds nothing in reserve, under whatever rules. */
typedef union {
    struct {
        uint8_t bank[SEATS][KIND_COUNT + 1];
        uint8_t rest[sizeof(Reserves14)];
    };
    uint64_t words[(SEATS * (KIND_COUNT + 1) + sizeof(Reserves14)) / 8];
} Holdings14;

void ff_holdings14(const Position14 *position, Holdings14 *holdings);
Rights14 ff_rights14(const Position14 *position);
Key ff_key14(const Position14 *position);
