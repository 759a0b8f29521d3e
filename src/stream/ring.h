/* A bounded ring of chunks. The caller's thread fills slots and drains the oldest, and any thread
 * works on a filled one, so results come in order whatever the number of threads. */
#pragma once

#include "stream/chunker.h"

#include <pthread.h>

typedef struct {
    Chunk chunk;
    Buffer output;
    bool done;
} Slot;

/* `worker` is below the number of threads, and no two threads run with the same at once. */
typedef void RingWork(void *context, unsigned worker, const Chunk *chunk, Buffer *output);

typedef struct Ring Ring;

typedef struct {
    Ring *ring;
    unsigned number;
    pthread_t thread;
} RingThread;

struct Ring {
    Chunker chunker;
    RingWork *work;
    void *context;
    Slot *slots;
    size_t slot_count;
    RingThread *threads;
    unsigned thread_count, started; /* both count the caller's */
    size_t bytes_in_flight;
    bool lent, out_of_memory;

    pthread_mutex_t lock; /* guards what follows, and each slot's `done` */
    pthread_cond_t slot_filled, slot_done;
    uint64_t drained, claimed, filled; /* running counts of slots */
    bool stopping;
};

/* `chunker.chunk_bytes` may be 0 for a default. */
bool ff_ring_init(Ring *ring, Chunker chunker, unsigned threads, RingWork *work, void *context);
/* The next output, which holds until the next call; NULL at the end or without memory. */
const Buffer *ff_ring_next(Ring *ring);
void ff_ring_release(Ring *ring);
