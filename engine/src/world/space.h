/* What stands over one point of the plan: a legend entry, a sector or a block. */
#ifndef WORLD_SPACE_H
#define WORLD_SPACE_H

#include <tiltcast/level.h>

enum { EMPTY_SPACE = 0 }; /* the number of the space with nothing in it */

/* The height z + slope . (x, y). A level one is a float's value. */
struct plane {
    double z;
    float slope[2];
};

enum carriage {
    SOLID_STAYS,
    SOLID_OPENS,   /* its mover raises its bottom */
    SOLID_TRAVELS, /* its mover carries all of it up or down */
};

/* All between two planes, where the bottom is not above the top. Materials are numbers in the
 * world's list. */
struct solid {
    struct plane bottom, top;
    float rise;   /* how far a mover has carried its pictures up */
    float summit; /* the highest of its top, at rest */
    float top_light, bottom_light;
    int32_t top_material, bottom_material, side;
    int32_t mover; /* of the door or lift that it is part of, even if it stays; or TC_NONE */
    enum carriage carriage;
};

/* The room from one height up to the next storey's. */
struct storey {
    struct plane base;
    float light; /* 0 to 1; also falls on the faces that look into it */
    tc_region region;
};

/* Every space has these two solids, though they may be absent, and any slabs follow. The ground
 * reaches from -INFINITY, except in an upper storey's push-wall, and is absent when its top is
 * there too. An absent ceiling is all at +INFINITY. A `wall` is ground whose top is the wall's. */
enum { GROUND, CEILING, USUAL_SOLIDS };

struct space {
    struct storey *storeys; /* from the lowest */
    int storey_count, solid_count;
    /* After the solids come slabs that are only seen, such as water; this counts them all. Any
     * slab's materials may be see-through. */
    int drawn_count;
    float light;           /* of its lowest storey */
    float top_z;           /* the highest that all its solids can ever reach */
    bool is_plain;         /* it has only the usual solids, and they are level */
    bool has_plain_solids; /* the same, leaving out what is only seen */
    bool has_many_lights;  /* its storeys differ in light */
    bool is_wall;
    /* A wall of a see-through material. It stops bodies, but the ray caster and the BSP leave it
     * out, and draw the see-through segments that the world puts round it. */
    bool see_through;
    struct solid solids[];
};

static inline size_t space_size(int drawn_count) {
    return sizeof(struct space) + (size_t)drawn_count * sizeof(struct solid);
}

static inline tc_vec2 plane_slope(const struct plane *plane) {
    return (tc_vec2){plane->slope[0], plane->slope[1]};
}

static inline bool plane_is_level(const struct plane *plane) {
    return plane->slope[0] == 0 && plane->slope[1] == 0;
}

static inline double plane_height(const struct plane *plane, tc_vec2 point) {
    return plane->z + tc_vec2_dot(plane_slope(plane), point);
}

static inline struct plane plane_raised(struct plane plane, double rise) {
    plane.z = plane_is_level(&plane) ? (float)(plane.z + rise) : plane.z + rise;
    return plane;
}

static inline bool solid_is_level(const struct solid *solid) {
    return plane_is_level(&solid->bottom) && plane_is_level(&solid->top);
}

/* Heights are stored as floats, so two that differ by less than this are the same. */
#define HEIGHT_SLACK 1e-4

/* The one that a height over a point is in. */
static inline const struct storey *space_storey_at(const struct space *space, tc_vec2 point,
                                                   double z) {
    const struct storey *found = space->storeys;
    double found_z = -INFINITY;
    for (int i = 1; i < space->storey_count; i++) {
        double base_z = plane_height(&space->storeys[i].base, point);
        if (base_z <= z + HEIGHT_SLACK && base_z >= found_z) {
            found = &space->storeys[i];
            found_z = base_z;
        }
    }
    return found;
}

static inline bool solid_exists(const struct solid *solid) {
    return isfinite(solid->top.z);
}

static inline bool space_has_ground(const struct space *space) {
    return space->solids[GROUND].top.z > -INFINITY;
}

static inline bool space_has_ceiling(const struct space *space) {
    return space->solids[CEILING].bottom.z < INFINITY;
}

/* A sea or a lake that is only laid over the landscape, and so does not count as built. */
static inline bool space_is_open_water(const struct space *space) {
    tc_region region = space->storeys[0].region;
    return space->solid_count == USUAL_SOLIDS && space->drawn_count > USUAL_SOLIDS &&
           !space_has_ground(space) && !space_has_ceiling(space) && space->storey_count == 1 &&
           !region.secret && !region.exit && !region.target;
}

/* How a picture lies on an upright face, in units: it shows at u = u_offset + the distance from
 * the face's left end, and v = v_offset - z. */
struct facing {
    int32_t material; /* TC_NONE: none is given */
    float u_offset, v_offset;
};

#endif
