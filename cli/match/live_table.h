/* Text at the foot of a terminal that is drawn again and again in the same place. */
#ifndef CLI_MATCH_LIVE_TABLE_H
#define CLI_MATCH_LIVE_TABLE_H

#include <stdbool.h>
#include <stdio.h>

typedef struct LiveTable {
    FILE *terminal; /* NULL if nothing is to be drawn */
    int lines;      /* that are on the screen */
} LiveTable;

/* It draws only if the stream is a terminal that can move its cursor. */
LiveTable live_table_on(FILE *stream);
/* Replaces what is shown. With "", other text can be written in its place. */
void live_table_show(LiveTable *table, const char *text);

#endif
