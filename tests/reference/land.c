#include <math.h>

#include <tiltcast/lander.h>

#include "lander/look.h"
#include "reference/sources.h"

struct tile {
    int i, j;
    double heights[2][2]; /* of corners (i, j) to (i + 1, j + 1) */
    uint8_t look;
};

static int32_t corner_altitude(const struct landscape *land, struct corner_cache *corners, int i,
                               int j) {
    int32_t *altitude = &corners->altitudes[i & (LANDER_PERIOD - 1)][j & (LANDER_PERIOD - 1)];
    if (*altitude == 0) {
        uint32_t x = (uint32_t)(land->origin[0] + i) * TC_LANDER_TILE + TC_LANDER_TILE / 2;
        uint32_t z = (uint32_t)(land->origin[1] - j) * TC_LANDER_TILE;
        *altitude = tc_lander_altitude((int32_t)x, (int32_t)z);
    }
    return *altitude;
}

static struct tile tile_at(const struct landscape *land, struct corner_cache *corners, int i,
                           int j) {
    struct tile tile = {.i = i, .j = j};
    for (int east = 0; east < 2; east++) {
        for (int south = 0; south < 2; south++) {
            double below_sea = corner_altitude(land, corners, i + east, j + south);
            tile.heights[east][south] =
                land->sea_z + (TC_LANDER_SEA_LEVEL - below_sea) / TC_LANDER_TILE;
        }
    }
    tile.look = look_of_tile(corner_altitude(land, corners, i, j + 1),
                             corner_altitude(land, corners, i + 1, j + 1));
    return tile;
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
        ray_add(ray, (struct hit){.kind = HIT_LAND,
                                  .depth = start + (end - start) * part,
                                  .shading_depth = ray_depth_of(ray, tile->i + 0.5, tile->j + 0.5),
                                  .value = tile->look});
    }
}

static void trace_tile(struct ray *ray, const struct tile *tile, const struct lattice_walk *walk) {
    double diagonal =
        ((ray->from[1] - tile->j) - (ray->from[0] - tile->i)) / (ray->along[0] - ray->along[1]);
    diagonal = fmin(fmax(diagonal, walk->entry.depth), walk->end);
    trace_triangle(ray, tile, walk->entry.depth, diagonal);
    trace_triangle(ray, tile, diagonal, walk->end);
}

void trace_landscape(struct ray *ray, struct corner_cache *corners) {
    const tc_level *level = ray->level;
    const struct space *before = level->spaces[EMPTY_SPACE];
    for (struct lattice_walk walk = lattice_start(ray, (double[]){0, 0}, 1);
         level->world->landscape && walk.entry.depth < ray->solid.depth; lattice_step(&walk, ray)) {
        const struct space *cell = space_of_cell(level, &level->world->grid, walk.square);
        if (cell->solids[GROUND].top_material == TC_NONE) {
            struct tile tile =
                tile_at(level->world->landscape, corners, walk.square[0], walk.square[1]);
            if (before->solids[GROUND].top_material != TC_NONE &&
                clearance(ray, &tile, walk.entry.depth) < 0) {
                ray_add_upright(ray, walk.entry,
                                (struct facing){.material = before->solids[GROUND].side},
                                before->light, RANK_LAND);
            }
            trace_tile(ray, &tile, &walk);
        }
        before = cell;
    }
}
