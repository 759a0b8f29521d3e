// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for sched_getaffinity
#define _GNU_SOURCE
#include "cpu/probe.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

unsigned ff_cpu_count(void)
{
    long count = 0;
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        count = CPU_COUNT(&allowed);
    }
#endif
    if (count < 1) {
        count = sysconf(_SC_NPROCESSORS_ONLN);
    }
    if (count < 1) {
        return 1;
    }
    return count < MAX_THREADS ? (unsigned)count : MAX_THREADS;
}
