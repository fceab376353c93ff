/* The areas that a level's lines enclose, and the sector of each.
 *
 * Doom never needs a sector's outline, so levels have sectors that do not close, sides that name
 * the wrong sector, and lines with one sector on both sides. So the areas are found from the
 * geometry alone, and each takes the sector that most of its border names. */
#ifndef IMPORT_DOOM_LEVEL_FACES_H
#define IMPORT_DOOM_LEVEL_FACES_H

#include <tiltcast/graph.h>

#include "import/doom/level/map.h"

/* What is on the right of a half-edge. */
struct half_side {
    int line, side;  /* the side is WAD_NONE at the back of a one-sided line */
    double distance; /* from the left end of the line's side to this edge's */
};

/* A closed path that meets no vertex twice. */
struct loop {
    int *halves;
    double area; /* positive for an outline, which runs clockwise; negative for a hole */
    tc_vec2 low, high;
};

struct face {
    struct loop *loops; /* the outline, then the holes */
    int sector;         /* WAD_NONE in the void */
};

struct faces {
    tc_graph *graph;
    struct half_side *sides; /* for each half-edge */
    struct face *list;       /* from the smallest outline to the largest */
    int *face_of_half;       /* WAD_NONE outside the level, and for an edge that divides nothing */
};

/* Takes the lines whose numbers are listed. False if the lines are too tangled to be a real level.
 * Start from {0}, and free it either way. */
bool doom_faces_build(struct faces *faces, const struct doom_map *map, const int *lines);
void doom_faces_free(struct faces *faces);

/* Where a half-edge starts. It ends where half ^ 1 starts. */
static inline tc_vec2 graph_start(const tc_graph *graph, int half) {
    return graph->vertices[graph->halves[half].from];
}

/* The face that holds a point, or WAD_NONE. */
int doom_faces_find(const struct faces *faces, tc_vec2 point);
/* WAD_NONE for the face WAD_NONE, too. */
int doom_faces_sector(const struct faces *faces, int face);

/* ---- Mending outer walls that do not close ---- */

/* Joins each loose end of a one-sided line to the nearest place where the outer wall breaks off
 * the other way. Returns how many lines it added. */
int gaps_close(struct doom_map *map);

#endif
