#include "map/cell_entries.h"

#include <math.h>

#include "map/mover.h"
#include "map/things.h"
#include "map/walls.h"

enum { SIDES = 4 };

/* East, south, west and north; and the corner of a cell from which each side runs to the next. */
static const int steps[SIDES][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
static const int corners[SIDES][2] = {{1, 0}, {1, 1}, {0, 1}, {0, 0}};

struct cell {
    int x, y;
};

struct survey {
    struct loader *loader;
    struct cell_map *map;
    struct cell *pending; /* cells of a mover whose neighbours are still to be looked at */
};

bool cell_entries_open(struct loader *loader, struct cell_entries *entries, int capacity) {
    *entries = (struct cell_entries){.items = SCRATCH_NEW(loader, struct cell_entry, capacity)};
    return entries->items != NULL;
}

struct cell_entry *cell_entries_add(struct loader *loader, struct cell_entries *entries,
                                    const tc_json *json, enum key_set keys) {
    struct cell_entry *item = &entries->items[entries->count++];
    item->entry = entry_read(loader, json, keys);
    item->space = entry_add_space(loader, item->entry.space);
    return item;
}

static int32_t *cell_at(const struct cell_map *map, struct cell cell) {
    return &map->cells[cell.y * map->width + cell.x];
}

static bool holds(const struct cell_map *map, struct cell cell, int32_t space) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < map->width && cell.y < map->height &&
           *cell_at(map, cell) == space;
}

static struct cell beside(struct cell cell, const int step[2]) {
    return (struct cell){cell.x + step[0], cell.y + step[1]};
}

static void locate_corner(const struct cell_map *map, struct cell corner, double point[2]) {
    point[0] = map->origin[0] + corner.x / map->cells_per_unit;
    point[1] = map->origin[1] + corner.y / map->cells_per_unit;
}

/* Gives a new space to a cell and to all that touch it and held the same. */
static void flood(const struct survey *survey, struct cell first, int32_t space) {
    int32_t old_space = *cell_at(survey->map, first);
    int count = 0;
    *cell_at(survey->map, first) = space;
    survey->pending[count++] = first;
    while (count > 0) {
        struct cell cell = survey->pending[--count];
        for (int side = 0; side < SIDES; side++) {
            struct cell next = beside(cell, steps[side]);
            if (holds(survey->map, next, old_space)) {
                *cell_at(survey->map, next) = space;
                survey->pending[count++] = next;
            }
        }
    }
}

static void add_mover(const struct survey *survey, const struct entry *entry, struct cell cell) {
    bool is_block = entry->mover.type == TC_MOVER_BLOCK;
    struct space space = is_block ? entry->block : entry->space;
    space.region.mover = mover_add(survey->loader, &entry->mover);
    if (space.region.mover == TC_NONE) {
        return;
    }
    int32_t number = entry_add_space(survey->loader, space);
    tc_level *level = survey->loader->level;
    if (is_block) {
        level->blocks[level->block_count++] =
            (struct block){{cell.x, cell.y}, {cell.x + 1, cell.y + 1}, number};
    } else {
        flood(survey, cell, number);
    }
}

static void add_fence(const struct survey *survey, const struct cell_entry *item,
                      struct cell cell) {
    for (int side = 0; side < SIDES; side++) {
        if (!holds(survey->map, beside(cell, steps[side]), item->space)) {
            struct plan_wall wall = item->entry.fence;
            locate_corner(survey->map, beside(cell, corners[side]), wall.from);
            locate_corner(survey->map, beside(cell, corners[(side + 1) % SIDES]), wall.to);
            walls_add(survey->loader, &wall);
        }
    }
}

static void add_contents(const struct survey *survey, const struct cell_entry *item,
                         struct cell cell) {
    tc_level_info *info = &survey->loader->level->info;
    tc_vec3 middle = {cell.x + 0.5, cell.y + 0.5, NAN};
    if (item->has_thing) {
        tc_thing thing = item->thing;
        thing.position = (tc_vec3){middle.x, middle.y, thing.position.z};
        things_add(survey->loader, &thing);
    }
    if (item->is_start && isnan(info->start.x)) {
        info->start = middle;
        info->start_yaw = item->start_yaw;
    }
    if (item->entry.fence.facing.material != TC_NONE) {
        add_fence(survey, item, cell);
    }
}

static bool has_contents(const struct cell_entry *item) {
    return item->has_thing || item->is_start || item->entry.fence.facing.material != TC_NONE;
}

typedef void visit_cell(const struct survey *survey, const struct cell_entry *item,
                        struct cell cell);

static void visit_cells(const struct survey *survey, const struct cell_entries *entries,
                        visit_cell *visit) {
    for (int y = 0; y < survey->map->height && !survey->loader->past_limit; y++) {
        for (int x = 0; x < survey->map->width; x++) {
            int index = *cell_at(survey->map, (struct cell){x, y}) - entries->items[0].space;
            if (index >= 0 && index < entries->count) {
                visit(survey, &entries->items[index], (struct cell){x, y});
            }
        }
    }
}

static void add_any_mover(const struct survey *survey, const struct cell_entry *item,
                          struct cell cell) {
    if (item->entry.moves) {
        add_mover(survey, &item->entry, cell);
    }
}

void cell_entries_apply(struct loader *loader, const struct cell_entries *entries,
                        struct cell_map *map) {
    struct survey survey = {.loader = loader, .map = map};
    bool any_contents = false;
    bool any_movers = false;
    for (int i = 0; i < entries->count; i++) {
        any_contents |= has_contents(&entries->items[i]);
        any_movers |= entries->items[i].entry.moves;
    }
    if (any_contents) {
        visit_cells(&survey, entries, add_contents);
    }
    survey.pending = any_movers ? SCRATCH_NEW(loader, struct cell, map->width * map->height) : NULL;
    if (survey.pending) {
        visit_cells(&survey, entries, add_any_mover);
    }
}
