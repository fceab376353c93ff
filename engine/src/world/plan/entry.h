/* What a legend entry, a sector or a painted colour puts over the plan. */
#ifndef WORLD_PLAN_ENTRY_H
#define WORLD_PLAN_ENTRY_H

#include "world/plan/spaces.h"

/* Where an entry is put. */
struct setting {
    tc_vec2 anchor; /* the point whose heights it gives */
    double z;       /* what its heights count from */
    /* Where its floor or wall starts from: -INFINITY, except in an upper storey of the grid. */
    double bottom_z;
    bool is_stacked; /* it is in one of several storeys of the grid */
};

static inline struct setting setting_at(tc_vec2 anchor) {
    return (struct setting){anchor, .bottom_z = -INFINITY};
}

/* The movers that its spaces name are its own, counted from 0. Each copy that is put on the plan
 * gets its own in the world. */
struct entry {
    struct space *space;
    LIST(tc_mover) movers;
    /* A push-wall's own space, or null, and its mover. `space` is then what it leaves behind. */
    struct space *block;
    tc_mover push;
    /* A see-through wall that shows the floor and ceiling within it is a fence of thin walls round
     * `space`. This is one of them, without its ends; its material is TC_NONE in other entries. */
    struct plan_wall fence;
};

/* Takes only the space and the push of a legend entry. False when memory runs out. */
bool entry_make(struct planner *planner, const tc_map_entry *given, struct setting setting,
                const tc_json *place, struct entry *entry);

/* The number of a new copy of a space with new movers; EMPTY_SPACE if that fails. */
int32_t entry_add_moving_space(struct planner *planner, const struct space *space,
                               const tc_mover *movers, int mover_count);

#endif
