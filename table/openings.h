/* Filling a table of openings. */
#ifndef TABLE_OPENINGS_H
#define TABLE_OPENINGS_H

#include "table/support.h"

/* NULL if memory ran out. */
fourfold_openings *ft_openings_new(void);
/* Names the position at the end of the main line, unless an earlier line has. The strings are
 * copied. False if memory ran out. */
bool ft_openings_add(fourfold_openings *openings, fourfold_tree *line, fourfold_opening opening);
/* Readies the table for searching, and returns the number of its lines. */
size_t ft_openings_finish(fourfold_openings *openings);

#endif
