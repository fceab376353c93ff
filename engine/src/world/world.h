/* A compiled map, which never changes, and a level, which is one state of it. The planner fills in
 * the plan, and the stages of world/compile.c everything that follows from it. */
#ifndef WORLD_WORLD_H
#define WORLD_WORLD_H

#include <tiltcast/render.h>
#include <tiltcast/world.h>

#include "art/derived.h"
#include "art/level_art.h"
#include "light/lamps.h"
#include "light/lightmaps.h"
#include "world/cells/cell_map.h"
#include "world/geometry/box_tree.h"
#include "world/land/landscape.h"
#include "world/land/scenery.h"
#include "world/plan/plan.h"
#include "world/polygons/bsp.h"
#include "world/substance.h"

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
    tc_vec2 from, to;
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

/* A solid of a space, or a block, that a mover carries. */
struct mover_part {
    struct mover_part *next;
    int32_t space, solid;
    int32_t block; /* or TC_NONE */
};

/* It lies over the gradient, `repeats` times round from its left edge at `yaw`, and from the
 * elevation `top` down to `bottom`. Angles are degrees. */
struct sky_picture {
    int32_t material; /* or TC_NONE; the see-through number if it has alpha */
    float repeats, top, bottom, yaw;
};

struct tc_world {
    struct arena *arena; /* owns all that the world points to, but for its art */
    atomic_int users;
    tc_level_info info;
    struct atmosphere atmosphere;
    struct sky_picture sky_picture;

    /* The plan, with every mover at rest. */
    struct space **spaces; /* EMPTY_SPACE first */
    struct cell_map grid;
    struct cell_map painted;
    struct plan_sector *sectors;
    struct plan_wall *walls;
    struct block *blocks;
    int space_count, sector_count, wall_count, block_count;

    /* The art. */
    struct level_art *art;
    struct derived *derived[DERIVED_SORT_COUNT]; /* of `painted`, `landscape` and `lightmaps` */
    const struct palette *palette;
    struct material *materials;
    const struct sprite *sprites;
    const struct model *models;
    int material_count, sprite_count, model_count;
    enum substance *substances;                  /* of each number */
    const char **material_labels;                /* the name of each number */
    struct name_table material_names;            /* to struct material_numbers */
    struct name_table sprite_names, model_names; /* in the order of their numbers */

    /* What follows from them. */
    struct bsp bsp;
    struct place (*places)[2]; /* for each BSP node, by side; null without sectors */
    struct barrier *barriers;
    struct box_tree barrier_tree;
    struct box_tree block_tree, decoration_tree; /* over all that each may ever cover */
    struct mover_part **mover_parts;             /* a list for each mover */
    struct landscape *landscape;                 /* or null */
    struct scenery *scenery;                     /* or null */
    tc_thing *decorations; /* the things with no kind that have a sprite or a model */
    int decoration_count;
    const tc_mark *marks;
    int mark_count;
    bool has_slopes, has_slabs;
    struct lamp_wiring lamps;
    struct lightmaps lightmaps;
    /* A level that starts over nothing is walked on an unseen floor. Otherwise the box is empty. */
    struct box unseen_floor;
    double unseen_floor_z;
};

struct tc_level {
    const tc_world *world;
    struct arena *arena;
    double *positions; /* of the movers */
    bool *wrecked;     /* for each item of scenery */
    double *switches;  /* the brightness of each tag of lamps */
    /* The world's lists as this state has them. A space that cannot move is the world's own. */
    struct space **spaces;
    struct block *blocks;
    struct material *materials;
};

/* The space of the innermost sector over a point, or EMPTY_SPACE. */
int32_t world_sector_space_at(const tc_world *world, double x, double y);

/* A slab lets a ray through only if all its faces are alike. */
static inline enum substance slab_substance(const tc_world *world, const struct solid *slab) {
    enum substance side = world->substances[slab->side];
    return world->substances[slab->top_material] == side &&
                   world->substances[slab->bottom_material] == side
               ? side
               : SUBSTANCE_SOLID;
}

static inline struct box block_box(const struct block *block) {
    return (struct box){point_of(block->low), point_of(block->high)};
}

static inline struct box sector_box(const struct plan_sector *sector) {
    const struct plan_ring *outline = sector->rings;
    struct box box = EMPTY_BOX;
    for (int i = 0; i < outline->edge_count; i++) {
        tc_vec2 point = point_of(outline->edges[i].from);
        box = box_joined(box, (struct box){point, point});
    }
    return box;
}

static inline struct line node_line(const struct bsp_node *node) {
    return (struct line){point_of(node->normal), node->offset};
}

#endif
