#include "stream/ring.h"

#include <stdlib.h>

enum {
    SLOTS_PER_HELPER = 4, /* each thread but the one that fills; more only crowd the caches */
    MAX_BYTES_IN_FLIGHT = 8 << 20,
    USUAL_CHUNK_BYTES = 128 << 10, /* stays in a core's cache */
    MIN_USUAL_CHUNK_BYTES = 8 << 10,
    MAX_KEPT_BYTES = 4 << 20,
    THREAD_STACK_BYTES = 1 << 20
};

static Slot *slot_numbered(const Ring *ring, uint64_t number)
{
    return &ring->slots[number % ring->slot_count];
}

/* Called, and returns, with the lock held. */
static void work_on_next_slot(Ring *ring, unsigned worker)
{
    Slot *slot = slot_numbered(ring, ring->claimed++);
    pthread_mutex_unlock(&ring->lock);
    ring->work(ring->context, worker, &slot->chunk, &slot->output);
    pthread_mutex_lock(&ring->lock);
    slot->done = true;
}

static void *run_worker(void *argument)
{
    const RingThread *self = argument;
    Ring *ring = self->ring;
    pthread_mutex_lock(&ring->lock);
    while (!ring->stopping) {
        if (ring->claimed == ring->filled) {
            pthread_cond_wait(&ring->slot_filled, &ring->lock);
        } else {
            work_on_next_slot(ring, self->number);
            pthread_cond_signal(&ring->slot_done);
        }
    }
    pthread_mutex_unlock(&ring->lock);
    return NULL;
}

/* Threads start as there is work for them. If one cannot, the others do its share. */
static void start_worker(Ring *ring)
{
    RingThread *thread = &ring->threads[ring->started];
    *thread = (RingThread){.ring = ring, .number = ring->started};
    pthread_attr_t attributes;
    bool started = pthread_attr_init(&attributes) == 0;
    if (started) {
        pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
        started = pthread_create(&thread->thread, &attributes, run_worker, thread) == 0;
        pthread_attr_destroy(&attributes);
    }
    if (started) {
        ring->started++;
    } else {
        ring->thread_count = ring->started;
    }
}

bool ff_ring_init(Ring *ring, Chunker chunker, unsigned threads, RingWork *work, void *context)
{
    size_t slot_count = threads > 1 ? (size_t)(threads - 1) * SLOTS_PER_HELPER : 1;
    if (!chunker.chunk_bytes) {
        chunker.chunk_bytes = USUAL_CHUNK_BYTES;
        while (chunker.chunk_bytes > MIN_USUAL_CHUNK_BYTES &&
               chunker.chunk_bytes * slot_count > MAX_BYTES_IN_FLIGHT) {
            chunker.chunk_bytes /= 2;
        }
    }
    *ring = (Ring){.chunker = chunker,
                   .work = work,
                   .context = context,
                   .slots = calloc(slot_count, sizeof(Slot)),
                   .slot_count = slot_count,
                   .threads = calloc(threads, sizeof(RingThread)),
                   .thread_count = threads,
                   .started = 1,
                   .lock = PTHREAD_MUTEX_INITIALIZER,
                   .slot_filled = PTHREAD_COND_INITIALIZER,
                   .slot_done = PTHREAD_COND_INITIALIZER};
    return ring->slots && ring->threads;
}

static void shrink(Buffer *buffer)
{
    if (buffer->capacity > MAX_KEPT_BYTES) {
        fourfold_buffer_free(buffer);
    }
    buffer_clear(buffer);
}

static void recycle_oldest(Ring *ring)
{
    Slot *slot = slot_numbered(ring, ring->drained++);
    ring->bytes_in_flight -= slot->chunk.input.length;
    shrink(&slot->chunk.input);
    shrink(&slot->chunk.games);
    shrink(&slot->output);
    slot->done = ring->lent = false;
}

static bool can_fill(const Ring *ring)
{
    return !is_used_up(&ring->chunker) && !ring->out_of_memory &&
           ring->filled - ring->drained < ring->slot_count &&
           ring->bytes_in_flight < MAX_BYTES_IN_FLIGHT;
}

/* Called, and returns, with the lock held. */
static void fill_next_slot(Ring *ring)
{
    Slot *slot = slot_numbered(ring, ring->filled);
    pthread_mutex_unlock(&ring->lock);
    ring->out_of_memory = !ff_fill_chunk(&ring->chunker, &slot->chunk);
    if (ring->started < ring->thread_count && !is_used_up(&ring->chunker)) {
        start_worker(ring);
    }
    pthread_mutex_lock(&ring->lock);
    if (!ring->out_of_memory && slot->chunk.games.length) {
        ring->bytes_in_flight += slot->chunk.input.length;
        ring->filled++;
        pthread_cond_signal(&ring->slot_filled);
    }
}

const Buffer *ff_ring_next(Ring *ring)
{
    pthread_mutex_lock(&ring->lock);
    if (ring->lent) {
        recycle_oldest(ring);
    }
    Slot *oldest = slot_numbered(ring, ring->drained);
    while (!oldest->done && (can_fill(ring) || ring->drained < ring->filled)) {
        if (can_fill(ring)) {
            fill_next_slot(ring);
        } else if (ring->claimed < ring->filled) {
            work_on_next_slot(ring, 0);
        } else {
            pthread_cond_wait(&ring->slot_done, &ring->lock);
        }
    }
    ring->lent = oldest->done;
    pthread_mutex_unlock(&ring->lock);
    return ring->lent ? &oldest->output : NULL;
}

void ff_ring_release(Ring *ring)
{
    pthread_mutex_lock(&ring->lock);
    ring->stopping = true;
    pthread_cond_broadcast(&ring->slot_filled);
    pthread_mutex_unlock(&ring->lock);
    for (unsigned i = 1; i < ring->started; i++) {
        pthread_join(ring->threads[i].thread, NULL);
    }
    for (size_t i = 0; ring->slots && i < ring->slot_count; i++) {
        fourfold_buffer_free(&ring->slots[i].chunk.input);
        fourfold_buffer_free(&ring->slots[i].chunk.games);
        fourfold_buffer_free(&ring->slots[i].output);
    }
    free(ring->slots);
    free(ring->threads);
    fourfold_buffer_free(&ring->chunker.carried);
    pthread_cond_destroy(&ring->slot_filled);
    pthread_cond_destroy(&ring->slot_done);
    pthread_mutex_destroy(&ring->lock);
}
