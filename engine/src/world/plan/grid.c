/* The grid. Each storey is planned alone, with its planes as they are in cell (0, 0). Then the
 * storeys are stacked into one map of cells, and each sloping cell gets planes of its own. */
#include "base/hash.h"
#include "base/numbers.h"
#include "world/plan/cell_entries.h"

enum { REMEMBERED_STACKS = 1 << 14 };

/* Spaces that have been stacked, by a hash of the two. */
struct stack {
    int32_t lower, upper, space;
};

static void mark_used_entries(const tc_map_grid *grid, int32_t *marks) {
    for (int i = 0; i < grid->width * grid->height; i++) {
        marks[grid->cells[i]] = true;
    }
}

/* Gives the space for each value of a cell. The lowest storey has the whole legend, so that every
 * entry is looked at once. */
static int32_t *add_entries(struct planner *planner, int storey, struct setting setting,
                            cell_entries *entries) {
    const tc_map *map = planner->map;
    tc_json legend = place_of_key(&planner->root, "legend");
    int32_t *spaces = JOB_BORROW(planner->job, int32_t, 1 + map->legend.count);
    if (spaces && storey > 0) {
        mark_used_entries(map_storey_grid(map, storey), spaces);
        spaces[0] = EMPTY_SPACE;
    }
    for (int i = 0; spaces && i < map->legend.count; i++) {
        char number[ENTRY_NUMBER_SIZE];
        tc_json place = map_entry_place(&legend, map, i, number);
        if (storey == 0 || spaces[i + 1]) {
            spaces[i + 1] =
                cell_entries_add(planner, entries, &map->legend.items[i], setting, &place);
        }
    }
    return spaces;
}

static void plan_storey(struct planner *planner, int storey, struct setting setting,
                        struct cell_map *cells) {
    const tc_map_grid *grid = map_storey_grid(planner->map, storey);
    cell_entries entries = {0};
    const int32_t *spaces = add_entries(planner, storey, setting, &entries);
    if (!cells->cells || planner->job->failure) {
        return;
    }
    for (int j = 0; j < grid->height; j++) {
        for (int i = 0; i < grid->width; i++) {
            cells->cells[j * cells->width + i] = spaces[grid->cells[j * grid->width + i]];
        }
    }
    int earlier_blocks = planner->blocks.count;
    cell_entries_apply(planner, &entries, cells);
    int wall_cells = planner->blocks.count - earlier_blocks;
    for (int i = 0; i < cells->width * cells->height; i++) {
        wall_cells += planner->spaces.items[cells->cells[i]]->is_wall;
    }
    planner->job->world->info.wall_cells += wall_cells;
}

/* Leaves the upper cells empty. */
static void stack_cells(struct planner *planner, struct cell_map *lower, struct cell_map *upper) {
    struct stack *stacks = JOB_BORROW(planner->job, struct stack, REMEMBERED_STACKS);
    for (int i = 0; stacks && i < lower->width * lower->height; i++) {
        if (upper->cells[i] == EMPTY_SPACE) {
            continue;
        }
        uint64_t hash =
            hash_word(hash_word(0, (uint64_t)lower->cells[i]), (uint64_t)upper->cells[i]);
        struct stack *stack = &stacks[hash % REMEMBERED_STACKS];
        if (stack->lower != lower->cells[i] || stack->upper != upper->cells[i]) {
            *stack = (struct stack){lower->cells[i], upper->cells[i],
                                    spaces_add_stack(planner, lower->cells[i], upper->cells[i])};
        }
        lower->cells[i] = stack->space;
        upper->cells[i] = EMPTY_SPACE;
    }
}

static bool slopes_along(const struct space *space, int axis) {
    for (int i = 0; i < space->drawn_count; i++) {
        if (space->solids[i].bottom.slope[axis] != 0 || space->solids[i].top.slope[axis] != 0) {
            return true;
        }
    }
    return false;
}

/* Neighbours across a slope have the same planes, and so share a space. */
static void anchor_slopes(struct planner *planner, struct cell_map *grid) {
    int32_t *before = JOB_BORROW(planner->job, int32_t, grid->width); /* as each column last was */
    for (int j = 0; before && j < grid->height && !planner->is_past_limit; j++) {
        int32_t *row = grid->cells + (ptrdiff_t)j * grid->width;
        for (int i = 0; i < grid->width; i++) {
            int32_t number = row[i];
            const struct space *space = planner->spaces.items[number];
            bool slopes = !space->is_plain && space_has_slopes(space);
            if (slopes && j > 0 && before[i] == number && !slopes_along(space, 1)) {
                row[i] = row[i - grid->width];
            } else if (slopes && i > 0 && before[i - 1] == number && !slopes_along(space, 0)) {
                row[i] = row[i - 1];
            } else if (slopes) {
                row[i] = spaces_add_shifted(planner, number, (tc_vec2){i, j});
            }
            before[i] = number;
        }
    }
}

static bool any_space_slopes(const struct planner *planner) {
    for (int i = 0; i < planner->spaces.count; i++) {
        if (space_has_slopes(planner->spaces.items[i])) {
            return true;
        }
    }
    return false;
}

static void plan_upper_storeys(struct planner *planner, struct setting setting,
                               struct cell_map *grid) {
    struct cell_map upper = *grid;
    upper.cells = JOB_BORROW(planner->job, int32_t, grid->width * grid->height);
    for (int storey = 1; upper.cells && storey < map_storey_count(planner->map); storey++) {
        double z = map_storey_z(planner->map, storey, setting.z, planner->default_top_z);
        setting.bottom_z = tc_min(setting.z + planner->default_top_z, z);
        setting.z = z;
        plan_storey(planner, storey, setting, &upper);
        stack_cells(planner, grid, &upper);
    }
}

void plan_grid(struct planner *planner) {
    const tc_map *map = planner->map;
    tc_world *world = planner->job->world;
    struct cell_map grid = {.cells_per_unit = 1};
    for (int storey = 0; storey < map_storey_count(map); storey++) {
        grid.width = int_max(grid.width, map_storey_grid(map, storey)->width);
        grid.height = int_max(grid.height, map_storey_grid(map, storey)->height);
    }
    grid.cells = grid.width ? JOB_KEEP(planner->job, int32_t, grid.width * grid.height) : NULL;
    struct setting setting = setting_at((tc_vec2){0, 0});
    setting.z = map_storey_z(map, 0, 0, planner->default_top_z);
    setting.is_stacked = map->storeys.count > 1;
    int earlier_errors = planner->root.report->error_count;
    plan_storey(planner, 0, setting, &grid);
    if (!grid.cells || planner->root.report->error_count > earlier_errors) {
        return;
    }
    if (setting.is_stacked) {
        plan_upper_storeys(planner, setting, &grid);
    }
    if (any_space_slopes(planner)) {
        anchor_slopes(planner, &grid);
    }
    world->grid = grid;
    world->info.width = grid.width;
    world->info.height = grid.height;
}
