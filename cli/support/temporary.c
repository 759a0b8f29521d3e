#include "temporary.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_FILES = 4 };

static const char *_Atomic live_names[MAX_FILES];

static void remove_and_die(int number)
{
    for (size_t i = 0; i < MAX_FILES; i++) {
        const char *name = live_names[i];
        if (name) {
            unlink(name);
        }
    }
    raise(number);
}

/* Signals that are ignored or handled already are left so. */
static void catch_fatal_signals(sigset_t *all)
{
    static const int numbers[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,
                                  SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
    sigemptyset(all);
    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++) {
        struct sigaction action;
        sigaddset(all, numbers[i]);
        if (sigaction(numbers[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
            action = (struct sigaction){.sa_handler = remove_and_die, .sa_flags = SA_RESETHAND};
            sigaction(numbers[i], &action, NULL);
        }
    }
}

/* Puts `to` in the first place that holds `from`. */
static void replace_name(const char *from, const char *to)
{
    for (size_t i = 0; i < MAX_FILES; i++) {
        if (live_names[i] == from) {
            live_names[i] = to;
            return;
        }
    }
}

int temporary_create(const char *path, char **name)
{
    const char *slash = strrchr(path, '/');
    int folder_length = slash ? (int)(slash + 1 - path) : 0;
    char *pattern = NULL;
    if (asprintf(&pattern, "%.*s.fourfold-XXXXXX", folder_length, path) < 0) {
        return -1;
    }
    sigset_t fatal;
    sigset_t before;
    catch_fatal_signals(&fatal);
    sigprocmask(SIG_BLOCK, &fatal, &before);
    int descriptor = mkstemp(pattern);
    int cause = errno;
    if (descriptor >= 0) {
        *name = pattern;
        replace_name(NULL, pattern);
    } else {
        free(pattern);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    errno = cause;
    return descriptor;
}

void temporary_forget(char *name)
{
    replace_name(name, NULL);
    free(name);
}
