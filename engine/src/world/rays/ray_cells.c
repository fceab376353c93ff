/* Rays over square cells: the grid, the painted map and the landscape's tiles. */
#include "world/land/terrain.h"
#include "world/rays/ray.h"

enum { MAX_LANDSCAPE_TILES = 16384 }; /* for one ray: the landscape has no end */

/* A walk along a ray, measured in cells. It crosses one side at a time, even at a corner, so it
 * never passes between two cells that touch there. */
struct cell_walk {
    double from[2], way[2];
    int cell[2];
    struct stretch stretch;
    double end;
    int exit_axis;
};

static struct cell_walk walk_begin(tc_vec2 from, tc_vec2 way, struct stretch stretch) {
    tc_vec2 first = tc_vec2_moved(from, way, stretch.start);
    return (struct cell_walk){
        {from.x, from.y}, {way.x, way.y}, {whole_part(first.x), whole_part(first.y)},
        stretch,          stretch.end,    0};
}

static double axis_exit(const struct cell_walk *walk, int axis, int clearance) {
    if (walk->way[axis] == 0) {
        return INFINITY;
    }
    int side = walk->cell[axis] + (walk->way[axis] > 0 ? clearance + 1 : -clearance);
    return (side - walk->from[axis]) / walk->way[axis];
}

/* Ends the stretch where the ray leaves the square of cells round the present one. */
static void walk_measure(struct cell_walk *walk, int clearance) {
    double exits[2] = {axis_exit(walk, 0, clearance), axis_exit(walk, 1, clearance)};
    walk->exit_axis = exits[1] < exits[0];
    walk->stretch.end = tc_clamp(exits[walk->exit_axis], walk->stretch.start, walk->end);
}

/* Steps out of that square. Returns false at the end of the ray. */
static bool walk_on(struct cell_walk *walk, int clearance, double limit) {
    int axis = walk->exit_axis;
    int other = 1 - axis;
    int step = walk->way[axis] > 0 ? 1 : -1;
    double now = walk->stretch.end;
    if (clearance > 0) {
        walk->cell[other] =
            whole_part(tc_clamp(walk->from[other] + walk->way[other] * now,
                                walk->cell[other] - clearance, walk->cell[other] + clearance));
    }
    walk->cell[axis] += step * (clearance + 1);
    walk->stretch.start = now;
    walk->stretch.normal = (tc_vec2){axis ? 0 : -step, axis ? -step : 0};
    return now < tc_min(walk->end, limit);
}

void ray_meet_cells(struct ray *ray, const struct cell_map *map, const struct box *within) {
    struct stretch over = ray_over_box(ray, *within);
    if (over.start > over.end) {
        return;
    }
    struct cell_walk walk = walk_begin(cells_from_level(map, ray->from),
                                       tc_vec2_scaled(ray->way, map->cells_per_unit), over);
    int clearance = 0;
    int steps_left = map->width + map->height + 4; /* more would be rounding, in a vast ray */
    do {
        int32_t cell = cells_get(map, walk.cell[0], walk.cell[1]);
        clearance = cell >> CELL_CLEARANCE_SHIFT;
        walk_measure(&walk, clearance);
        if (!ray_is_plainly_clear(ray, walk.stretch, ray->level->spaces[cell & CELL_SPACE_MASK])) {
            ray_meet_space(ray, walk.stretch, cell & CELL_SPACE_MASK);
        }
    } while (walk_on(&walk, clearance, ray->hit.fraction) && --steps_left > 0);
}

static void meet_triangle(struct ray *ray, const int tile[2], struct stretch stretch) {
    tc_vec2 middle = ray_point(ray, (stretch.start + stretch.end) / 2);
    struct terrain_face face = terrain_tile_face(ray->level->world->landscape, tile[0], tile[1],
                                                 middle.x - tile[0] >= middle.y - tile[1]);
    double above_start =
        ray_z(ray, stretch.start) - terrain_face_height(face, ray_point(ray, stretch.start));
    double above_end =
        ray_z(ray, stretch.end) - terrain_face_height(face, ray_point(ray, stretch.end));
    bool met = false;
    if (above_start < -RAY_WIDTH) {
        met = ray_stop(ray, stretch.start, tc_vec3_over(stretch.normal, 0));
    } else if (above_end < 0 && above_end < above_start) {
        double share = tc_max(above_start, 0) / (tc_max(above_start, 0) - above_end);
        double length = sqrt(tc_vec2_dot(face.gradient, face.gradient) + 1);
        met = ray_stop(ray, stretch.start + (stretch.end - stretch.start) * share,
                       tc_vec3_over(tc_vec2_scaled(face.gradient, -1 / length), 1 / length));
    }
    ray->hit.landscape |= met;
}

static void meet_tile(struct ray *ray, const int tile[2], struct stretch stretch) {
    double off_diagonal = (ray->from.x - tile[0]) - (ray->from.y - tile[1]);
    double closing = ray->way.y - ray->way.x;
    double crossing = closing != 0 ? off_diagonal / closing : INFINITY;
    if (crossing > stretch.start && crossing < stretch.end) {
        meet_triangle(ray, tile, (struct stretch){stretch.start, crossing, stretch.normal});
        stretch.start = crossing;
    }
    meet_triangle(ray, tile, stretch);
}

/* The part of a ray that is no higher than the summit. */
static struct stretch below_summit(const struct ray *ray) {
    double above = ray->from_z - ray->level->world->landscape->top_z - HEIGHT_SLACK;
    struct stretch stretch = {0, ray->hit.fraction, {0, 0}};
    if (above > 0) {
        stretch.start = ray->rise < 0 ? -above / ray->rise : INFINITY;
    } else if (ray->rise > 0) {
        stretch.end = tc_min(stretch.end, -above / ray->rise);
    }
    return stretch;
}

void ray_meet_landscape(struct ray *ray) {
    const struct landscape *land = ray->level->world->landscape;
    if (!land || ray->passes_landscape) {
        return;
    }
    struct stretch low = below_summit(ray);
    if (low.start > low.end) {
        return;
    }
    struct cell_walk walk = walk_begin(ray->from, ray->way, low);
    int tiles_left = MAX_LANDSCAPE_TILES;
    do {
        const int *tile = walk.cell;
        walk_measure(&walk, 0);
        double lowest = tc_min(ray_z(ray, walk.stretch.start), ray_z(ray, walk.stretch.end));
        float top = land->block_tops[0][land_block(land, 0, land_index(land, 0, tile[0]),
                                                   land_index(land, 1, tile[1]))];
        if (lowest < top && !terrain_is_cut(ray->level, tile[0], tile[1])) {
            meet_tile(ray, tile, walk.stretch);
        }
    } while (walk_on(&walk, 0, ray->hit.fraction) && --tiles_left > 0);
}
