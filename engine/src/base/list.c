#include "base/list.h"

#include "base/numbers.h"

bool list_reserve(struct arena *arena, void *list, size_t item_size, int extra) {
    struct any_list old = list_load(list);
    if (old.count + extra <= old.capacity) {
        return true;
    }
    struct any_list larger = {.count = old.count,
                              .capacity = old.count + int_max(old.count, extra)};
    larger.items = arena_allocate(arena, (size_t)larger.capacity, item_size);
    if (!larger.items) {
        return false;
    }
    if (old.count > 0) {
        memcpy(larger.items, old.items, (size_t)old.count * item_size);
    }
    memcpy(list, &larger, sizeof larger);
    return true;
}
