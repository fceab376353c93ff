/* The sectors' outlines as one planar graph. Maps share edges, end one edge in the middle of
 * another, and sometimes cross them; here all of that is cut up until edges meet only at ends. */
#ifndef WORLD_POLYGONS_ARRANGEMENT_H
#define WORLD_POLYGONS_ARRANGEMENT_H

#include "world/job.h"

#define WELD_DISTANCE 1e-4 /* units: points that are closer are the same point */

#define TANGLED_SECTORS                                                                            \
    "sectors: too many of their edges cross or lie over each other; sectors should not overlap"

/* An edge of a sector as the map has it, turned so that the sector is on its side 0. */
struct outline_edge {
    tc_vec2 from, to;
    const struct plan_edge *plan;
    int32_t sector;
};

/* A stretch of an outline edge between two vertices, running the same way. */
struct link {
    int32_t from, to;
    int32_t outline_edge;
};

/* All the links between two vertices. It runs the way of the first. */
struct joint {
    const struct link *links;
    int link_count;
};

struct vertex {
    tc_vec2 point;
    int32_t next; /* one more than the number of the next in its bucket, or 0 */
};

struct arrangement {
    double *areas; /* inside each sector's outline */
    LIST(struct outline_edge) outline_edges;
    LIST(struct vertex) vertices;
    LIST(struct joint) joints;
    struct box_tree joint_tree;
};

bool arrangement_build(struct job *job, struct arrangement *arrangement);

static inline tc_vec2 arrangement_point(const struct arrangement *arrangement, int vertex) {
    return arrangement->vertices.items[vertex].point;
}

#endif
