/* What stands over one point of the plan: a legend entry, a sector or a block. */
#ifndef WORLD_SPACE_H
#define WORLD_SPACE_H

#include <stdint.h>

#include <tiltcast/level.h>

enum { EMPTY_SPACE = 0 }; /* the number of the space with nothing in it */

/* Up to two solids: the ground, from below up to floor_z, and a slab from ceiling_z to top_z.
 * A `wall` is ground whose floor_z is the wall's top. With no ground floor_z is -INFINITY; with no
 * slab ceiling_z and top_z are +INFINITY. Materials are numbers in the level's list. */
struct space {
    float floor_z, ceiling_z, top_z; /* now: movers change them */
    float floor_rise, ceiling_rise;  /* how far a mover has carried each solid's pictures up */
    float light;                     /* 0 to 1; also falls on the faces that look into it */
    int32_t floor, floor_side;       /* TC_NONE with no ground */
    int32_t ceiling, ceiling_side;   /* TC_NONE with no slab */
    bool is_wall;
    /* A wall of a see-through material. It stops bodies, but the ray caster and the BSP leave it
     * out, and draw the see-through segments that the world puts round it. */
    bool see_through;
    tc_region region;
};

/* How a picture lies on an upright face, in units: it shows at u = u_offset + the distance from
 * the face's left end, and v = v_offset - z. */
struct facing {
    int32_t material; /* TC_NONE: none is given */
    float u_offset, v_offset;
};

#endif
