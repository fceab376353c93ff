/* A body's circle swept across the plan, up to the first thing in its way. */
#ifndef WORLD_SWEEP_H
#define WORLD_SWEEP_H

#include "world/world.h"

struct sweep_stop {
    bool hit;
    double fraction; /* of the motion that is free */
    struct point normal;
    int mover;
};

struct sweep_stop sweep_body(const tc_level *level, const tc_body_size *size, tc_vec3 feet,
                             struct point motion);

/* When a point in motion first comes within `radius` of a centre, as a fraction of the motion: 0 if
 * it starts there, and INFINITY if it does not move nearer or never comes so near. */
static inline double sweep_meet_circle(struct point from_centre, struct point motion,
                                       double radius) {
    double closing = -point_dot(from_centre, motion);
    double outside = point_dot(from_centre, from_centre) - radius * radius;
    double root = closing * closing - point_dot(motion, motion) * outside;
    if (closing <= 0 || root < 0) {
        return INFINITY;
    }
    return greater(outside / (closing + sqrt(root)), 0);
}

#endif
