#pragma once

#include <stdbool.h>

/* Whether the AVX2+BMI2 path is built, runs well on this processor, and is not turned off. */
bool ff_cpu_prefers_avx2(void);

enum { MAX_THREADS = 256 };

/* The number of processors that this process may use, from 1 to MAX_THREADS. */
unsigned ff_cpu_count(void);
