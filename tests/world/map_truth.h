/* A level's solids, worked out from its map and the manual alone. Painted maps, things and the
 * `middle` of edges are left out. */
#ifndef TESTS_WORLD_MAP_TRUTH_H
#define TESTS_WORLD_MAP_TRUTH_H

#include "reference/survey.h"

enum { MOST_LAYERS = 48 };

struct truth {
    const struct survey *survey;
    double position; /* of every mover */
};

/* The height z at `anchor`, and its rise east and south. */
struct incline {
    double z;
    tc_vec2 anchor, slope;
};

/* All between two planes, where the bottom is not above the top. */
struct layer {
    struct incline bottom, top;
    bool is_land;
};

struct layers {
    struct layer items[MOST_LAYERS];
    int count;
};

static inline double incline_at(struct incline incline, tc_vec2 point) {
    return incline.z + tc_vec2_dot(incline.slope, tc_vec2_between(incline.anchor, point));
}

/* The solids of the places that a point is in. */
void truth_layers(const struct truth *truth, tc_vec2 point, struct layers *layers);

/* The fraction of a line at which it first meets a solid or a thin wall, or 1. */
double truth_first_hit(const struct truth *truth, tc_vec3 from, tc_vec3 to);

#endif
