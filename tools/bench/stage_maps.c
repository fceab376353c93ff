#include "bench/stage_maps.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GRID_SIDE = 64, HUGE_GRID_SIDE = 1024, PILLAR_SPACING = 4, WALL_COUNT = 50000 };
enum { PAINTED_SIDE = 2048, DISC_SIDE = 64, BALL_SEGMENTS = 10, BALL_BANDS = 6 };

#define ROOM "{\"floor\": \"builtin:floor\", \"ceiling\": \"builtin:2\"}"
#define ROCK "{\"wall\": \"builtin:1\"}"

/* A walled square, with the start in the middle of cell (start, start). */
static void make_square(struct import *map, int side, int start, int pillar_spacing) {
    map->document = cJSON_Parse("{\"legend\": {\".\": " ROOM ", \"#\": " ROCK "}}");
    cJSON *place = cJSON_AddObjectToObject(map->document, "start");
    cJSON_AddNumberToObject(place, "x", start + 0.5);
    cJSON_AddNumberToObject(place, "y", start + 0.5);
    cJSON *grid = cJSON_AddArrayToObject(map->document, "grid");
    char row[HUGE_GRID_SIDE + 1] = "";
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            bool is_border = x % (GRID_SIDE - 1) == 0 || y % (GRID_SIDE - 1) == 0 ||
                             x == side - 1 || y == side - 1;
            row[x] = is_border || (x % pillar_spacing == 0 && y % pillar_spacing == 0) ? '#' : '.';
        }
        cJSON_AddItemToArray(grid, cJSON_CreateString(row));
    }
}

void make_grid(struct import *map) {
    make_square(map, GRID_SIDE, GRID_SIDE / 2 + 2, PILLAR_SPACING);
}

void make_huge_grid(struct import *map) {
    make_square(map, HUGE_GRID_SIDE, GRID_SIDE / 2 + 2, PILLAR_SPACING);
}

static void make_empty_hall(struct import *map) {
    make_square(map, 2 * HALL_REACH + 3, HALL_REACH + 1, GRID_SIDE);
}

static void add_wall(cJSON *walls, const double from[2], const double to[2], const char *material) {
    cJSON *wall = cJSON_CreateObject();
    cJSON_AddItemToObject(wall, "from", cJSON_CreateDoubleArray(from, 2));
    cJSON_AddItemToObject(wall, "to", cJSON_CreateDoubleArray(to, 2));
    cJSON_AddStringToObject(wall, "material", material);
    cJSON_AddItemToArray(walls, wall);
}

void make_walls(struct import *map) {
    enum { ACROSS = 250 };
    map->document = cJSON_Parse(
        "{\"start\": {\"x\": 251, \"y\": 201}, \"sectors\": [{\"floor\": \"builtin:floor\","
        "\"outline\": [[-2, -2], [502, -2], [502, 402], [-2, 402]]}]}");
    cJSON *walls = cJSON_AddArrayToObject(map->document, "walls");
    for (int i = 0; i < WALL_COUNT; i++) {
        int row = i / ACROSS;
        double from[2] = {2 * (i % ACROSS), 2 * row};
        double to[2] = {from[0] + round(cos(i) * 90) / 100, from[1] + round(sin(i) * 90) / 100};
        add_wall(walls, from, to, "builtin:1");
    }
}

static void add_painting(struct import *map, const char *name, int side,
                         uint32_t (*colour_at)(int x, int y)) {
    tc_picture picture = {side, side, calloc((size_t)side * side, sizeof(uint32_t))};
    if (!picture.pixels) {
        return; /* the loader then reports the picture as missing */
    }
    for (int i = 0; i < side * side; i++) {
        picture.pixels[i] = colour_at(i % side, i / side);
    }
    import_add_picture(map, name, &picture);
    free(picture.pixels);
}

static uint32_t cave_colour(int x, int y) {
    double east = (x - PAINTED_SIDE / 2.0) / 37;
    double south = (y - PAINTED_SIDE / 2.0) / 29;
    bool is_rock = sin(east + sin(south / 2)) * sin(south + sin(east / 3)) > 0.4 ||
                   x % (PAINTED_SIDE - 1) == 0 || y % (PAINTED_SIDE - 1) == 0;
    return is_rock ? 0xFF000000U : 0xFFFFFFFFU;
}

void make_painted(struct import *map) {
    map->document =
        cJSON_Parse("{\"start\": {\"x\": 64, \"y\": 64}, \"painted\": {\"picture\": "
                    "\"cave.png\", \"colours\": {\"#000\": " ROCK ", \"#fff\": " ROOM "}}}");
    add_painting(map, "cave.png", PAINTED_SIDE, cave_colour);
}

static uint32_t disc_colour(int x, int y) {
    double radius = hypot(2 * x + 1 - DISC_SIDE, 2 * y + 1 - DISC_SIDE);
    return radius > DISC_SIDE ? 0 : 0xFFC00000U | 3 * x << 8 | 3 * y;
}

static void write_ball(FILE *file) {
    for (int ring = 0; ring <= BALL_BANDS; ring++) {
        for (int i = 0; i < BALL_SEGMENTS; i++) {
            double down = M_PI * ring / BALL_BANDS;
            double around = 2 * M_PI * i / BALL_SEGMENTS;
            fprintf(file, "v %.4f %.4f %.4f\n", sin(down) * cos(around) / 2, cos(down) / 2,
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
                fprintf(file, "f %d %d %d\n", corner, next,
                        is_last ? 1 + BALL_BANDS * BALL_SEGMENTS : next + BALL_SEGMENTS);
            }
            if (!is_last) {
                fprintf(file, "f %d %d %d\n", band == 0 ? 1 : corner, next + BALL_SEGMENTS,
                        corner + BALL_SEGMENTS);
            }
        }
    }
}

static void add_disc_and_ball(struct import *map) {
    cJSON_AddItemToObject(map->document, "sprites", cJSON_Parse("{\"disc\": \"disc.png\"}"));
    cJSON_AddItemToObject(map->document, "models", cJSON_Parse("{\"ball\": \"ball.obj\"}"));
    add_painting(map, "disc.png", DISC_SIDE, disc_colour);
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    if (file) {
        write_ball(file);
        fclose(file);
        import_add_file(map, "ball.obj", text, size);
    }
}

void make_hall(struct import *map) {
    make_empty_hall(map);
    add_disc_and_ball(map);
}

static void make_panes(struct import *map, const char *materials) {
    enum { PANES = 4 };
    make_hall(map);
    cJSON_AddItemToObject(map->document, "materials", cJSON_Parse(materials));
    cJSON *walls = cJSON_AddArrayToObject(map->document, "walls");
    for (int i = 0; i < PANES; i++) {
        double x = HALL_REACH + 2.5 + i;
        add_wall(walls, (double[]){x, 1}, (double[]){x, 2 * HALL_REACH + 2}, "pane");
    }
}

void make_glass(struct import *map) {
    make_panes(map, "{\"pane\": {\"glass\": \"#70c8e8\"}}");
}

void make_grates(struct import *map) {
    make_panes(map, "{\"pane\": {\"picture\": \"disc.png\", \"frames\": 2, \"glow\": true}}");
}

void make_landscape(struct import *map) {
    map->document =
        cJSON_Parse("{\"landscape\": {\"origin\": [0, 8]}, \"start\": {\"x\": 4, \"y\": 4}}");
}

void make_scenery(struct import *map) {
    make_landscape(map);
    add_disc_and_ball(map);
    cJSON_AddItemToObject(cJSON_GetObjectItem(map->document, "landscape"), "scenery",
                          cJSON_Parse("{\"kinds\": [{\"model\": \"ball\"}]}"));
}
