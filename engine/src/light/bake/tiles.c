/* The squares of the plan that there is something to do in. */
#include "light/bake/bake.h"
#include "world/cells/cells.h"
#include "world/state.h"

enum { ROOT_TILES = 1 << 19 }; /* across: more than any map's coordinates reach */

static bool ignores_light(const struct bake *bake, int32_t material) {
    const tc_map_material *definition =
        material == TC_NONE ? NULL : needs_material_definition(bake->plan->needs, material);
    return !definition || (definition->glow && !definition->gives_light);
}

bool tiles_pass_over(const struct bake *bake, const struct space *space) {
    for (int i = 0; i < space->drawn_count; i++) {
        const struct solid *solid = &space->solids[i];
        if (!solid_exists(solid)) {
            continue;
        }
        if (i < space->solid_count || !ignores_light(bake, solid->top_material) ||
            !ignores_light(bake, solid->bottom_material) || !ignores_light(bake, solid->side)) {
            return false;
        }
    }
    return space->drawn_count > space->solid_count;
}

void tiles_add_built(const struct bake *bake, box_list *boxes) {
    struct job *job = bake->job;
    const tc_world *world = job->world;
    const struct cell_map *maps[] = {&world->grid, &world->painted};
    for (int i = 0; i < 2; i++) {
        if (maps[i]->cells) {
            JOB_ADD(job, boxes, cells_bounds(maps[i]));
        }
    }
    for (int i = 0; i < world->wall_count; i++) {
        JOB_ADD(job, boxes,
                box_around(point_of(world->walls[i].from), point_of(world->walls[i].to)));
    }
    for (int i = 0; i < world->sector_count; i++) {
        if (!tiles_pass_over(bake, world->spaces[world->sectors[i].space])) {
            JOB_ADD(job, boxes, sector_box(&world->sectors[i]));
        }
    }
}

struct covering {
    struct job *job;
    struct box_tree tree;
    double side;
    tile_list *tiles;
};

/* Takes the quarters of a square of tiles in turn, so tiles that follow one another lie together.
 */
static void cover_square(const struct covering *covering, struct tile first, int across) {
    struct tile last = {first.x + across - 1, first.y + across - 1};
    struct box_search search = {
        .box = box_joined(tile_box(first, covering->side), tile_box(last, covering->side))};
    if (covering->tiles->count > MAX_TILES || covering->job->failure ||
        box_tree_next(&covering->tree, &search) == TC_NONE) {
        return;
    }
    if (across == 1) {
        JOB_ADD(covering->job, covering->tiles, first);
        return;
    }
    int half = across / 2;
    for (int i = 0; i < 4; i++) {
        cover_square(covering, (struct tile){first.x + i % 2 * half, first.y + i / 2 * half}, half);
    }
}

bool tiles_cover(struct job *job, const box_list *boxes, double side, tile_list *tiles) {
    struct covering covering = {job, .side = side, .tiles = tiles};
    tiles->count = 0;
    if (box_tree_build(job, job->scratch, boxes->items, boxes->count, &covering.tree)) {
        cover_square(&covering, (struct tile){-ROOT_TILES / 2, -ROOT_TILES / 2}, ROOT_TILES);
    }
    return tiles->count <= MAX_TILES;
}
