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

void automap_forget_level(automap *map) {
    outline_cache_clear(&map->outline);
    map->scale = 0;
}

void automap_free(automap *map) {
    outline_cache_clear(&map->outline);
    free(map->pixels);
    free(map->terrain);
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

/* The samples keep to the land as the map scrolls, or coasts would shimmer. So each is taken once,
 * and kept until the block that takes its place comes into view. */
static uint8_t terrain_of_block(const plotter *plot, terrain_sample *kept, int column, int row) {
    if (kept->pen == CLEAR || kept->column != column || kept->row != row) {
        double middle = (TERRAIN_BLOCK - 1) / 2.0;
        double scale = plot->map->scale;
        *kept = (terrain_sample){column, row,
                                 terrain_at(plot->level, (column * TERRAIN_BLOCK + middle) / scale,
                                            (row * TERRAIN_BLOCK + middle) / scale)};
    }
    return kept->pen;
}

/* The most blocks that so many pixels can touch. */
static int blocks_across(int pixels) {
    return pixels / TERRAIN_BLOCK + 2;
}

static int wrapped(int number, int count) {
    return (number % count + count) % count;
}

/* `left` is the map's, in pixels from the level's origin. */
static void plot_terrain_row(const plotter *plot, int left, int row, uint8_t *pixels) {
    const automap *map = plot->map;
    int across = blocks_across(map->width);
    terrain_sample *kept =
        map->terrain + (ptrdiff_t)wrapped(row, blocks_across(map->height)) * across;
    int x = -wrapped(left, TERRAIN_BLOCK);
    int column = (left + x) / TERRAIN_BLOCK;
    for (int slot = wrapped(column, across); x < map->width; x += TERRAIN_BLOCK) {
        uint8_t pen = terrain_of_block(plot, &kept[slot], column++, row);
        memset(pixels + (x < 0 ? 0 : x), pen, TERRAIN_BLOCK);
        slot = slot + 1 < across ? slot + 1 : 0;
    }
}

/* Each block may run over into the next, or into the next row, which are plotted after it. */
static void plot_terrain(const plotter *plot, int left, int top) {
    const automap *map = plot->map;
    for (int y = 0; y < map->height; y++) {
        uint8_t *pixels = map->pixels + (ptrdiff_t)y * map->width;
        int within = wrapped(top + y, TERRAIN_BLOCK);
        if (y == 0 || within == 0) {
            plot_terrain_row(plot, left, (top + y - within) / TERRAIN_BLOCK, pixels);
        } else {
            memcpy(pixels, pixels - map->width, (size_t)map->width);
        }
    }
}

static void forget_terrain(automap *map) {
    size_t count = (size_t)blocks_across(map->width) * (size_t)blocks_across(map->height);
    memset(map->terrain, 0, count * sizeof *map->terrain);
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
    double scale = (outdoors ? OUTDOOR_SCALE : INDOOR_SCALE) * exp2(map->zoom);
    if (scale != map->scale) {
        forget_terrain(map);
        map->scale = scale;
    }
    /* It scrolls by whole pixels, so that lines keep their shapes. */
    double left = floor(view->camera.position.x * scale - map->width / 2.0);
    double top = floor(view->camera.position.y * scale - map->height / 2.0);
    map->left = (left - 0.5) / scale;
    map->top = (top - 0.5) / scale;
    if (outdoors) {
        plot_terrain(&plot, (int)left, (int)top);
    } else {
        memset(map->pixels, CLEAR, (size_t)map->width * (size_t)map->height);
    }
    double high[2] = {map->left + map->width / map->scale, map->top + map->height / map->scale};
    outline_cache_cover(&map->outline, view->level, (double[]){map->left, map->top}, high, map->z);
    for (size_t i = 0; i < arrlenu(map->outline.lines); i++) {
        plot_outline(&plot, &map->outline.lines[i]);
    }
    plot_player(&plot, &view->camera);
}

static bool fit_to(automap *map, box whole) {
    if (map->width != whole.width || map->height != whole.height) {
        free(map->pixels);
        free(map->terrain);
        map->pixels = malloc((size_t)whole.width * (size_t)whole.height + TERRAIN_BLOCK);
        map->terrain =
            calloc((size_t)blocks_across(whole.width) * (size_t)blocks_across(whole.height),
                   sizeof *map->terrain);
        map->width = whole.width;
        map->height = whole.height;
    }
    return map->pixels && map->terrain;
}

void automap_draw(overlay *layer, automap *map, const tc_frame *view, const explored *known) {
    if (!fit_to(map, overlay_whole(layer))) {
        return;
    }
    plot_all(map, view, known);
    bool hides_view = tc_level_describe(view->level)->has_landscape;
    if (!hides_view) {
        overlay_glass(layer, overlay_whole(layer));
    }
    overlay_bitmap(layer,
                   (tc_bitmap){.pixels = map->pixels,
                               .stride = map->width,
                               .width = map->width,
                               .height = map->height,
                               .depth = 8,
                               .flags = hides_view ? 0 : TC_BITMAP_TRANS,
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
