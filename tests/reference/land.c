#include <math.h>

#include "lander/look.h"
#include "reference/sources.h"

struct tile {
    int i, j;
    double heights[2][2]; /* of corners (i, j) to (i + 1, j + 1) */
    bool is_lit;
};

static struct tile tile_at(const struct survey *survey, int i, int j, bool is_lit) {
    struct tile tile = {.i = i, .j = j, .is_lit = is_lit};
    for (int east = 0; east < 2; east++) {
        for (int south = 0; south < 2; south++) {
            tile.heights[east][south] = survey_corner(survey, i + east, j + south).z;
        }
    }
    return tile;
}

/* The picture covers one period. A tile takes the texel at its middle, from the coarsest level that
 * has one for each tile, and is brighter where it rises to the east. */
static void paint_tile(const struct survey *survey, const struct tile *tile, struct hit *hit) {
    const struct image *image =
        paint_of_material(survey, survey->map.landscape->picture, false)->images;
    const struct image_level *level = &image->levels[image->level_count - 1];
    while (level > image->levels &&
           (level->size[0] < survey->size[0] || level->size[1] < survey->size[1])) {
        level--;
    }
    int u = (int)((survey_wrap(survey, 0, tile->i) + 0.5) * level->size[0] / survey->size[0]);
    int v = (int)((survey_wrap(survey, 1, tile->j) + 0.5) * level->size[1] / survey->size[1]);
    hit->texel = survey_is_offshore(survey, tile->i, tile->j) ? image_texel(level, 0, 0)
                                                              : image_texel(level, u, v);
    hit->light *= tc_clamp(0.85 + 0.4 * (tile->heights[1][1] - tile->heights[0][1]), 0.45, 1);
    hit->is_rounded_twice = tile->is_lit;
}

static void add_tile(struct ray *ray, const struct tile *tile, double depth) {
    const struct survey *survey = ray->survey;
    const struct atmosphere *air = &ray->level->world->atmosphere;
    struct hit hit = {.kind = HIT_LAND,
                      .depth = depth,
                      .light = air->light * (1 - air->land_shade),
                      .opacity = 1,
                      .is_landers = !survey->map.landscape->picture};
    if (hit.is_landers) {
        uint8_t look = look_of_tile(survey_corner(survey, tile->i, tile->j + 1).altitude,
                                    survey_corner(survey, tile->i + 1, tile->j + 1).altitude);
        hit.texel = texel_of_colour(
            tc_lander_colour_to_rgb(look_colour(look, tile->is_lit ? 1 : TC_LANDER_NEAREST_ROW)));
    } else {
        paint_tile(survey, tile, &hit);
    }
    ray_add(ray, hit);
}

/* How far the ray is above the tile's two triangles. */
static double clearance(const struct ray *ray, const struct tile *tile, double depth) {
    double x = ray_at(ray, 0, depth) - tile->i;
    double y = ray_at(ray, 1, depth) - tile->j;
    const double(*h)[2] = tile->heights;
    double ground = x > y ? h[0][0] + (h[1][0] - h[0][0]) * x + (h[1][1] - h[1][0]) * y
                          : h[0][0] + (h[0][1] - h[0][0]) * y + (h[1][1] - h[0][1]) * x;
    return ray_at(ray, 2, depth) - ground;
}

/* Between two depths that are over one triangle. */
static void trace_triangle(struct ray *ray, const struct tile *tile, double start, double end) {
    double first = clearance(ray, tile, start);
    double last = clearance(ray, tile, end);
    if (first < 0 || last < 0) {
        double part = first < 0 ? 0 : first / (first - last);
        add_tile(ray, tile, start + (end - start) * part);
    }
}

static void trace_tile(struct ray *ray, const struct tile *tile, const struct lattice_walk *walk) {
    double diagonal =
        ((ray->from[1] - tile->j) - (ray->from[0] - tile->i)) / (ray->along[0] - ray->along[1]);
    double end = fmin(walk->end, ray->solid.depth);
    diagonal = fmin(fmax(diagonal, walk->entry.depth), end);
    trace_triangle(ray, tile, walk->entry.depth, diagonal);
    trace_triangle(ray, tile, diagonal, end);
}

void trace_landscape(struct ray *ray, bool is_lit) {
    const tc_level *level = ray->level;
    const struct space *before = level->spaces[EMPTY_SPACE];
    for (struct lattice_walk walk = lattice_start(ray, (double[]){0, 0}, 1);
         level->world->landscape && walk.entry.depth < ray->solid.depth; lattice_step(&walk, ray)) {
        const struct space *cell = space_of_cell(level, &level->world->grid, walk.square);
        if (cell->solids[GROUND].top_material == TC_NONE) {
            struct tile tile = tile_at(ray->survey, walk.square[0], walk.square[1], is_lit);
            if (before->solids[GROUND].top_material != TC_NONE &&
                clearance(ray, &tile, walk.entry.depth) < 0) {
                ray_add_upright(ray, walk.entry,
                                (struct facing){.material = before->solids[GROUND].side},
                                ray_light_in(ray, before, walk.entry.depth), RANK_LAND);
            }
            trace_tile(ray, &tile, &walk);
        }
        before = cell;
    }
}
