/* Every kind of solid in the one form that bodies collide with. */
#ifndef WORLD_BODIES_OBSTACLES_H
#define WORLD_BODIES_OBSTACLES_H

#include "world/places/places.h"

/* All within `radius` of a segment of the plan, from `bottom` to `top`. A solid with an area is
 * given by the edges of it that face the body, or by the body's own centre if it covers that. */
struct obstacle {
    tc_vec2 from, to;
    double radius;
    double bottom, top; /* of a sloping solid: the least and the most within the search's radius */
    double top_drop;    /* how much lower than that its top is where it is nearest to the centre */
    double summit;      /* of all of a sloping solid */
    tc_vec2 slope;      /* of its top */
    double lintel;      /* of ground in a sweep: the lower of the ceilings on its two sides */
    int mover;
    bool is_carried; /* by that mover */
    bool covers_centre;
};

typedef void obstacle_visitor(void *context, const struct obstacle *obstacle);

enum { MAX_NEAR_BARRIERS = 16 };

/* What lies in a box of the plan. It is found once, to shorten many searches there. */
struct vicinity {
    struct box box;
    int32_t place_node;
    bool has_grid_edges, has_painted_edges;
    struct box_tree barriers; /* `leaves`, or the world's own tree if they are too many */
    struct box_node leaves[MAX_NEAR_BARRIERS];
};

void vicinity_find(struct vicinity *vicinity, const tc_world *world, struct box box);

struct obstacle_search {
    const tc_level *level;
    tc_vec2 centre; /* of the body */
    obstacle_visitor *visit;
    void *context;
    double radius;                   /* within which slopes are measured */
    bool is_swept;                   /* so that only what lies beyond each edge counts */
    const struct vicinity *vicinity; /* or null; the search may stray from it */
};

/* As places_spaces_at. */
int obstacles_spaces_at(const struct obstacle_search *search, tc_vec2 point,
                        const struct space *spaces[MAX_SPACES_AT_A_POINT]);

/* The solids of the spaces over the centre. The landscape there is left to the caller. */
void obstacles_visit_over(const struct obstacle_search *search);
/* All else that the body's circle overlaps on the plan, which a box must hold. A swept search is
 * given all that reaches into the box, and some that is near it. */
void obstacles_visit_around(struct obstacle_search *search, const struct box *box);

#endif
