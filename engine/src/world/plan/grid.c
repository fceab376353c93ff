/* The grid. */
#include "world/plan/cell_entries.h"

static void count_cells(const struct planner *planner) {
    tc_world *world = planner->job->world;
    world->info.width = world->grid.width;
    world->info.height = world->grid.height;
    world->info.wall_cells = planner->blocks.count;
    for (int i = 0; i < world->grid.width * world->grid.height; i++) {
        world->info.wall_cells += planner->spaces.items[world->grid.cells[i]]->is_wall;
    }
}

void plan_grid(struct planner *planner) {
    const tc_map *map = planner->map;
    tc_json legend = place_of_key(&planner->root, "legend");
    cell_entries entries = {0};
    int32_t space_before = planner->spaces.count - 1;
    for (int i = 0; i < map->legend.count; i++) {
        char number[ENTRY_NUMBER_SIZE];
        tc_json place = map_entry_place(&legend, map, i, number);
        cell_entries_add(planner, &entries, &map->legend.items[i], &place);
    }
    int count = map->grid.width * map->grid.height;
    struct cell_map grid = {count ? JOB_KEEP(planner->job, int32_t, count) : NULL, map->grid.width,
                            map->grid.height, .cells_per_unit = 1};
    if (count == 0 || planner->job->failure) {
        return;
    }
    for (int i = 0; i < count; i++) {
        grid.cells[i] = map->grid.cells[i] ? space_before + map->grid.cells[i] : EMPTY_SPACE;
    }
    cell_entries_apply(planner, &entries, &grid);
    planner->job->world->grid = grid;
    count_cells(planner);
}
