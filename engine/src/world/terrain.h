/* The landscape as a solid: building its tables, and the triangles of its mesh. */
#ifndef WORLD_TERRAIN_H
#define WORLD_TERRAIN_H

#include "world/cells.h"
#include "world/world.h"

#define PAD_REACH 3.5 /* from the middle of the launchpad's level top to its sides */

/* The plane of one triangle. */
struct terrain_face {
    struct point corner;
    double corner_z;
    struct point gradient; /* rise for each unit of x and of y */
};

bool terrain_build(struct job *job, const int origin[2], double sea_z);

/* A tile's north-east triangle, or its south-west one. */
struct terrain_face terrain_tile_face(const struct landscape *land, int i, int j, bool north_east);
/* The triangle over a point, whether or not it is cut away. */
struct terrain_face terrain_face_at(const struct landscape *land, struct point point);

static inline double terrain_face_height(struct terrain_face face, struct point point) {
    return face.corner_z + point_dot(face.gradient, point_between(face.corner, point));
}

static inline double terrain_height(const struct landscape *land, struct point point) {
    return terrain_face_height(terrain_face_at(land, point), point);
}

/* Of all the places where a point of the landscape repeats, the one nearest to `near`. */
static inline struct point terrain_nearest_repeat(struct point point, struct point near) {
    struct point apart = point_scaled(point_between(point, near), 1.0 / LAND_SIZE);
    struct point repeats = {whole_part(apart.x + 0.5), whole_part(apart.y + 0.5)};
    return point_moved(point, repeats, LAND_SIZE);
}

static inline bool terrain_is_cut(const tc_level *level, int i, int j) {
    return space_has_ground(&level->spaces[cells_get(&level->grid, i, j) & CELL_SPACE_MASK]);
}

#endif
