/* A body's circle swept across the plan, up to the first thing in its way. */
#ifndef WORLD_BODIES_SWEEP_H
#define WORLD_BODIES_SWEEP_H

#include "world/world.h"

struct sweep_stop {
    bool hit;
    double fraction; /* of the motion that is free */
    tc_vec2 normal;
    int mover;
};

struct vicinity;

struct sweep_stop sweep_body(const tc_level *level, const struct vicinity *vicinity,
                             const tc_body_size *size, tc_vec3 feet, tc_vec2 motion);

/* When a point in motion first comes within `radius` of a centre, as a fraction of the motion: 0 if
 * it starts there, and INFINITY if it does not move nearer or never comes so near. */
static inline double sweep_meet_circle(tc_vec2 from_centre, tc_vec2 motion, double radius) {
    double closing = -tc_vec2_dot(from_centre, motion);
    double outside = tc_vec2_dot(from_centre, from_centre) - radius * radius;
    double root = closing * closing - tc_vec2_dot(motion, motion) * outside;
    if (closing <= 0 || root < 0) {
        return INFINITY;
    }
    return tc_max(outside / (closing + sqrt(root)), 0);
}

#endif
