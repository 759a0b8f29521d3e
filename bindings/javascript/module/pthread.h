/* WebAssembly has one thread. No other can start, so the core does all its work on the caller's. */
#pragma once

#include <stddef.h>
#include <sys/types.h>

#define PTHREAD_MUTEX_INITIALIZER                                                                  \
    {                                                                                              \
        0                                                                                          \
    }
#define PTHREAD_COND_INITIALIZER                                                                   \
    {                                                                                              \
        0                                                                                          \
    }

static inline int nothing_to_do(const void *object)
{
    (void)object;
    return 0;
}

#define pthread_create(thread, attributes, run, argument) ((void)(thread), (void)(run), 1)
#define pthread_join(thread, result) nothing_to_do(NULL)
#define pthread_attr_init nothing_to_do
#define pthread_attr_setstacksize(attributes, size) nothing_to_do(attributes)
#define pthread_attr_destroy nothing_to_do
#define pthread_mutex_lock nothing_to_do
#define pthread_mutex_unlock nothing_to_do
#define pthread_mutex_destroy nothing_to_do
#define pthread_cond_wait(condition, mutex) nothing_to_do(condition)
#define pthread_cond_signal nothing_to_do
#define pthread_cond_broadcast nothing_to_do
#define pthread_cond_destroy nothing_to_do
