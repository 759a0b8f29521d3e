/* The options that choose games, which check, export, format and filter share. */
#ifndef CLI_CONDITIONS_H
#define CLI_CONDITIONS_H

#include "arguments.h"

#include <fourfold_archive.h>

typedef struct Conditions {
    Option options[FOURFOLD_MAX_CONDITIONS + 2]; /* then --range, and the end of the table */
    fourfold_buffer given; /* names and values, which wait until the rules are known */
    bool per_move;         /* the command gives a row for each ply */
    bool has_range;
    fourfold_range range;
} Conditions;

void conditions_init(Conditions *conditions);
/* Returns the exit status. The filter is the caller's, also on failure. */
int conditions_build(const Conditions *conditions, const fourfold_options *options,
                     fourfold_filter **filter);
void conditions_free(Conditions *conditions);

/* After a scan: names the tags that its conditions or columns ask for and no game had. */
void warn_of_missing_tags(const fourfold_scan *scan);

#endif
