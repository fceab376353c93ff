/* The light that lamps and the sun throw on a world's surfaces.
 *
 * It is found by place and facing alone, so it is the same for every source of surfaces. Space is
 * cut into flat boxes, a set for each of six facings. A box that lit surfaces of its facing pass
 * through has a page: their light, as seen along the box's thin axis. */
#ifndef LIGHT_LIGHTMAPS_H
#define LIGHT_LIGHTMAPS_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    PAGE_CELLS = 8,             /* across a page, each way */
    PAGE_SIDE = PAGE_CELLS + 1, /* lumels: one at each corner of each cell */
    SLICES_PER_PAGE = 4,        /* boxes along the thin axis, in the length of a page's side */
    LUMEL_ONE = 128,            /* in a colour's channel: light that shows a texel as it is */
    MAX_LAMP_GROUPS = 1024,
    STEADY_GROUP = 0,
    LAND_FACING = 4, /* the landscape counts as facing up, however steep it is */
};
/* Surfaces mostly stand at round numbers, so boxes part this much of a slice before them. */
static const float SLICE_SHIFT = 0.4375F;
/* Likewise, axes are weighted so that no usual normal is as near to one as to another. */
static const float FACING_WEIGHTS[3] = {1, 0.987F, 1.031F};

/* A lumel is 0xAARRGGBB. The colour is added to the light of the space. In a page's first layer AA
 * is how much of that other light its corners take away, in 256ths. */
struct light_layer {
    int32_t group;                          /* of lamps that are switched and flicker together */
    uint32_t lumels[PAGE_SIDE * PAGE_SIDE]; /* [second axis][first axis] */
};

/* With p for a point times `pages_per_unit`, and a for the facing's axis:
 *   place[0] = floor(p[(a + 1) % 3])
 *   place[1] = floor(p[(a + 2) % 3])
 *   place[2] = floor(p[a] * SLICES_PER_PAGE + SLICE_SHIFT) */
struct page_key {
    int32_t place[3];
    int32_t facing;
};

struct light_page {
    struct page_key key;
    int32_t layer_count;              /* 0 in an empty slot of the table */
    const struct light_layer *layers; /* the first is of STEADY_GROUP */
};

/* The sun on open landscape: a lumel at corner (i, j) is lumels[j * (size[0] + 1) + i], for i and j
 * as land_index gives them, and one more. */
struct land_light {
    const uint32_t *lumels; /* or null */
};

/* Where there is no page, the landscape has its own light and all else has none. Floors, ceilings
 * and push-walls that move are looked up where they rest; the sides of doors and lifts, where they
 * are. */
struct lightmaps {
    const struct light_page *pages;   /* an open hash table, never full; or null */
    const struct light_layer *layers; /* of them all */
    uint32_t page_mask;               /* its size, less 1 */
    float pages_per_unit;  /* 1, or a smaller power of two in a level with much to light */
    float low[3], high[3]; /* bounds of all the pages */
    struct land_light land;
    int group_count;
};

/* Twice the axis that a normal mostly follows, plus 1 if it heads down that axis. */
static inline int light_facing(const float normal[3]) {
    int axis = 0;
    for (int other = 1; other < 3; other++) {
        bool is_nearer = fabsf(normal[other]) * FACING_WEIGHTS[other] >
                         fabsf(normal[axis]) * FACING_WEIGHTS[axis];
        axis = is_nearer ? other : axis;
    }
    return 2 * axis + (normal[axis] < 0);
}

/* The slot that holds a key's page, or else the empty one in which it belongs. */
static inline const struct light_page *lightmaps_slot(const struct lightmaps *maps,
                                                      struct page_key key) {
    uint32_t hash = (uint32_t)key.place[0] * 0x9E3779B1U + (uint32_t)key.place[1] * 0x85EBCA77U +
                    (uint32_t)key.place[2] * 0xC2B2AE3DU + (uint32_t)key.facing * 0x27D4EB2FU;
    for (uint32_t slot = hash ^ hash >> 15;; slot++) {
        const struct light_page *page = &maps->pages[slot & maps->page_mask];
        const struct page_key *held = &page->key;
        if (page->layer_count == 0 ||
            (held->place[0] == key.place[0] && held->place[1] == key.place[1] &&
             held->place[2] == key.place[2] && held->facing == key.facing)) {
            return page;
        }
    }
}

#endif
