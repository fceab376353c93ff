#include "bench/stage_maps.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { GRID_SIDE = 64, HUGE_GRID_SIDE = 1024, PILLAR_SPACING = 4, WALL_COUNT = 50000 };
enum { PAINTED_SIDE = 2048, DISC_SIDE = 64, BALL_SEGMENTS = 10, BALL_BANDS = 6 };
/* Each corner has a vertex and up to two faces. */
enum {
    BALL_LINE_SIZE = 32,
    BALL_TEXT_SIZE = 3 * BALL_LINE_SIZE * BALL_SEGMENTS * (BALL_BANDS + 1)
};

enum { ROOM_CELL = 1, ROCK_CELL = 2, ORNAMENT_CELL = 3, PUSH_CELL = 4 };
enum { ESTATE_SIDE = 178, HUGE_ESTATE_SIDE = 564 };

static const tc_map_space ROOM = {.floor = "builtin:floor", .ceiling = "builtin:2"};
static const tc_map_space ROCK = {.wall = "builtin:1"};

static tc_map *begin_map(struct import *import, double start_x, double start_y) {
    tc_map_start start = {.x = start_x, .y = start_y};
    import->has_map = true;
    import->map.start = tc_map_keep(&import->map, &start, sizeof start);
    return &import->map;
}

/* A walled square, with the start in the middle of cell (start, start). */
static void make_square(struct import *import, int side, int start, int pillar_spacing) {
    tc_map *map = begin_map(import, start + 0.5, start + 0.5);
    TC_MAP_ADD(map, map->legend, (tc_map_entry){.space = ROOM});
    TC_MAP_ADD(map, map->legend, (tc_map_entry){.space = ROCK});
    int32_t *cells = tc_map_keep(map, NULL, (size_t)side * side * sizeof *cells);
    map->grid = (tc_map_grid){side, side, cells};
    for (int y = 0; cells && y < side; y++) {
        for (int x = 0; x < side; x++) {
            bool is_border = x % (GRID_SIDE - 1) == 0 || y % (GRID_SIDE - 1) == 0 ||
                             x == side - 1 || y == side - 1;
            bool is_pillar = x % pillar_spacing == 0 && y % pillar_spacing == 0;
            cells[y * side + x] = is_border || is_pillar ? ROCK_CELL : ROOM_CELL;
        }
    }
}

void make_grid(struct import *import) {
    make_square(import, GRID_SIDE, GRID_SIDE / 2 + 2, PILLAR_SPACING);
}

void make_lamps(struct import *import) {
    static const uint32_t colours[] = {0xFFFFC080, 0xFF80B0FF, 0xFFFFFFFF};
    tc_map *map = &import->map;
    make_grid(import);
    map->lighting.light = tc_given(0.2);
    for (int y = PILLAR_SPACING / 2; y < GRID_SIDE; y += PILLAR_SPACING) {
        for (int x = PILLAR_SPACING / 2; x < GRID_SIDE; x += PILLAR_SPACING) {
            uint32_t colour = colours[map->lights.count % (sizeof colours / sizeof *colours)];
            TC_MAP_ADD(map, map->lights,
                       (tc_map_light){.x = x + 0.5,
                                      .y = y + 0.5,
                                      .z = tc_given(0.8),
                                      .colour = colour,
                                      .radius = PILLAR_SPACING});
        }
    }
}

void make_huge_grid(struct import *import) {
    make_square(import, HUGE_GRID_SIDE, GRID_SIDE / 2 + 2, PILLAR_SPACING);
}

static void make_empty_hall(struct import *import) {
    make_square(import, 2 * HALL_REACH + 3, HALL_REACH + 1, GRID_SIDE);
}

static void add_wall(tc_map *map, tc_vec2 from, tc_vec2 to, const char *material) {
    TC_MAP_ADD(map, map->walls, (tc_map_wall){.from = from, .to = to, .face.material = material});
}

void make_walls(struct import *import) {
    enum { ACROSS = 250 };
    static const tc_vec2 corners[] = {{-2, -2}, {502, -2}, {502, 402}, {-2, 402}};
    tc_map *map = begin_map(import, 251, 201);
    tc_map_sector ground = {.space.floor = ROOM.floor};
    for (size_t i = 0; i < sizeof corners / sizeof *corners; i++) {
        TC_MAP_ADD(map, ground.ring.outline, corners[i]);
    }
    TC_MAP_ADD(map, map->sectors, ground);
    for (int i = 0; i < WALL_COUNT; i++) {
        int row = i / ACROSS;
        tc_vec2 from = {2 * (i % ACROSS), 2 * row};
        tc_vec2 to = {from.x + round(cos(i) * 90) / 100, from.y + round(sin(i) * 90) / 100};
        add_wall(map, from, to, ROCK.wall);
    }
}

static void add_painting(struct import *import, const char *name, int side,
                         uint32_t (*colour_at)(int x, int y)) {
    tc_picture picture = {side, side, calloc((size_t)side * side, sizeof(uint32_t))};
    if (!picture.pixels) {
        return; /* the loader then reports the picture as missing */
    }
    for (int i = 0; i < side * side; i++) {
        picture.pixels[i] = colour_at(i % side, i / side);
    }
    import_add_picture(import, name, &picture);
    free(picture.pixels);
}

static uint32_t cave_colour(int x, int y) {
    double east = (x - PAINTED_SIDE / 2.0) / 37;
    double south = (y - PAINTED_SIDE / 2.0) / 29;
    bool is_rock = sin(east + sin(south / 2)) * sin(south + sin(east / 3)) > 0.4 ||
                   x % (PAINTED_SIDE - 1) == 0 || y % (PAINTED_SIDE - 1) == 0;
    return is_rock ? 0xFF000000U : 0xFFFFFFFFU;
}

void make_painted(struct import *import) {
    tc_map *map = begin_map(import, 64, 64);
    tc_map_painted painted = {.picture = "cave.png"};
    TC_MAP_ADD(map, painted.colours, (tc_map_paint){.colour = "#000", .space = ROCK});
    TC_MAP_ADD(map, painted.colours, (tc_map_paint){.colour = "#fff", .space = ROOM});
    map->painted = tc_map_keep(map, &painted, sizeof painted);
    add_painting(import, painted.picture, PAINTED_SIDE, cave_colour);
}

static uint32_t disc_colour(int x, int y) {
    double radius = hypot(2 * x + 1 - DISC_SIDE, 2 * y + 1 - DISC_SIDE);
    return radius > DISC_SIDE ? 0 : 0xFFC00000U | 3 * x << 8 | 3 * y;
}

/* Returns the length of the OBJ text. */
static size_t write_ball(char text[BALL_TEXT_SIZE]) {
    char *end = text;
    for (int ring = 0; ring <= BALL_BANDS; ring++) {
        for (int i = 0; i < BALL_SEGMENTS; i++) {
            double down = M_PI * ring / BALL_BANDS;
            double around = 2 * M_PI * i / BALL_SEGMENTS;
            end += sprintf(end, "v %.4f %.4f %.4f\n", sin(down) * cos(around) / 2, cos(down) / 2,
                           sin(down) * sin(around) / 2);
        }
    }
    for (int band = 0; band < BALL_BANDS; band++) {
        for (int i = 0; i < BALL_SEGMENTS; i++) {
            int corner = 1 + band * BALL_SEGMENTS + i;
            int next = 1 + band * BALL_SEGMENTS + (i + 1) % BALL_SEGMENTS;
            /* Each pole is the first vertex of its ring. */
            bool is_last = band == BALL_BANDS - 1;
            if (band > 0) {
                end += sprintf(end, "f %d %d %d\n", corner, next,
                               is_last ? 1 + BALL_BANDS * BALL_SEGMENTS : next + BALL_SEGMENTS);
            }
            if (!is_last) {
                end += sprintf(end, "f %d %d %d\n", band == 0 ? 1 : corner, next + BALL_SEGMENTS,
                               corner + BALL_SEGMENTS);
            }
        }
    }
    return (size_t)(end - text);
}

static void add_disc_and_ball(struct import *import) {
    tc_map *map = &import->map;
    TC_MAP_ADD(map, map->art.sprites, (tc_map_sprite){.name = "disc", .picture = "disc.png"});
    TC_MAP_ADD(map, map->art.models, (tc_map_model){.name = "ball", .path = "ball.obj"});
    add_painting(import, "disc.png", DISC_SIDE, disc_colour);
    char *text = malloc(BALL_TEXT_SIZE);
    if (text) {
        import_add_file(import, "ball.obj", text, write_ball(text));
    }
}

/* Rooms like the grid's, with a push-wall and a decoration beside each pillar. */
static void make_furnished(struct import *import, int side) {
    tc_map *map = &import->map;
    tc_map_thing ornament = {.sprite = "disc", .scale = 0.3};
    tc_map_mover push = {.direction = "east"};
    tc_map_space block = {.wall = "builtin:3", .floor = ROOM.floor, .ceiling = ROOM.ceiling};
    make_square(import, side, GRID_SIDE / 2 + 2, PILLAR_SPACING);
    add_disc_and_ball(import);
    TC_MAP_ADD(
        map, map->legend,
        (tc_map_entry){.space = ROOM, .thing = tc_map_keep(map, &ornament, sizeof ornament)});
    TC_MAP_ADD(map, map->legend,
               (tc_map_entry){.space = block, .push = tc_map_keep(map, &push, sizeof push)});
    for (int y = 0; map->grid.cells && y < side; y += PILLAR_SPACING) {
        for (int x = 1; x + 1 < side; x += PILLAR_SPACING) {
            int32_t *cell = &map->grid.cells[y * side + x];
            cell[0] = cell[0] == ROOM_CELL ? PUSH_CELL : cell[0];
            cell[1] = cell[1] == ROOM_CELL ? ORNAMENT_CELL : cell[1];
        }
    }
}

void make_estate(struct import *import) {
    make_furnished(import, ESTATE_SIDE);
}

void make_huge_estate(struct import *import) {
    make_furnished(import, HUGE_ESTATE_SIDE);
}

void make_hall(struct import *import) {
    make_empty_hall(import);
    add_disc_and_ball(import);
}

static void make_panes(struct import *import, tc_map_material material) {
    enum { PANES = 4 };
    tc_map *map = &import->map;
    make_hall(import);
    TC_MAP_ADD(map, map->art.materials, material);
    for (int i = 0; i < PANES; i++) {
        double x = HALL_REACH + 2.5 + i;
        add_wall(map, (tc_vec2){x, 1}, (tc_vec2){x, 2 * HALL_REACH + 2}, material.name);
    }
}

void make_glass(struct import *import) {
    make_panes(import, (tc_map_material){.name = "pane", .glass = 0xFF70C8E8});
}

void make_grates(struct import *import) {
    make_panes(import,
               (tc_map_material){.name = "pane", .picture = "disc.png", .frames = 2, .glow = true});
}

static tc_map_material translucent(const char *name) {
    return (tc_map_material){.name = name, .picture = "builtin:3", .opacity = tc_given(0.5)};
}

void make_veils(struct import *import) {
    make_panes(import, translucent("pane"));
}

void make_water(struct import *import) {
    static const tc_map_water water = {.material = "water", .z = 0.1};
    tc_map *map = &import->map;
    make_hall(import);
    TC_MAP_ADD(map, map->art.materials, translucent(water.material));
    if (!map->out_of_memory) {
        map->legend.items[ROOM_CELL - 1].space.water = tc_map_keep(map, &water, sizeof water);
    }
}

static void make_land(struct import *import, tc_map_scenery *scenery) {
    tc_map *map = begin_map(import, 4, 4);
    tc_map_landscape landscape = {.origin = {0, 8}, .scenery = scenery};
    map->landscape = tc_map_keep(map, &landscape, sizeof landscape);
}

void make_landscape(struct import *import) {
    make_land(import, NULL);
}

void make_scenery(struct import *import) {
    tc_map_scenery scenery = {0};
    TC_MAP_ADD(&import->map, scenery.kinds, (tc_map_scenery_kind){.model = "ball"});
    make_land(import, tc_map_keep(&import->map, &scenery, sizeof scenery));
    add_disc_and_ball(import);
}
