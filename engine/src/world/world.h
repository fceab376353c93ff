/* What a built level keeps for collision and for its movers. */
#ifndef WORLD_WORLD_H
#define WORLD_WORLD_H

#include <tiltcast/world.h>

#include "world/box_tree.h"

/* Heights are stored as floats, so two that differ by less than this are the same. */
#define HEIGHT_SLACK 1e-4

/* The sectors' spaces over a point. They differ only inside a see-through sector, where the one
 * round it is shown. */
struct place {
    int32_t shown, solid;
};

enum { PLACE_UNDECIDED = -1 }; /* in `shown`: a side of a BSP node that holds several places */

enum barrier_type {
    BARRIER_EDGE,  /* between two sectors' spaces */
    BARRIER_SHEET, /* a thin wall */
    BARRIER_POST,  /* a decoration, at `from` */
    BARRIER_BLOCK,
};

/* Something upright that may stop a body or a ray, apart from cells and the landscape. */
struct barrier {
    struct point from, to;
    enum barrier_type type;
    union {
        int32_t spaces[2]; /* of an edge, by side */
        int32_t block;
        struct {
            float bottom, top;
            float radius;     /* of a post */
            int32_t material; /* of a sheet, or TC_NONE if it cannot be seen */
            bool blocks;
        };
    };
};

/* A space or a block that a mover carries, as the map has it. */
struct mover_part {
    struct mover_part *next;
    int32_t space;
    int32_t block; /* or TC_NONE */
    struct space rest;
    struct box rest_box;
};

struct mover_state {
    double position;
    struct mover_part *parts;
};

struct world {
    struct place (*places)[2]; /* for each BSP node, by side; null without sectors */
    struct barrier *barriers;
    struct box_tree barrier_tree;
    struct mover_state *movers;
    bool has_exit;
    tc_vec3 exit;
    /* A level that starts over nothing is walked on an unseen floor. Otherwise the box is empty. */
    struct box unseen_floor;
    double unseen_floor_z;
};

static inline struct point point_under(tc_vec3 position) {
    return (struct point){position.x, position.y};
}

static inline tc_vec3 point_raised(struct point point, double z) {
    return (tc_vec3){point.x, point.y, z};
}

static inline struct box block_box(const struct block *block) {
    return (struct box){point_of(block->low), point_of(block->high)};
}

static inline struct line node_line(const struct bsp_node *node) {
    return (struct line){point_of(node->normal), node->offset};
}

static inline bool space_has_ground(const struct space *space) {
    return space->floor_z > -INFINITY;
}

static inline bool space_has_slab(const struct space *space) {
    return space->ceiling_z < INFINITY;
}

#endif
