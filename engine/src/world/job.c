#include "world/job.h"

#include "base/arena.h"

bool job_fail(struct job *job, const char *failure) {
    if (!job->failure) {
        job->failure = failure;
    }
    return false;
}

void *job_allocate(struct job *job, struct arena *arena, size_t count, size_t item_size) {
    void *room = arena_allocate(arena, count > 0 ? count : 1, item_size);
    if (!room) {
        job_fail(job, OUT_OF_MEMORY);
    }
    return room;
}

struct derived *job_derive(struct job *job, enum derived_sort sort, uint64_t key) {
    job->world->derived[sort] = derived_obtain(job->last_derived[sort], key);
    if (!job->world->derived[sort]) {
        job_fail(job, OUT_OF_MEMORY);
    }
    return job->world->derived[sort];
}
