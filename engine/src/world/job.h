/* What the stages of building a world share: the level, memory, and the first failure. */
#ifndef WORLD_JOB_H
#define WORLD_JOB_H

#include "world/level.h"

#define OUT_OF_MEMORY "there is not enough memory for this level; make it smaller"

struct job {
    tc_level *level;
    struct arena *scratch; /* given back when the build ends */
    const char *failure;   /* "PLACE: fault; cure", or null while all is well */
    tc_report *report;     /* for warnings */
    const char *path;      /* of the map, for them */
};

/* Keeps the first failure. Returns false. */
bool job_fail(struct job *job, const char *failure);

/* Zeroed room, or null after failing the job. */
void *job_allocate(struct job *job, struct arena *arena, size_t count, size_t item_size);

#define JOB_BORROW(job, type, count)                                                               \
    ((type *)job_allocate(job, (job)->scratch, (size_t)(count), sizeof(type)))
#define JOB_KEEP(job, type, count)                                                                 \
    ((type *)job_allocate(job, (job)->level->arena, (size_t)(count), sizeof(type)))

/* A growing array in scratch memory. Start from {0}. */
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items;                                                                               \
        int count, capacity;                                                                       \
    }

/* The items of a list, moved if that is needed to make room for one more. */
void *job_grow(struct job *job, void *items, int count, int *capacity, size_t item_size);

/* Gives an empty list room for about as many items as it will hold, to save moving them. */
#define LIST_RESERVE(job, list, expected)                                                          \
    ((list)->items = job_allocate(job, (job)->scratch, (size_t)(expected), sizeof *(list)->items), \
     (list)->capacity = (list)->items ? (expected) : 0)

/* Without memory the item is dropped and the job fails, so a stage need only check at its end. */
#define LIST_ADD(job, list, ...)                                                                   \
    ((list)->items =                                                                               \
         job_grow(job, (list)->items, (list)->count, &(list)->capacity, sizeof *(list)->items),    \
     (list)->count < (list)->capacity ? (void)((list)->items[(list)->count++] = (__VA_ARGS__))     \
                                      : (void)0)

#endif
