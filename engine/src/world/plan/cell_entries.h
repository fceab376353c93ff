/* The entries that the cells of a grid or a painted map refer to. */
#ifndef WORLD_PLAN_CELL_ENTRIES_H
#define WORLD_PLAN_CELL_ENTRIES_H

#include "world/plan/entry.h"

struct cell_entry {
    struct entry entry;
    int32_t space; /* the number that its cells hold */
    const tc_map_entry *given;
    struct setting setting;
    tc_thing thing; /* if it has one */
};

/* Their spaces are numbered in a row, so no other space may be added between them. */
typedef LIST(struct cell_entry) cell_entries;

/* `given` must last until they are applied. Returns the new entry's space. */
int32_t cell_entries_add(struct planner *planner, cell_entries *entries, const tc_map_entry *given,
                         struct setting setting, const tc_json *place);

/* Whether applying them would do nothing. */
bool cell_entries_are_plain(const cell_entries *entries);

/* Once the cells are filled, adds the movers, fences, things and start that they ask for. */
void cell_entries_apply(struct planner *planner, const cell_entries *entries, struct cell_map *map);

#endif
