/* Reads what a legend entry, a sector or a painted colour puts over the plan. */
#ifndef MAP_ENTRY_H
#define MAP_ENTRY_H

#include "map/loader.h"

struct entry {
    struct space space; /* with no mover yet: each copy that moves gets its own */
    bool moves;
    tc_mover mover;
    struct space block; /* a push-wall's own; `space` is what it leaves behind */
    /* A see-through wall that shows the floor and ceiling within it is a fence of thin walls round
     * `space`. This is one of them, without its ends; its material is TC_NONE in other entries. */
    struct plan_wall fence;
};

struct space entry_empty_space(const struct loader *loader);

/* `keys` says which of the three it is. Anything but an object gives an empty space. */
struct entry entry_read(struct loader *loader, const tc_json *json, enum key_set keys);

/* The number of a new space, or EMPTY_SPACE after adding an error. */
int32_t entry_add_space(struct loader *loader, struct space space);

#endif
