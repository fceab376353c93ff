#include "plans.h"

#include "base/arena.h"
#include "support/quotes.h"
#include "support/testing.h"

enum { RANDOM_CAPACITY = 64, CELL_SPACES = 4 };

tc_level *level_from(const char *text, tc_report *report) {
    const char *json = double_quoted(text);
    tc_report own = {0};
    report = report ? report : &own;
    tc_level *level = tc_level_parse(json, strlen(json), "test.json", NULL, report);
    assert_string_equal(tc_report_first_error(report), "");
    tc_report_clear(&own);
    return level;
}

tc_level *plan_begin(int capacity) {
    struct arena *arena = arena_create();
    tc_level *level = ARENA_NEW(arena, tc_level, 1);
    level->arena = arena;
    level->spaces = ARENA_NEW(arena, struct space, capacity + 1);
    level->sectors = ARENA_NEW(arena, struct plan_sector, capacity);
    level->walls = ARENA_NEW(arena, struct plan_wall, capacity);
    level->blocks = ARENA_NEW(arena, struct block, capacity);
    level->materials = ARENA_NEW(arena, struct material, OTHER_MATERIAL + 1);
    level->material_count = OTHER_MATERIAL + 1;
    level->atmosphere.light = 1;
    level->info.body = (tc_body_size){.radius = 0.2, .height = 0.6, .eye = 0.5, .step = 0.3};
    level->info.start.x = NAN;
    plan_add_space(level, -INFINITY, INFINITY, INFINITY);
    return level;
}

int32_t plan_add_space(tc_level *level, double floor_z, double ceiling_z, double top_z) {
    int32_t floor = floor_z > -INFINITY ? PLAIN_MATERIAL : TC_NONE;
    int32_t ceiling = ceiling_z < INFINITY ? PLAIN_MATERIAL : TC_NONE;
    level->spaces[level->space_count] = (struct space){
        .floor_z = (float)floor_z,
        .ceiling_z = (float)ceiling_z,
        .top_z = (float)top_z,
        .light = 1,
        .floor = floor,
        .floor_side = floor,
        .ceiling = ceiling,
        .ceiling_side = ceiling,
        .region.mover = TC_NONE,
    };
    return level->space_count++;
}

static struct plan_ring *add_ring(tc_level *level, struct plan_sector *sector,
                                  const struct point *points, int count) {
    const struct facing none = {.material = TC_NONE};
    struct plan_ring *ring = &sector->rings[sector->ring_count++];
    *ring = (struct plan_ring){ARENA_NEW(level->arena, struct plan_edge, count), count};
    for (int i = 0; i < count; i++) {
        ring->edges[i] = (struct plan_edge){
            .from = {points[i].x, points[i].y}, .lower = none, .upper = none, .middle = none};
    }
    return ring;
}

struct plan_ring *plan_add_sector(tc_level *level, int32_t space, const struct point *points,
                                  int count) {
    struct plan_sector *sector = &level->sectors[level->sector_count++];
    *sector =
        (struct plan_sector){.rings = ARENA_NEW(level->arena, struct plan_ring, 2), .space = space};
    return add_ring(level, sector, points, count);
}

struct plan_ring *plan_add_rectangle(tc_level *level, int32_t space, struct box box) {
    const struct point corners[] = {box_corner(box, 0), box_corner(box, 1), box_corner(box, 2),
                                    box_corner(box, 3)};
    return plan_add_sector(level, space, corners, COUNT_OF(corners));
}

void plan_add_wall(tc_level *level, struct point from, struct point to, double bottom_z,
                   double top_z) {
    level->walls[level->wall_count++] = (struct plan_wall){{from.x, from.y},
                                                           {to.x, to.y},
                                                           {OTHER_MATERIAL, 0, 0},
                                                           (float)bottom_z,
                                                           (float)top_z,
                                                           -1,
                                                           true};
}

bool plan_build(tc_level *level, tc_report *report) {
    struct world_settings settings = {.path = "plan", .origin = {-2, 10}, .sea_z = -1.5};
    return world_build(level, &settings, report);
}

void plan_destroy(tc_level *level) {
    arena_destroy(level->arena);
}

static int32_t random_space(tc_level *level, struct rng *rng) {
    const double floors[] = {-INFINITY, -0.5, 0, 0, 0.125, 0.25, 0.5, 2};
    double floor_z = floors[rng_int(rng, 0, COUNT_OF(floors) - 1)];
    double ceiling_z = rng_chance(rng, 0.5) ? INFINITY : rng_int(rng, 1, 6) * 0.25;
    return plan_add_space(level, floor_z, ceiling_z, ceiling_z + rng_int(rng, 1, 4) * 0.125);
}

/* How a level's lattice lies. */
struct frame {
    struct point east;
    double shake;
};

static struct point framed(struct frame frame, struct rng *rng, struct point point) {
    const double half = RANDOM_LEVEL_SIDE / 2.0;
    struct point south = {-frame.east.y, frame.east.x};
    struct point middle = {half + frame.shake * rng_real(rng, -1, 1),
                           half + frame.shake * rng_real(rng, -1, 1)};
    return point_moved(point_moved(middle, frame.east, point.x - half), south, point.y - half);
}

static struct point lattice_point(struct rng *rng) {
    int x = rng_int(rng, 0, RANDOM_LEVEL_SIDE);
    return (struct point){x, rng_int(rng, 0, RANDOM_LEVEL_SIDE)};
}

static void framed_corners(struct frame frame, struct rng *rng, struct box box,
                           struct point *corners) {
    int way = rng_chance(rng, 0.5) ? 1 : 3;
    for (int i = 0; i < 4; i++) {
        corners[i] = framed(frame, rng, box_corner(box, i * way));
    }
}

static void add_random_sector(tc_level *level, struct rng *rng, struct frame frame) {
    struct point corners[4];
    struct point first = lattice_point(rng);
    struct box box = box_around(first, lattice_point(rng));
    box.high.x += rng_chance(rng, 0.2) ? 0.5 : 0;
    framed_corners(frame, rng, box, corners);
    bool is_triangle = rng_chance(rng, 0.4);
    plan_add_sector(level, random_space(level, rng), corners, is_triangle ? 3 : 4);
    if (!is_triangle && lesser(box.high.x - box.low.x, box.high.y - box.low.y) > 2 &&
        rng_chance(rng, 0.5)) {
        framed_corners(frame, rng, box_grown(box, -1), corners);
        add_ring(level, &level->sectors[level->sector_count - 1], corners, 4);
    }
}

static tc_level *begin_random(struct rng *rng, int most_sectors, int most_walls) {
    tc_level *level = plan_begin(RANDOM_CAPACITY);
    struct frame frame = {{1, 0}, 0};
    if (rng_chance(rng, 0.5)) {
        frame.east = point_unit((struct point){1, rng_real(rng, -1, 1)});
        frame.shake = rng_chance(rng, 0.5) ? 2e-5 : 0;
    }
    for (int left = rng_int(rng, 1, most_sectors); left > 0; left--) {
        add_random_sector(level, rng, frame);
    }
    for (int left = rng_int(rng, 0, most_walls); left > 0; left--) {
        struct point from = framed(frame, rng, lattice_point(rng));
        struct point to = framed(frame, rng, lattice_point(rng));
        double bottom_z = rng_chance(rng, 0.7) ? -INFINITY : 0.5;
        plan_add_wall(level, from, to, bottom_z, rng_int(rng, 1, 8) * 0.25);
    }
    return level;
}

tc_level *plan_random_sectors(struct rng *rng) {
    tc_level *level = begin_random(rng, 14, 12);
    level->info.start = (tc_vec3){0, 0, 10};
    assert_true(plan_build(level, NULL));
    return level;
}

static void paint_patch(struct cell_map *map, struct rng *rng, int32_t space) {
    int left = rng_int(rng, 0, map->width - 1);
    int top = rng_int(rng, 0, map->height - 1);
    int size = rng_int(rng, 1, map->width / 4);
    for (int j = top; j < top + size && j < map->height; j++) {
        for (int i = left; i < left + size && i < map->width; i++) {
            map->cells[j * map->width + i] = space;
        }
    }
}

static struct cell_map random_cells(tc_level *level, struct rng *rng, int per_unit, int32_t plain) {
    int side = RANDOM_LEVEL_SIDE * per_unit;
    struct cell_map map = {ARENA_NEW(level->arena, int32_t, side * side), side, side,
                           .cells_per_unit = per_unit};
    for (int i = 0; i < side * side; i++) {
        map.cells[i] = plain;
    }
    for (int kind = 0; kind < CELL_SPACES; kind++) {
        int32_t space = kind > 0 ? random_space(level, rng) : EMPTY_SPACE;
        paint_patch(&map, rng, space);
        paint_patch(&map, rng, space);
    }
    return map;
}

tc_level *plan_random_mixture(struct rng *rng) {
    tc_level *level = begin_random(rng, 5, 4);
    level->grid = random_cells(level, rng, 1, plan_add_space(level, 0, INFINITY, INFINITY));
    level->painted = random_cells(level, rng, 5, EMPTY_SPACE);
    level->painted.origin[0] = 0.3;
    struct point corner = lattice_point(rng);
    level->blocks[level->block_count++] =
        (struct block){{corner.x, corner.y},
                       {corner.x + 1, corner.y + 1},
                       plan_add_space(level, 1, INFINITY, INFINITY)};
    level->info.has_landscape = rng_chance(rng, 0.3);
    assert_true(plan_build(level, NULL));
    return level;
}
