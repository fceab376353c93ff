/* The landscape as a solid: the triangles of its mesh. */
#ifndef WORLD_LAND_TERRAIN_H
#define WORLD_LAND_TERRAIN_H

#include "world/cells/cells.h"
#include "world/world.h"

#define PAD_REACH 3.5 /* from the middle of the launchpad's level top to its sides */

/* The plane of one triangle. */
struct terrain_face {
    tc_vec2 corner;
    double corner_z;
    tc_vec2 gradient; /* rise for each unit of x and of y */
};

/* A tile's north-east triangle, or its south-west one. */
struct terrain_face terrain_tile_face(const struct landscape *land, int i, int j, bool north_east);
/* The triangle over a point, whether or not it is cut away. */
struct terrain_face terrain_face_at(const struct landscape *land, tc_vec2 point);

static inline double terrain_face_height(struct terrain_face face, tc_vec2 point) {
    return face.corner_z + tc_vec2_dot(face.gradient, tc_vec2_between(face.corner, point));
}

static inline double terrain_height(const struct landscape *land, tc_vec2 point) {
    return terrain_face_height(terrain_face_at(land, point), point);
}

/* Of all the places where a point of the landscape repeats, the one nearest to `near`. */
static inline tc_vec2 terrain_nearest_repeat(const struct landscape *land, tc_vec2 point,
                                             tc_vec2 near) {
    if (land->is_island) {
        return point;
    }
    tc_vec2 apart = tc_vec2_between(point, near);
    return (tc_vec2){
        point.x + (double)whole_part(apart.x / land->period[0] + 0.5) * land->period[0],
        point.y + (double)whole_part(apart.y / land->period[1] + 0.5) * land->period[1]};
}

static inline bool terrain_is_cut(const tc_level *level, int i, int j) {
    return space_has_ground(level->spaces[cells_space_in(&level->world->grid, i, j)]);
}

#endif
