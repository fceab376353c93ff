/* The surfaces over a part of the plan, from every source, as convex polygons. Some may be buried
 * in the solids of another source. */
#ifndef LIGHT_BAKE_SURFACES_H
#define LIGHT_BAKE_SURFACES_H

#include "base/list.h"
#include "light/bake/polygon.h"
#include "world/world.h"

/* What reaches down without end is lit this far below all else, and fades as it goes. */
#define FOOTING_DEPTH 2.0

enum surface_kind {
    SURFACE_PLAIN,
    SURFACE_MOVING,  /* of a door or a lift: its sides cover their whole travel */
    SURFACE_STEPPED, /* one step of a curve in a painted map */
    SURFACE_LAND,
};

struct surface {
    tc_vec3 normal;
    double offset; /* normal . point */
    struct bounds bounds;
    enum surface_kind kind;
    int facing;
    int32_t material; /* TC_NONE on the landscape */
    int32_t space;    /* behind a step */
    int32_t door;     /* of an underside that is seen only once this mover has risen; or TC_NONE */
    bool is_opaque, is_sky;
    struct polygon polygon;
};

typedef LIST(struct surface) surface_list;

/* Replaces the list's items. They may reach past the box. */
void surfaces_gather(const tc_world *world, struct box box, bool with_land, struct arena *arena,
                     surface_list *list);

/* The height under which nothing stands. */
double surfaces_base_z(const tc_world *world);

/* The normal of the curve that a step or a triangle of the landscape stands for, at a point. */
tc_vec3 surface_smooth_normal(const tc_world *world, const struct surface *surface, tc_vec3 point);
tc_vec3 land_corner_normal(const struct landscape *land, int i, int j);

#endif
