#include "map/memory.h"

#include "base/list.h"

struct tc_map_memory {
    struct arena *arena;
};

static struct arena *arena_of(tc_map *map) {
    if (!map->memory) {
        struct arena *arena = arena_create();
        map->memory = arena ? ARENA_NEW(arena, struct tc_map_memory, 1) : NULL;
        if (!map->memory) {
            arena_destroy(arena);
            return NULL;
        }
        map->memory->arena = arena;
    }
    return map->memory->arena;
}

void tc_map_clear(tc_map *map) {
    arena_destroy(map->memory ? map->memory->arena : NULL);
    *map = (tc_map){0};
}

void *tc_map_keep(tc_map *map, const void *bytes, size_t size) {
    struct arena *arena = arena_of(map);
    void *kept = arena ? arena_allocate(arena, size, 1) : NULL;
    map->out_of_memory |= !kept;
    return kept && bytes ? memcpy(kept, bytes, size) : kept;
}

const char *tc_map_text(tc_map *map, const char *text) {
    return text ? tc_map_keep(map, text, strlen(text) + 1) : NULL;
}

bool map_reserve_items(tc_map *map, void *list, size_t item_size, int extra) {
    struct arena *arena = arena_of(map);
    bool reserved = arena && list_reserve(arena, list, item_size, extra);
    map->out_of_memory |= !reserved;
    return reserved;
}

bool tc_map_reserve(tc_map *map, void *list, size_t item_size) {
    return map_reserve_items(map, list, item_size, 1);
}
