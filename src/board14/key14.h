/* What makes two positions on the large board the same. */
#pragma once

#include "board14/position14.h"

/* All that the rule of repetition compares, besides the cells. */
typedef struct {
    uint64_t words[6];
} Rights14;

Rights14 ff_rights14(const Position14 *position);
Key ff_key14(const Position14 *position);
