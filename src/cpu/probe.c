/* Counting processors is beyond POSIX, so macOS and FreeBSD hide it under that standard. */
#undef _POSIX_C_SOURCE
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#define _GNU_SOURCE
#include "cpu/probe.h"

#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <pthread.h>
#else
#include <sched.h>
#include <unistd.h>
#endif

bool ff_cpu_prefers_avx2(void)
{
#ifdef FOURFOLD_HAS_AVX2_PATH
    const char *wanted = getenv("FOURFOLD_CPU");
    if (wanted && strcmp(wanted, "portable") == 0) {
        return false;
    }
    __builtin_cpu_init();
    /* AMD's processors before Zen 3 run PEXT in microcode, slower than the portable path. */
    bool slow_pext = __builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h");
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && !slow_pext;
#else
    return false;
#endif
}

/* Below 1 if the system does not say. */
static long usable_processors(void)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
#ifdef _WIN32
    return pthread_num_processors_np();
#else
    return sysconf(_SC_NPROCESSORS_ONLN);
#endif
}

unsigned ff_cpu_count(void)
{
    long count = usable_processors();
    if (count < 1) {
        return 1;
    }
    return count < MAX_THREADS ? (unsigned)count : MAX_THREADS;
}
