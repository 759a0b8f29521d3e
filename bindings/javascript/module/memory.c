/* The allocator is ../src/heap.js, which knows whose each block is. */
#include "binding.h"

#include <stdlib.h>

IMPORTED("resize") void *host_resize(void *block, size_t size);
IMPORTED("release") void host_release(void *block);

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved
void *malloc(size_t size)
{
    return host_resize(NULL, size);
}

void *calloc(size_t count, size_t size)
{
    size_t total;
    void *block = __builtin_mul_overflow(count, size, &total) ? NULL : host_resize(NULL, total);
    return block ? memset(block, 0, total) : NULL;
}

void *realloc(void *block, size_t size)
{
    return host_resize(block, size);
}

void free(void *block)
{
    if (block) {
        host_release(block);
    }
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
