#pragma once

#include "notation/named_setups.h"

struct fourfold_setup {
    fourfold_board board;
    Naming naming; /* a name brings its own default rules, or stands for the variant's start */
    union {
        Setup8 small;
        Setup14 large;
    };
};

/* Errors carry an offset into the text. On success the setup is the caller's to release. */
fourfold_status ff_parse_setup(Slice text, fourfold_setup *setup, fourfold_error *error);
void ff_release_setup(fourfold_setup *setup);
