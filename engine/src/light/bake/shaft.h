/* The room that a bundle of light's rays pass through, and the little of a world that is in it. */
#ifndef LIGHT_BAKE_SHAFT_H
#define LIGHT_BAKE_SHAFT_H

#include "light/bake/polygon.h"
#include "world/rays/ray.h"

enum { MAX_SHAFT_NODES = 64 }; /* of each tree; with more, the wider shaft's tree serves */

/* Its targets point into it, or into the wider one's. */
struct shaft {
    struct ray_targets targets;
    struct bsp_node nodes[MAX_SHAFT_NODES];
    struct place places[MAX_SHAFT_NODES][2];
    struct box_node barriers[MAX_SHAFT_NODES];
};

/* Keeps those of `wider` that may stop sight on any part of a line from one box to the other,
 * wherever the movers are. */
void shaft_open(struct shaft *shaft, const tc_world *world, const struct ray_targets *wider,
                const struct bounds *from, const struct bounds *to);

/* Whether it has nothing in it but perhaps the landscape. */
static inline bool targets_are_only_land(const struct ray_targets *targets) {
    return box_is_empty(targets->grid) && box_is_empty(targets->painted) && !targets->places &&
           targets->barriers.node_count == 0;
}

#endif
