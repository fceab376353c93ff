#include "base/name_table.h"

#include <string.h>

#include "base/hash.h"

enum { FIRST_CAPACITY = 16 };

/* The slot that holds a name, or the free one where it would go. */
static int *find_slot(const struct name_table *table, const char *name) {
    uint64_t mask = 2 * (uint64_t)table->capacity - 1;
    uint64_t slot = hash_text(0, name) & mask;
    while (table->slots[slot] && strcmp(table->names[table->slots[slot] - 1], name) != 0) {
        slot = (slot + 1) & mask;
    }
    return &table->slots[slot];
}

int name_table_index(const struct name_table *table, const char *name) {
    return table->count ? *find_slot(table, name) - 1 : -1;
}

void *name_table_find(const struct name_table *table, const char *name) {
    int index = name_table_index(table, name);
    return index < 0 ? NULL : table->items[index];
}

static void append(struct name_table *table, const char *name, void *item) {
    table->names[table->count] = name;
    table->items[table->count] = item;
    *find_slot(table, name) = ++table->count;
}

static bool grow(struct name_table *table, struct arena *arena) {
    size_t capacity = table->capacity ? 2 * (size_t)table->capacity : FIRST_CAPACITY;
    struct name_table larger = {.names = ARENA_NEW(arena, const char *, capacity + 1),
                                .items = ARENA_NEW(arena, void *, capacity),
                                .slots = ARENA_NEW(arena, int, 2 * capacity),
                                .capacity = (int)capacity};
    if (!larger.names || !larger.items || !larger.slots) {
        return false;
    }
    for (int i = 0; i < table->count; i++) {
        append(&larger, table->names[i], table->items[i]);
    }
    *table = larger;
    return true;
}

bool name_table_add(struct name_table *table, struct arena *arena, const char *name, void *item) {
    const char *copy = arena_copy_text(arena, name);
    if (!copy || (table->count == table->capacity && !grow(table, arena))) {
        return false;
    }
    append(table, copy, item);
    return true;
}
