/* How far along its curve each tiny face of a painted map is, so that a picture can run round a
 * cave wall unbroken. */
#ifndef WORLD_CELLS_CONTOURS_H
#define WORLD_CELLS_CONTOURS_H

#include "world/cells/cell_map.h"

/* A cell's faces, by the way that a ray which meets one is heading. */
enum cell_face { FACE_MET_EASTWARDS, FACE_MET_NORTHWARDS, FACE_MET_WESTWARDS, FACE_MET_SOUTHWARDS };

enum {
    CELL_FACES = 4,
    ARC_STEPS_PER_UNIT = 1024, /* so distances wrap every 64 units */
};

/* Fills in a painted map's `arcs`, which start as zeros. */
void contours_measure(const struct cell_map *map);

#endif
