/* Preloaded into the program: fails the allocation numbered in FAIL_ALLOCATION, and says so by
 * making the file `allocation-failed`. */
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

static atomic_long countdown;

__attribute__((constructor)) static void read_number(void)
{
    const char *number = getenv("FAIL_ALLOCATION");
    countdown = number ? strtol(number, NULL, 10) : 0;
}

static bool may_allocate(void)
{
    if (atomic_fetch_sub(&countdown, 1) != 1) {
        return true;
    }
    close(creat("allocation-failed", 0600));
    errno = ENOMEM;
    return false;
}

#define REPLACE(name, parameters, arguments)                                                       \
    void *__libc_##name parameters;                                                                \
    __attribute__((visibility("default"))) void *name parameters                                   \
    {                                                                                              \
        return may_allocate() ? __libc_##name arguments : NULL;                                    \
    }

REPLACE(malloc, (size_t size), (size))
REPLACE(calloc, (size_t nmemb, size_t size), (nmemb, size))
REPLACE(realloc, (void *ptr, size_t size), (ptr, size))
