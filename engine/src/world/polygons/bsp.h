/* The binary space partition that orders polygon walls and sector edges from near to far. */
#ifndef WORLD_POLYGONS_BSP_H
#define WORLD_POLYGONS_BSP_H

#include "world/space.h"

enum {
    BSP_MAX_DEPTH = 128,
    BSP_NO_NODE = -1,
};

/* A segment as seen from one side. Offsets count from the left end of this very segment. */
struct segment_side {
    int32_t space;       /* the sector on the viewer's side, or EMPTY_SPACE; see `bounds_spaces` */
    float light;         /* on its faces, in the lowest storey */
    float along;         /* the u_offset of the far space's slabs */
    struct facing lower; /* the far space's ground; its material is set if that has one */
    struct facing upper; /* the far space's ceiling; likewise */
    struct facing sheet; /* a thin wall from sheet_bottom to sheet_top, if its material is set */
    float sheet_bottom, sheet_top; /* may be infinite */
};

/* Side 0 is for a viewer who has `from` on the left and `to` on the right: one for whom
 * (from - eye) x (to - eye) is positive. Segments that meet share their end points bit for bit,
 * so no ray slips between them. */
struct segment {
    double from[2], to[2];
    float length;
    bool bounds_spaces; /* false for a bare thin wall, whose sides' `space` means nothing */
    struct segment_side sides[2];
};

/* A point is on side 0 where normal . point >= offset. A node's segments lie on its line. No two
 * that bound spaces overlap. Bare thin walls are listed first, so that they win ties. */
struct bsp_node {
    float low[2], high[2]; /* bounds of its own and all lower segments, rounded outwards */
    double normal[2], offset;
    int32_t children[2];
    int32_t first_segment, segment_count;
    float top_z; /* the highest that any of those segments' solids can ever reach */
};

struct bsp {
    struct bsp_node *nodes; /* the root is node 0 */
    int node_count;
    struct segment *segments;
    int segment_count;
};

#endif
