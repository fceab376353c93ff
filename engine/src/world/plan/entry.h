/* What a legend entry, a sector or a painted colour puts over the plan. */
#ifndef WORLD_PLAN_ENTRY_H
#define WORLD_PLAN_ENTRY_H

#include "world/plan/planner.h"

/* The movers that its spaces name are its own, counted from 0. Each copy that is put on the plan
 * gets its own in the world. */
struct entry {
    struct space *space;
    struct space *block; /* a push-wall's own, or null; `space` is what it leaves behind */
    LIST(tc_mover) movers;
    /* A see-through wall that shows the floor and ceiling within it is a fence of thin walls round
     * `space`. This is one of them, without its ends; its material is TC_NONE in other entries. */
    struct plan_wall fence;
};

/* Takes only the space and the push of a legend entry. False when memory runs out. */
bool entry_make(struct planner *planner, const tc_map_entry *given, const tc_json *place,
                struct entry *entry);

/* The number of a new copy of a space, in which nothing moves; EMPTY_SPACE if it fails. */
int32_t entry_add_still_space(struct planner *planner, const struct space *space);
/* The same for one of an entry's spaces, with new movers for it. */
int32_t entry_add_moving_space(struct planner *planner, const struct entry *entry,
                               const struct space *space);

#endif
