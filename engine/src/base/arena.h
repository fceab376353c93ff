/* Memory that is all given back at once. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stddef.h>

struct arena;

struct arena *arena_create(void);
void arena_destroy(struct arena *arena);

/* Zeroed room for `count` items, or null if there is none. A block of 64 bytes or more starts on a
 * 64-byte boundary. Pages of a large block cost nothing until they are touched. */
void *arena_allocate(struct arena *arena, size_t count, size_t item_size);
char *arena_copy_text(struct arena *arena, const char *text);

#define ARENA_NEW(arena, type, count) ((type *)arena_allocate(arena, count, sizeof(type)))

#endif
