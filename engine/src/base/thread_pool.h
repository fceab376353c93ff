/* Threads that share out the numbered jobs of one task. */
#ifndef BASE_THREAD_POOL_H
#define BASE_THREAD_POOL_H

struct thread_pool;

/* `worker` counts from 0, which is the calling thread. */
typedef void thread_job(void *context, int job, int worker);

/* It makes do with fewer threads where the system gives no more, as in a browser. */
struct thread_pool *thread_pool_create(int thread_count);
void thread_pool_destroy(struct thread_pool *pool);

/* Runs jobs 0 to job_count - 1, each once, and returns when all are done. */
void thread_pool_run(struct thread_pool *pool, thread_job *run, void *context, int job_count);

#endif
