/* Perft across threads: the first two plies are dealt out as tasks. */
#include "api/position.h"
#include "base/sized.h"
#include "cpu/probe.h"

#include <pthread.h>
#include <stdlib.h>

enum { TASKS_PER_MOVE = 8, THREAD_STACK_BYTES = 4 << 20 };

typedef struct {
    fourfold_position root;
    unsigned depth;
    PerftJob job;
    size_t move_count, tasks_per_move;
    atomic_size_t next_task;
    Move moves[FOURFOLD_MAX_MOVES];
    _Atomic uint64_t counts[FOURFOLD_MAX_MOVES];
} Perft;

/* The turns that are still to be counted after a step. */
static unsigned depth_after_step(const fourfold_position *position, unsigned depth)
{
    return depth - !stands_in_mid_turn(position);
}

static uint64_t count_paths(const Perft *perft, const fourfold_position *position, unsigned depth)
{
    if (depth == 0) {
        return 1;
    }
    if (is_small(position)) {
        return position->kernel->perft8(&position->small, depth, &perft->job);
    }
    return position->kernel->perft14(&position->large, depth, &perft->job);
}

/* The paths after a first move whose second move has this place among every TASKS_PER_MOVE. */
static uint64_t count_share(const Perft *perft, fourfold_position *position, size_t share)
{
    Move replies[FOURFOLD_MAX_MOVES];
    size_t count = fourfold_position_legal_moves(position, replies, COUNT_OF(replies));
    unsigned depth = depth_after_step(position, perft->depth);
    uint64_t total = 0;
    for (size_t i = share; i < count; i += TASKS_PER_MOVE) {
        fourfold_undo undo;
        fourfold_position_make(position, replies[i], &undo);
        total = add_paths(total, count_paths(perft, position, depth_after_step(position, depth)));
        fourfold_position_undo(position, &undo);
    }
    return total;
}

static void add_share(_Atomic uint64_t *total, uint64_t count)
{
    uint64_t seen = atomic_load(total);
    while (!atomic_compare_exchange_weak(total, &seen, add_paths(seen, count))) {
    }
}

static void *run_tasks(void *argument)
{
    Perft *perft = argument;
    for (size_t task; (task = atomic_fetch_add(&perft->next_task, 1)) <
                      perft->move_count * perft->tasks_per_move;) {
        size_t index = task / perft->tasks_per_move;
        fourfold_position position;
        borrow_position(&position, &perft->root);
        fourfold_position_make(&position, perft->moves[index], NULL);
        add_share(&perft->counts[index],
                  perft->tasks_per_move > 1
                      ? count_share(perft, &position, task % TASKS_PER_MOVE)
                      : count_paths(perft, &position, depth_after_step(&position, perft->depth)));
    }
    return NULL;
}

/* A thread that cannot start leaves its share to the others. */
static void run_on_threads(Perft *perft, unsigned wanted)
{
    pthread_t threads[MAX_THREADS];
    unsigned started = 0;
    pthread_attr_t attributes;
    if (wanted > 1 && pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
        while (started + 1 < wanted && started + 1 < MAX_THREADS &&
               pthread_create(&threads[started], &attributes, run_tasks, perft) == 0) {
            started++;
        }
        pthread_attr_destroy(&attributes);
    }
    run_tasks(perft);
    while (started) {
        pthread_join(threads[--started], NULL);
    }
}

static Perft *new_perft(const fourfold_position *position, unsigned depth,
                        const fourfold_perft_options *options)
{
    Perft *perft = calloc(1, sizeof *perft);
    if (!perft) {
        return NULL;
    }
    borrow_position(&perft->root, position);
    perft->root.outcome = (Outcome8){FOURFOLD_CONTINUE, 0};
    if (!is_small(position)) {
        memset(perft->root.large.leaving, ACTION_NONE, SEATS);
    }
    perft->depth = depth;
    perft->move_count =
        fourfold_position_legal_moves(&perft->root, perft->moves, COUNT_OF(perft->moves));
    perft->tasks_per_move = options->threads > 1 && depth > 3 ? TASKS_PER_MOVE : 1;
    perft->job.no_bulk = options->no_bulk;
    if (!options->hash_mib) {
        return perft;
    }
    size_t entries_per_mib = (1 << 20) / sizeof(PerftEntry);
    perft->job.table = calloc(options->hash_mib, entries_per_mib * sizeof(PerftEntry));
    perft->job.entries = options->hash_mib * entries_per_mib;
    if (perft->job.table) {
        return perft;
    }
    free(perft);
    return NULL;
}

fourfold_status fourfold_position_perft(const fourfold_position *position, uint32_t depth,
                                        const fourfold_perft_options *options, uint64_t *count,
                                        fourfold_error *error)
{
    fourfold_perft_options given = FOURFOLD_INIT(fourfold_perft_options);
    if (READ_OPTIONS(&given, options, error)) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    if (depth > FOURFOLD_MAX_PERFT_DEPTH) {
        return FAIL(error, FOURFOLD_LIMIT, "the depth is beyond %d", FOURFOLD_MAX_PERFT_DEPTH);
    }
    if (depth == 0) {
        *count = 1;
        return FOURFOLD_OK;
    }
    Perft *perft = new_perft(position, depth, &given);
    if (!perft) {
        return FAIL_NO_MEMORY(error);
    }
    run_on_threads(perft, given.threads);
    uint64_t total = 0;
    for (size_t i = 0; i < perft->move_count; i++) {
        total = add_paths(total, perft->counts[i]);
    }
    for (size_t i = 0; given.divide && total != TOO_MANY_PATHS && i < perft->move_count; i++) {
        given.divide(given.context, perft->moves[i], perft->counts[i]);
    }
    free(perft->job.table);
    free(perft);
    if (total == TOO_MANY_PATHS) {
        return FAIL(error, FOURFOLD_LIMIT, "the count at depth %u does not fit in 64 bits",
                    (unsigned)depth);
    }
    *count = total;
    return FOURFOLD_OK;
}
