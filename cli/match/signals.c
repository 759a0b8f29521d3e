#include "signals.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

static int stop_pipe[2] = {-1, -1};
static atomic_bool stopping;
static atomic_int last_signal;

void request_stop(void)
{
    int saved = errno;
    if (!atomic_exchange(&stopping, true)) {
        while (write(stop_pipe[1], "", 1) < 0 && errno == EINTR) {
        }
    }
    errno = saved;
}

static void note_signal(int number)
{
    if (number != SIGCONT) {
        last_signal = number;
        request_stop();
    }
}

static sigset_t only_continue(void)
{
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGCONT);
    return set;
}

bool watch_signals(void)
{
    if (pipe(stop_pipe) != 0) {
        return false;
    }
    fcntl(stop_pipe[0], F_SETFD, FD_CLOEXEC);
    fcntl(stop_pipe[1], F_SETFD, FD_CLOEXEC);
    /* SIGCONT stays pending, so that every thread can see it the moment that it wakes. */
    sigset_t held = only_continue();
    pthread_sigmask(SIG_BLOCK, &held, NULL);
    signal(SIGCHLD, SIG_DFL);

    static const int numbers[] = {SIGINT, SIGHUP, SIGTERM, SIGQUIT, SIGCONT};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction action;
        sigaction(numbers[i], NULL, &action);
        if (numbers[i] != SIGHUP || action.sa_handler != SIG_IGN) { /* nohup */
            action = (struct sigaction){.sa_handler = note_signal, .sa_flags = SA_RESTART};
            sigaction(numbers[i], &action, NULL);
        }
    }
    return true;
}

bool stop_requested(void)
{
    return stopping;
}

int stop_descriptor(void)
{
    return stop_pipe[0];
}

int stopping_signal(void)
{
    return last_signal;
}

uint64_t suspension_count(void)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static uint64_t count;
    pthread_mutex_lock(&lock);
    sigset_t pending;
    if (sigpending(&pending) == 0 && sigismember(&pending, SIGCONT)) {
        sigset_t wanted = only_continue();
        sigwait(&wanted, &(int){0});
        count++;
    }
    uint64_t seen = count;
    pthread_mutex_unlock(&lock);
    return seen;
}

int64_t now_in_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}
