/* Stopping a match: on Ctrl-C, or because there is nothing more to play. */
#ifndef CLI_MATCH_SIGNALS_H
#define CLI_MATCH_SIGNALS_H

#include <stdbool.h>
#include <stdint.h>

/* Call it before any thread is started. False, with errno, on failure. */
bool watch_signals(void);

void request_stop(void);
bool stop_requested(void);
/* Becomes readable once a stop is requested, and stays so. */
int stop_descriptor(void);
/* The signal that requested it, or 0. */
int stopping_signal(void);

/* Grows whenever the command has been suspended, as by Ctrl-Z. */
uint64_t suspension_count(void);

/* From a clock that never jumps. */
int64_t now_in_microseconds(void);

#endif
