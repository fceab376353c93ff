/* The entries that the cells of a grid or a painted map refer to. */
#ifndef MAP_CELL_ENTRIES_H
#define MAP_CELL_ENTRIES_H

#include "map/entry.h"

struct cell_entry {
    struct entry entry;
    int32_t space; /* the number that its cells hold */
    bool has_thing, is_start;
    tc_thing thing;
    double start_yaw;
};

/* Their spaces are numbered in a row, so no other space may be added between them. */
struct cell_entries {
    struct cell_entry *items;
    int count;
};

bool cell_entries_open(struct loader *loader, struct cell_entries *entries, int capacity);

struct cell_entry *cell_entries_add(struct loader *loader, struct cell_entries *entries,
                                    const tc_json *json, enum key_set keys);

/* Once the cells are filled, adds the movers, fences, things and start that they ask for. */
void cell_entries_apply(struct loader *loader, const struct cell_entries *entries,
                        struct cell_map *map);

#endif
