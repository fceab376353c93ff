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
    SURFACE_MOVING, /* of a door or a lift: its sides cover their whole travel */
    /* From here on they stand for curves, whose parts make no corners with one another. */
    SURFACE_STEPPED, /* one step of a curve in a painted map */
    SURFACE_LAND,
};

struct surface {
    tc_vec3 normal;
    double offset; /* normal . point */
    struct bounds bounds;
    enum surface_kind kind;
    int facing;
    int32_t material;  /* TC_NONE on the landscape */
    int32_t spaces[2]; /* before and behind a step */
    int32_t door;      /* of an underside that is seen only once this mover has risen; or TC_NONE */
    bool is_opaque, is_sky;
    bool fills_bounds; /* it is a rectangle along the axes, as most are */
    struct polygon polygon;
};

typedef LIST(struct surface) surface_list;

/* The axis of a key's place[index]. */
static inline int facing_axis(int facing, int index) {
    return (facing / 2 + 1 + index) % AXES;
}

/* Replaces the list's items. They may reach past the box. */
void surfaces_gather(const tc_world *world, struct box box, bool with_land, struct arena *arena,
                     surface_list *list);

/* The height under which nothing stands. */
double surfaces_base_z(const tc_world *world);

/* The normals of the curves that steps and triangles stand for. `place` is measured in cells. */
tc_vec3 painted_curve_normal(const struct cell_map *map, const struct surface *step, tc_vec2 place);
tc_vec3 land_normal(const struct landscape *land, tc_vec3 point);
tc_vec3 land_corner_normal(const struct landscape *land, int i, int j);

#endif
