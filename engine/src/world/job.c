#include "world/job.h"

#include <string.h>

#include "base/arena.h"

enum { FIRST_CAPACITY = 64 };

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

void *job_grow(struct job *job, void *items, int count, int *capacity, size_t item_size) {
    if (count < *capacity) {
        return items;
    }
    int larger = count > 0 ? 2 * count : FIRST_CAPACITY;
    void *moved = job_allocate(job, job->scratch, (size_t)larger, item_size);
    if (!moved) {
        return items;
    }
    if (count > 0) {
        memcpy(moved, items, (size_t)count * item_size);
    }
    *capacity = larger;
    return moved;
}
