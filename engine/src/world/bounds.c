#include "world/bounds.h"

#include "world/cells/cells.h"
#include "world/state.h"

struct extent {
    struct box plan;
    double low_z, high_z;
};

#define EMPTY_EXTENT ((struct extent){EMPTY_BOX, INFINITY, -INFINITY})

static void add_height(struct extent *extent, double z) {
    if (isfinite(z)) {
        extent->low_z = tc_min(extent->low_z, z);
        extent->high_z = tc_max(extent->high_z, z);
    }
}

/* With `sign` 1 the highest of a plane over a box, and with -1 the lowest. */
static double plane_extreme(const struct plane *plane, struct box box, double sign) {
    if (plane_is_level(plane)) {
        return plane->z;
    }
    return plane_height(plane, (tc_vec2){plane->slope[0] * sign > 0 ? box.high.x : box.low.x,
                                         plane->slope[1] * sign > 0 ? box.high.y : box.low.y});
}

/* Only the solids of one mover, unless that is TC_NONE. */
static void add_space(struct extent *extent, const struct space *space, struct box plan,
                      int mover) {
    extent->plan = box_joined(extent->plan, plan);
    for (int i = 0; i < space->solid_count && !box_is_empty(plan); i++) {
        const struct solid *solid = &space->solids[i];
        if (mover != TC_NONE && solid->mover != mover) {
            continue;
        }
        double lowest_top = plane_extreme(&solid->top, plan, -1);
        bool is_wall = space->is_wall && solid->bottom.z == -INFINITY;
        add_height(extent,
                   is_wall ? tc_min(0, lowest_top) : plane_extreme(&solid->bottom, plan, -1));
        add_height(extent, lowest_top);
        add_height(extent, solid->summit);
    }
}

static void find_tops(tc_world *world, struct space *space, struct box cover) {
    double top = -INFINITY;
    for (struct solid *solid = space->solids; solid < space->solids + space->drawn_count; solid++) {
        solid->summit = (float)plane_extreme(&solid->top, cover, 1);
        if (solid->carriage != SOLID_STAYS && solid_exists(solid)) {
            struct solid moved = solid_moved(*solid, &world->info.movers[solid->mover], 1);
            top = tc_max(top, plane_extreme(&moved.top, cover, 1));
        }
        top = solid_exists(solid) ? tc_max(top, solid->summit) : top;
        world->has_slopes |= !solid_is_level(solid) && solid < space->solids + space->solid_count;
    }
    space->top_z = (float)top;
    world->has_slabs |= space->solid_count > USUAL_SOLIDS;
}

static void store_extent(struct extent extent, tc_vec3 *low, tc_vec3 *high) {
    bool has_plan = !box_is_empty(extent.plan);
    bool has_height = extent.low_z <= extent.high_z;
    struct box plan = has_plan ? extent.plan : (struct box){{0, 0}, {0, 0}};
    *low = tc_vec3_over(plan.low, has_height ? extent.low_z : 0);
    *high = tc_vec3_over(plan.high, has_height ? extent.high_z : 0);
}

/* Adds each run of cells, in cells, to the box of its space. */
static void cover_row(const struct cell_map *map, int j, struct box *covers) {
    const int32_t *row = map->cells + (ptrdiff_t)j * map->width;
    for (int first = 0, end = 0; first < map->width; first = end) {
        int32_t space = row[first] & CELL_SPACE_MASK;
        while (end < map->width && (row[end] & CELL_SPACE_MASK) == space) {
            end += 1 + (row[end] >> CELL_CLEARANCE_SHIFT);
        }
        covers[space] = box_joined(covers[space], (struct box){{first, j}, {end, j + 1}});
    }
}

static struct box *empty_boxes(struct job *job) {
    struct box *boxes = JOB_BORROW(job, struct box, job->world->space_count);
    for (int i = 0; boxes && i < job->world->space_count; i++) {
        boxes[i] = EMPTY_BOX;
    }
    return boxes;
}

static void cover_cells(struct job *job, struct cell_map *map, struct box *covers) {
    struct box *in_cells = map->cells ? empty_boxes(job) : NULL;
    map->top_z = -INFINITY;
    if (!in_cells) {
        return;
    }
    for (int j = 0; j < map->height; j++) {
        cover_row(map, j, in_cells);
    }
    for (int i = EMPTY_SPACE + 1; i < job->world->space_count; i++) {
        struct box box = in_cells[i];
        if (!box_is_empty(box)) {
            struct box cover = {cells_corner(map, (int)box.low.x, (int)box.low.y),
                                cells_corner(map, (int)box.high.x, (int)box.high.y)};
            covers[i] = box_joined(covers[i], cover);
            find_tops(job->world, job->world->spaces[i], covers[i]);
            map->top_z = (float)tc_max(map->top_z, job->world->spaces[i]->top_z);
        }
    }
}

static void cover_sectors_and_blocks(const tc_world *world, struct box *covers) {
    for (int s = 0; s < world->sector_count; s++) {
        const struct plan_sector *sector = &world->sectors[s];
        covers[sector->space] = box_joined(covers[sector->space], sector_box(sector));
    }
    for (int i = 0; i < world->block_count; i++) {
        const struct block *block = &world->blocks[i];
        covers[block->space] = box_joined(covers[block->space], block_box(block));
    }
}

static void measure_level(tc_world *world, const struct box *covers) {
    struct extent all = EMPTY_EXTENT;
    all.plan = box_joined(cells_bounds(&world->grid), cells_bounds(&world->painted));
    for (int i = EMPTY_SPACE + 1; i < world->space_count; i++) {
        bool is_sea = world->info.has_landscape && space_is_open_water(world->spaces[i]);
        if (!box_is_empty(covers[i]) && !is_sea) {
            add_space(&all, world->spaces[i], covers[i], TC_NONE);
        }
    }
    for (int i = 0; i < world->wall_count; i++) {
        const struct plan_wall *wall = &world->walls[i];
        all.plan = box_joined(all.plan, box_around(point_of(wall->from), point_of(wall->to)));
        add_height(&all, wall->bottom_z);
        add_height(&all, wall->top_z);
    }
    store_extent(all, &world->info.low, &world->info.high);
}

static void measure_movers(const tc_world *world, const struct box *covers, tc_mover *movers) {
    for (int i = 0; i < world->info.mover_count; i++) {
        struct extent extent = EMPTY_EXTENT;
        for (struct mover_part *part = world->mover_parts[i]; part; part = part->next) {
            add_space(&extent, world->spaces[part->space], covers[part->space], i);
        }
        store_extent(extent, &movers[i].low, &movers[i].high);
    }
}

static void list_areas(tc_world *world, const struct box *covers) {
    LIST(tc_area) areas = {0};
    for (int i = EMPTY_SPACE + 1; i < world->space_count; i++) {
        const struct space *space = world->spaces[i];
        tc_vec2 middle = tc_vec2_mixed(covers[i].low, covers[i].high, 0.5);
        for (int n = 0; n < space->storey_count && !box_is_empty(covers[i]); n++) {
            tc_region region = space->storeys[n].region;
            region.floor_z =
                plane_height(n ? &space->storeys[n].base : &space->solids[GROUND].top, middle);
            if (region.exit || region.secret || region.damage > 0 || region.target) {
                LIST_ADD(world->arena, &areas,
                         (tc_area){region, tc_vec3_over(
                                               middle, tc_max(region.floor_z, world->info.low.z))});
            }
        }
    }
    world->info.areas = areas.items;
    world->info.area_count = areas.count;
}

bool tc_level_find_exit(const tc_level *level, tc_vec3 *middle) {
    const tc_level_info *info = &level->world->info;
    for (int i = 0; i < info->area_count; i++) {
        if (info->areas[i].region.exit) {
            *middle = info->areas[i].middle;
            return true;
        }
    }
    *middle = (tc_vec3){0, 0, 0};
    return false;
}

bool bounds_measure(struct job *job, tc_mover *movers) {
    tc_world *world = job->world;
    struct box *covers = empty_boxes(job);
    if (!covers) {
        return false;
    }
    cover_sectors_and_blocks(world, covers);
    world->spaces[EMPTY_SPACE]->top_z = -INFINITY;
    for (int i = 0; i < world->space_count; i++) {
        if (!box_is_empty(covers[i])) {
            find_tops(world, world->spaces[i], covers[i]);
        }
    }
    cover_cells(job, &world->grid, covers);
    cover_cells(job, &world->painted, covers);
    measure_level(world, covers);
    measure_movers(world, covers, movers);
    list_areas(world, covers);
    return (!arena_ran_out(world->arena) || job_fail(job, OUT_OF_MEMORY)) && !job->failure;
}
