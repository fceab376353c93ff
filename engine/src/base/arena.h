/* Memory that is all given back at once. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stdbool.h>
#include <stddef.h>

struct arena;

struct arena *arena_create(void);
void arena_destroy(struct arena *arena);

/* Zeroed room for `count` items, or null if there is none. A block of 64 bytes or more starts on a
 * 64-byte boundary. Windows and the browser pay for all of a block, touched or not. */
void *arena_allocate(struct arena *arena, size_t count, size_t item_size);
/* A null text stays null. */
char *arena_copy_text(struct arena *arena, const char *text);
void *arena_copy(struct arena *arena, const void *items, size_t count, size_t item_size);

/* Whether it has ever given null for want of memory. */
bool arena_ran_out(const struct arena *arena);

#define ARENA_NEW(arena, type, count) ((type *)arena_allocate(arena, count, sizeof(type)))
#define ARENA_COPY(arena, items, count) arena_copy(arena, items, (size_t)(count), sizeof *(items))

#endif
