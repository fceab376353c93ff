/* The areas that a level's lines enclose, and the sector of each.
 *
 * Doom never needs a sector's outline, so levels have sectors that do not close, sides that name
 * the wrong sector, and lines with one sector on both sides. So the areas are found from the
 * geometry alone, and each takes the sector that most of its border names. */
#ifndef IMPORT_DOOM_FACES_H
#define IMPORT_DOOM_FACES_H

#include "import/doom/graph.h"

/* A closed path that meets no vertex twice. */
struct loop {
    int *halves;
    double area; /* positive for an outline, which runs clockwise; negative for a hole */
    struct doom_point low, high;
};

struct face {
    struct loop *loops; /* the outline, then the holes */
    int sector;         /* WAD_NONE in the void */
};

struct faces {
    struct graph graph;
    struct face *list; /* from the smallest outline to the largest */
    int *face_of_half; /* WAD_NONE outside the level, and for an edge that divides nothing */
};

/* False if the lines are too tangled to be a real level. Start from {0}, and free it either way. */
bool doom_faces_build(struct faces *faces, const struct doom_map *map, const int *lines);
void doom_faces_free(struct faces *faces);

/* The face that holds a point, or WAD_NONE. */
int doom_faces_find(const struct faces *faces, struct doom_point point);
/* WAD_NONE for the face WAD_NONE, too. */
int doom_faces_sector(const struct faces *faces, int face);

#endif
