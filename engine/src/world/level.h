/* A loaded level. The map loader fills in the plan, the art builder the pictures, and
 * world_build everything that follows from them. */
#ifndef WORLD_LEVEL_H
#define WORLD_LEVEL_H

#include <tiltcast/level.h>

#include "base/name_table.h"
#include "models/model.h"
#include "pictures/palette.h"
#include "pictures/texture.h"
#include "world/bsp.h"
#include "world/cell_map.h"
#include "world/landscape.h"
#include "world/scenery.h"
#include "world/space.h"

/* One edge of a sector, with what the map says is seen through it from inside. */
struct plan_edge {
    double from[2]; /* it runs to the next edge of its ring */
    struct facing lower, upper;
    struct facing middle; /* a thin wall that shows from this side only */
    float middle_bottom, middle_top;
    bool blocks; /* whether the thin wall stops bodies */
};

struct plan_ring {
    struct plan_edge *edges; /* either way round */
    int edge_count;
};

struct plan_sector {
    struct plan_ring *rings; /* the outline, then the holes */
    int ring_count;
    int32_t space;
    int listed_at; /* its place in the map's list, for messages */
};

struct plan_wall {
    double from[2], to[2];
    struct facing facing;
    float bottom_z, top_z; /* bottom_z may be -INFINITY */
    float light;           /* negative: that of the place where it stands */
    bool blocks;
};

/* An upright box that may slide. Its pictures go with it. */
struct block {
    double low[2], high[2]; /* now */
    int32_t space;
};

struct tc_level {
    /* Owns every block of memory that the level points to. */
    struct arena *arena;
    tc_level_info info;
    struct atmosphere atmosphere;

    /* The plan. */
    struct space *spaces; /* EMPTY_SPACE first */
    struct cell_map grid;
    struct cell_map painted;
    struct plan_sector *sectors;
    struct plan_wall *walls;
    struct block *blocks;
    int space_count, sector_count, wall_count, block_count;

    /* The art. */
    struct palette *palette;
    struct material *materials;
    struct sprite *sprites;
    struct model *models;
    int material_count, sprite_count, model_count;
    struct name_table sprite_names, model_names; /* in the order of their numbers */

    /* What follows from them. */
    struct bsp bsp;
    struct landscape *landscape; /* or null */
    struct scenery *scenery;     /* or null */
    tc_thing *decorations;       /* the things with no kind that have a sprite or a model */
    int decoration_count;
    struct world *world; /* what collision and movers need; see world/world.h */
};

/* The space of the innermost sector over a point, or EMPTY_SPACE. */
int32_t level_sector_space_at(const tc_level *level, double x, double y);

#endif
