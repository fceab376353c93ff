#include "world/bounds.h"

#include "world/cells.h"
#include "world/movers.h"

struct extent {
    struct box plan;
    double low_z, high_z;
};

#define EMPTY_EXTENT ((struct extent){EMPTY_BOX, INFINITY, -INFINITY})

static void add_height(struct extent *extent, double z) {
    if (isfinite(z)) {
        extent->low_z = lesser(extent->low_z, z);
        extent->high_z = greater(extent->high_z, z);
    }
}

static void add_space(struct extent *extent, const struct space *space, struct box plan) {
    extent->plan = box_joined(extent->plan, plan);
    add_height(extent, space->floor_z);
    add_height(extent, space->ceiling_z);
    add_height(extent, space->top_z);
    if (space->is_wall) {
        add_height(extent, lesser(0, space->floor_z));
    }
}

static void store_extent(struct extent extent, tc_vec3 *low, tc_vec3 *high) {
    bool has_plan = extent.plan.low.x <= extent.plan.high.x;
    bool has_height = extent.low_z <= extent.high_z;
    struct box plan = has_plan ? extent.plan : (struct box){{0, 0}, {0, 0}};
    *low = point_raised(plan.low, has_height ? extent.low_z : 0);
    *high = point_raised(plan.high, has_height ? extent.high_z : 0);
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
    struct box *boxes = JOB_BORROW(job, struct box, job->level->space_count);
    for (int i = 0; boxes && i < job->level->space_count; i++) {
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
    for (int i = EMPTY_SPACE + 1; i < job->level->space_count; i++) {
        struct box box = in_cells[i];
        if (box.low.x <= box.high.x) {
            struct box cover = {cells_corner(map, (int)box.low.x, (int)box.low.y),
                                cells_corner(map, (int)box.high.x, (int)box.high.y)};
            covers[i] = box_joined(covers[i], cover);
            map->top_z = (float)greater(map->top_z, movers_highest_z(job->level, i));
        }
    }
}

static void cover_sectors_and_blocks(const tc_level *level, struct box *covers) {
    for (int s = 0; s < level->sector_count; s++) {
        const struct plan_sector *sector = &level->sectors[s];
        for (int i = 0; i < sector->rings->edge_count; i++) {
            struct point point = point_of(sector->rings->edges[i].from);
            covers[sector->space] = box_joined(covers[sector->space], box_around(point, point));
        }
    }
    for (int i = 0; i < level->block_count; i++) {
        const struct block *block = &level->blocks[i];
        covers[block->space] = box_joined(covers[block->space], block_box(block));
    }
}

static void measure_level(tc_level *level, const struct box *covers) {
    struct extent all = EMPTY_EXTENT;
    all.plan = box_joined(cells_bounds(&level->grid), cells_bounds(&level->painted));
    for (int i = EMPTY_SPACE + 1; i < level->space_count; i++) {
        if (covers[i].low.x <= covers[i].high.x) {
            add_space(&all, &level->spaces[i], covers[i]);
        }
    }
    for (int i = 0; i < level->wall_count; i++) {
        const struct plan_wall *wall = &level->walls[i];
        all.plan = box_joined(all.plan, box_around(point_of(wall->from), point_of(wall->to)));
        add_height(&all, wall->bottom_z);
        add_height(&all, wall->top_z);
    }
    store_extent(all, &level->info.low, &level->info.high);
}

static void measure_movers(const tc_level *level, const struct box *covers, tc_mover *movers) {
    for (int i = 0; i < level->info.mover_count; i++) {
        struct extent extent = EMPTY_EXTENT;
        for (struct mover_part *part = level->world->movers[i].parts; part; part = part->next) {
            add_space(&extent, &part->rest, covers[part->space]);
        }
        store_extent(extent, &movers[i].low, &movers[i].high);
    }
}

static void find_exit(const tc_level *level, const struct box *covers) {
    for (int i = EMPTY_SPACE + 1; i < level->space_count && !level->world->has_exit; i++) {
        if (level->spaces[i].region.exit && covers[i].low.x <= covers[i].high.x) {
            struct point middle = point_mixed(covers[i].low, covers[i].high, 0.5);
            level->world->has_exit = true;
            level->world->exit =
                point_raised(middle, greater(level->spaces[i].floor_z, level->info.low.z));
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
    cover_cells(job, &job->level->grid, covers);
    cover_cells(job, &job->level->painted, covers);
    cover_sectors_and_blocks(job->level, covers);
    measure_level(job->level, covers);
    measure_movers(job->level, covers, movers);
    find_exit(job->level, covers);
    return !job->failure;
}
