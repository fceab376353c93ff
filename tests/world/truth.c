#include "truth.h"

#include <tiltcast/lander.h>

static tc_vec2 corner(const struct plan_ring *ring, int index) {
    return point_of(ring->edges[index % ring->edge_count].from);
}

static bool ring_holds(const struct plan_ring *ring, tc_vec2 point) {
    bool inside = false;
    for (int i = 0; i < ring->edge_count; i++) {
        tc_vec2 a = corner(ring, i);
        tc_vec2 b = corner(ring, i + 1);
        inside ^= (a.x > point.x) != (b.x > point.x) &&
                  point.y < a.y + (b.y - a.y) * (point.x - a.x) / (b.x - a.x);
    }
    return inside;
}

/* Summed from the first corner, so that sectors of all but equal size rank as in the engine. */
static double doubled_area(const struct plan_ring *ring) {
    double sum = 0;
    for (int i = 2; i < ring->edge_count; i++) {
        sum += tc_vec2_cross(tc_vec2_between(corner(ring, 0), corner(ring, i - 1)),
                             tc_vec2_between(corner(ring, 0), corner(ring, i)));
    }
    return fabs(sum);
}

int32_t truth_sector_space(const tc_level *level, tc_vec2 point) {
    int32_t space = EMPTY_SPACE;
    double smallest = INFINITY;
    for (int s = 0; s < level->world->sector_count; s++) {
        const struct plan_sector *sector = &level->world->sectors[s];
        bool inside = false;
        for (int r = 0; r < sector->ring_count; r++) {
            inside ^= ring_holds(&sector->rings[r], point);
        }
        if (inside && doubled_area(sector->rings) <= smallest) {
            smallest = doubled_area(sector->rings);
            space = sector->space;
        }
    }
    return space;
}

double truth_distance_to_sector_edges(const tc_level *level, tc_vec2 point) {
    double nearest = INFINITY;
    for (int s = 0; s < level->world->sector_count; s++) {
        for (int r = 0; r < level->world->sectors[s].ring_count; r++) {
            const struct plan_ring *ring = &level->world->sectors[s].rings[r];
            for (int i = 0; i < ring->edge_count; i++) {
                tc_vec2 foot = tc_vec2_nearest_on(corner(ring, i), corner(ring, i + 1), point);
                nearest = fmin(nearest, tc_vec2_distance(foot, point));
            }
        }
    }
    return nearest;
}

static const struct space *cell_space(const tc_level *level, const struct cell_map *map,
                                      tc_vec3 point) {
    double i = floor((point.x - map->origin[0]) * map->cells_per_unit);
    double j = floor((point.y - map->origin[1]) * map->cells_per_unit);
    bool inside = i >= 0 && j >= 0 && i < map->width && j < map->height;
    return level->spaces[inside ? map->cells[(int)(j * map->width + i)] & CELL_SPACE_MASK : 0];
}

static bool space_holds(const struct space *space, double z) {
    return z < space->solids[GROUND].top.z ||
           (z > space->solids[CEILING].bottom.z && z < space->solids[CEILING].top.z);
}

bool truth_is_built(const tc_level *level, tc_vec3 point) {
    for (int i = 0; i < level->world->block_count; i++) {
        const struct block *block = &level->blocks[i];
        if (box_holds(block_box(block), tc_vec2_under(point)) &&
            space_holds(level->spaces[block->space], point.z)) {
            return true;
        }
    }
    return space_holds(cell_space(level, &level->world->grid, point), point.z) ||
           space_holds(cell_space(level, &level->world->painted, point), point.z) ||
           space_holds(level->spaces[truth_sector_space(level, tc_vec2_under(point))], point.z);
}

static double corner_height(const struct landscape *land, int i, int j) {
    uint32_t x = (uint32_t)(land->origin[0] + i) * TC_LANDER_TILE + TC_LANDER_TILE / 2;
    uint32_t z = (uint32_t)(land->origin[1] - j) * TC_LANDER_TILE;
    int32_t altitude = tc_lander_altitude((int32_t)x, (int32_t)z);
    return land->sea_z + (double)(TC_LANDER_SEA_LEVEL - altitude) / TC_LANDER_TILE;
}

/* By the weights of the triangle's three corners. */
static double mesh_height(const struct landscape *land, tc_vec3 point) {
    int i = (int)floor(point.x);
    int j = (int)floor(point.y);
    double u = point.x - i;
    double v = point.y - j;
    return (1 - fmax(u, v)) * corner_height(land, i, j) +
           fabs(u - v) * corner_height(land, i + (u > v), j + (u <= v)) +
           fmin(u, v) * corner_height(land, i + 1, j + 1);
}

bool truth_is_solid(const tc_level *level, tc_vec3 point) {
    return truth_is_built(level, point) ||
           (level->world->landscape &&
            cell_space(level, &level->world->grid, point)->solids[GROUND].top_material == TC_NONE &&
            point.z < mesh_height(level->world->landscape, point));
}

tc_vec3 truth_between(tc_vec3 from, tc_vec3 to, double fraction) {
    return tc_vec3_over(tc_vec2_mixed(tc_vec2_under(from), tc_vec2_under(to), fraction),
                        from.z + (to.z - from.z) * fraction);
}

double truth_first_wall(const tc_level *level, tc_vec3 from, tc_vec3 to) {
    tc_vec2 way = tc_vec2_between(tc_vec2_under(from), tc_vec2_under(to));
    double first = INFINITY;
    for (int i = 0; i < level->world->wall_count; i++) {
        const struct plan_wall *wall = &level->world->walls[i];
        tc_vec2 along = tc_vec2_between(point_of(wall->from), point_of(wall->to));
        tc_vec2 apart = tc_vec2_between(tc_vec2_under(from), point_of(wall->from));
        double on_line = tc_vec2_cross(apart, along) / tc_vec2_cross(way, along);
        double on_wall = tc_vec2_cross(apart, way) / tc_vec2_cross(way, along);
        double z = truth_between(from, to, on_line).z;
        if (on_line >= 0 && on_line <= 1 && on_wall >= 0 && on_wall <= 1 && z >= wall->bottom_z &&
            z < wall->top_z) {
            first = fmin(first, on_line);
        }
    }
    return first;
}
