/* The progress bar, on standard error if that is a terminal, once a run has taken a second. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <fourfold_archive.h>

void progress_begin(const fourfold_paths *paths, const fourfold_range *range);
/* `consumed` counts the files' own bytes. */
void progress_update(uint64_t consumed);
/* Takes the bar away until the next update. */
void progress_clear(void);

#endif
