/* What a map means where it leaves something out, for the validator and the compiler alike. */
#ifndef MAP_DEFAULTS_H
#define MAP_DEFAULTS_H

#include <tiltcast/map.h>

static inline double number_or(double number, double fallback) {
    return number != 0 ? number : fallback;
}

/* The heights of a legend entry, a sector or a painted colour. */
struct heights {
    double floor_z, ceiling_z, top_z;
    double open_z; /* of the ceiling once a door has moved it; else ceiling_z */
};

struct heights map_heights_of(const tc_map_space *space, double default_top_z);

static inline bool map_space_has_ceiling(const tc_map_space *space) {
    return space->ceiling || space->room.door;
}

/* A door's `wall` is its face, and no solid of its own. */
static inline bool map_space_is_wall(const tc_map_space *space) {
    return space->wall && !space->room.door;
}

static inline bool is_sloping(tc_vec2 slope) {
    return slope.x != 0 || slope.y != 0;
}

/* A lone `grid` is one storey. */
static inline int map_storey_count(const tc_map *map) {
    return map->storeys.count > 0 ? map->storeys.count : 1;
}

static inline const tc_map_grid *map_storey_grid(const tc_map *map, int storey) {
    return map->storeys.count > 0 ? &map->storeys.items[storey].grid : &map->grid;
}

/* The height of a storey, given that of the one below, which the lowest does not use. */
double map_storey_z(const tc_map *map, int storey, double below_z, double default_top_z);

tc_body_size map_body_size(const tc_map *map);

/* One cell's step in a push-wall's direction; zero if it has none that is known. */
tc_vec2 map_push_step(const tc_map_mover *push);

/* Whether an outline encloses nothing, and is left out. */
bool map_ring_is_flat(const tc_map_ring *ring);

#endif
