#include "world/plan/cell_entries.h"

#include "world/cells/cells.h"

enum { SIDES = 4 };

/* East, south, west and north; and the corner of a cell from which each side runs to the next. */
static const int steps[SIDES][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
static const int corners[SIDES][2] = {{1, 0}, {1, 1}, {0, 1}, {0, 0}};

struct cell {
    int x, y;
};

struct survey {
    struct planner *planner;
    struct cell_map *map;
    struct cell *pending; /* cells of a mover whose neighbours are still to be looked at */
};

int32_t cell_entries_add(struct planner *planner, cell_entries *entries, const tc_map_entry *given,
                         struct setting setting, const tc_json *place) {
    struct cell_entry item = {.given = given, .setting = setting};
    if (!entry_make(planner, given, setting, place, &item.entry)) {
        return EMPTY_SPACE;
    }
    if (given->thing) {
        tc_json thing = place_of_key(place, "thing");
        item.thing = planner_make_thing(planner, given->thing, &thing);
    }
    item.space = spaces_add_draft(planner, item.entry.space, TC_NONE);
    JOB_ADD(planner->job, entries, item);
    return item.space;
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
    tc_vec2 place = cells_corner(map, corner.x, corner.y);
    point[0] = place.x;
    point[1] = place.y;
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

static void add_block(const struct survey *survey, const struct cell_entry *item,
                      struct cell cell) {
    struct planner *planner = survey->planner;
    int32_t space = entry_add_moving_space(planner, item->entry.block, &item->entry.push, 1);
    LIST_ADD(planner->job->world->arena, &planner->blocks,
             (struct block){{cell.x, cell.y}, {cell.x + 1, cell.y + 1}, space});
}

static void add_movers(const struct survey *survey, const struct cell_entry *item,
                       struct cell cell) {
    const struct entry *entry = &item->entry;
    if (entry->block) {
        add_block(survey, item, cell);
    }
    if (entry->movers.count > 0) {
        flood(survey, cell,
              entry_add_moving_space(survey->planner, entry->space, entry->movers.items,
                                     entry->movers.count));
    }
}

static void add_fence(const struct survey *survey, const struct cell_entry *item,
                      struct cell cell) {
    for (int side = 0; side < SIDES; side++) {
        if (!holds(survey->map, beside(cell, steps[side]), item->space)) {
            struct plan_wall wall = item->entry.fence;
            locate_corner(survey->map, beside(cell, corners[side]), wall.from);
            locate_corner(survey->map, beside(cell, corners[(side + 1) % SIDES]), wall.to);
            planner_add_wall(survey->planner, &wall);
        }
    }
}

/* The height of the middle of a cell's floor in an upper storey. Otherwise NAN, for the ground. */
static double floor_of(const struct cell_entry *item) {
    const struct solid *floor = &item->entry.space->solids[GROUND];
    bool is_upstairs = item->setting.bottom_z > -INFINITY && solid_exists(floor);
    return is_upstairs ? plane_height(&floor->top, (tc_vec2){0.5, 0.5}) : NAN;
}

static void add_contents(const struct survey *survey, const struct cell_entry *item,
                         struct cell cell) {
    tc_level_info *info = &survey->planner->job->world->info;
    tc_vec3 middle = {cell.x + 0.5, cell.y + 0.5, floor_of(item)};
    if (item->given->thing) {
        tc_thing thing = item->thing;
        thing.position =
            (tc_vec3){middle.x, middle.y,
                      isnan(thing.position.z) ? middle.z : thing.position.z + item->setting.z};
        planner_add_thing(survey->planner, thing, item->given->thing->id);
    }
    if (item->given->lamp) {
        tc_map_light lamp = *item->given->lamp;
        lamp.x = middle.x;
        lamp.y = middle.y;
        lamp.z.value += item->setting.z;
        planner_add_lamp(survey->planner, lamp, middle.z);
    }
    if (item->given->start.given && isnan(info->start.x)) {
        info->start = middle;
        info->start_yaw = item->given->start.value;
    }
    if (item->entry.fence.facing.material != TC_NONE) {
        add_fence(survey, item, cell);
    }
}

static bool has_contents(const struct cell_entry *item) {
    return item->given->thing || item->given->lamp || item->given->start.given ||
           item->entry.fence.facing.material != TC_NONE;
}

static bool has_movers(const struct cell_entry *item) {
    return item->entry.movers.count > 0 || item->entry.block;
}

bool cell_entries_are_plain(const cell_entries *entries) {
    bool are_plain = true;
    for (int i = 0; i < entries->count; i++) {
        are_plain &= !has_contents(&entries->items[i]) && !has_movers(&entries->items[i]);
    }
    return are_plain;
}

typedef void visit_cell(const struct survey *survey, const struct cell_entry *item,
                        struct cell cell);

static void visit_cells(const struct survey *survey, const cell_entries *entries,
                        visit_cell *visit) {
    for (int y = 0; y < survey->map->height && !survey->planner->is_past_limit; y++) {
        for (int x = 0; x < survey->map->width; x++) {
            int index = *cell_at(survey->map, (struct cell){x, y}) - entries->items[0].space;
            if (index >= 0 && index < entries->count) {
                visit(survey, &entries->items[index], (struct cell){x, y});
            }
        }
    }
}

void cell_entries_apply(struct planner *planner, const cell_entries *entries,
                        struct cell_map *map) {
    struct survey survey = {.planner = planner, .map = map};
    bool any_contents = false;
    bool any_movers = false;
    for (int i = 0; i < entries->count; i++) {
        any_contents |= has_contents(&entries->items[i]);
        any_movers |= has_movers(&entries->items[i]);
    }
    if (any_contents) {
        visit_cells(&survey, entries, add_contents);
    }
    survey.pending =
        any_movers ? JOB_BORROW(planner->job, struct cell, map->width * map->height) : NULL;
    if (survey.pending) {
        visit_cells(&survey, entries, add_movers);
    }
}
