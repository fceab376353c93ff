#include "base/thread_pool.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

#include "system/system.h"

/* Waking a sleeping thread can take longer than a whole task, and a frame's tasks follow each
 * other closely. So a thread with nothing to do yields this many times, some 0.1 ms, first. */
enum { YIELDS_BEFORE_SLEEP = 400 };

struct worker {
    struct thread_pool *pool;
    struct system_thread *thread;
    int number;
    /* Its own share of the jobs, which others take from only when theirs are done. A job then runs
     * on the same thread from frame to frame, whose cache still holds the pixels that it writes. */
    atomic_int next_job;
    int end_job;
};

struct thread_pool {
    struct system_bell *work_arrived;
    thread_job *run;
    void *context;
    atomic_int unclaimed; /* jobs; taking one from it is what entitles a thread to read the task */
    atomic_int unfinished;
    atomic_bool stopping;
    int worker_count; /* the first is the calling thread */
    struct worker workers[];
};

static bool claim_job(struct thread_pool *pool) {
    int unclaimed = atomic_load(&pool->unclaimed);
    while (unclaimed > 0) {
        if (atomic_compare_exchange_weak(&pool->unclaimed, &unclaimed, unclaimed - 1)) {
            return true;
        }
    }
    return false;
}

/* There is one for every claim. */
static int take_job(struct thread_pool *pool, int worker) {
    for (;; worker = (worker + 1) % pool->worker_count) {
        int job = atomic_fetch_add(&pool->workers[worker].next_job, 1);
        if (job < pool->workers[worker].end_job) {
            return job;
        }
    }
}

static void run_jobs(struct thread_pool *pool, int worker) {
    while (claim_job(pool)) {
        pool->run(pool->context, take_job(pool, worker), worker);
        atomic_fetch_sub(&pool->unfinished, 1);
    }
}

static bool is_wanted(void *context) {
    struct thread_pool *pool = context;
    return atomic_load(&pool->unclaimed) > 0 || atomic_load(&pool->stopping);
}

static void wait_until_wanted(struct thread_pool *pool) {
    for (int turn = 0; turn < YIELDS_BEFORE_SLEEP; turn++) {
        if (is_wanted(pool)) {
            return;
        }
        system_thread_yield();
    }
    system_bell_wait(pool->work_arrived, is_wanted, pool);
}

static void work(void *argument) {
    const struct worker *worker = argument;
    while (!atomic_load(&worker->pool->stopping)) {
        wait_until_wanted(worker->pool);
        run_jobs(worker->pool, worker->number);
    }
}

struct thread_pool *thread_pool_create(int thread_count) {
    struct thread_pool *pool =
        calloc(1, sizeof *pool + (size_t)thread_count * sizeof(struct worker));
    if (!pool) {
        return NULL;
    }
    pool->work_arrived = system_bell_create();
    if (!pool->work_arrived) {
        free(pool);
        return NULL;
    }
    pool->worker_count = 1;
    while (pool->worker_count < thread_count) {
        struct worker *worker = &pool->workers[pool->worker_count];
        *worker = (struct worker){.pool = pool, .number = pool->worker_count};
        worker->thread = system_thread_start(work, worker);
        if (!worker->thread) {
            break;
        }
        pool->worker_count++;
    }
    return pool;
}

void thread_pool_destroy(struct thread_pool *pool) {
    if (!pool) {
        return;
    }
    atomic_store(&pool->stopping, true);
    system_bell_ring(pool->work_arrived);
    for (int index = 1; index < pool->worker_count; index++) {
        system_thread_join(pool->workers[index].thread);
    }
    system_bell_destroy(pool->work_arrived);
    free(pool);
}

void thread_pool_run(struct thread_pool *pool, thread_job *run, void *context, int job_count) {
    pool->run = run;
    pool->context = context;
    for (int index = 0; index < pool->worker_count; index++) {
        atomic_store(&pool->workers[index].next_job, job_count * index / pool->worker_count);
        pool->workers[index].end_job = job_count * (index + 1) / pool->worker_count;
    }
    atomic_store(&pool->unfinished, job_count);
    atomic_store(&pool->unclaimed, job_count);
    system_bell_ring(pool->work_arrived);
    run_jobs(pool, 0);
    while (atomic_load(&pool->unfinished) > 0) {
        system_thread_yield();
    }
}
