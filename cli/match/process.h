/* A child process in a process group of its own, and lines to and from it. Nothing here waits past
 * a deadline, whatever the child does. Times are those of now_in_microseconds. */
#ifndef CLI_MATCH_PROCESS_H
#define CLI_MATCH_PROCESS_H

#include <fourfold.h>
#include <sys/types.h>

typedef struct Pipe {
    int descriptor; /* -1 once it is closed */
    fourfold_buffer text;
    size_t done; /* bytes of `text` that have been passed on */
} Pipe;

/* All zeros while it is not running. */
typedef struct Process {
    pid_t id;
    Pipe input, output, errors;
    uint64_t bytes_read; /* since the last process_send */
} Process;

typedef enum Heard {
    HEARD_LINE,
    HEARD_ERROR_LINE, /* on standard error */
    HEARD_NOTHING,    /* by the deadline */
    HEARD_END,
    HEARD_FLOOD,
    HEARD_STOP, /* see request_stop */
    HEARD_NO_MEMORY
} Heard;

/* Returns 0, or the number of the error. */
int process_start(Process *process, char *const *words);
/* Queues text, which is written during the next process_read. */
void process_send(Process *process, const char *text, size_t length);
/* Sets `*line` to the next line, without its end. It holds until the next call. */
Heard process_read(Process *process, int64_t deadline, char **line);
/* Writes what is queued, if there is room, and ends the child's input. */
void process_close_input(Process *process);
/* Lets the child end by itself until the deadline, then kills its whole group. Returns the status
 * as waitpid gives it. */
int process_end(Process *process, int64_t deadline);

#endif
