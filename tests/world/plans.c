#include "plans.h"

#include "support/quotes.h"
#include <tiltcast/art.h>

#include "support/testing.h"

enum { CELL_SPACES = 4, PAINTED_PER_UNIT = 5, PAINTED_SIDE = RANDOM_LEVEL_SIDE * PAINTED_PER_UNIT };

tc_level *level_from(const char *text, tc_report *report) {
    const char *json = double_quoted(text);
    tc_report own = {0};
    report = report ? report : &own;
    tc_level *level = tc_level_parse(json, strlen(json), "test.json", NULL, report);
    assert_string_equal(tc_report_first_error(report), "");
    tc_report_clear(&own);
    return level;
}

tc_map_space plan_space(double floor_z, double ceiling_z, double top_z) {
    tc_map_space space = {0};
    if (floor_z > -INFINITY) {
        space.floor = PLAIN_MATERIAL;
        space.floor_z = floor_z;
    }
    if (ceiling_z < INFINITY) {
        space.ceiling = PLAIN_MATERIAL;
        space.ceiling_z = tc_given(ceiling_z);
        space.top_z = tc_given(top_z);
    }
    return space;
}

static tc_map_ring ring_of(tc_map *map, const tc_vec2 *points, int count) {
    return (tc_map_ring){.outline = {tc_map_keep(map, points, count * sizeof *points), count, 0}};
}

tc_map_sector *plan_add_sector(tc_map *map, tc_map_space space, const tc_vec2 *points, int count) {
    TC_MAP_ADD(map, map->sectors, (tc_map_sector){ring_of(map, points, count), .space = space});
    return &map->sectors.items[map->sectors.count - 1];
}

tc_map_sector *plan_add_rectangle(tc_map *map, tc_map_space space, struct box box) {
    const tc_vec2 corners[] = {box_corner(box, 0), box_corner(box, 1), box_corner(box, 2),
                               box_corner(box, 3)};
    return plan_add_sector(map, space, corners, COUNT_OF(corners));
}

void plan_add_wall(tc_map *map, tc_vec2 from, tc_vec2 to, double bottom_z, double top_z) {
    tc_map_face face = {OTHER_MATERIAL, .bottom_z = {isfinite(bottom_z), bottom_z},
                        .top_z = tc_given(top_z)};
    TC_MAP_ADD(map, map->walls, (tc_map_wall){from, to, .face = face});
}

/* Kept for all the levels with a landscape, or without, so that their palette is made only once. */
static tc_art *art_for(const tc_map *map) {
    static tc_art *arts[2];
    tc_art **art = &arts[map->landscape != NULL];
    *art = *art ? *art : tc_art_create();
    return *art;
}

tc_level *plan_build(tc_map *map, tc_report *report) {
    map->path = "plan";
    TC_MAP_ADD(map, map->art.materials,
               (tc_map_material){PLAIN_MATERIAL, .colour = 0xFF808080, .spare = true});
    TC_MAP_ADD(map, map->art.materials,
               (tc_map_material){OTHER_MATERIAL, .colour = 0xFFFF0000, .spare = true});
    tc_world *world = tc_world_compile(map, &(tc_load_options){.art = art_for(map)}, report);
    tc_level *level = tc_level_create(world);
    tc_world_release(world);
    tc_map_clear(map);
    return level;
}

static tc_level *build_soundly(tc_map *map) {
    tc_report report = {0};
    tc_level *level = plan_build(map, &report);
    assert_string_equal(tc_report_first_error(&report), "");
    tc_report_clear(&report);
    return level;
}

static tc_map_space random_space(struct rng *rng) {
    const double floors[] = {-INFINITY, -0.5, 0, 0, 0.125, 0.25, 0.5, 2};
    double floor_z = floors[rng_int(rng, 0, COUNT_OF(floors) - 1)];
    double ceiling_z = rng_chance(rng, 0.5) ? INFINITY : rng_int(rng, 1, 6) * 0.25;
    return plan_space(floor_z, ceiling_z, ceiling_z + rng_int(rng, 1, 4) * 0.125);
}

/* How a level's lattice lies. */
struct frame {
    tc_vec2 east;
    double shake;
};

static tc_vec2 framed(struct frame frame, struct rng *rng, tc_vec2 point) {
    const double half = RANDOM_LEVEL_SIDE / 2.0;
    tc_vec2 south = {-frame.east.y, frame.east.x};
    tc_vec2 middle = {half + frame.shake * rng_real(rng, -1, 1),
                      half + frame.shake * rng_real(rng, -1, 1)};
    return tc_vec2_moved(tc_vec2_moved(middle, frame.east, point.x - half), south, point.y - half);
}

static tc_vec2 lattice_point(struct rng *rng) {
    int x = rng_int(rng, 0, RANDOM_LEVEL_SIDE);
    return (tc_vec2){x, rng_int(rng, 0, RANDOM_LEVEL_SIDE)};
}

static void framed_corners(struct frame frame, struct rng *rng, struct box box, tc_vec2 *corners) {
    int way = rng_chance(rng, 0.5) ? 1 : 3;
    for (int i = 0; i < 4; i++) {
        corners[i] = framed(frame, rng, box_corner(box, i * way));
    }
}

static void add_random_sector(tc_map *map, struct rng *rng, struct frame frame) {
    tc_vec2 corners[4];
    tc_vec2 first = lattice_point(rng);
    struct box box = box_around(first, lattice_point(rng));
    box.high.x += rng_chance(rng, 0.2) ? 0.5 : 0;
    framed_corners(frame, rng, box, corners);
    bool is_triangle = rng_chance(rng, 0.4);
    tc_map_sector *sector = plan_add_sector(map, random_space(rng), corners, is_triangle ? 3 : 4);
    if (!is_triangle && tc_min(box.high.x - box.low.x, box.high.y - box.low.y) > 2 &&
        rng_chance(rng, 0.5)) {
        framed_corners(frame, rng, box_grown(box, -1), corners);
        TC_MAP_ADD(map, sector->holes, ring_of(map, corners, 4));
    }
}

static void add_random_shapes(tc_map *map, struct rng *rng, int most_sectors, int most_walls) {
    struct frame frame = {{1, 0}, 0};
    if (rng_chance(rng, 0.5)) {
        frame.east = tc_vec2_unit((tc_vec2){1, rng_real(rng, -1, 1)});
        frame.shake = rng_chance(rng, 0.5) ? 2e-5 : 0;
    }
    for (int left = rng_int(rng, 1, most_sectors); left > 0; left--) {
        add_random_sector(map, rng, frame);
    }
    for (int left = rng_int(rng, 0, most_walls); left > 0; left--) {
        tc_vec2 from = framed(frame, rng, lattice_point(rng));
        tc_vec2 to = framed(frame, rng, lattice_point(rng));
        double bottom_z = rng_chance(rng, 0.7) ? -INFINITY : 0.5;
        plan_add_wall(map, from, to, bottom_z, fmax(rng_int(rng, 1, 8) * 0.25, bottom_z));
    }
}

tc_level *plan_random_sectors(struct rng *rng) {
    tc_map map = {.start = &(tc_map_start){.z = tc_given(10)}};
    add_random_shapes(&map, rng, 14, 12);
    return build_soundly(&map);
}

/* Two patches each of the values from 0 up to CELL_SPACES, over a background. */
static void paint_patches(int32_t *cells, int side, int32_t background, struct rng *rng) {
    for (int i = 0; i < side * side; i++) {
        cells[i] = background;
    }
    for (int patch = 0; patch < 2 * CELL_SPACES; patch++) {
        int left = rng_int(rng, 0, side - 1);
        int top = rng_int(rng, 0, side - 1);
        int size = rng_int(rng, 1, side / 4);
        for (int j = top; j < top + size && j < side; j++) {
            for (int i = left; i < left + size && i < side; i++) {
                cells[j * side + i] = patch / 2;
            }
        }
    }
}

static void add_random_grid(tc_map *map, struct rng *rng) {
    const int side = RANDOM_LEVEL_SIDE;
    for (int kind = 1; kind < CELL_SPACES; kind++) {
        TC_MAP_ADD(map, map->legend, (tc_map_entry){.space = random_space(rng)});
    }
    tc_map_entry plain = {.space = plan_space(0, INFINITY, INFINITY)};
    TC_MAP_ADD(map, map->legend, plain);
    int32_t *cells = tc_map_keep(map, NULL, sizeof *cells * side * side);
    paint_patches(cells, side, map->legend.count, rng);
    plain.space.wall = PLAIN_MATERIAL;
    plain.space.top_z = tc_given(1);
    plain.push = tc_map_keep(map, &(tc_map_mover){.direction = "east"}, sizeof(tc_map_mover));
    TC_MAP_ADD(map, map->legend, plain);
    cells[rng_int(rng, 0, side * side - 1)] = map->legend.count;
    map->grid = (tc_map_grid){side, side, cells};
}

static void add_random_painted(tc_map *map, struct rng *rng) {
    static const char *const colours[CELL_SPACES] = {"", "#000001", "#000002", "#000003"};
    static int32_t cells[PAINTED_SIDE * PAINTED_SIDE];
    static uint32_t pixels[PAINTED_SIDE * PAINTED_SIDE];
    tc_map_painted painted = {"paint", PAINTED_PER_UNIT, .origin = {0.3, 0}};
    for (int kind = 1; kind < CELL_SPACES; kind++) {
        TC_MAP_ADD(map, painted.colours, (tc_map_paint){colours[kind], .space = random_space(rng)});
    }
    paint_patches(cells, PAINTED_SIDE, 0, rng);
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = cells[i] ? 0xFF000000U | (uint32_t)cells[i] : 0;
    }
    assert_true(tc_art_add_picture(art_for(map), "paint",
                                   &(tc_picture){PAINTED_SIDE, PAINTED_SIDE, pixels}));
    map->painted = tc_map_keep(map, &painted, sizeof painted);
}

tc_level *plan_random_mixture(struct rng *rng) {
    tc_map_landscape landscape = {.origin = {-2, 10}, .sea_z = -1.5};
    tc_map map = {.landscape = rng_chance(rng, 0.3) ? &landscape : NULL};
    add_random_shapes(&map, rng, 5, 4);
    add_random_grid(&map, rng);
    add_random_painted(&map, rng);
    return build_soundly(&map);
}
