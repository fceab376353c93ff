#include "interface/hud/automap.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <cglm/cglm.h>
#include <stb_ds.h>
#include <tiltcast/world.h>

#include "interface/draw/skin.h"
#include "rules/places/storeys.h"

enum { CLEAR, BUILT, LAND, SEA, PAD, STEP, SEE_THROUGH, WALL, MOVER, LOCKED, PLAYER };
enum { TERRAIN_BLOCK = 4 }; /* pixels across one sample of the landscape */

static const uint32_t PENS[BYTE_PALETTE_SIZE] = {
    [BUILT] = 0x161A24,       [LAND] = 0x21402B,        [SEA] = 0x12264A,  [PAD] = 0xC8CCD4,
    [STEP] = COLOUR_FAINT,    [SEE_THROUGH] = 0x58C4E8, [WALL] = 0xD5DAE2, [MOVER] = 0xFFC040,
    [LOCKED] = COLOUR_DANGER, [PLAYER] = COLOUR_GOOD,
};

/* Pixels a unit. */
static const double INDOOR_SCALE = 10;
static const double OUTDOOR_SCALE = 4;
static const double LEAST_ZOOM = -2.5;
static const double MOST_ZOOM = 2.5;

static const double SAME_FLOOR = 0.1; /* units of height */

typedef struct plotter {
    automap *map;
    const tc_level *level;
    const explored *known;
} plotter;

void automap_zoom(automap *map, double doublings) {
    map->zoom = fmin(MOST_ZOOM, fmax(LEAST_ZOOM, map->zoom + doublings));
}

void automap_free(automap *map) {
    outline_cache_clear(&map->outline);
    free(map->pixels);
    *map = (automap){0};
}

/* Narrows the part of a line, as fractions of it, to where one coordinate is from 0 to `size`. */
static void clip(double start, double change, int size, double part[2]) {
    double enters = (0 - start) / change;
    double leaves = (size - start) / change;
    part[0] = fmax(part[0], fmin(enters, leaves));
    part[1] = fmin(part[1], fmax(enters, leaves));
}

static void plot_point(const plotter *plot, double x, double y, uint8_t pen) {
    automap *map = plot->map;
    if (x < 0 || x >= map->width || y < 0 || y >= map->height) {
        return;
    }
    uint8_t *pixel = &map->pixels[(int)y * map->width + (int)x];
    tc_vec3 place = {map->left + x / map->scale, map->top + y / map->scale, map->z};
    if (*pixel < pen && (pen == PLAYER || explored_near(plot->known, plot->level, place))) {
        *pixel = pen;
    }
}

static void plot_line(const plotter *plot, vec2 from, vec2 to, uint8_t pen) {
    vec2 change;
    glm_vec2_sub(to, from, change);
    double part[2] = {0, 1};
    clip(from[0], change[0], plot->map->width, part);
    clip(from[1], change[1], plot->map->height, part);
    if (part[0] > part[1]) {
        return;
    }
    int steps = 1 + (int)(fmaxf(fabsf(change[0]), fabsf(change[1])) * (part[1] - part[0]));
    for (int step = 0; step <= steps; step++) {
        double along = part[0] + (part[1] - part[0]) * step / steps;
        plot_point(plot, from[0] + change[0] * along, from[1] + change[1] * along, pen);
    }
}

static void to_pixels(const automap *map, const double point[2], vec2 pixel) {
    pixel[0] = (float)((point[0] - map->left) * map->scale);
    pixel[1] = (float)((point[1] - map->top) * map->scale);
}

static uint8_t pen_for(const tc_level *level, const tc_line *line) {
    if (line->type != TC_LINE_MOVER) {
        return line->type == TC_LINE_WALL ? WALL : line->type == TC_LINE_STEP ? STEP : SEE_THROUGH;
    }
    const tc_mover *mover = &tc_level_describe(level)->movers[line->mover];
    return mover->secret ? WALL : mover->key ? LOCKED : MOVER;
}

static void plot_outline(const plotter *plot, const tc_line *line) {
    vec2 from;
    vec2 to;
    to_pixels(plot->map, line->from, from);
    to_pixels(plot->map, line->to, to);
    plot_line(plot, from, to, pen_for(plot->level, line));
}

static uint8_t terrain_at(const tc_level *level, double x, double y) {
    if (isinf(tc_landscape_height(level, x, y))) {
        return BUILT;
    }
    return tc_landscape_is_pad(level, x, y) ? PAD : tc_landscape_is_sea(level, x, y) ? SEA : LAND;
}

/* The samples keep to the land as the map scrolls, or coasts would shimmer. */
static void plot_terrain(const plotter *plot) {
    automap *map = plot->map;
    double block = TERRAIN_BLOCK / map->scale;
    int first_x = (int)lround((floor(map->left / block) * block - map->left) * map->scale);
    int first_y = (int)lround((floor(map->top / block) * block - map->top) * map->scale);
    for (int y = first_y; y < map->height; y += TERRAIN_BLOCK) {
        uint8_t *row = map->pixels + (ptrdiff_t)(y < 0 ? 0 : y) * map->width;
        for (int x = first_x; x < map->width; x += TERRAIN_BLOCK) {
            int start = x < 0 ? 0 : x;
            int end = x + TERRAIN_BLOCK < map->width ? x + TERRAIN_BLOCK : map->width;
            memset(row + start,
                   terrain_at(plot->level, map->left + x / map->scale + block / 2,
                              map->top + y / map->scale + block / 2),
                   (size_t)(end - start));
        }
        for (int copy = y < 0 ? 1 : y + 1; copy < y + TERRAIN_BLOCK && copy < map->height; copy++) {
            memcpy(map->pixels + (ptrdiff_t)copy * map->width, row, (size_t)map->width);
        }
    }
}

static void plot_player(const plotter *plot, const tc_camera *camera) {
    enum { CORNERS = 4 };
    vec2 arrow[CORNERS] = {{7, 0}, {-5, 4.5F}, {-2, 0}, {-5, -4.5F}};
    vec2 middle;
    to_pixels(plot->map, (double[]){camera->position.x, camera->position.y}, middle);
    for (int i = 0; i < CORNERS; i++) {
        glm_vec2_rotate(arrow[i], glm_rad((float)camera->yaw), arrow[i]);
        glm_vec2_add(arrow[i], middle, arrow[i]);
    }
    for (int i = 0; i < CORNERS; i++) {
        plot_line(plot, arrow[i], arrow[(i + 1) % CORNERS], PLAYER);
    }
}

static bool is_upstairs(const tc_level *level, tc_vec3 point) {
    struct storeys storeys;
    storeys_at(level, tc_vec2_under(point), &storeys);
    int storey = storeys_find(&storeys, point.z);
    return storey > 0 && point.z - storeys.floors[storey] < tc_level_describe(level)->body.height;
}

/* Over a wall or the head of the stairs, the floors run together into one. So the eye is upstairs
 * there if it was so a moment ago, at this height. */
static double floor_to_show(const tc_level *level, tc_vec3 eye, double shown) {
    double floor_z = tc_point_room(level, eye).ground_z;
    if (fabs(floor_z - shown) < SAME_FLOOR) {
        return shown;
    }
    return is_upstairs(level, eye) ? floor_z : -INFINITY;
}

static void plot_all(automap *map, const tc_frame *view, const explored *known) {
    plotter plot = {.map = map, .level = view->level, .known = known};
    bool outdoors = tc_level_describe(view->level)->has_landscape;
    map->z = floor_to_show(view->level, view->camera.position, map->scale > 0 ? map->z : -INFINITY);
    map->scale = (outdoors ? OUTDOOR_SCALE : INDOOR_SCALE) * exp2(map->zoom);
    /* It scrolls by whole pixels, so that lines keep their shapes. */
    map->left = (floor(view->camera.position.x * map->scale - map->width / 2.0) - 0.5) / map->scale;
    map->top = (floor(view->camera.position.y * map->scale - map->height / 2.0) - 0.5) / map->scale;
    memset(map->pixels, CLEAR, (size_t)map->width * (size_t)map->height);
    if (outdoors) {
        plot_terrain(&plot);
    }
    double high[2] = {map->left + map->width / map->scale, map->top + map->height / map->scale};
    outline_cache_cover(&map->outline, view->level, (double[]){map->left, map->top}, high, map->z);
    for (size_t i = 0; i < arrlenu(map->outline.lines); i++) {
        plot_outline(&plot, &map->outline.lines[i]);
    }
    plot_player(&plot, &view->camera);
}

void automap_draw(overlay *layer, automap *map, const tc_frame *view, const explored *known) {
    box whole = overlay_whole(layer);
    if (map->width != whole.width || map->height != whole.height) {
        free(map->pixels);
        map->pixels = malloc((size_t)whole.width * (size_t)whole.height);
        map->width = whole.width;
        map->height = whole.height;
    }
    if (!map->pixels) {
        return;
    }
    plot_all(map, view, known);
    overlay_panel(layer, (box){-whole.height, 0, whole.width + 2 * whole.height, whole.height});
    overlay_bitmap(layer,
                   (tc_bitmap){.pixels = map->pixels,
                               .stride = map->width,
                               .width = map->width,
                               .height = map->height,
                               .depth = 8,
                               .flags = TC_BITMAP_TRANS,
                               .palette = PENS},
                   layer->unit);
}

bool automap_shows_storey_of(const automap *map, const tc_level *level, tc_vec3 place) {
    struct storeys storeys;
    storeys_at(level, tc_vec2_under(place), &storeys);
    return storeys_find(&storeys, place.z) == storeys_find(&storeys, map->z + SAME_FLOOR);
}

void automap_mark(overlay *layer, const automap *map, tc_vec3 place, uint32_t colour) {
    vec2 pixel;
    to_pixels(map, (double[]){place.x, place.y}, pixel);
    if (pixel[0] >= 0 && pixel[0] < (float)map->width && pixel[1] >= 0 &&
        pixel[1] < (float)map->height) {
        overlay_slant(layer, (box){(int)pixel[0] - 2, (int)pixel[1] - 2, 5, 5}, colour);
    }
}

void automap_ring(overlay *layer, const automap *map, tc_vec3 place, uint32_t colour) {
    enum { RADIUS = 6, SIDE = 2 * RADIUS + 1, MARGIN = 40 };
    vec2 pixel;
    to_pixels(map, (double[]){place.x, place.y}, pixel);
    int left = (int)glm_clamp(pixel[0], MARGIN, (float)(map->width - MARGIN)) - RADIUS;
    int top = (int)glm_clamp(pixel[1], MARGIN, (float)(map->height - MARGIN)) - RADIUS;
    int group = overlay_begin_group(layer);
    for (int far = 0; far < SIDE; far += SIDE - 1) {
        overlay_fill(layer, (box){left, top + far, SIDE, 1}, colour);
        overlay_fill(layer, (box){left + far, top, 1, SIDE}, colour);
    }
    overlay_end_group(layer, group);
}
