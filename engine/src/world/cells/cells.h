/* Reading a cell map, and working out its clearances and edges. */
#ifndef WORLD_CELLS_CELLS_H
#define WORLD_CELLS_CELLS_H

#include "world/cells/cell_map.h"
#include "world/geometry/plane.h"
#include "world/space.h"

/* The space and clearance of any cell; outside the map, the empty space with no clearance. */
static inline int32_t cells_get(const struct cell_map *map, int i, int j) {
    bool inside = (unsigned)i < (unsigned)map->width && (unsigned)j < (unsigned)map->height;
    return inside ? map->cells[(size_t)j * (size_t)map->width + (size_t)i] : EMPTY_SPACE;
}

static inline int32_t cells_space_in(const struct cell_map *map, int i, int j) {
    return cells_get(map, i, j) & CELL_SPACE_MASK;
}

/* A point of the level, measured in cells. */
static inline tc_vec2 cells_from_level(const struct cell_map *map, tc_vec2 point) {
    return tc_vec2_scaled(tc_vec2_between(point_of(map->origin), point), map->cells_per_unit);
}

static inline tc_vec2 cells_corner(const struct cell_map *map, int i, int j) {
    return (tc_vec2){map->origin[0] + i / map->cells_per_unit,
                     map->origin[1] + j / map->cells_per_unit};
}

static inline struct box cells_bounds(const struct cell_map *map) {
    if (!map->cells) {
        return EMPTY_BOX;
    }
    return (struct box){cells_corner(map, 0, 0), cells_corner(map, map->width, map->height)};
}

static inline int32_t cells_space_at(const struct cell_map *map, tc_vec2 point) {
    if (!map->cells) {
        return EMPTY_SPACE;
    }
    tc_vec2 place = cells_from_level(map, point);
    return cells_space_in(map, whole_part(place.x), whole_part(place.y));
}

struct cell_range {
    int first[2], last[2];
};

/* The cell that holds a coordinate, or the one just outside the map. */
static inline int cells_held(double coordinate, int size) {
    double held = tc_clamp(coordinate, -1, size);
    return held < 0 ? -1 : (int)held;
}

/* The cells that a box meets. One more on each side of the map stands for all that is outside. */
static inline struct cell_range cells_under(const struct cell_map *map, struct box box) {
    tc_vec2 low = cells_from_level(map, box.low);
    tc_vec2 high = cells_from_level(map, box.high);
    return (struct cell_range){{cells_held(low.x, map->width), cells_held(low.y, map->height)},
                               {cells_held(high.x, map->width), cells_held(high.y, map->height)}};
}

/* Whether the clearance of a range's middle cell covers it. */
static inline bool cells_are_plainly_alike(const struct cell_map *map, struct cell_range range) {
    int32_t middle =
        cells_get(map, (range.first[0] + range.last[0]) / 2, (range.first[1] + range.last[1]) / 2);
    int span = 2 * (middle >> CELL_CLEARANCE_SHIFT);
    return range.last[0] - range.first[0] <= span && range.last[1] - range.first[1] <= span;
}

struct arena;
struct job;

/* Fills in the clearances and `edge_bits`, which it takes from `arena`. False after failing the
 * job. */
bool cells_measure(struct job *job, struct arena *arena, struct cell_map *map);

/* A straight run of cell sides with one space all along each side of it. */
struct cell_edge {
    tc_vec2 from, to;
    int32_t spaces[2]; /* by side, as for a segment */
};

typedef void cell_edge_visitor(void *context, const struct cell_edge *edge);

/* Visits the edges between different spaces that lie in a box, cut off at the cells round it. */
void cells_visit_edges(const struct cell_map *map, struct box box, cell_edge_visitor *visit,
                       void *context);
/* Whether that would visit any. */
bool cells_have_edges(const struct cell_map *map, struct box box);

#endif
