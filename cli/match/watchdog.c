#include "watchdog.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static pid_t watchdog;
static int to_watchdog = -1;

/* Each message is a process group to add, or its negative to remove. The pipe ends when the
 * command does. */
static _Noreturn void watch(int messages)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        close(stream);
    }
    static pid_t groups[MAX_PROCESSES];
    for (pid_t group = 0; read(messages, &group, sizeof group) == sizeof group;) {
        for (size_t i = 0; i < MAX_PROCESSES; i++) {
            if (groups[i] == (group > 0 ? 0 : -group)) {
                groups[i] = group > 0 ? group : 0;
                break;
            }
        }
    }
    for (size_t i = 0; i < MAX_PROCESSES; i++) {
        if (groups[i]) {
            kill(-groups[i], SIGKILL);
        }
    }
    _exit(0);
}

bool watchdog_start(void)
{
    int ends[2];
    if (pipe(ends) != 0 || (watchdog = fork()) < 0) {
        return false;
    }
    if (watchdog == 0) {
        close(ends[1]);
        watch(ends[0]);
    }
    /* In a group of its own, it survives a signal to the command's whole group. */
    setpgid(watchdog, watchdog);
    close(ends[0]);
    to_watchdog = ends[1];
    fcntl(to_watchdog, F_SETFD, FD_CLOEXEC);
    return true;
}

static void tell(pid_t message)
{
    while (write(to_watchdog, &message, sizeof message) < 0 && errno == EINTR) {
    }
}

void watchdog_add(pid_t group)
{
    tell(group);
}

void watchdog_remove(pid_t group)
{
    tell(-group);
}

void watchdog_stop(void)
{
    if (watchdog > 0) {
        close(to_watchdog);
        waitpid(watchdog, NULL, 0);
    }
}
