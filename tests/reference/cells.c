#include <math.h>

#include "reference/sources.h"
#include "world/cells/contours.h"

enum { PICTURE_COLUMNS = 256 };

static int cell_number(const struct cell_map *map, const int square[2]) {
    bool inside =
        square[0] >= 0 && square[0] < map->width && square[1] >= 0 && square[1] < map->height;
    return inside && map->cells ? square[1] * map->width + square[0] : TC_NONE;
}

const struct space *space_of_cell(const tc_level *level, const struct cell_map *map,
                                  const int square[2]) {
    int cell = cell_number(map, square);
    return level->spaces[cell == TC_NONE ? EMPTY_SPACE : map->cells[cell] & CELL_SPACE_MASK];
}

static bool has_left_for_good(const struct ray *ray, const struct cell_map *map,
                              const int square[2]) {
    return (ray->along[0] > 0 ? square[0] >= map->width : square[0] < 0) ||
           (ray->along[1] > 0 ? square[1] >= map->height : square[1] < 0);
}

/* Units from the left end of the face by which the ray came in, and which face that is. */
static double place_on_face(const struct ray *ray, const struct lattice_walk *walk,
                            enum cell_face *face) {
    static const enum cell_face faces[2][2] = {{FACE_MET_WESTWARDS, FACE_MET_EASTWARDS},
                                               {FACE_MET_NORTHWARDS, FACE_MET_SOUTHWARDS}};
    int along = 1 - walk->axis;
    *face = faces[walk->axis][ray->along[walk->axis] > 0];
    double place = ray_at(ray, along, walk->entry.depth) - walk->origin[along] -
                   walk->square[along] * walk->side;
    return *face == FACE_MET_EASTWARDS || *face == FACE_MET_NORTHWARDS ? place : walk->side - place;
}

/* A painted wall is a staircase that stands for a curve: its picture runs along the curve, and the
 * slant of its tiny faces does not blur it. A pixel may instead show one column all over. */
static void lay_paint(const struct ray *ray, const struct cell_map *map,
                      const struct lattice_walk *walk, struct passage *passage) {
    int cell = cell_number(map, walk->square);
    int side = passage->space->solids[GROUND].side;
    if (cell == TC_NONE || side == TC_NONE) {
        return;
    }
    passage->entry.is_curved = true;
    if (map->columns[cell] == CELL_OWN_COLUMN) {
        enum cell_face face = FACE_MET_EASTWARDS;
        passage->entry.u = place_on_face(ray, walk, &face);
        passage->entry.u += (double)map->arcs[cell * CELL_FACES + face] / ARC_STEPS_PER_UNIT;
    } else {
        double part = (map->columns[cell] + 0.5) / PICTURE_COLUMNS;
        const char *name = ray->level->world->material_labels[side];
        passage->entry.u = part * paint_of_material(ray->survey, name, false)->size[0];
    }
}

void trace_cells(struct ray *ray, const struct cell_map *map, enum rank rank) {
    if (!map->cells) {
        return;
    }
    const struct space *before = ray->level->spaces[EMPTY_SPACE];
    for (struct lattice_walk walk = lattice_start(ray, map->origin, 1 / map->cells_per_unit);
         walk.entry.depth <= ray->solid.depth && !has_left_for_good(ray, map, walk.square);
         lattice_step(&walk, ray)) {
        const struct space *space = space_of_cell(ray->level, map, walk.square);
        struct passage passage = passage_into(ray, space, before, walk.entry, walk.end, rank);
        if (map->columns) {
            lay_paint(ray, map, &walk, &passage);
        }
        ray_add_passage(ray, &passage);
        before = space;
    }
}

/* A block's pictures go with it, so it is traced as if its corner were the origin. */
static void trace_block(struct ray *ray, const struct block *block) {
    struct crossing entry = {0};
    double end = INFINITY;
    for (int axis = 0; axis < 2; axis++) {
        struct crossing low = ray_crosses_axis(ray, axis, 0);
        struct crossing high = ray_crosses_axis(ray, axis, block->high[axis] - block->low[axis]);
        struct crossing first = low.depth < high.depth ? low : high;
        entry = first.depth > entry.depth ? first : entry;
        end = fmin(end, fmax(low.depth, high.depth));
    }
    if (entry.depth < end) {
        const struct space *space = ray->level->spaces[block->space];
        struct passage passage = passage_into(ray, space, space, entry, end, RANK_BLOCK);
        ray_add_passage(ray, &passage);
    }
}

void trace_blocks(struct ray *ray) {
    const double eye[2] = {ray->from[0], ray->from[1]};
    for (int i = 0; i < ray->level->world->block_count; i++) {
        const struct block *block = &ray->level->blocks[i];
        ray->from[0] = eye[0] - block->low[0];
        ray->from[1] = eye[1] - block->low[1];
        trace_block(ray, block);
    }
    ray->from[0] = eye[0];
    ray->from[1] = eye[1];
}
