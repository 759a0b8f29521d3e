/* A small process that kills the engines if the command dies with no chance to, as by SIGKILL. */
#ifndef CLI_MATCH_WATCHDOG_H
#define CLI_MATCH_WATCHDOG_H

#include <stdbool.h>
#include <sys/types.h>

enum { MAX_PROCESSES = 1024 };

/* Call it before any thread is started or any file is opened. False, with errno, on failure. */
bool watchdog_start(void);
void watchdog_add(pid_t group);
void watchdog_remove(pid_t group);
void watchdog_stop(void);

#endif
