/* Which sectors lie on each side of each joint of an arrangement. */
#ifndef WORLD_POLYGONS_NESTING_H
#define WORLD_POLYGONS_NESTING_H

#include "world/polygons/arrangement.h"

/* The sectors over one face of the arrangement, innermost first. Null means none. */
struct nest {
    const struct nest *outer;
    int32_t sector;
};

/* Whether one sector wins where it overlaps another: the smaller does, then the later. */
static inline bool nesting_is_inner(const struct arrangement *arrangement, int sector, int other) {
    const double *areas = arrangement->areas;
    return areas[sector] == areas[other] ? sector > other : areas[sector] < areas[other];
}

/* Entry 2 * joint + side. Null on failure. */
const struct nest **nesting_find(struct job *job, const struct arrangement *arrangement);

#endif
