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

/* All between two planes. Materials are numbers in the world's list. */
struct solid {
    struct plane bottom, top;
    float rise; /* how far a mover has carried its pictures up */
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

/* Every space has these two solids, though they may be absent. The ground reaches from -INFINITY,
 * and is absent when its top is there too. An absent ceiling is all at +INFINITY. A `wall` is
 * ground whose top is the wall's. */
enum { GROUND, CEILING, USUAL_SOLIDS };

struct space {
    struct storey *storeys; /* from the lowest */
    int storey_count, solid_count;
    float light; /* of its lowest storey */
    float top_z; /* the highest that its solids can ever reach */
    bool is_wall;
    /* A wall of a see-through material. It stops bodies, but the ray caster and the BSP leave it
     * out, and draw the see-through segments that the world puts round it. */
    bool see_through;
    struct solid solids[];
};

static inline size_t space_size(int solid_count) {
    return sizeof(struct space) + (size_t)solid_count * sizeof(struct solid);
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

/* How a picture lies on an upright face, in units: it shows at u = u_offset + the distance from
 * the face's left end, and v = v_offset - z. */
struct facing {
    int32_t material; /* TC_NONE: none is given */
    float u_offset, v_offset;
};

#endif
