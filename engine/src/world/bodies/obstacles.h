/* Every kind of solid in the one form that bodies collide with. */
#ifndef WORLD_BODIES_OBSTACLES_H
#define WORLD_BODIES_OBSTACLES_H

#include "world/world.h"

/* All within `radius` of a segment of the plan, from `bottom` to `top`. A solid with an area is
 * given by the edges of it that face the body, or by the body's own centre if it covers that. */
struct obstacle {
    tc_vec2 from, to;
    double radius;
    double bottom, top; /* of a sloping solid: the least and the most within the search's radius */
    double top_drop;    /* how much lower than that its top is where it is nearest to the centre */
    double summit;      /* of all of a sloping solid */
    tc_vec2 slope;      /* of its top */
    double lintel;      /* of ground: the lower of the ceilings on its two sides */
    int mover;
    bool is_carried; /* by that mover */
    bool covers_centre;
};

typedef void obstacle_visitor(void *context, const struct obstacle *obstacle);

struct obstacle_search {
    const tc_level *level;
    tc_vec2 centre; /* of the body */
    obstacle_visitor *visit;
    void *context;
    double radius; /* within which slopes are measured */
    bool is_swept; /* so that only what lies beyond each edge counts */
};

/* The solids of the spaces over the centre. The landscape there is left to the caller. */
void obstacles_visit_over(const struct obstacle_search *search);
/* All else that reaches into a box round the centre, and some that is near it. */
void obstacles_visit_around(const struct obstacle_search *search, struct box box);

/* Whether a body's circle overlaps an obstacle on the plan. */
static inline bool obstacle_touches(const struct obstacle *obstacle, tc_vec2 centre,
                                    double radius) {
    tc_vec2 gap = tc_vec2_between(tc_vec2_nearest_on(obstacle->from, obstacle->to, centre), centre);
    double reach = radius + obstacle->radius;
    return obstacle->covers_centre || tc_vec2_dot(gap, gap) < reach * reach;
}

#endif
