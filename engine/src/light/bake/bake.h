/* The stage of compiling that lights a world: it finds the sources, and bakes their light. */
#ifndef LIGHT_BAKE_BAKE_H
#define LIGHT_BAKE_BAKE_H

#include "base/thread_pool.h"
#include "light/bake/shadows.h"
#include "world/plan/planner.h"

bool light_bake(struct job *job, const struct planner *plan, const tc_bake_options *options);

/* ---- For its own parts ---- */

enum { MAX_TILES = 1 << 20 };

/* A square of the plan, counted in its own side. */
struct tile {
    int32_t x, y;
};

typedef LIST(struct tile) tile_list;
typedef LIST(struct box) box_list;

static inline struct box tile_box(struct tile tile, double side) {
    return (struct box){{tile.x * side, tile.y * side}, {(tile.x + 1) * side, (tile.y + 1) * side}};
}

struct bake {
    struct job *job;
    const struct planner *plan;
    const tc_bake_options *options;
    struct tracer tracer; /* the calling thread's */
    struct thread_pool *pool;
    struct derived *kept; /* where the light goes */

    LIST(struct source) lamps;
    struct box_tree lamp_tree; /* of all that each reaches */
    struct source sun;
    bool has_sun;
    LIST(struct lamp_group) groups;
    struct name_table group_numbers;
};

/* Adds the map's lamps and sun, and fills in the world's tags. */
bool sources_add_given(struct bake *bake);
/* Adds lamps in front of the materials that give light. */
bool sources_add_glowing(struct bake *bake);
/* A colour of 0 is white, and a brightness of 0 is 1. */
void source_paint(struct source *source, uint32_t colour, double brightness);
struct box source_reach(const struct source *lamp);
/* Indexes the lamps so far. */
bool sources_index(struct bake *bake);
/* The number of a group, which is added if it is new. TC_NONE if there are too many. */
int32_t sources_group(struct bake *bake, struct lamp_group group);

/* A hash of all that the light depends on, once the sources are added. */
uint64_t bake_key(const struct bake *bake, float corners);

/* Adds boxes that together hold all that is built. */
void tiles_add_built(const struct bake *bake, box_list *boxes);
/* Whether a sector's space neither takes light, stops it nor gives it, like water that glows. */
bool tiles_pass_over(const struct bake *bake, const struct space *space);
/* Replaces the list by the tiles that any box meets. False if there are more than MAX_TILES. */
bool tiles_cover(struct job *job, const box_list *boxes, double side, tile_list *tiles);

/* Runs jobs on the pool, and tells the caller of progress from one share to another. */
void bake_run(const struct bake *bake, thread_job *run, void *context, int count,
              const double shares[2]);

/* Fills in the world's `land` table. */
bool land_light_bake(const struct bake *bake, const double shares[2]);

#endif
