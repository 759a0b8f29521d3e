/* The positions that have names. */
#pragma once

#include "model/setup.h"

void ff_scharnagl_start(Setup8 *setup, unsigned number);
enum { STANDARD_SCHARNAGL_NUMBER = 518, SCHARNAGL_NUMBERS = 960 };

typedef enum {
    NOT_NAMED,
    NAMED_IN_TAG, /* the name stands for its squares, and brings no rules */
    NAMED_START8,
    NAMED_FOUR_PLAYER,
    NAMED_TWO_PLAYER,
    NAMED_CHATURAJI
} Naming;

/* Fills `setup` if the name is one of the large board's. There is nothing to release. */
Naming ff_named_setup14(Slice name, Setup14 *setup);
/* The site's shorthand for exactly this setup, or NULL. */
const char *ff_name_of_setup14(const Setup14 *setup);
