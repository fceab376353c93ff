/* A map's walls, sectors and blocks, with their defaults applied and their materials numbered. */
#ifndef WORLD_PLAN_PLAN_H
#define WORLD_PLAN_PLAN_H

#include "world/space.h"

/* The light of a wall or a face that has none of its own, until the BSP can say what is there. */
#define LIGHT_OF_THE_PLACE (-1.0F)

/* One edge of a sector, with what the map says is seen through it from inside. */
struct plan_edge {
    double from[2]; /* it runs to the next edge of its ring */
    struct facing lower, upper;
    struct facing middle; /* a thin wall that shows from this side only */
    float middle_bottom, middle_top;
    bool blocks; /* whether the thin wall stops bodies */
};

struct plan_ring {
    struct plan_edge *edges; /* either way round */
    int edge_count;
};

struct plan_sector {
    struct plan_ring *rings; /* the outline, then the holes */
    int ring_count;
    int32_t space;
    int listed_at; /* its place in the map's list, for messages */
};

struct plan_wall {
    double from[2], to[2];
    struct facing facing;
    float bottom_z, top_z; /* bottom_z may be -INFINITY */
    float light;           /* or LIGHT_OF_THE_PLACE */
    bool blocks;
};

/* An upright box that may slide. Its pictures go with it. */
struct block {
    double low[2], high[2];
    int32_t space;
};

#endif
