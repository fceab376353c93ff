#include "base/arena.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "system/system.h"

enum {
    SMALL_ALIGNMENT = 16,
    SHARED_CHUNK_SIZE = 1 << 16,
    LARGEST_SHARED_BLOCK = SHARED_CHUNK_SIZE / 8,
};

/* The heap would clear a recycled block by touching all of it. AddressSanitizer guards only the
 * heap. */
#if defined(TILTCAST_SANITIZED)
static const size_t LEAST_MAPPED_SIZE = SIZE_MAX;
#else
static const size_t LEAST_MAPPED_SIZE = 1 << 17;
#endif

struct chunk {
    struct chunk *next;
    size_t size;
};

struct arena {
    struct chunk *chunks;
    char *shared; /* the chunk that small blocks are cut from */
    size_t used;
    bool ran_out;
};

static struct chunk *new_chunk(size_t size) {
    return size < LEAST_MAPPED_SIZE ? calloc(1, size) : system_take_pages(size);
}

static void free_chunk(struct chunk *chunk) {
    if (chunk->size < LEAST_MAPPED_SIZE) {
        free(chunk);
    } else {
        system_return_pages(chunk, chunk->size);
    }
}

struct arena *arena_create(void) {
    return calloc(1, sizeof(struct arena));
}

void arena_destroy(struct arena *arena) {
    if (!arena) {
        return;
    }
    while (arena->chunks) {
        struct chunk *next = arena->chunks->next;
        free_chunk(arena->chunks);
        arena->chunks = next;
    }
    free(arena);
}

static char *add_chunk(struct arena *arena, size_t size) {
    struct chunk *chunk = new_chunk(sizeof *chunk + CACHE_LINE + size);
    if (!chunk) {
        arena->ran_out = true;
        return NULL;
    }
    chunk->next = arena->chunks;
    chunk->size = sizeof *chunk + CACHE_LINE + size;
    arena->chunks = chunk;
    char *start = (char *)(chunk + 1);
    return start + (-(uintptr_t)start % CACHE_LINE);
}

void *arena_allocate(struct arena *arena, size_t count, size_t item_size) {
    size_t size = 0;
    if (__builtin_mul_overflow(count, item_size, &size) || size > SIZE_MAX / 2) {
        arena->ran_out = true;
        return NULL;
    }
    if (size > LARGEST_SHARED_BLOCK) {
        return add_chunk(arena, size);
    }
    size_t alignment = size >= CACHE_LINE ? CACHE_LINE : SMALL_ALIGNMENT;
    size_t start = (arena->used + alignment - 1) / alignment * alignment;
    if (!arena->shared || start + size > SHARED_CHUNK_SIZE) {
        arena->shared = add_chunk(arena, SHARED_CHUNK_SIZE);
        start = 0;
    }
    arena->used = start + size;
    return arena->shared ? arena->shared + start : NULL;
}

void *arena_copy(struct arena *arena, const void *items, size_t count, size_t item_size) {
    void *copy = arena_allocate(arena, count, item_size);
    return copy && count > 0 ? memcpy(copy, items, count * item_size) : copy;
}

char *arena_copy_text(struct arena *arena, const char *text) {
    return text ? arena_copy(arena, text, strlen(text) + 1, 1) : NULL;
}

bool arena_ran_out(const struct arena *arena) {
    return arena->ran_out;
}
