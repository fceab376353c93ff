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

/* Only the solids of one mover, unless that is TC_NONE. */
static void add_space(struct extent *extent, const struct space *space, struct box plan,
                      int mover) {
    extent->plan = box_joined(extent->plan, plan);
    for (int i = 0; i < space->solid_count; i++) {
        const struct solid *solid = &space->solids[i];
        if (mover == TC_NONE || solid->mover == mover) {
            add_height(extent,
                       i == GROUND && space->is_wall ? tc_min(0, solid->top.z) : solid->bottom.z);
            add_height(extent, solid->top.z);
        }
    }
}

static void find_tops(const tc_world *world, struct space *space) {
    double top = -INFINITY;
    for (const struct solid *solid = space->solids; solid < space->solids + space->solid_count;
         solid++) {
        if (solid->carriage != SOLID_STAYS && solid_exists(solid)) {
            top = tc_max(top, solid_moved(*solid, &world->info.movers[solid->mover], 1).top.z);
        }
        top = solid_exists(solid) ? tc_max(top, solid->top.z) : top;
    }
    space->top_z = (float)top;
}

static void store_extent(struct extent extent, tc_vec3 *low, tc_vec3 *high) {
    bool has_plan = extent.plan.low.x <= extent.plan.high.x;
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
        if (box.low.x <= box.high.x) {
            struct box cover = {cells_corner(map, (int)box.low.x, (int)box.low.y),
                                cells_corner(map, (int)box.high.x, (int)box.high.y)};
            covers[i] = box_joined(covers[i], cover);
            map->top_z = (float)tc_max(map->top_z, job->world->spaces[i]->top_z);
        }
    }
}

static void cover_sectors_and_blocks(const tc_world *world, struct box *covers) {
    for (int s = 0; s < world->sector_count; s++) {
        const struct plan_sector *sector = &world->sectors[s];
        for (int i = 0; i < sector->rings->edge_count; i++) {
            tc_vec2 point = point_of(sector->rings->edges[i].from);
            covers[sector->space] = box_joined(covers[sector->space], box_around(point, point));
        }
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
        if (covers[i].low.x <= covers[i].high.x) {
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

static void find_exit(tc_world *world, const struct box *covers) {
    for (int i = EMPTY_SPACE + 1; i < world->space_count && !world->has_exit; i++) {
        if (world->spaces[i]->storeys->region.exit && covers[i].low.x <= covers[i].high.x) {
            tc_vec2 middle = tc_vec2_mixed(covers[i].low, covers[i].high, 0.5);
            world->has_exit = true;
            world->exit = tc_vec3_over(
                middle, tc_max(world->spaces[i]->solids[GROUND].top.z, world->info.low.z));
        }
    }
}

bool tc_level_find_exit(const tc_level *level, tc_vec3 *middle) {
    *middle = level->world->exit;
    return level->world->has_exit;
}

bool bounds_measure(struct job *job, tc_mover *movers) {
    struct box *covers = empty_boxes(job);
    if (!covers) {
        return false;
    }
    for (int i = 0; i < job->world->space_count; i++) {
        find_tops(job->world, job->world->spaces[i]);
    }
    cover_cells(job, &job->world->grid, covers);
    cover_cells(job, &job->world->painted, covers);
    cover_sectors_and_blocks(job->world, covers);
    measure_level(job->world, covers);
    measure_movers(job->world, covers, movers);
    find_exit(job->world, covers);
    return !job->failure;
}
