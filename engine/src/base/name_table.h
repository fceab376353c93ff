/* Finds an item by its exact name in constant time. */
#ifndef BASE_NAME_TABLE_H
#define BASE_NAME_TABLE_H

#include <stdbool.h>

#include "base/arena.h"

/* Start from {0}. It lasts as long as the arena that it grows in. */
struct name_table {
    const char **names; /* in the order added, and then a null */
    void **items;
    int count;
    int *slots; /* 2 * capacity of them: one more than an index, or 0 */
    int capacity;
};

/* The index of a name, or -1. */
int name_table_index(const struct name_table *table, const char *name);

/* The item of a name, or null. */
void *name_table_find(const struct name_table *table, const char *name);

/* Copies a name that is not yet there. Returns false only when memory runs out. */
bool name_table_add(struct name_table *table, struct arena *arena, const char *name, void *item);

#endif
