#include "scan/read_ahead.h"

#include <pthread.h>
#include <stdlib.h>

enum { MOST_THREADS = 32, SLOTS_PER_THREAD = 8, THREAD_STACK_BYTES = 1 << 20 };

typedef struct Slot {
    SmallFile file;
    bool is_done;
    bool is_read;
} Slot;

struct ReadAhead {
    ReadSmallFile *read;
    const void *context;
    size_t file_count;
    pthread_t helpers[MOST_THREADS];
    size_t helper_count;
    size_t slot_count;
    size_t taken;

    pthread_mutex_t lock; /* guards what follows, but for the file in a slot */
    pthread_cond_t slot_freed;
    pthread_cond_t slot_done;
    size_t freed; /* running counts of files */
    size_t claimed;
    bool stopping;
    Slot slots[];
};

static bool can_claim(const ReadAhead *ahead)
{
    return ahead->claimed < ft_min(ahead->file_count, ahead->freed + ahead->slot_count);
}

/* Called, and returns, with the lock held. */
static void read_next_file(ReadAhead *ahead)
{
    size_t index = ahead->claimed++;
    Slot *slot = &ahead->slots[index % ahead->slot_count];
    pthread_mutex_unlock(&ahead->lock);
    slot->file.batch.length = 0;
    slot->file.batch.failed = false;
    bool is_read = ahead->read(ahead->context, index, &slot->file);
    pthread_mutex_lock(&ahead->lock);
    slot->is_read = is_read;
    slot->is_done = true;
}

static void *run_helper(void *argument)
{
    ReadAhead *ahead = argument;
    pthread_mutex_lock(&ahead->lock);
    while (!ahead->stopping && ahead->claimed < ahead->file_count) {
        if (can_claim(ahead)) {
            read_next_file(ahead);
            pthread_cond_signal(&ahead->slot_done);
        } else {
            pthread_cond_wait(&ahead->slot_freed, &ahead->lock);
        }
    }
    pthread_mutex_unlock(&ahead->lock);
    return NULL;
}

/* A thread that cannot start leaves its share to the others. */
static void start_helpers(ReadAhead *ahead, size_t count)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return;
    }
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    while (ahead->helper_count < count && pthread_create(&ahead->helpers[ahead->helper_count],
                                                         &attributes, run_helper, ahead) == 0) {
        ahead->helper_count++;
    }
    pthread_attr_destroy(&attributes);
}

ReadAhead *fa_read_ahead_new(size_t file_count, uint32_t threads, ReadSmallFile *read,
                             const void *context)
{
    size_t thread_count = ft_min(ft_min(threads, MOST_THREADS), file_count);
    size_t slot_count = thread_count * SLOTS_PER_THREAD;
    ReadAhead *ahead = calloc(1, sizeof *ahead + slot_count * sizeof(Slot));
    if (ahead) {
        *ahead = (ReadAhead){.read = read,
                             .context = context,
                             .file_count = file_count,
                             .slot_count = slot_count,
                             .lock = PTHREAD_MUTEX_INITIALIZER,
                             .slot_freed = PTHREAD_COND_INITIALIZER,
                             .slot_done = PTHREAD_COND_INITIALIZER};
        start_helpers(ahead, thread_count - 1);
    }
    return ahead;
}

const SmallFile *fa_read_ahead_next(ReadAhead *ahead)
{
    pthread_mutex_lock(&ahead->lock);
    ahead->freed = ahead->taken++;
    pthread_cond_signal(&ahead->slot_freed);
    Slot *slot = &ahead->slots[ahead->freed % ahead->slot_count];
    while (!slot->is_done) {
        if (can_claim(ahead)) {
            read_next_file(ahead);
        } else {
            pthread_cond_wait(&ahead->slot_done, &ahead->lock);
        }
    }
    slot->is_done = false;
    const SmallFile *file = slot->is_read ? &slot->file : NULL;
    pthread_mutex_unlock(&ahead->lock);
    return file;
}

void fa_read_ahead_free(ReadAhead *ahead)
{
    if (!ahead) {
        return;
    }
    pthread_mutex_lock(&ahead->lock);
    ahead->stopping = true;
    pthread_cond_broadcast(&ahead->slot_freed);
    pthread_mutex_unlock(&ahead->lock);
    for (size_t i = 0; i < ahead->helper_count; i++) {
        pthread_join(ahead->helpers[i], NULL);
    }
    for (size_t i = 0; i < ahead->slot_count; i++) {
        fourfold_buffer_free(&ahead->slots[i].file.batch);
    }
    pthread_cond_destroy(&ahead->slot_freed);
    pthread_cond_destroy(&ahead->slot_done);
    pthread_mutex_destroy(&ahead->lock);
    free(ahead);
}
