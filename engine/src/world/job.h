/* What the stages of compiling a world share: the world, memory, and the first failure. */
#ifndef WORLD_JOB_H
#define WORLD_JOB_H

#include "base/list.h"
#include "world/world.h"

#define OUT_OF_MEMORY "there is not enough memory for this level; make it smaller"

struct job {
    tc_world *world;
    const tc_level *level;         /* the world so far, at rest, for stages that ask it questions */
    struct arena *scratch;         /* given back when the job ends */
    const char *failure;           /* "PLACE: fault; cure", or null while all is well */
    tc_report *report;             /* for warnings */
    const char *path;              /* of the map, for them */
    struct derived **last_derived; /* the art's, for each sort */
};

/* Keeps the first failure. Returns false. */
bool job_fail(struct job *job, const char *failure);

/* Zeroed room, or null after failing the job. */
void *job_allocate(struct job *job, struct arena *arena, size_t count, size_t item_size);

#define JOB_BORROW(job, type, count)                                                               \
    ((type *)job_allocate(job, (job)->scratch, (size_t)(count), sizeof(type)))
#define JOB_KEEP(job, type, count)                                                                 \
    ((type *)job_allocate(job, (job)->world->arena, (size_t)(count), sizeof(type)))

/* The world's tables of one sort, with their contents if the last world had the same key. Null
 * after failing the job. */
struct derived *job_derive(struct job *job, enum derived_sort sort, uint64_t key);

#define JOB_DERIVED(job, derived, type, count)                                                     \
    ((type *)job_allocate(job, (derived)->arena, (size_t)(count), sizeof(type)))

/* Adds to a list in scratch memory. Without memory the item is dropped and the job fails, so a
 * stage need only check at its end. */
#define JOB_ADD(job, list, ...) (LIST_ADD((job)->scratch, list, __VA_ARGS__), job_check_memory(job))

static inline bool job_check_memory(struct job *job) {
    return !arena_ran_out(job->scratch) || job_fail(job, OUT_OF_MEMORY);
}

#endif
