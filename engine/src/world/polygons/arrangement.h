/* The sectors' outlines as one planar graph, whose lines are the outline edges. */
#ifndef WORLD_POLYGONS_ARRANGEMENT_H
#define WORLD_POLYGONS_ARRANGEMENT_H

#include "world/geometry/graph.h"

#define TANGLED_SECTORS                                                                            \
    "sectors: too many of their edges cross or lie over each other; sectors should not overlap"

/* An edge of a sector as the map has it, turned so that the sector is on its side 0. */
struct outline_edge {
    tc_vec2 from, to;
    const struct plan_edge *plan;
    int32_t sector;
};

struct arrangement {
    double *areas; /* inside each sector's outline */
    LIST(struct outline_edge) outline_edges;
    struct graph graph;
};

bool arrangement_build(struct job *job, struct arrangement *arrangement);

static inline tc_vec2 arrangement_point(const struct arrangement *arrangement, int vertex) {
    return graph_point(&arrangement->graph, vertex);
}

#endif
