#include "process.h"

#include "signals.h"
#include "watchdog.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only glibc declares it

enum {
    READ_BYTES = 64 << 10,
    MAX_LINE_BYTES = 1 << 20,
    MAX_ANSWER_BYTES = 32 << 20,
    /* A child may die and leave its pipes open in children of its own, so we look now and then. */
    LOOK_MILLISECONDS = 200,
    DYING_MICROSECONDS = 1000000
};

static void close_pipe(Pipe *pipe)
{
    if (pipe->descriptor >= 0) {
        close(pipe->descriptor);
    }
    pipe->descriptor = -1;
}

static int spawn(pid_t *id, char *const *words, const int streams[3])
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    int failure = posix_spawn_file_actions_init(&actions);
    if (failure) {
        return failure;
    }
    for (int stream = 0; stream < 3 && !failure; stream++) {
        failure = posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    }
    failure = failure ? failure : posix_spawnattr_init(&attributes);
    if (!failure) {
        sigset_t signals;
        sigemptyset(&signals);
        posix_spawnattr_setsigmask(&attributes, &signals);
        sigaddset(&signals, SIGPIPE);
        sigaddset(&signals, SIGXFSZ);
        posix_spawnattr_setsigdefault(&attributes, &signals);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                                  POSIX_SPAWN_SETSIGDEF);
        failure = posix_spawnp(id, words[0], &actions, &attributes, words, environ);
        posix_spawnattr_destroy(&attributes);
    }
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

int process_start(Process *process, char *const *words)
{
    /* No other child may start between the making of a pipe and its FD_CLOEXEC. */
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    Pipe *ours[] = {&process->input, &process->output, &process->errors};
    int theirs[3];
    int made = 0;
    for (int ends[2]; made < 3 && pipe(ends) == 0; made++) {
        fcntl(ends[0], F_SETFD, FD_CLOEXEC);
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        theirs[made] = ends[made != STDIN_FILENO];
        ours[made]->descriptor = ends[made == STDIN_FILENO];
        fcntl(ours[made]->descriptor, F_SETFL, O_NONBLOCK);
    }
    int failure = made < 3 ? errno : spawn(&process->id, words, theirs);
    if (!failure) {
        watchdog_add(process->id);
    }
    while (made-- > 0) {
        close(theirs[made]);
        if (failure) {
            close_pipe(ours[made]);
        }
    }
    pthread_mutex_unlock(&lock);
    if (failure) {
        *process = (Process){0};
    }
    return failure;
}

void process_send(Process *process, const char *text, size_t length)
{
    fourfold_buffer_append(&process->input.text, text, length);
    process->bytes_read = 0;
}

/* What a child will no longer read is dropped; its output then tells what became of it. */
static void write_queued(Pipe *pipe)
{
    size_t left = pipe->text.length - pipe->done;
    ssize_t count = left ? write(pipe->descriptor, pipe->text.data + pipe->done, left) : 0;
    if (count < 0) {
        count = errno == EAGAIN || errno == EINTR ? 0 : (ssize_t)left;
    }
    pipe->done += (size_t)count;
    if (pipe->done == pipe->text.length) {
        pipe->done = pipe->text.length = 0;
    }
}

static size_t read_more(Pipe *pipe)
{
    fourfold_buffer *text = &pipe->text;
    if (pipe->done) {
        text->length -= pipe->done;
        memmove(text->data, text->data + pipe->done, text->length);
        pipe->done = 0;
    }
    char *room = fourfold_buffer_reserve(text, READ_BYTES);
    ssize_t count = room ? read(pipe->descriptor, room, READ_BYTES) : 0;
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) {
        close_pipe(pipe);
        fourfold_buffer_append(text, "\n", text->length > 0);
    }
    text->length += count > 0 ? (size_t)count : 0;
    return count > 0 ? (size_t)count : 0;
}

static char *take_line(Pipe *pipe)
{
    size_t left = pipe->text.length - pipe->done;
    char *line = left ? pipe->text.data + pipe->done : NULL;
    char *end = left ? memchr(line, '\n', left) : NULL;
    if (!end) {
        return NULL;
    }
    pipe->done += (size_t)(end + 1 - line);
    while (end > line && (end[-1] == '\r' || end[-1] == ' ')) {
        end--;
    }
    *end = '\0';
    return line;
}

/* It is left a zombie, so that its number cannot pass to another process before we kill its group.
 */
static bool has_exited(const Process *process)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)process->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

/* Waits for the pipes, and reads those that are ready. Returns whether anything happened. */
static bool exchange(Process *process, int64_t microseconds, bool heeds_stop)
{
    write_queued(&process->input);
    struct pollfd waits[] = {
        {process->output.descriptor, POLLIN, 0},
        {process->errors.descriptor, POLLIN, 0},
        {process->input.text.length ? process->input.descriptor : -1, POLLOUT, 0},
        {heeds_stop ? stop_descriptor() : -1, POLLIN, 0}};
    int64_t milliseconds = microseconds > 0 ? (microseconds + 999) / 1000 : 0;
    int ready =
        poll(waits, 4, milliseconds < LOOK_MILLISECONDS ? (int)milliseconds : LOOK_MILLISECONDS);
    process->bytes_read += waits[0].revents ? read_more(&process->output) : 0;
    process->bytes_read += waits[1].revents ? read_more(&process->errors) : 0;
    return ready != 0;
}

Heard process_read(Process *process, int64_t deadline, char **line)
{
    Pipe *output = &process->output;
    Pipe *errors = &process->errors;
    for (bool is_late = false;;) {
        if ((*line = take_line(errors)) != NULL) {
            return HEARD_ERROR_LINE;
        }
        if ((*line = take_line(output)) != NULL) {
            return HEARD_LINE;
        }
        if (output->text.failed || errors->text.failed || process->input.text.failed) {
            return HEARD_NO_MEMORY;
        }
        if (stop_requested()) {
            return HEARD_STOP;
        }
        if (process->bytes_read > MAX_ANSWER_BYTES ||
            output->text.length - output->done > MAX_LINE_BYTES) {
            return HEARD_FLOOD;
        }
        if (errors->text.length - errors->done > MAX_LINE_BYTES) {
            errors->done = errors->text.length;
        }
        if (output->descriptor < 0 || is_late) {
            return output->descriptor < 0 ? HEARD_END : HEARD_NOTHING;
        }
        int64_t left = deadline - now_in_microseconds();
        is_late = left <= 0;
        if (!exchange(process, left, true) && has_exited(process) && !exchange(process, 0, true)) {
            return HEARD_END;
        }
    }
}

void process_close_input(Process *process)
{
    write_queued(&process->input);
    process->input.done = process->input.text.length = 0;
    close_pipe(&process->input);
}

/* Drops the output until all who could write it are gone. */
static void drain(Process *process, int64_t deadline)
{
    while ((process->output.descriptor >= 0 || process->errors.descriptor >= 0) &&
           now_in_microseconds() < deadline) {
        process->output.done = process->output.text.length;
        process->errors.done = process->errors.text.length;
        exchange(process, deadline - now_in_microseconds(), false);
    }
}

int process_end(Process *process, int64_t deadline)
{
    if (!process->id) {
        return 0;
    }
    process_close_input(process);
    drain(process, deadline);
    while (now_in_microseconds() < deadline && !has_exited(process)) {
        poll(NULL, 0, 1);
    }
    kill(-process->id, SIGKILL);
    kill(process->id, SIGKILL); /* in case it has left the group */
    watchdog_remove(process->id);
    int status = 0;
    waitpid(process->id, &status, 0);
    drain(process, now_in_microseconds() + DYING_MICROSECONDS);

    Pipe *pipes[] = {&process->input, &process->output, &process->errors};
    for (size_t i = 0; i < 3; i++) {
        close_pipe(pipes[i]);
        fourfold_buffer_free(&pipes[i]->text);
    }
    *process = (Process){0};
    return status;
}
